"""What a path through the automaton means, gathered mark by mark."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from iris.language.utterance import Callout, SlotValue

if TYPE_CHECKING:
    from iris.language.grammar import Block

type Mark = Begin | Value | Add | Fill | Flag


@dataclass(frozen=True, slots=True, eq=False)
class Begin:
    """A callout starts."""

    block: Block


@dataclass(frozen=True, slots=True)
class Value:
    value: SlotValue


@dataclass(frozen=True, slots=True)
class Add:
    """One part of a number: "seven" adds 7 or 700, depending on the path."""

    amount: int


@dataclass(frozen=True, slots=True)
class Fill:
    """Puts the value or number just said into a slot."""

    slot: str
    span: range | None = None


class Flag(Enum):
    __hash__ = object.__hash__  # Enum's own is written in Python, and marks are hashed a lot

    NEGATE = auto()
    NAMED = auto()
    CLOSED = auto()
    ASIDE = auto()  # words that add nothing
    RESPELT = auto()  # a word taken for another that sounds the same
    DETAIL = auto()
    INVERTED = auto()  # a detail that comes before its sentence
    LINK = auto()  # words inside a callout that fill no slot


class Said(NamedTuple):
    """One callout. A slot holds None where its number was out of range."""

    block: Block
    slots: tuple[tuple[str, SlotValue | None], ...] = ()

    @property
    def callout(self) -> Callout:
        slots = {**dict(self.slots), **self.block.slots}
        return Callout(self.block.intent, {k: v for k, v in slots.items() if v is not None})

    @property
    def is_consistent(self) -> bool:
        """Whether no slot has two values, as details could give it."""
        return len(dict(self.slots)) == len(set(self.slots))

    @property
    def missing(self) -> str | None:
        return next((slot for slot, value in self.slots if value is None), self.block.missing)


class Reading(NamedTuple):
    """The meaning of the words so far, along one path."""

    said: tuple[Said, ...] = ()
    value: SlotValue = 0
    named: bool = False
    closed: bool = False
    asides: int = 0
    start: int = 0  # the index of the word that began the last callout
    respelt: int = 0
    details: int = 0
    links: int = 0
    awkward: bool = False

    def marked(self, marks: tuple[Mark, ...], index: int) -> Reading | None:
        """This reading after the marks around word number `index`, unless they contradict it."""
        said, value, named, closed, asides, start, respelt, details, links, awkward = self
        for mark in marks:
            match mark:
                case Begin(block):
                    said, start = (*said, Said(block)), index
                case Value(value):
                    pass
                case Fill(slot, span):
                    block, slots = said[-1]
                    filled = (slot, value if span is None or value in span else None)
                    said, value = (*said[:-1], Said(block, (*slots, filled))), 0
                    if not said[-1].is_consistent:
                        return None
                case Add(amount):
                    value = int(value) + amount
                case Flag.NEGATE:
                    value = -int(value)
                case Flag.NAMED:
                    named = True
                case Flag.CLOSED:
                    closed = True
                case Flag.ASIDE:
                    asides += 1
                case Flag.RESPELT:
                    respelt += 1
                case Flag.DETAIL:
                    details += 1
                case Flag.LINK:
                    links += 1
                case Flag.INVERTED:
                    awkward = True
        return Reading(said, value, named, closed, asides, start, respelt, details, links, awkward)
