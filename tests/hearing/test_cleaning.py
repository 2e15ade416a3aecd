from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.audio.samples import HEARING_RATE
from iris.hearing.recognizers.moonshine import cleaning
from iris.hearing.recognizers.moonshine.network import Network
from tests.support.echo_room import reverberated
from tests.support.speech import noise, rms, speak

MARGIN = HEARING_RATE // 2


@pytest.fixture(scope="module")
def speech():
    return np.pad(speak("Cargo bay repaired level three, no, level two. Over."), MARGIN)


@pytest.fixture(scope="module")
def cleaned():
    return partial(cleaning.cleaned, sieve=Network(None).sift)


def against_the_whole(samples, part):
    return rms(samples[part]) / rms(samples)


def brightness(samples):
    """In dB: the upper half of the spectrum against the lower."""
    low, high = np.array_split(np.abs(np.fft.rfft(samples)) ** 2, [len(samples) // 8])
    return 10 * np.log10(high.sum() / low.sum())


def test_speech_stays_in_step(cleaned, speech):
    lags = range(-300, 301)
    clean = cleaned(speech)
    assert max(lags, key=lambda lag: np.roll(clean, lag) @ speech) == 0
    assert np.corrcoef(clean, speech)[0, 1] > 0.9


def test_hiss_is_turned_down(cleaned, speech):
    noisy, before = speech + noise(len(speech) / HEARING_RATE, rms(speech) / 2), slice(MARGIN)
    assert against_the_whole(cleaned(noisy), before) < 0.6 * against_the_whole(noisy, before)


def test_other_voices_are_turned_down_while_the_nearest_speaks(cleaned, speech):
    lines = ("Pass the crisps along", "Whose go is it now", "Mind my drink", "I had four of those")
    voices = zip(lines, ("slt", "awb", "slt", "awb"), (1.0, 1.0, 1.2, 1.3), strict=True)
    babble = sum(np.resize(speak(*each), len(speech)) for each in voices)
    parts, during = np.c_[speech, babble * rms(speech) / rms(babble) / 2], slice(MARGIN, -MARGIN)
    (nearest, others), *_ = np.linalg.lstsq(parts[during], cleaned(parts.sum(axis=1))[during])
    assert 0 < others < 0.8 * nearest


def test_rooms_ring_less(cleaned, speech):
    rooms, after = [reverberated(speech, 0.5, 0, seed) for seed in range(6)], slice(-MARGIN, None)
    left = [against_the_whole(cleaned(wet), after) / against_the_whole(wet, after) for wet in rooms]
    assert np.mean(left) < 0.85


def test_a_thin_microphone_and_a_full_one_sound_more_alike(cleaned, speech):
    thin = np.diff(speech)
    apart = brightness(thin) - brightness(speech)
    assert 0 < brightness(cleaned(thin)) - brightness(cleaned(speech)) < 0.6 * apart


@given(st.integers(1, 3000))
def test_silence_of_any_length_is_still_silence(cleaned, length):
    silence = np.zeros(length, np.float32)
    np.testing.assert_array_equal(cleaned(silence), silence, strict=True)


@given(st.integers(1, 9000), st.sampled_from([1e-9, 1e-4, 1.0]), st.sampled_from([0, 50, 4000]))
def test_a_hum_at_any_level_stays_in_bounds(cleaned, length, level, hertz):
    hum = np.float32(level * np.cos(2 * np.pi * hertz * np.arange(length) / HEARING_RATE))
    assert np.abs(cleaned(hum)).max() < 4 * level
