"""The microphone check: someone reads callouts, and every recognizer hears the same sound.

Only loudness is kept, never samples, and never the words of anything that was misheard.
"""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples
from iris.audio.streams import Source
from iris.errors import DeviceError
from iris.hearing.listener import Heard, Listener
from iris.hearing.recognition import Recognizer
from iris.language.grammar import Grammar
from iris.language.parser import parser_of
from iris.language.utterance import NOTHING_EXPECTED, Callout, Verdict

CALLOUTS = 10
REPORTS = ("hit", "neutralized", "speed", "offensive", "repair", "thruster", "new_turn")
PATIENCE_SECONDS = 12  # for each callout
SHORTEST_SECONDS = 0.6  # a cough or a click does not use up a callout
PAUSE_SECONDS = 0.5
FRAMES_A_SECOND = 50
FRAME = HEARING_RATE // FRAMES_A_SECOND
CLIPPED = 0.98


class Outcome(StrEnum):
    RIGHT = "right"
    ASKED = "queried"
    MISSED = "missed"
    WRONG = "wrong"


@dataclass(frozen=True)
class Levels:
    """In dB below full scale."""

    speech: float
    noise: float
    clipped: float  # the share of all frames
    gaps: int  # how often sound was lost

    @property
    def margin(self) -> float:
        return self.speech - self.noise


def script(grammar: Grammar) -> list[str]:
    """One of each report, then another of each, until there are enough."""
    rounds = itertools.zip_longest(*(grammar.examples(intent) for intent in REPORTS))
    examples = [example for examples in rounds for example in examples if example]
    return [f"{example}. Over." for example in examples[:CALLOUTS]]


class Reading:
    def __init__(
        self, source: Source, recognizers: Mapping[str, Recognizer], grammar: Grammar
    ) -> None:
        """The first recognizer decides when a callout has ended."""
        self.scores = {name: Counter[Outcome]() for name in recognizers}
        self._listeners = {name: Listener(each, grammar) for name, each in recognizers.items()}
        self._parser = parser_of(grammar)
        self._frames = self._cut(source)
        self._powers: list[float] = []
        self._clipped = self._gaps = 0

    def hear(self, callout: str) -> dict[str, Outcome]:
        heard = self._listen()
        meant = self._parser.parse(callout, NOTHING_EXPECTED).callouts
        outcomes = {}
        for name, listener in self._listeners.items():
            outcomes[name] = _judge(heard[name] + listener.flush(NOTHING_EXPECTED), meant)
            self.scores[name][outcomes[name]] += 1
        return outcomes

    def _listen(self) -> dict[str, list[Heard]]:
        """Until the reader has tried and stopped, so that no words spill into the next line."""
        heard: dict[str, list[Heard]] = {name: [] for name in self._listeners}
        leader, quiet = next(iter(heard)), 0
        for frame in itertools.islice(self._frames, PATIENCE_SECONDS * FRAMES_A_SECOND):
            self._powers.append(float(frame.var()))
            self._clipped += bool(np.abs(frame).max() >= CLIPPED)
            for name, listener in self._listeners.items():
                heard[name] += listener.feed(frame, NOTHING_EXPECTED)
            quiet = 0 if self._listeners[leader].busy else quiet + 1
            if quiet >= PAUSE_SECONDS * FRAMES_A_SECOND and any(map(_is_attempt, heard[leader])):
                break
        return heard

    @property
    def levels(self) -> Levels:
        # However brisk or slow the reader, speech fills more than 5% of the time and less than 85%.
        powers = np.percentile(self._powers or [0.0], [95, 15])
        speech, noise = 10 * np.log10(np.maximum(powers, 1e-9))
        return Levels(speech, noise, self._clipped / max(len(self._powers), 1), self._gaps)

    def _cut(self, source: Source) -> Iterator[Samples]:
        left: Samples = np.zeros(0, np.float32)
        while block := source.read():
            if source.problem:
                raise DeviceError(source.problem)
            self._gaps += block.gap and bool(self._powers)
            left = np.concatenate([left, block.samples])
            while len(left) >= FRAME:
                frame, left = left[:FRAME], left[FRAME:]
                yield frame


def _is_attempt(heard: Heard) -> bool:
    long_enough = heard.end - heard.start >= SHORTEST_SECONDS
    return long_enough or heard.utterance.verdict is Verdict.ACCEPT


def _judge(heard: list[Heard], meant: tuple[Callout, ...]) -> Outcome:
    utterances = [each.utterance for each in heard]
    if accepted := [each.callouts for each in utterances if each.verdict is Verdict.ACCEPT]:
        return Outcome.RIGHT if accepted == [meant] else Outcome.WRONG
    asked = any(each.verdict is Verdict.ASK for each in utterances)
    return Outcome.ASKED if asked else Outcome.MISSED
