"""The real PortAudio, on a PulseAudio server."""

import numpy as np
import pytest

from iris.audio import ports
from iris.audio.card import SoundCard, list_devices
from iris.audio.echo import Echo
from iris.voice.announcer import Announcer
from iris.voice.speech import Speech
from iris.voice.voice import Voice
from tests.support.sound_card import eventually, sound_card  # noqa: F401
from tests.support.speech import join, speak


@pytest.fixture
def room(sound_card, monkeypatch):  # noqa: F811
    monkeypatch.setattr(ports, "WAKE_SECONDS", 0)
    return sound_card


def energy(samples):
    return float(np.square(samples).sum())


def test_the_crew_is_heard_and_she_is_recorded(room):
    assert "pulse" in [device.name for device in list_devices()]
    crew, heard = speak("new turn over"), []
    with SoundCard("pulse", "pulse") as card, room.recording() as tape:
        eventually(lambda: len(card.microphone.read().samples))
        card.speaker.play(np.full(11_025, 0.5, np.float32))
        room.say(crew)
        eventually(
            lambda: (
                heard.append(card.microphone.read().samples)
                or energy(join(*heard)) > 0.8 * energy(crew)
            )
        )
        assert energy(join(*heard)) < 1.1 * energy(crew)
        eventually(lambda: energy(tape.samples()) > 0.9 * 8000 * 0.5**2)


@pytest.mark.parametrize(("fault", "mend"), [("unplug", "plug"), ("stall", "resume")])
def test_she_carries_on_when_the_card_comes_back(room, fault, mend):
    lines = [Speech("Deck, two shots."), Speech("Go.")]
    with SoundCard() as card, Voice() as voice, Announcer(voice, card.speaker) as announcer:
        announcer.say(lines)
        begun = eventually(announcer.poll)
        getattr(room, fault)()
        eventually(lambda: announcer.problem)
        assert not len(card.microphone.read().samples)
        getattr(room, mend)()
        eventually(lambda: len(card.microphone.read().samples))
        assert announcer.wait(30)
        assert begun + announcer.poll() == lines


def test_her_echo_does_not_reach_the_listener(room):
    room.echo()
    echo, heard, cleaned = Echo(), [], []
    with SoundCard() as card, Voice() as voice, Announcer(voice, card.speaker) as announcer:
        announcer.say([Speech("To report damage, say. Deck hit two times. Over.")])
        while announcer.busy or echo.audible:
            heard.append(block := card.microphone.read())
            cleaned.append(echo.clean(block, card.speaker.sounded()))
    before, after = (energy(join(*(b.samples for b in each))) for each in (heard, cleaned))
    assert before > 100
    assert after < before / 10
