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
from iris.language.patterns import Choice
from iris.language.utterance import Expectation
from iris.language.walk import Walker


class Frames:
    """The graph of everything that may be said, for each expectation."""

    def __init__(self, grammar: Grammar, numbers: Callable[[range], Node]) -> None:
        address = grammar.address
        self.walker = Walker(phrases(address.fillers), address.spellings)
        self.templates: dict[Node, Node] = {}
        """Each template's graph, under the node that it returns to."""
        self.restarts: dict[Node, Node] = {}
        """Where a callout starts, under each node that one returns to."""

        self._blocks = grammar.blocks
        self._needing_name = frozenset(b.intent for b in self._blocks if b.named or b.answer)
        self._builder = Builder(numbers, address.links)
        self._frame = cache(self._build_frame)
        self._any_of = cache(self._build_any_of)
        self._callout = cache(self._build_callout)

        self._names, closings = phrases(address.names), phrases(address.closings)
        self._openers = Marked(Flag.ASIDE, phrases(address.openers))
        self._joiners = either(phrases(address.joiners), self._names, closings)
        closed = either(END, Call(self._names, END))
        close = Call(closings, Marked(Flag.CLOSED, closed))
        self._closing = either(close, Call(self._names, close))
        self._any_ending = either(END, self._closing, Call(self._names, END))

    def start(self, expectation: Expectation) -> Node:
        awaited = frozenset(callout.intent for callout in expectation.awaited)
        likely = self._needing_name.intersection(callout.intent for callout in expectation.likely)
        return self._frame(expectation.addressed, expectation.answers, awaited, likely)

    def single_callout(self) -> Node:
        """Any one callout or answer, addressed or not: all the words, in far fewer orders."""
        callout = Call(self._any_of(self._blocks), self._any_ending)
        return self._opened(either(Call(self._names, callout), callout))

    def _build_frame(
        self,
        addressed: bool,
        answers: frozenset[str],
        awaited: frozenset[str],
        likely: frozenset[str],
    ) -> Node:
        blocks = [b for b in self._blocks if not b.answer or b.intent in answers | likely]
        to_her = self._breath(blocks, self._any_ending)
        named = Call(self._names, Marked(Flag.NAMED, self._opened(to_her)))
        if addressed:
            return self._opened(either(named, to_her))
        closable = [b for b in blocks if not (b.answer or b.named) or b.intent in likely]
        expected = [b for b in blocks if b.intent in answers or b.intent in awaited]
        unnamed = self._breath(closable, self._closing), self._breath(expected, self._any_ending)
        return self._opened(either(named, *unnamed))

    def _opened(self, then: Node) -> Node:
        return any_number_of(self._openers, then)

    def _breath(self, blocks: list[Block], then: Node) -> Node:
        """Whole callouts in a row, of which the last may be partial.

        What is also everyday speech stands alone, or "no new turn" would be two callouts.
        So does a callout with details, which could belong to its neighbour.
        """
        sequels, blocks = [b for b in blocks if b.sequel], [b for b in blocks if not b.sequel]
        alone = [b for b in blocks if b.answer or b.named or b.details]
        whole = [b for b in blocks if b not in alone and not b.missing]
        partial = [b for b in blocks if b not in alone and b.missing]
        by_sequels: dict[tuple[Block, ...], list[Block]] = {}
        for block in whole:
            own = tuple(b for b in sequels if b.intent == block.intent)
            by_sequels.setdefault(own, []).append(block)

        def going_on(own: tuple[Block, ...]) -> Node:
            onward: Fork = Fork(lambda: (callouts, self._one_of(own, more)))
            more = either(then, any_number_of(self._joiners, onward))
            return more

        last, mores = either(then), [*map(going_on, by_sequels)]
        wholes = map(self._one_of, by_sequels.values(), mores, strict=True)
        callouts = either(*wholes, self._one_of(partial, last))
        entry = either(callouts, self._one_of(alone, last))
        self.restarts |= dict.fromkeys((last, *mores), entry)
        return entry

    def _one_of(self, blocks: Iterable[Block], then: Node) -> Node:
        return Call(self._any_of(tuple(blocks)), then)

    def _build_any_of(self, blocks: tuple[Block, ...]) -> Node:
        return either(*map(self._callout, blocks))

    def _build_callout(self, block: Block) -> Node:
        # Each template returns to a fork of its own, which tells a correction where it is.
        # Those with details are taken as one, so that the details are walked only once.
        templates = (Choice(block.templates),) if block.details else block.templates
        calls = [Call(self._builder.among(block.details, each), either(END)) for each in templates]
        self.templates |= {call.then: call.entry for call in calls}
        return Marked(Begin(block), either(*calls))
