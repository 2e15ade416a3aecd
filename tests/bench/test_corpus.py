import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.corpus.lines import bare_words, callout_lines, table_talk_lines
from bench.corpus.mixing import FRAME, loudest_frame, mix
from bench.corpus.recordings import Recordings
from bench.corpus.scenes import cast, hesitant_lines
from bench.corpus.split import Split
from bench.corpus.voices import VOICES, Voice, speak
from iris.errors import IrisError


def sentences(split):
    return {bare_words(line.text) for line in callout_lines(split) + table_talk_lines(split)}


def test_the_splits_share_no_sentence_and_no_voice():
    assert not sentences(Split.TUNE) & sentences(Split.HELD_OUT)
    tune, held_out = ({voice.model for voice in VOICES[split]} for split in Split)
    assert not tune & held_out


def test_the_held_out_split_is_large_enough():
    assert len({bare_words(line.text) for line in table_talk_lines(Split.HELD_OUT)}) >= 500
    takes = cast(callout_lines(Split.HELD_OUT), VOICES[Split.HELD_OUT])
    assert len({take.part.voice for take in takes}) >= 8


@pytest.mark.parametrize("split", Split)
def test_a_hesitation_falls_inside_the_callout_and_changes_no_word(split):
    for take, line in zip(
        cast(hesitant_lines(split), VOICES[split]), callout_lines(split), strict=False
    ):
        before, after = map(bare_words, take.pieces)
        assert f"{before} {after}" == bare_words(line.text)
        assert set(take.pieces) <= set(take.part.texts)


@given(snr=st.integers(0, 30), gain=st.floats(0.01, 100))
def test_noise_is_mixed_at_the_ratio_of_the_loudest_frames(snr, gain):
    # Speech and noise take turns, so each can be read back out of the mixture.
    sound, gap = np.random.default_rng(0).normal(size=3 * FRAME), np.zeros(3 * FRAME)
    mixed = mix(np.concatenate([gain * sound, gap]), np.concatenate([gap, sound]), snr)
    speech, noise = map(loudest_frame, np.split(mixed, 2))
    assert 10 * np.log10(speech / noise) == pytest.approx(snr, abs=0.01)
    assert np.abs(mixed).max() == pytest.approx(0.5)


def test_a_child_speaks_higher_but_no_faster():
    def pitch(samples):
        likeness = np.correlate(samples, samples, "full")[len(samples) :]
        return 16_000 / (40 + likeness[40:140].argmax())

    adult, child = (speak(Voice("", "flite", "slt", p), ["Armory, over"])[0] for p in (1, 1.35))
    assert pitch(child) / pitch(adult) == pytest.approx(1.35, rel=0.1)
    assert len(child) / len(adult) == pytest.approx(1, rel=0.22)


def test_a_folder_without_the_recordings_is_named(tmp_path):
    with pytest.raises(IrisError, match=r"has no kitchen\.flac"):
        Recordings(tmp_path, Split.TUNE)
