import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from iris import paths
from iris.audio.streams import Block
from iris.doctor.advice import advice
from iris.doctor.reading import Levels, Outcome, Reading, script
from iris.hearing.recognizers import load_recognizer
from iris.language.grammar import load_grammar
from tests.support.sound_card import sound_card  # noqa: F401
from tests.support.speech import join, noise, silence, speak

ALL_RIGHT = {"moonshine": Counter({Outcome.RIGHT: 10})}
CLEAR = Levels(speech=-20, noise=-60, clipped=0, gaps=0)


@pytest.fixture(scope="module")
def grammar():
    return load_grammar(paths.GRAMMARS / "reports.yaml")


@pytest.fixture(scope="module")
def recognizer():
    return load_recognizer("moonshine")


class Reader:
    """A microphone in front of someone who speaks only when shown a line."""

    problem = None

    def __init__(self, recognizer, grammar, hiss=0.003):
        self.reading = Reading(self, {"moonshine": recognizer}, grammar)
        self.gap = False
        self._room, self._next = noise(0.5, hiss), []

    def read(self):
        samples = self._next.pop() if self._next else self._room
        return Block(np.clip(samples, -1, 1), self.gap)

    def reads(self, shown, samples):
        self._next = [samples + np.resize(self._room, len(samples)), self._room]
        return self.reading.hear(shown)["moonshine"]


def report(levels, scores):
    return "\n".join(map(str, advice(levels, scores)))


def test_a_clear_reader_passes_and_learns_the_noise(recognizer, grammar):
    reader = Reader(recognizer, grammar)
    assert len(set(script(grammar))) == 10
    for callout in script(grammar):
        reader.reads(callout, speak(callout))
    levels, scores = reader.reading.levels, reader.reading.scores
    assert levels.noise == pytest.approx(20 * np.log10(0.003), abs=2)
    assert [result.health for result in advice(levels, scores)] == ["ok"] * 3, scores


def test_a_misreading_or_a_silence_costs_only_its_own_line(recognizer, grammar):
    reader = Reader(recognizer, grammar)
    said = [speak("Deck hit three times. Over."), speak("Deck hit. Over."), silence(1)]
    said.append(speak("Deck hit two times. Over."))
    outcomes = [reader.reads("Deck hit two times. Over.", samples) for samples in said]
    assert outcomes == [Outcome.WRONG, Outcome.ASKED, Outcome.MISSED, Outcome.RIGHT]


@pytest.mark.parametrize(
    ("gain", "hiss", "gap", "fix"),
    [
        (0.0, 0.0, False, "Check its mute button"),
        (0.02, 0.0, False, "raise its capture level"),
        (10.0, 0.0, False, "Lower the capture level"),
        (1.0, 0.04, False, "away from fans"),
        (1.0, 0.0, True, "Close other programs"),
    ],
)
def test_each_kind_of_poor_sound_gets_its_own_advice(recognizer, grammar, gain, hiss, gap, fix):
    reader = Reader(recognizer, grammar, hiss)
    reader.gap = gap
    reader.reads("New turn. Over.", gain * speak("New turn. Over."))
    assert fix in report(reader.reading.levels, reader.reading.scores)


def test_another_recognizer_is_advised_only_when_it_is_clearly_better():
    poor = {"vosk": Counter({Outcome.RIGHT: 7, Outcome.MISSED: 3})}
    assert "FAULT vosk        7 of 10 right, 3 missed." in report(CLEAR, poor | ALL_RIGHT)
    assert 'Set recognizer = "moonshine"' in report(CLEAR, poor | ALL_RIGHT)
    good = {"vosk": Counter({Outcome.RIGHT: 9, Outcome.ASKED: 1})}
    assert "Set recognizer" not in report(CLEAR, good | ALL_RIGHT)


def test_reading_the_screen_into_a_sound_card_stores_nothing(sound_card, home):  # noqa: F811
    # Two callouts, as a sound card cannot be hurried.
    shortened = "from iris.doctor import reading; reading.CALLOUTS = 2; import iris.__main__"
    command, lines = [sys.executable, "-c", shortened, "doctor", "--microphone"], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as doctor:
        for line in doctor.stdout:
            lines.append(line)
            if line.endswith("Over.\n"):
                sound_card.say(join(0.3, speak(line[5:].strip())))
    shown = "".join(lines)
    assert re.search("ok +level", shown), shown
    # A busy machine can make the card drop sound, and then the doctor must say so.
    assert re.search("[12] of 2 right|Pieces of sound were lost", shown), shown
    assert list(home.glob("*/iris/**")) == []
