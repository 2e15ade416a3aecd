import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.hearing.activity import FRAME, FRAME_RATE, MEMORY, Activity, Span, frames
from iris.hearing.pitch import pitches
from tests.support.speech import join, noise


def hum(seconds, pitch=150):
    time = np.arange(round(seconds * 16_000)) / 16_000
    return (0.3 * (time * pitch % 1 - 0.5)).astype(np.float32)


def listen(sound):
    activity = Activity()
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        activity.push(frame)
    return activity


@given(gain=st.floats(0.01, 3), gap=st.floats(0.25, 1), hiss=st.floats(0, 0.02))
def test_a_pause_is_found_at_any_level(gain, gap, hiss):
    sound = join(1.0, hum(0.6), gap, hum(0.4), 0.5)
    activity = listen((sound + noise(len(sound) / 16_000, hiss)) * gain)
    edges = np.ravel(activity.speech(0, frames(0.16))) / FRAME_RATE
    assert edges == pytest.approx([1, 1.6, 1.6 + gap, 2 + gap], abs=0.05)


def test_steady_noise_is_not_speech():
    assert listen(noise(5, 0.2)).speech(0, 1) == []


def test_only_the_last_half_minute_is_kept():
    activity = listen(noise(40))
    assert len(activity.sound(Span(0, activity.now))) == MEMORY * FRAME


@given(st.integers(100, 320))
def test_pitch(pitch):
    time = np.arange(4_000) / 16_000
    vowel = sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 8))
    assert np.median(pitches(vowel.astype(np.float32))) == pytest.approx(pitch, rel=0.05)
