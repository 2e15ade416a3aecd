"""The nodes that patterns, numbers and the frame around callouts are all built from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from iris.language.marks import Fill, Flag, Mark, Value
from iris.language.patterns import (
    AnyOrder,
    Choice,
    Pattern,
    Series,
    Slot,
    Text,
    Values,
    alternatives,
    slots_in,
)
from iris.language.words import split_pieces

type Node = Letters | Gap | Marked | Call | Fork | End


@dataclass(eq=False, slots=True)
class Letters:
    """A word or a part of one."""

    letters: str
    then: Node


@dataclass(eq=False, slots=True)
class Gap:
    """Ends the word, if one has begun."""

    then: Node


@dataclass(eq=False, slots=True)
class Marked:
    """Adds to the meaning of a path."""

    mark: Mark
    then: Node


@dataclass(eq=False, slots=True)
class Call:
    """Passes through a shared graph, which always takes at least one word."""

    entry: Node
    then: Node


@dataclass(eq=False)
class Fork:
    """A choice, whose branches are built when somebody first walks there."""

    build: Callable[[], Iterable[Node]]

    @cached_property
    def branches(self) -> tuple[Node, ...]:
        return tuple(self.build())


class End:
    """Returns to the caller, or ends the utterance."""


END = End()


def either(*branches: Node) -> Fork:
    return Fork(lambda: branches)


def any_number_of(entry: Node, then: Node) -> Fork:
    loop: Fork = Fork(lambda: (then, Call(entry, loop)))
    return loop


def say(text: str, then: Node) -> Node:
    for piece in reversed(split_pieces(text)):
        then = Gap(then) if piece == " " else Letters(piece, then)
    return then


def phrases(texts: Iterable[str]) -> Fork:
    """A graph to call, for any one of `texts`."""
    return either(*(say(text, END) for text in texts if "".join(split_pieces(text)).strip()))


class Builder:
    """Builds the graph of a pattern. Each list is built once, and called wherever it is used."""

    def __init__(self, numbers: Callable[[range], Node], links: Iterable[str]) -> None:
        self._numbers = numbers
        self._link = Marked(Flag.LINK, phrases(links))
        self._values = cache(self._build_values)

    def build(self, pattern: Pattern, then: Node) -> Node:
        match pattern:
            case Text(text):
                return say(text, then)
            case Series(parts):
                for part in reversed(parts):
                    then = self.build(part, then)
                return then
            case Choice(parts):
                return Fork(lambda: [self.build(part, then) for part in parts])
            case AnyOrder(parts):
                return self._any_order(parts, then)
            case Slot(name, range() as span):
                return Call(self._numbers(span), Marked(Fill(name, span), then))
            case Slot(name, source):
                return Call(self._values(source), Marked(Fill(name), then))

    def among(self, details: Sequence[Pattern], sentence: Pattern) -> Node:
        """A graph to call: the sentence, with any of the details before and after it."""
        if not details:
            return self.build(sentence, END)
        ways = [way for detail in details for way in alternatives(detail)]
        telling = self.build(Choice(tuple(way for way in ways if slots_in(way))), END)
        idle = self.build(Choice(tuple(way for way in ways if not slots_in(way))), END)
        # Links only lead up to something, or "the battle is over" would be a callout.
        linked = any_number_of(self._link, either(telling, Marked(Flag.LINK, idle)))
        detail = Marked(Flag.DETAIL, linked)
        rest = self.build(sentence, any_number_of(detail, END))
        return any_number_of(Marked(Flag.INVERTED, detail), any_number_of(self._link, rest))

    def _any_order(self, parts: Sequence[Pattern], then: Node) -> Node:
        @cache
        def rest(left: tuple[Pattern, ...]) -> Node:
            if not left:
                return then
            return Fork(
                lambda: [
                    self.build(part, rest(left[:index] + left[index + 1 :]))
                    for index, part in enumerate(left)
                ]
            )

        return rest(tuple(parts))

    def _build_values(self, values: Values) -> Node:
        return Fork(
            lambda: [self.build(way, Marked(Value(value), END)) for way, value in values.entries]
        )
