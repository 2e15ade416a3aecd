"""What a game's rules give back: points to make, a rule that was broken, or a value to ask for."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

type Dice = Callable[[int], list[int]]
"""Rolls so many dice."""

type Ruling = Iterator[Point]


@dataclass(frozen=True)
class Point:
    """One thing to say: the key of its phrase, and the values to put in."""

    key: str
    values: Mapping[str, object]


class BreachError(Exception):
    """A value is outside the rules."""

    def __init__(self, rule: str, /, **values: object) -> None:
        self.point = Point(f"rule.{rule}", values)


class LackingError(Exception):
    """The ruling can go no further without this slot."""

    def __init__(self, slot: str) -> None:
        self.slot = slot


def point(key: str, /, **values: object) -> Point:
    return Point(f"answer.{key}", values)


def require(condition: bool, rule: str, /, **values: object) -> None:
    if not condition:
        raise BreachError(rule, **values)


def needed[T](value: T | None, slot: str) -> T:
    if value is None:
        raise LackingError(slot)
    return value


def none_negative(*values: int | None) -> None:
    require(all(value is None or value >= 0 for value in values), "negative")


def numbered(slots: Mapping[str, int], name: str) -> dict[int, int]:
    """The slots called name_1, name_2 and so on, by their numbers."""
    parts = ((slot.rpartition("_"), value) for slot, value in sorted(slots.items()))
    return {int(number): value for (stem, _, number), value in parts if stem == name}
