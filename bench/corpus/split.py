"""The two halves of the corpus, and the seeds that make it the same on every machine."""

import hashlib
from enum import StrEnum

import numpy as np

from iris import paths

CACHE = paths.cache_dir() / "bench"


class Split(StrEnum):
    TUNE = "tune"
    HELD_OUT = "held-out"


def digest(*keys: object) -> int:
    """Unlike hash(), the same in every process."""
    return int.from_bytes(hashlib.sha256("|".join(map(str, keys)).encode()).digest()[:8])


def chance(*keys: object) -> np.random.Generator:
    return np.random.default_rng(digest(*keys))


def split_of(name: str) -> Split:
    return Split.TUNE if digest(name) % 2 else Split.HELD_OUT


def pick[T](random: np.random.Generator, choices: list[T] | tuple[T, ...]) -> T:
    return choices[random.integers(len(choices))]


def shuffled[T](items: list[T], *keys: object) -> list[T]:
    """In an order that makes every leading slice a fair sample."""
    return [items[index] for index in chance(*keys).permutation(len(items))]
