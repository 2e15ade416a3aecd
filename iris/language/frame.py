"""A whole utterance as a graph: her name, one or more callouts, and a closing word."""

from collections.abc import Callable, Iterable
from functools import cache

from iris.language.grammar import Block, Grammar
from iris.language.graph import (
    END,
    Builder,
    Call,
    Fork,
    Marked,
    Node,
    any_number_of,
    either,
    phrases,
)
from iris.language.marks import Begin, Flag
from iris.language.utterance import Expectation
from iris.language.walk import Walker


class Frames:
    """The graph of everything that may be said, for each expectation."""

    def __init__(self, grammar: Grammar, numbers: Callable[[range], Node]) -> None:
        self._grammar = grammar
        address = grammar.address
        self.walker = Walker(phrases(address.fillers), address.spellings)
        self._names = phrases(address.names)
        self._closings = phrases(address.closings)
        self._openers = Marked(Flag.ASIDE, phrases(address.openers))
        self._joiners = either(phrases(address.joiners), self._names, self._closings)
        self.closed = either(END, Call(self._names, END))
        self._frame = cache(self._build)
        self._any_of = cache(self._build_any_of)
        self.templates: dict[Node, Node] = {}
        """Each template's graph, under the node that it returns to."""
        self.restarts: dict[Node, Node] = {}
        """Where a callout starts, under each node that one returns to."""
        builder = Builder(numbers)
        self._callout = cache(lambda block: self._build_callout(block, builder))

    def start(self, expectation: Expectation) -> Node:
        awaited = frozenset(callout.intent for callout in expectation.awaited)
        return self._frame(expectation.addressed, expectation.answers, awaited)

    def everything(self) -> Node:
        """The start of a frame in which every answer counts."""
        return self.start(Expectation(answers=self._grammar.intents, addressed=True))

    def _build(self, addressed: bool, answers: frozenset[str], awaited: frozenset[str]) -> Node:
        blocks = [b for b in self._grammar.blocks if not b.answer or b.intent in answers]
        closed = Call(self._closings, Marked(Flag.CLOSED, self.closed))
        closing = either(closed, Call(self._names, closed))
        free = either(END, closing, Call(self._names, END))
        to_her = self._breath(blocks, free)
        named = Call(self._names, Marked(Flag.NAMED, self._opened(to_her)))
        if addressed:
            return self._opened(either(named, to_her))
        closable = self._breath([b for b in blocks if not b.named and not b.answer], closing)
        expected = [b for b in blocks if b.intent in answers or b.intent in awaited]
        return self._opened(either(named, closable, self._breath(expected, free)))

    def _opened(self, then: Node) -> Node:
        return any_number_of(self._openers, then)

    def _breath(self, blocks: Iterable[Block], then: Node) -> Node:
        """Whole callouts in a row. A partial one can only come last, and an answer stands alone."""
        blocks = tuple(blocks)
        whole = self._any_of(tuple(b for b in blocks if not b.answer and not b.missing))
        partial = self._any_of(tuple(b for b in blocks if not b.answer and b.missing))
        answer = self._any_of(tuple(b for b in blocks if b.answer))
        last = either(then)
        more: Fork = Fork(lambda: (then, any_number_of(self._joiners, callouts)))
        callouts = either(Call(whole, more), Call(partial, last))
        entry = either(callouts, Call(answer, last))
        self.restarts |= {more: entry, last: entry}
        return entry

    def _build_any_of(self, blocks: tuple[Block, ...]) -> Node:
        return either(*map(self._callout, blocks))

    def _build_callout(self, block: Block, builder: Builder) -> Node:
        calls = [Call(builder.build(template, END), either(END)) for template in block.templates]
        self.templates |= {call.then: call.entry for call in calls}
        return Marked(Begin(block), either(*calls))
