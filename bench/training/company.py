"""Everyone whom she learns from, and dry clips of what they say."""

import numpy as np

from bench.corpus.mixing import length_of, levelled
from bench.corpus.recordings import Recordings
from bench.corpus.split import pick
from bench.training import kokoro, people, script
from bench.training.actors import actors
from bench.training.mishaps import Table
from bench.training.people import Take
from bench.training.pretrained import Teacher
from bench.training.throats import another_throat
from iris.audio.samples import HEARING_RATE

# In seconds.
LENGTHS = {1.3: 0.08, 2.0: 0.22, 2.9: 0.34, 4.1: 0.26, 6.0: 0.1}  # and their shares of batches
BATCH = 24
LEAST_MARGIN = 0.08

BABBLERS = 4000  # takes


class Company:
    def __init__(
        self, shares: dict[str, float], teacher: Teacher, random: np.random.Generator
    ) -> None:
        """`shares` says how many of the clips come from each source."""
        self._shares, self._casts, self._random = shares, _casts(teacher), random

    def table(self, recordings: Recordings) -> Table:
        """One at which they are also the other talk."""
        random = self._random
        takes = (pick(random, self._cast()) for _ in range(BABBLERS))
        talk = np.concatenate([levelled(another_throat(each.samples, random)) for each in takes])
        things = np.concatenate([levelled(each) for each in people.noises() if len(each)])
        return Table(recordings, talk, things, random)

    def batch(self) -> list[Take]:
        """Clips of one length."""
        seconds = self._random.choice(list(LENGTHS), p=list(LENGTHS.values()))
        return [_clip(self._cast(), seconds, self._random) for _ in range(round(BATCH / seconds))]

    def _cast(self) -> list[Take]:
        source = self._random.choice(list(self._shares), p=list(self._shares.values()))
        return pick(self._random, self._casts[source])


def _casts(teacher: Teacher) -> dict[str, list[list[Take]]]:
    casts: dict[str, list[list[Take]]] = {engine: [[]] for engine in ("piper", "flite", "espeak")}
    for part in script.parts():
        casts[part.voice.engine][0] += map(Take, part.texts, part.takes(), strict=True)
    crowd = [take for texts in script.crowd() for take in kokoro.takes(texts)]
    english = {"kokoro": [crowd], "operator": [people.operator()], "actors": [actors(teacher)]}
    return casts | english | {"foreign": list(people.speakers())}


def _clip(takes: list[Take], seconds: float, random: np.random.Generator) -> Take:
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
