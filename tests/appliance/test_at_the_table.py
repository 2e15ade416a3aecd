"""The whole table speaker, from pins and microphone to lights, on a clock of samples."""

import os
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pytest

from iris.appliance.service import Service
from iris.audio.files import FileSink
from iris.audio.samples import HEARING_RATE, NOTHING
from iris.audio.streams import Block
from iris.cli.channels import Channels
from iris.cli.wiring import Wiring
from iris.dialogue.reply import Ending
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.hearing.recognizers import load_recognizer
from iris.language.parser import Parser
from iris.library import load_library
from iris.lights.attention import Attention
from iris.lights.button import LONG_PRESS
from iris.lights.lights import Lights
from iris.settings import Settings
from iris.store.store import Store
from iris.table.ear import Ear
from iris.table.fittings import Fittings
from iris.table.seats import Silence
from iris.table.table import Table
from iris.voice.announcer import Announcer
from iris.voice.voice import Voice
from tests.support.crew import under_fire
from tests.support.rig import Clock, Pins
from tests.support.sound_card import eventually
from tests.support.speech import blocks, join, noise, speak

BUTTON = 17


class Evening:
    """The microphone of a table where the Deck and the Cockpit are under fire."""

    live = True
    problem = None

    def __init__(self, recognizer):
        self.pins, self._clock, self._recognizer = Pins(), Clock(), recognizer
        self.conversation = under_fire(cockpit=3, deck=2).conversation

    def play(self, events, mouth=None, push_to_talk=False):
        self.events = events
        ear = Ear(self, None, self._recognizer, self.conversation.grammar, push_to_talk)
        self.table = Table(self.conversation, ear, mouth or Silence())
        with Lights("leds", self.pins, self._clock) as lights:
            Fittings(lights, Service()).attach(self.table)
            self.table.run()

    def read(self):
        return next(self.events, None)

    def sound(self, *parts):
        sound = join(*parts)
        for block in blocks(sound + noise(len(sound) / HEARING_RATE)):
            self._clock.now += len(block) / HEARING_RATE
            yield Block(block)

    def holding(self, *parts):
        self.pins.pin(BUTTON).drive_low()
        yield from self.sound(*parts)
        self.pins.pin(BUTTON).drive_high()
        yield from self.sound(0.1)

    def type(self, line):
        parser = Parser(self.conversation.grammar)
        self.table.hear(parser.parse(line, self.conversation.expectation))

    @contextmanager
    def unanswered(self):
        before = self.table.transcript.count
        yield
        assert self.table.transcript.since(before) == []

    @property
    def deck(self):
        return self.conversation.board.rooms["deck"]


@pytest.fixture(scope="module")
def recognizer():
    return load_recognizer("moonshine")


@pytest.fixture
def evening(recognizer):
    return Evening(recognizer)


def test_with_push_to_talk_she_hears_only_while_the_button_is_held(evening):
    def events():
        with evening.unanswered():
            yield from evening.sound(0.5, speak("Deck hit two times. Over."), 1)
        assert evening.table.attention is Attention.MUTED
        yield from evening.holding(0.05, speak("Deck hit one time."), 0.2)

    evening.play(events(), push_to_talk=True)
    assert evening.deck == "orange"


@pytest.mark.parametrize(
    ("chosen", "served", "live", "warns", "hears"),
    [
        pytest.param({"rig": "no-such-rig"}, False, True, True, True, id="a broken rig"),
        pytest.param({"panel": True}, False, True, True, True, id="iris referee"),
        pytest.param({"panel": True}, False, False, False, True, id="iris demo"),
        pytest.param({"rig": "no-such-rig"}, True, True, False, False, id="iris play --panel"),
    ],
)
def test_push_to_talk_waits_only_for_a_button_that_is_there(
    evening, chosen, served, live, warns, hears
):
    settings = Settings(push_to_talk=True, voice="builtin", **chosen)
    settings = settings.model_copy(update={"panel_port": 0})  # any that is free
    evening.live = live
    with ExitStack() as parts, Lights(settings.rig) as lights, Store(None) as store:
        channels = Channels(audio_out=Path(os.devnull))
        wiring = Wiring(channels, settings, lights, Service(), parts, evening)
        wiring.sink = None
        evening.events = evening.sound(0.5, speak("Iris, play the tutorial.", "rms"), 1.5)
        spark = SparkRiders(load_library(), store, Presets())
        table = wiring.lay_table([spark], store, on_panel=spark if served else None)
        table.run()
    remarks = table.transcript.since(0)
    assert ("listening all the time" in remarks[0].text) == warns
    assert any(remark.by_crew for remark in remarks) == hears


def test_two_taps_mute_her_and_two_more_bring_her_back(evening):
    def taps():
        yield from evening.holding(0.1)
        yield from evening.holding(0.1)

    def events():
        yield from taps()
        with evening.unanswered():
            yield from evening.sound(0.5, speak("Deck hit two times. Over."))
            assert evening.table.attention is Attention.MUTED
            yield from taps()
            yield from evening.sound(1)
        yield from evening.sound(speak("Deck hit one time. Over."), 1)

    evening.play(events())
    assert evening.deck == "orange"


def test_a_long_press_shuts_her_down_and_the_lights_go_dark(evening):
    evening.play(evening.holding(LONG_PRESS + 0.5))
    assert evening.table.ending is Ending.SHUT_DOWN
    assert not evening.pins.lit("leds")


class LateSpeaker(FileSink):
    """Nothing begins to sound until the test says so."""

    queued = 0

    def play(self, samples, line=0):
        self.queued = line


def test_a_light_changes_when_its_sentence_begins_to_sound(evening):
    speaker = LateSpeaker(None)

    def events():
        evening.type("Cockpit hit three times, over")
        evening.type("Yes, over")
        assert announcer.wait(60)
        while speaker.begun < speaker.queued:
            speaker.begun += 1
            yield Block(NOTHING)
            if evening.table.transcript.her_last.text == "Cockpit, three hits.":
                break
            assert "cockpit" in evening.pins.lit("leds")
        assert 1 < speaker.begun < speaker.queued
        assert "cockpit" not in evening.pins.lit("leds")

    with Voice() as voice, Announcer(voice, speaker) as announcer:
        evening.play(events(), announcer)


def test_a_missing_microphone_is_spoken_once_and_blinked(evening, systemd):
    def events():
        evening.problem = "No microphone was found."
        yield from [Block(NOTHING)] * 3
        assert {"status", "enemies_left"} <= evening.pins.lit("leds")
        evening.problem = None
        yield from evening.sound(0.1)
        assert "enemies_left" not in evening.pins.lit("leds")

    evening.play(events())
    said = [remark.text for remark in evening.table.transcript.since(0)]
    assert said.count("I have no microphone. Plug one in, and I will carry on.") == 1
    assert systemd.told()[0] == "STATUS=No microphone was found."


def test_her_name_and_then_nothing_does_not_leave_her_waiting(evening):
    def events():
        yield from evening.sound(0.5, speak("Iris."), 6)
        with evening.unanswered():
            yield from evening.sound(speak("Deck hit two times"), 3)
        assert evening.table.attention is Attention.LISTENING

    evening.play(events())
    assert evening.deck == "intact"


def test_chatter_is_not_recorded_as_the_number_that_she_has_asked_for(evening):
    def answering(words):
        evening.type("Iris, deck hit")
        yield Block(NOTHING)
        assert evening.table.transcript.her_last.text.endswith("How many hits?")
        yield from evening.sound(0.5, speak(words, "awb"), 2)

    def events():
        for talk in ("I want to go too", "Who won last time", "What is this card for"):
            yield from answering(talk)
            assert evening.deck == "intact"
            evening.type("Iris, never mind")
        yield from answering("One time.")

    evening.play(events())
    assert evening.deck == "orange"


def test_she_hears_straight_after_loud_music(evening):
    beat = np.arange(HEARING_RATE // 2, dtype=np.float32) / HEARING_RATE
    chords = [
        sum(np.sin(2 * np.pi * root * step * beat) for step in (1, 1.25, 1.5, 2, 3)) * 0.15
        for root in (131, 175, 196, 147)
    ]
    evening.play(evening.sound(*chords * 5, 0.3, speak("Deck hit one time. Over."), 1))
    assert evening.deck == "orange"


def test_a_long_evening_leaves_no_threads_or_open_files_behind(evening):
    def in_use():
        return np.array([threading.active_count(), len(os.listdir("/proc/self/fd"))])  # noqa: PTH208

    def events():
        for round_ in range(30):
            evening.type("Deck hit one time, over")
            evening.type("Iris, undo")
            assert announcer.wait(60)
            eventually(lambda: voice.prepared)
            if round_ == 0:
                at_first = in_use()
            yield Block(NOTHING)
        eventually(lambda: all(in_use() <= at_first))

    speaker = FileSink(None)
    speaker.live = True  # so she renders ahead, too
    with Voice() as voice, Announcer(voice, speaker) as announcer:
        evening.play(events(), announcer)
