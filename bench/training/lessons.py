"""Batches of noisy clips, each with what Moonshine makes of the same speech heard dry."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from bench.corpus.recordings import Recordings
from bench.corpus.split import chance
from bench.training.company import Company
from bench.training.mishaps import Table
from bench.training.people import Take
from bench.training.pretrained import Teacher
from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.recognizers.moonshine.cleaning import (
    Spectra,
    in_bands,
    levels,
    spectra_of,
    unrung,
)
from iris.hearing.recognizers.moonshine.lexicon import PHONEMES, in_words, sounds
from iris.hearing.recognizers.moonshine.network import Floats

# The share of clips from each source.
SOURCES = {
    "kokoro": 0.29,
    "piper": 0.2,
    "flite": 0.1,
    "espeak": 0.04,
    "operator": 0.06,
    "actors": 0.21,
    "foreign": 0.1,
}
SIEVES_SOURCES = SOURCES | {
    "kokoro": 0.12,
    "piper": 0.1,
    "flite": 0.07,
    "operator": 0.02,
    "actors": 0.25,
    "foreign": 0.4,
}

NOISE_KEPT = 0.1  # or the sieve would spend itself on the pauses
RECITALS = 4  # of a batch, each in other noise, since the teacher is slow
WAITING = 300  # of those, so that they come far apart
PHONEMES_A_SECOND, TOKENS_A_SECOND = 16, 3.5  # at most


class Noisy(NamedTuple):
    """Clips as they reach the sieve."""

    spectra: Spectra
    bands: Floats
    levels: Floats
    wanted: Floats  # the bands as they should leave it


class Lesson(NamedTuple):
    dry: Floats
    taught: Floats  # the teacher's features
    phonemes: Floats  # by number, and then -1
    tokens: Floats  # the same
    english: Floats  # whether those are known


def drills(recordings: Recordings, teacher: Teacher) -> Iterator[Noisy]:
    """For the sieve alone, which needs no words."""
    random = chance("drills")
    company = Company(SIEVES_SOURCES, teacher, random)
    table = company.table(recordings)
    return _recited(lambda: _noisy([clip.samples for clip in company.batch()], table), 2, random)


def lessons(recordings: Recordings, teacher: Teacher, seed: int) -> Iterator[tuple[Lesson, Noisy]]:
    random = chance("lessons", seed)
    company = Company(SOURCES, teacher, random)
    table = company.table(recordings)
    for lesson in _recited(lambda: _lesson(company.batch(), teacher, random), RECITALS, random):
        yield lesson, _noisy(lesson.dry, table)


def _recited[T](new: Callable[[], T], times: int, random: np.random.Generator) -> Iterator[T]:
    waiting: list[T] = []
    while True:
        while len(waiting) < WAITING:
            waiting += [new()] * times
        yield waiting.pop(random.integers(len(waiting)))


def _noisy(clips: Iterable[Samples], table: Table) -> Noisy:
    rows = []
    for noisy, voice in map(table.hear, clips):
        spectra = unrung(noisy)
        bands, wanted = (
            in_bands(spectra),
            NOISE_KEPT * spectra + (1 - NOISE_KEPT) * spectra_of(voice),
        )
        rows.append((spectra, bands, levels(bands), np.minimum(in_bands(wanted), bands)))
    return Noisy(*map(np.stack, zip(*rows, strict=True)))


def _lesson(clips: list[Take], teacher: Teacher, random: np.random.Generator) -> Lesson:
    seconds = len(clips[0].samples) / HEARING_RATE
    phonemes = np.full((len(clips), round(seconds * PHONEMES_A_SECOND)), -1)
    tokens = np.full((len(clips), round(seconds * TOKENS_A_SECOND) + 2), -1)
    for row, (text, _) in enumerate(clips):
        words = in_words(text or "")
        said = [PHONEMES.index(each) for each in sounds(words)][: phonemes.shape[1]]
        written = teacher.spell(words)[: tokens.shape[1]] if words else []
        phonemes[row, : len(said)], tokens[row, : len(written)] = said, written
    english = np.array([clip.text is not None for clip in clips]) & (phonemes[:, -1] < 0)
    dry = np.stack([clip.samples for clip in clips])
    # No microphone is ever perfectly silent, and the teacher has not met one.
    faint = random.normal(0, 3e-4, dry.shape).astype(np.float32)
    taught = [teacher.encode(each) for each in faint + [_at_full_scale(clip) for clip in dry]]
    return Lesson(dry, np.stack(taught), phonemes, tokens, english)


def _at_full_scale(samples: Samples) -> Samples:
    return samples / np.float32(np.abs(samples).max(initial=1e-6))
