"""Clips from the tuning split, cut as the listener cuts them, for fitting her confidence."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.corpus.lines import Line, bare_words, callout_lines, table_talk_lines, talk_in
from bench.corpus.mixing import length_of, mix
from bench.corpus.recordings import Noise
from bench.corpus.scenes import LEAD_IN, TAIL, Corpus, Scene
from bench.corpus.split import Split, chance, pick
from bench.corpus.voices import DRAWLING, FLITE_CREW, HURRIED, STRANGERS, Voice, speak
from bench.engines import Task, grammar_of
from bench.measures.numbers import number_lines, referee_task
from bench.run import SPARK_RIDERS
from iris.audio.samples import Samples
from iris.language.parser import Parser
from iris.language.utterance import Callout, Expectation
from iris.referees import GAMES

BEFORE, AFTER = 0.36, 0.2  # seconds of background
CHATTER, CHATTER_MINUTES = "chatter", 180
BREATHLESS = "breathless"
FITTING_QUESTIONS = 70  # to each referee from the tuning crew, and twice as many from strangers
CONDITIONS = ((24, Noise.KITCHEN), (9, Noise.KITCHEN), (9, Noise.BABBLE))
HISS = 9  # dB below the speech
ROBOTS = ("en-us", "en-gb", "en-us+f3", "en-us+m3", "en-gb-x-rp+f4")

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

SELDOM_SAID = (
    *("Deck hit seven times, over.", "Iris, bridge hit nine times.", "No damage, over."),
    *("Cargo bay hit twelve times, over.", "Speed piloting level seven, over.", "Pause, over."),
    *("Iris, pause.", "Iris, louder.", "Iris, slower.", "Iris, help.", "Iris, ready."),
    *("Iris, score.", "Iris, stop.", "Iris, thanks.", "Iris, how far?", "Iris, quieter."),
    *("Iris, what's our speed?", "Iris, whose turn is it?", "Nexus repaired level eight, done."),
)

PARSERS_TALK = Path(__file__).parents[2] / "tests" / "language" / "lines" / "table-talk.txt"
OPENINGS = ("I think ", "He said ", "What if ", "Don't say ", "If ", "Was it ", "Say ", "Is ")
ENDINGS = (" there", " here by me", " or not", " is what you say", " again", " I think", " it")


class Trial(NamedTuple):
    group: str
    text: str
    meaning: tuple[Callout, ...]  # empty for talk
    sound: Callable[[], Samples]
    task: Task = SPARK_RIDERS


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
        scenes = corpus.spoken(
            number_lines(game, corpus.split, FITTING_QUESTIONS), 24, Noise.KITCHEN
        )
        yield from _cut("numbers", scenes, referee_task(game))
    yield from _strangers(replace(corpus, strangers=STRANGERS))
    yield from _paced(corpus)
    held = Task((corpus.recordings.grammar,), Expectation(addressed=True))
    for snr, part in ((6, slice(0, None, 2)), (15, slice(1, None, 2))):
        for scene in corpus.barista(snr)[part]:
            yield Trial(f"real voices, {snr} dB", scene.text, scene.meaning, scene.sound, held)


def _strangers(corpus: Corpus) -> Iterator[Trial]:
    talk = [*table_talk_lines(corpus.split), *_fitting_talk()]
    for turn, (snr, noise) in enumerate(CONDITIONS):
        yield from _cut(f"strangers' callouts, {snr} dB {noise}", corpus.callouts(snr, noise))
        # Each time, a line falls to another voice.
        yield from _cut("strangers' talk", corpus.spoken(talk[3 * turn :], snr, noise))
    for group, texts in (("halves", HALVES * 3), ("seldom said", SELDOM_SAID * 3)):
        yield from _cut(group, corpus.spoken([*map(_read, texts)], 18, Noise.KITCHEN))
    for game in GAMES:
        scenes = corpus.spoken(_strangers_questions(game), 24, Noise.KITCHEN)
        yield from _cut("strangers' numbers", scenes, referee_task(game))


def _paced(corpus: Corpus) -> Iterator[Trial]:
    """Or she would learn that only talk is ever rattled off, or drawn out."""
    callouts, talk = callout_lines(corpus.split), _fitting_talk()
    breathless = [replace(line, text=bare_words(line.text)) for line in callouts]
    for group, voices, lines in (
        ("hurried", HURRIED, [*breathless[:150], *talk[:120]]),
        ("drawling", DRAWLING, [*callouts[150:], *talk[120:]]),
    ):
        yield from _cut(group, replace(corpus, strangers=voices).spoken(lines, 18, Noise.KITCHEN))
    # Synthesizers pause at every comma, and people do not.
    strangers = replace(corpus, strangers=STRANGERS)
    for turn, (snr, noise) in enumerate(CONDITIONS):
        yield from _cut(BREATHLESS, strangers.spoken(breathless, snr, noise)[turn::3])


def _strangers_questions(game: str) -> list[Line]:
    lines = number_lines(game, Split.TUNE, 3 * FITTING_QUESTIONS)[FITTING_QUESTIONS:]
    # Their synthesizers would say "drone a pods".
    return [replace(line, text=line.text.replace("Dronepods", "Drone pods")) for line in lines]


def _chatter(corpus: Corpus) -> Iterator[Trial]:
    """Whole minutes of constant talk, for the listener to cut."""
    tasks = cycle((SPARK_RIDERS, SPARK_RIDERS, ASKED))
    for scene, task in zip(corpus.remix(CHATTER_MINUTES), tasks, strict=False):
        yield Trial(CHATTER, scene.text, (), scene.sound, task)


def _read(text: str, task: Task = SPARK_RIDERS) -> Line:
    return Line(text, Parser(grammar_of(())).parse(text, task.expectation).callouts)


def _more_talk() -> list[Line]:
    """The parser's own test lines."""
    audible = PARSERS_TALK.read_text().partition("# Only in writing")[0]
    lines = (bare_words(line) for line in audible.splitlines() if line[:1].isalpha())
    return _not_held_out(map(Line, lines))


def _fitting_talk() -> list[Line]:
    return _not_held_out(talk_in("talk-fitting.txt"))


def _not_held_out(lines: Iterable[Line]) -> list[Line]:
    held_out = {bare_words(line.text) for line in table_talk_lines(Split.HELD_OUT)}
    return [line for line in lines if bare_words(line.text) not in held_out]


def _run_ons(corpus: Corpus) -> list[Line]:
    """Callouts that are only part of a sentence."""
    lines = []
    for index, line in enumerate(callout_lines(corpus.split)[:130]):
        words, random = bare_words(line.text), chance("run-on", index)
        text = pick(random, OPENINGS) + words if index % 2 else words + pick(random, ENDINGS)
        if "iris" not in words:
            lines.append(Line(text))
    return lines


def _cut(group: str, scenes: Sequence[Scene], task: Task = SPARK_RIDERS) -> Iterator[Trial]:
    for scene in scenes:
        yield Trial(group, scene.text, scene.meaning, partial(_spoken_part, scene), task)


def _spoken_part(scene: Scene) -> Samples:
    return scene.sound()[length_of(LEAD_IN - BEFORE) : -length_of(TAIL - AFTER)]


def _robotic(group: str, lines: Sequence[Line], task: Task = SPARK_RIDERS) -> Iterator[Trial]:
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
