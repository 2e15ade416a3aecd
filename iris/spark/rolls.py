"""Chance with no memory: a roll depends on its keys alone, so nothing can be rolled again."""

from collections.abc import Sequence
from hashlib import blake2b


def roll(seed: int, turn: int, purpose: str) -> float:
    """From 0 up to 1. Saved games rely on this giving the same number in every release."""
    digest = blake2b(f"{seed}/{turn}/{purpose}".encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


def pick[T](options: Sequence[T], rolled: float) -> T:
    return options[int(rolled * len(options))]
