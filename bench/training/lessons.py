"""Batches of noisy clips, each with what Moonshine makes of the same speech heard dry."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bench.corpus.mixing import length_of, levelled
from bench.corpus.recordings import Recordings
from bench.corpus.split import chance, pick
from bench.training import kokoro, people, script
from bench.training.actors import actors
from bench.training.mishaps import Table
from bench.training.people import Take
from bench.training.pretrained import Teacher
from bench.training.throats import another_throat
from iris.audio.samples import HEARING_RATE, Samples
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

# In seconds.
LENGTHS = {1.3: 0.08, 2.0: 0.22, 2.9: 0.34, 4.1: 0.26, 6.0: 0.1}  # and their shares of batches
BATCH = 24
LEAST_MARGIN = 0.08

RECITALS = 4  # of a batch, each in other noise, since the teacher is slow
WAITING = 300  # of those, so that they come far apart
PHONEMES_A_SECOND, TOKENS_A_SECOND = 16, 3.5  # at most


class Batch(NamedTuple):
    noisy: Floats
    taught: Floats  # the teacher's features
    phonemes: Floats  # by number, and then -1
    tokens: Floats  # the same
    english: Floats  # whether those are known


def lessons(recordings: Recordings, teacher: Teacher, seed: int) -> Iterator[Batch]:
    random, casts = chance("lessons", seed), _casts(teacher)
    voices = [pick(random, pick(random, casts[_source(random)])) for _ in range(4000)]
    talk = np.concatenate([levelled(another_throat(take.samples, random)) for take in voices])
    things = np.concatenate([levelled(each) for each in people.noises() if len(each)])
    table = Table(recordings, talk, things, random)
    waiting: list[Batch] = []
    while True:
        while len(waiting) < WAITING:
            seconds = random.choice(list(LENGTHS), p=list(LENGTHS.values()))
            waiting += [_dry_batch(casts, seconds, teacher, random)] * RECITALS
        batch = waiting.pop(random.integers(len(waiting)))
        noisy = [np.resize(table.hear(clip), len(clip)) for clip in batch.noisy]
        yield batch._replace(noisy=np.stack([_at_full_scale(clip) for clip in noisy]))


def _casts(teacher: Teacher) -> dict[str, list[list[Take]]]:
    casts: dict[str, list[list[Take]]] = {engine: [[]] for engine in ("piper", "flite", "espeak")}
    for part in script.parts():
        casts[part.voice.engine][0] += map(Take, part.texts, part.takes(), strict=True)
    crowd = [take for texts in script.crowd() for take in kokoro.takes(texts)]
    english = {"kokoro": [crowd], "operator": [people.operator()], "actors": [actors(teacher)]}
    return casts | english | {"foreign": list(people.speakers())}


def _source(random: np.random.Generator) -> str:
    return str(random.choice(list(SOURCES), p=list(SOURCES.values())))


def _dry_batch(
    casts: dict[str, list[list[Take]]],
    seconds: float,
    teacher: Teacher,
    random: np.random.Generator,
) -> Batch:
    clips = [
        _clip(pick(random, casts[_source(random)]), seconds, random)
        for _ in range(round(BATCH / seconds))
    ]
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
    return Batch(dry, np.stack(taught), phonemes, tokens, english)


def _clip(takes: Sequence[Take], seconds: float, random: np.random.Generator) -> Take:
    """One or more takes, with as much around them as the listener might leave."""
    room, texts, parts = length_of(seconds - 2 * LEAST_MARGIN), [], []
    enough = length_of(random.uniform(0.3, 1.2) + seconds / pick(random, (2, 8, 8, 8, 8)))
    for tries in range(0 if random.random() < 0.02 else 40):
        text, samples = pick(random, takes)
        if text is None:
            samples = samples[random.integers(max(1, len(samples) - room)) :][: int(0.8 * room)]
        # One long take is better than two short ones.
        if not (room - enough) * (tries < 20) < len(samples) < room or not samples.any():
            continue
        if len(samples := levelled(another_throat(samples, random))) < room:
            gap = np.zeros(length_of(random.uniform(0.1, 0.7)), np.float32)
            texts, parts, room = [*texts, text], [*parts, samples, gap], room - len(samples)
            if (room := room - len(gap)) < enough:
                break
    speech = np.concatenate([np.zeros(0, np.float32), *parts[:-1]])
    spare = length_of(seconds) - len(speech)
    tail = pick(random, (random.uniform(0, 0.2), random.uniform(0, spare / HEARING_RATE)))
    tail = min(length_of(LEAST_MARGIN + tail), spare - length_of(LEAST_MARGIN))
    return Take(None if None in texts else " ".join(texts), np.pad(speech, (spare - tail, tail)))


def _at_full_scale(samples: Samples) -> Samples:
    return samples / np.float32(np.abs(samples).max(initial=1e-6))
