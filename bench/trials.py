"""Clips from the tuning split, cut as the listener cuts them, for fitting her confidence."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import numpy as np
import soundfile

from bench.corpus.lines import Line, bare_words, callout_lines, table_talk_lines
from bench.corpus.mixing import length_of, trim
from bench.corpus.recordings import Noise
from bench.corpus.scenes import LEAD_IN, TAIL, Corpus, Scene
from bench.corpus.split import chance, pick
from iris.audio.samples import HEARING_RATE, Samples, resample
from iris.language.grammar import Grammar
from iris.language.parser import Parser
from iris.language.utterance import NOTHING_EXPECTED, Callout, Expectation

MARGIN = 0.36  # seconds of background on either side
ROBOTS = ("en-us", "en-gb", "en-us+f3", "en-us+m3", "en-gb-x-rp+f4")

ASKED = Expectation(answers=frozenset({"yes", "no", "ready", "a_count"}))
ANSWERS = ("Yes.", "No.", "Ready.", "Yeah.", "Two.", "Three.", "One.", "Four.", "Iris, yes.")
SMALL_TALK = ("Nice.", "Guess.", "Go on.", "Really?", "Mess.", "Who?", "Hang on.", "Look.", "Me.")

BEFORE = ("I think ", "He said ", "What if ", "Don't say ", "Last time ", "Was it ")
AFTER = (" there", " here by me", " or not", " is what you say", " again", " I think", " already")


@dataclass(frozen=True)
class Trial:
    group: str
    text: str
    meaning: tuple[Callout, ...]  # empty for talk
    sound: Callable[[], Samples]
    expectation: Expectation = NOTHING_EXPECTED


def trials(corpus: Corpus, grammar: Grammar) -> Iterator[Trial]:
    yield from _cut("callouts", corpus.callouts(24)[:170])
    yield from _cut("talk", corpus.table_talk(24))
    yield from _cut("noisy callouts", corpus.callouts(9)[170:260])
    yield from _cut("noisy callouts", corpus.callouts(9, Noise.BABBLE)[260:])
    yield from _cut("noisy talk", corpus.table_talk(9)[:100])
    yield from _cut("noisy talk", corpus.table_talk(9, Noise.BABBLE)[100:140])
    yield from _robotic("robot callouts", callout_lines(corpus.split)[:50], NOTHING_EXPECTED)
    yield from _robotic("robot talk", table_talk_lines(corpus.split)[140:190], NOTHING_EXPECTED)
    yield from _robotic("run-ons", _run_ons(corpus), NOTHING_EXPECTED)
    parser = Parser(grammar)
    for group, texts in (("answers", ANSWERS), ("small talk", SMALL_TALK)):
        lines = [Line(text, parser.parse(text, ASKED).callouts, group) for text in texts] * 4
        yield from _cut(group, corpus.spoken(lines, 24, Noise.KITCHEN), ASKED)
        yield from _robotic(group, lines[: len(lines) // 2], ASKED)


def _run_ons(corpus: Corpus) -> list[Line]:
    """Callouts that are only part of a sentence."""
    lines = []
    for index, line in enumerate(callout_lines(corpus.split)[50:130]):
        words, random = bare_words(line.text), chance("run-on", index)
        text = pick(random, BEFORE) + words if index % 2 else words + pick(random, AFTER)
        if not words.startswith(("iris", "okay iris")):
            lines.append(Line(text, (), "run-on"))
    return lines


def _cut(
    group: str, scenes: Sequence[Scene], expectation: Expectation = NOTHING_EXPECTED
) -> Iterator[Trial]:
    for scene in scenes:
        yield Trial(group, scene.text, scene.meaning, partial(_spoken_part, scene), expectation)


def _spoken_part(scene: Scene) -> Samples:
    return scene.sound()[length_of(LEAD_IN - MARGIN) : -length_of(TAIL - MARGIN)]


def _robotic(group: str, lines: Sequence[Line], expectation: Expectation) -> Iterator[Trial]:
    """espeak-ng, dry: the crew of `iris demo`."""
    for index, line in enumerate(lines):
        sound = partial(_espeak, line.text, pick(chance(group, index), ROBOTS))
        yield Trial(group, line.text, line.meaning, sound, expectation)


def _espeak(text: str, voice: str) -> Samples:
    command = ["espeak-ng", "-v", voice, "-s", "160", "--stdout", text]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(BytesIO(wave), dtype="float32")
    return np.pad(trim(resample(samples, rate, HEARING_RATE)), length_of(MARGIN))
