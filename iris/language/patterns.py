"""A template once its rules and lists have been looked up."""

from dataclasses import dataclass

from iris.language.utterance import SlotValue

type Pattern = Text | Series | Choice | AnyOrder | Slot


@dataclass(frozen=True, eq=False)
class Text:
    text: str


@dataclass(frozen=True, eq=False)
class Series:
    parts: tuple[Pattern, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    parts: tuple[Pattern, ...]


@dataclass(frozen=True, eq=False)
class AnyOrder:
    parts: tuple[Pattern, ...]


@dataclass(frozen=True, eq=False)
class Values:
    """A list: the ways to say each value."""

    entries: tuple[tuple[Pattern, SlotValue], ...]
    given: bool = False  # at run time, so that no file can know its values


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    source: Values | range


def slots_in(pattern: Pattern) -> list[Slot]:
    match pattern:
        case Text():
            return []
        case Slot():
            return [pattern]
        case _:
            return [slot for part in pattern.parts for slot in slots_in(part)]


def alternatives(pattern: Pattern) -> list[Pattern]:
    """The branches of a pattern that is nothing but choices."""
    if isinstance(pattern, Choice):
        return [way for part in pattern.parts for way in alternatives(part)]
    return [pattern]
