"""Clips from the tuning split, cut as the listener cuts them, for fitting her confidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.corpus.lines import Line, bare_words, callout_lines, table_talk_lines
from bench.corpus.mixing import length_of, mix
from bench.corpus.recordings import Noise
from bench.corpus.scenes import LEAD_IN, TAIL, Corpus, Scene
from bench.corpus.split import Split, chance, pick
from bench.corpus.voices import FLITE_CREW, Voice, speak
from bench.engines import Task, grammar_of
from bench.measures.numbers import number_lines, referee_task
from iris.audio.samples import Samples
from iris.language.parser import Parser
from iris.language.utterance import Callout, Expectation
from iris.referees import GAMES

BEFORE, AFTER = 0.36, 0.2  # seconds of background
CHATTER_MINUTES = 16
QUESTIONS = 70  # to each referee from the tuning crew, and twice as many from strangers
HISS = 9  # dB below the speech
ROBOTS = ("en-us", "en-gb", "en-us+f3", "en-us+m3", "en-gb-x-rp+f4")

SPARK = Task()
ASKED = Task((), Expectation(answers=frozenset({"yes", "no", "ready", "a_count"})))
ANSWERS = ("Yes.", "No.", "Ready.", "Yeah.", "Two.", "Three.", "One.", "Four.", "Iris, yes.")
SMALL_TALK = (
    *("Nice.", "Guess.", "Go on.", "Really?", "Mess.", "Who?", "Hang on.", "Look.", "Me."),
    *("What is this for?", "Me too.", "Not yet.", "I know.", "Which one?", "Steady."),
)
HALVES = (
    *("Deck hit. Over.", "Iris, speed piloting.", "Bridge repaired, over.", "Hit twice, over."),
    *("Target neutralized. Done.", "Left thruster repaired. Over.", "Iris, the nexus was hit."),
    *(
        "Repaired level two, over.",
        "Offensive piloting, done.",
        "Thruster repaired level one, over.",
    ),
)

PARSERS_TALK = Path(__file__).parents[2] / "tests" / "language" / "lines" / "table-talk.txt"
OPENINGS = ("I think ", "He said ", "What if ", "Don't say ", "If ", "Was it ", "Say ", "Is ")
ENDINGS = (" there", " here by me", " or not", " is what you say", " again", " I think", " it")


class Trial(NamedTuple):
    group: str
    text: str
    meaning: tuple[Callout, ...]  # empty for talk
    sound: Callable[[], Samples]
    task: Task = SPARK


def trials(corpus: Corpus) -> Iterator[Trial]:
    yield from _cut("callouts", corpus.callouts(24))
    yield from _cut("talk", corpus.table_talk(24))
    for noise, part in zip(Noise, (slice(0, None, 2), slice(1, None, 2)), strict=True):
        yield from _cut(f"callouts, {noise}", corpus.callouts(9, noise)[part])
        yield from _cut(f"talk, {noise}", corpus.table_talk(9, noise)[part])
    yield from _chatter(corpus)
    yield from _cut("run-ons", corpus.spoken(_run_ons(corpus), 24, Noise.KITCHEN))
    yield from _cut("more talk", corpus.spoken(_more_talk(), 24, Noise.KITCHEN))
    yield from _cut(
        "halves", corpus.spoken([_read(text) for text in HALVES * 2], 24, Noise.KITCHEN)
    )
    yield from _robotic("robot callouts", callout_lines(corpus.split)[:40])
    yield from _robotic("robot talk", table_talk_lines(corpus.split)[:40])
    yield from _in_hiss("callouts, hiss", callout_lines(corpus.split)[100:200])
    yield from _in_hiss("talk, hiss", table_talk_lines(corpus.split)[100:180])
    for group, texts in (("answers", ANSWERS * 4), ("small talk", SMALL_TALK * 3)):
        lines = [_read(text, ASKED) for text in texts]
        yield from _cut(group, corpus.spoken(lines, 24, Noise.KITCHEN), ASKED)
        yield from _robotic(group, lines[: len(lines) // 2], ASKED)
    for game in GAMES:
        scenes = corpus.spoken(number_lines(game, corpus.split, QUESTIONS), 24, Noise.KITCHEN)
        yield from _cut("numbers", scenes, referee_task(game))
    yield from _strangers(replace(corpus, strangers=True))
    held = Task((corpus.recordings.grammar,), Expectation(addressed=True))
    for snr, part in ((6, slice(0, None, 2)), (15, slice(1, None, 2))):
        for scene in corpus.barista(snr)[part]:
            yield Trial(f"real voices, {snr} dB", scene.text, scene.meaning, scene.sound, held)


def _strangers(corpus: Corpus) -> Iterator[Trial]:
    for snr in (24, 9):
        yield from _cut(f"strangers' callouts, {snr} dB", corpus.callouts(snr))
        yield from _cut(f"strangers' talk, {snr} dB", corpus.table_talk(snr))
    for game in GAMES:
        scenes = corpus.spoken(_strangers_questions(game), 24, Noise.KITCHEN)
        yield from _cut("strangers' numbers", scenes, referee_task(game))


def _strangers_questions(game: str) -> list[Line]:
    lines = number_lines(game, Split.TUNE, 3 * QUESTIONS)[QUESTIONS:]
    # Their synthesizers would say "drone a pods".
    return [replace(line, text=line.text.replace("Dronepods", "Drone pods")) for line in lines]


def _chatter(corpus: Corpus) -> Iterator[Trial]:
    """Scraps of constant talk, such as the listener would try."""
    for scene in corpus.remix(CHATTER_MINUTES):
        sound, random = scene.sound(), chance("chatter", scene.text)
        for start in range(0, len(sound) - length_of(3.5), length_of(1.5)):
            scrap = sound[start : start + length_of(random.uniform(0.9, 3.5))]
            yield Trial("chatter", scene.text, (), scrap.copy, pick(random, (SPARK, SPARK, ASKED)))


def _read(text: str, task: Task = SPARK) -> Line:
    return Line(text, Parser(grammar_of(())).parse(text, task.expectation).callouts)


def _more_talk() -> list[Line]:
    """The parser's own test lines, less any that the held-out split happens to share."""
    held_out = {bare_words(line.text) for line in table_talk_lines(Split.HELD_OUT)}
    audible = PARSERS_TALK.read_text().partition("# Only in writing")[0]
    lines = (bare_words(line) for line in audible.splitlines() if line[:1].isalpha())
    return [Line(line) for line in lines if line not in held_out]


def _run_ons(corpus: Corpus) -> list[Line]:
    """Callouts that are only part of a sentence."""
    lines = []
    for index, line in enumerate(callout_lines(corpus.split)[:130]):
        words, random = bare_words(line.text), chance("run-on", index)
        text = pick(random, OPENINGS) + words if index % 2 else words + pick(random, ENDINGS)
        if "iris" not in words:
            lines.append(Line(text))
    return lines


def _cut(group: str, scenes: Sequence[Scene], task: Task = SPARK) -> Iterator[Trial]:
    for scene in scenes:
        yield Trial(group, scene.text, scene.meaning, partial(_spoken_part, scene), task)


def _spoken_part(scene: Scene) -> Samples:
    return scene.sound()[length_of(LEAD_IN - BEFORE) : -length_of(TAIL - AFTER)]


def _robotic(group: str, lines: Sequence[Line], task: Task = SPARK) -> Iterator[Trial]:
    """espeak-ng, dry: the crew of `iris demo`."""
    for index, line in enumerate(lines):
        name = pick(chance(group, index), ROBOTS)
        sound = partial(_dry, line.text, Voice(name, "espeak", name))
        yield Trial(group, line.text, line.meaning, sound, task)


def _in_hiss(group: str, lines: Sequence[Line]) -> Iterator[Trial]:
    """As from a poor microphone. Hiss hides "s" and "th" all the time, where clatter does not."""
    for line, voice in zip(lines, cycle(FLITE_CREW)):
        yield Trial(group, line.text, line.meaning, partial(_hissing, line.text, voice))


def _hissing(text: str, voice: Voice) -> Samples:
    speech = _dry(text, voice)
    return mix(speech, chance("hiss", text).standard_normal(len(speech), np.float32), HISS)


def _dry(text: str, voice: Voice) -> Samples:
    (speech,) = speak(voice, [text])
    return np.pad(speech, (length_of(BEFORE), length_of(AFTER)))
