import os
import re
import signal
import zlib
from itertools import combinations

import numpy as np
import pytest

from iris import paths
from iris.audio.samples import VOICE_RATE
from iris.errors import ModelError
from iris.models import MODELS
from iris.settings import VoiceName
from iris.voice import worker
from iris.voice.cues import sound_of
from iris.voice.effects import over_radio
from iris.voice.phrases import Phrase, phrases_of
from iris.voice.speech import Cue, Speech
from iris.voice.voice import Voice
from tests.support.processes import children
from tests.support.sound_card import eventually
from tests.support.speech import rms

SENTENCE = "Blue moves to the left side."


def seconds(samples):
    return len(samples) / VOICE_RATE


def share_below(frequency, samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return power[: round(frequency * seconds(samples))].sum() / power.sum()


def test_speech_starts_at_once_and_follows_pace_and_caller(either_voice):
    hers = either_voice.render(Phrase(SENTENCE))
    assert 1 < seconds(hers) < 2.5
    assert np.abs(hers[: VOICE_RATE // 50]).max() > 0.003
    assert len(either_voice.render(Phrase(SENTENCE, pace=1.5))) < 0.85 * len(hers)
    callers = [
        either_voice.render(Phrase(SENTENCE, name)) for name in ("Trucker Bo", "Keeper Odile")
    ]
    assert not np.array_equal(*callers)
    for caller in callers:
        assert rms(caller) == pytest.approx(rms(hers), rel=0.3)
        assert share_below(4500, caller) > 0.995


def test_the_radio_keeps_only_the_middle_of_a_voice(voice):
    hers = voice.render(Phrase(SENTENCE))
    assert share_below(220, over_radio(hers)) < share_below(220, hers) / 2


def test_no_two_callers_of_a_campaign_mission_sound_alike(voice):
    casts = [
        set(re.findall(r"caller: *([^,}\n]+)", path.read_text()))
        for path in (paths.MISSIONS / "campaign").iterdir()
    ]
    assert max(map(len, casts)) > 1
    for cast in casts:
        assert len({zlib.crc32(voice.render(Phrase("Go.", name))) for name in cast}) == len(cast)


def test_markup_and_phonemes_are_only_text(either_voice):
    def length(text):
        return sum(seconds(either_voice.render(each)) for each in phrases_of(Speech(text), 1))

    assert length("[[deck]] \x01 red") == length("deck red")
    assert length('<break time="30s"/> red') < 5


def test_a_hundred_phrases_each_come_out_whole(voice):
    lengths = [seconds(voice.render(Phrase(f"Turn {number}."))) for number in range(100)]
    assert 0.4 < min(lengths) < max(lengths) < 1.8
    assert len(children("synthesizers")) == 1


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "hangs"])
def test_the_sentence_is_still_said_when_the_worker_fails(voice, monkeypatch, fault):
    voice.render(Phrase("Ready."))
    monkeypatch.setattr(worker, "BUILTIN_SECONDS", 2)
    (first,) = children("synthesizers")
    os.kill(first, fault)
    assert seconds(voice.render(Phrase(SENTENCE))) > 1
    (second,) = children("synthesizers")
    assert second != first


def test_prepared_phrases_need_no_worker(voice):
    voice.prepare([Phrase("Code red."), Phrase("Code orange.")])
    eventually(lambda: voice.prepared)
    os.kill(*children("synthesizers"), signal.SIGKILL)
    eventually(lambda: not children("synthesizers"))
    assert seconds(voice.render(Phrase("Code orange."))) > 0.4
    assert not children("synthesizers")
    assert not paths.cache_dir().exists()


def test_piper_is_used_once_fetched_and_its_phrases_outlast_a_restart(piper_fetched):
    with Voice() as voice:
        natural = voice.render(Phrase("Code red."))
    (kept,) = paths.cache_dir().rglob("*.pcm")
    written = kept.stat().st_mtime_ns
    with Voice() as voice:
        voice.prepare([Phrase("Code red.")])
        eventually(lambda: voice.prepared)
        assert np.array_equal(voice.render(Phrase("Code red.")), natural)
        assert kept.stat().st_mtime_ns == written
        voice.use(VoiceName.BUILTIN)
        assert not np.array_equal(voice.render(Phrase("Code red.")), natural)


def test_asking_for_piper_without_it_says_what_to_do():
    with Voice() as voice:
        with pytest.raises(ModelError, match=r"iris models fetch piper|spark-iris\[piper\]"):
            voice.use(VoiceName.PIPER)
        assert voice.name is VoiceName.BUILTIN


def test_a_damaged_piper_voice_gives_way_to_the_built_in_one(caplog):
    pytest.importorskip("piper")
    model = MODELS["piper"]
    model.folder.mkdir(parents=True)
    for part in model.parts:
        (model.folder / part).write_text("damaged")
    with Voice(VoiceName.PIPER) as voice:
        assert seconds(voice.render(Phrase(SENTENCE))) > 1
        assert len(children("synthesizers")) == 1
    assert "iris models fetch piper --force" in caplog.text


def test_cues_are_short_free_of_clicks_and_unlike_each_other():
    for cue in Cue:
        sound = sound_of(cue)
        assert seconds(sound) < (2 if cue in (Cue.VICTORY, Cue.DEFEAT) else 0.7)
        assert sound[0] == sound[-1] == 0
        assert share_below(6500, sound) > 0.9999
    spectra = [np.abs(np.fft.rfft(sound_of(cue), 2 * VOICE_RATE)) for cue in Cue]
    assert max(np.corrcoef(pair)[0, 1] for pair in combinations(spectra, 2)) < 0.8
