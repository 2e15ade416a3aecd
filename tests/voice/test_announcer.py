import numpy as np
import pytest
import soundfile

from iris.audio.files import FileSink
from iris.audio.ports import Speaker
from iris.errors import FileError
from iris.voice import announcer as announcing
from iris.voice.announcer import Announcer
from iris.voice.speech import Cue, Speech
from iris.voice.voice import Voice
from tests.support.speech import read, rms

LINES = [
    Speech("Turn four. Blue moves to the left side.", Cue.ENEMY_PHASE),
    Speech("", Cue.ALARM),
    Speech(""),
    Speech("Mayday!", caller="Freighter", pause=1),
]


def recorded(path, voice, lines, **adjustments):
    with FileSink(path) as sink, Announcer(voice, sink) as announcer:
        announcer.adjust(**adjustments)
        announcer.say(lines)
        assert announcer.wait()
        assert announcer.poll() == lines
        assert announcer.poll() == []
    return read(path)


def test_a_file_gets_the_same_samples_every_time(tmp_path):
    takes = []
    for _ in range(2):
        with Voice() as voice:
            takes.append(recorded(tmp_path / "take.wav", voice, LINES))
    assert np.array_equal(*takes)
    assert rms(takes[0][:-16_000]) > 0.05
    assert not takes[0][-16_000:].any()


@pytest.mark.parametrize("name", ["a.FLAC", "a.ogg", "a.mp3"])
def test_the_suffix_chooses_the_format(tmp_path, voice, name):
    assert rms(recorded(tmp_path / name, voice, LINES[:1])) > 0.05
    assert soundfile.info(tmp_path / name).format == name[2:].upper()


@pytest.mark.parametrize(("name", "cause"), [("a.txt", "audio format"), ("no/a.wav", "No such")])
def test_a_file_that_cannot_be_written_is_named(tmp_path, name, cause):
    with pytest.raises(FileError, match=cause):
        FileSink(tmp_path / name)


def test_volume_and_pace(tmp_path, voice):
    path, lines = tmp_path / "take.wav", [Speech("Blue moves to the left side.")]
    usual = recorded(path, voice, lines)
    assert rms(recorded(path, voice, lines, volume=0.5)) == pytest.approx(rms(usual) / 2, rel=0.05)
    assert len(recorded(path, voice, lines, pace=0.7)) > 1.2 * len(usual)
    recorded(path, voice, lines, volume=2)
    assert np.abs(soundfile.read(path)[0]).max() < 0.96


def test_lines_wait_for_a_speaker_and_come_back_when_she_is_stopped(voice, monkeypatch):
    monkeypatch.setattr(announcing, "SPEAKER_PATIENCE_SECONDS", 0.1)
    speaker = Speaker()
    speaker.disconnect("No speaker was found.")
    with Announcer(voice, speaker) as announcer:
        announcer.say(LINES)
        assert not announcer.wait()
        assert (announcer.poll(), announcer.problem) == ([], "No speaker was found.")
        assert announcer.stop() == LINES
        assert not announcer.busy


def test_a_bug_in_her_thread_reaches_the_game_and_does_not_leave_her_mute(voice, monkeypatch):
    monkeypatch.setattr(voice, "render", lambda phrase: 1 / 0)
    with Announcer(voice, FileSink(None)) as announcer:
        announcer.say(LINES)
        assert announcer.wait(30)
        with pytest.raises(ZeroDivisionError):
            announcer.poll()


def test_without_espeak_the_lines_still_pass_and_the_cause_is_named(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no espeak library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Voice() as voice, Announcer(voice, FileSink(None)) as announcer:
        announcer.say(LINES)
        assert announcer.wait()
        assert announcer.poll() == LINES
        assert announcer.problem.endswith("(no espeak library). Install espeak-ng.")
