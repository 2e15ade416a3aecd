"""Real voices and real noise, from Picovoice's speech-to-intent benchmark."""

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

import numpy as np

from bench.corpus.mixing import SILENT_BELOW, length_of, levelled, overlay
from bench.corpus.split import Split, pick, split_of
from iris.audio.files import read_blocks
from iris.audio.samples import Samples
from iris.errors import IrisError
from iris.language.utterance import Callout

BABBLERS = 5


class Noise(StrEnum):
    KITCHEN = auto()
    BABBLE = auto()


@dataclass(frozen=True)
class Recordings:
    """One split's share of the folder: half of the coffee orders and half of the kitchen."""

    folder: Path
    split: Split

    def __post_init__(self) -> None:
        for name in (
            "kitchen.flac",
            "barista/clips",
            "barista/labels.json",
            "barista/grammar.yaml",
        ):
            if not (self.folder / name).exists():
                raise IrisError(
                    f"{self.folder} has no {name}. docs/benchmarks.md says what belongs there."
                )

    @property
    def grammar(self) -> Path:
        return self.folder / "barista" / "grammar.yaml"

    def orders(self) -> dict[Path, Callout]:
        return _orders(self.folder / "barista", self.split)

    def some_order(self, random: np.random.Generator) -> Samples:
        """One without the long silence around it."""
        return _spoken_part(pick(random, list(self.orders())))

    def noise(self, kind: Noise, length: int, random: np.random.Generator) -> Samples:
        if kind is Noise.BABBLE:
            return self._babble(length, random)
        halves = np.array_split(read(self.folder / "kitchen.flac"), 2)
        kitchen = halves[self.split is Split.HELD_OUT]
        return kitchen.take(random.integers(len(kitchen)) + np.arange(length), mode="wrap")

    def _babble(self, length: int, random: np.random.Generator) -> Samples:
        run_up = length_of(4)  # so that everyone is in mid-sentence at the start
        track = np.zeros(run_up + length, np.float32)
        for _ in range(BABBLERS):
            start = int(random.integers(run_up))
            while start < len(track):
                order = self.some_order(random)
                overlay(track, order, start)
                start += len(order)
        return track[run_up:]


@cache
def read(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))


@cache
def _orders(folder: Path, split: Split) -> dict[Path, Callout]:
    labels = json.loads((folder / "labels.json").read_bytes())
    return {
        folder / "clips" / name: Callout(label["intent"], label["slots"])
        for name, label in sorted(labels.items())
        if split_of(name) is split
    }


@cache
def _spoken_part(path: Path) -> Samples:
    # By frames, since a recording's own hiss and clicks would fool a test of single samples.
    samples, step = read(path), length_of(0.1)
    energy = np.square(samples[: len(samples) // step * step]).reshape(-1, step).sum(axis=1)
    loud = np.flatnonzero(energy > SILENT_BELOW * energy.max())
    return levelled(samples[max(0, loud[0] - 1) * step : (loud[-1] + 2) * step])
