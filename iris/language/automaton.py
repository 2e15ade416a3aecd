"""The words that may come next, for steering a recognizer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from iris.language.frame import Frames
from iris.language.grammar import Grammar
from iris.language.graph import END, Call, Letters, Node, any_number_of, either, phrases
from iris.language.marks import Begin, Flag
from iris.language.numbers import number_graph
from iris.language.utterance import NOTHING_EXPECTED, Expectation
from iris.language.vocabulary import spoken_words, within, word_pairs
from iris.language.walk import REMEMBERED, Position
from iris.language.words import split_words

WORD_SETS = 192  # remembered; each may hold hundreds of words

type State = frozenset[Position]
"""Every place in the grammar that the words so far can have reached. Empty if there is none."""


class Automaton:
    """A grammar made deterministic as it is walked.

    It holds no slot values, so "deck hit" and "bridge hit" reach one state. `Parser.read` gives
    the meaning of a path. After a correction word it admits more than the parser does.
    """

    def __init__(self, grammar: Grammar) -> None:
        # Second spellings sound like the first, so a recognizer has no use for them.
        address = grammar.address.model_copy(update={"spellings": {}})
        self._frames = Frames(replace(grammar, address=address), number_graph)
        self._walker = self._frames.walker
        self._corrections = phrases(address.corrections)
        self.corrections = self._walker.first_words(self._corrections)
        self._openers = self._walker.first_words(phrases(address.openers))
        self._amendment = cache(self._build_amendment)
        self.step = lru_cache(REMEMBERED)(self._step)
        self.accepts = lru_cache(REMEMBERED)(self._accepts)
        self.is_aside = lru_cache(REMEMBERED)(self._is_aside)
        self.begins_callout = lru_cache(REMEMBERED)(self._begins_callout)
        self.next_words = lru_cache(WORD_SETS)(self._next_words)
        self.plain_words = lru_cache(WORD_SETS)(self._plain_words)
        asides = (*address.fillers, *address.openers, *address.joiners, *address.corrections)
        self.asides = frozenset(word for text in asides for word in split_words(text))

    def start(self, expectation: Expectation = NOTHING_EXPECTED) -> State:
        return frozenset({(self._frames.start(expectation),)})

    def _accepts(self, state: State) -> bool:
        """Whether the utterance may end here."""
        return any(self._walker.endings(position) for position in state)

    def vocabulary(self) -> frozenset[str]:
        """Every word as it is spoken: with no digits."""
        return spoken_words(self._walker, self._frames.single_callout()) | self.asides

    def word_pairs(self) -> frozenset[tuple[str, str]]:
        """Words that follow each other in and around one callout. "" is either end."""
        return word_pairs(self._walker, self._frames.single_callout())

    def _is_aside(self, state: State, word: str) -> bool:
        """Whether `word` can only begin a filler, an opener, a link or a correction here."""
        moves = (move for position in state for move in self._walker.step(position, word))
        return all(Flag.ASIDE in marks or Flag.LINK in marks for _, marks in moves)

    def _begins_callout(self, state: State, word: str) -> bool:
        """Whether `word` can only be the first of a callout here."""
        moves = [marks for position in state for _, marks in self._walker.step(position, word)]
        return bool(moves) and all(any(isinstance(m, Begin) for m in marks) for marks in moves)

    def _step(self, state: State, word: str) -> State:
        moves = [move for position in state for move in self._walker.step(position, word)]
        if word in self.corrections:
            for again in {again for position in state for again in self._second_tries(position)}:
                moves += self._walker.detour(again, self._corrections, word)
        return frozenset(position for position, _ in moves)

    def _next_words(self, state: State) -> frozenset[str]:
        choices = {words for position in state for words in self._walker.choices(position)}
        if any(map(self._in_callout, state)):
            choices.add(self.corrections)
        return self._walker.filler_words.union(*choices)

    def _plain_words(self, state: State) -> frozenset[str]:
        """The next words, less those that can only begin an aside."""
        nodes = {node for position in state for node in self._walker.reach(position)}
        words = frozenset[str]().union(*map(self._walker.telling_words, nodes))
        return words - {word for word in words & self._openers if self.is_aside(state, word)}

    def _in_callout(self, position: Position) -> bool:
        return len(position) > 1 and position[1] in self._frames.templates

    def _second_tries(self, position: Position) -> Iterator[Position]:
        """Where a correction leads: to a fresh callout, or to parts of the one being said."""
        if self._in_callout(position):
            after, template = position[:2]
            yield (self._frames.restarts[after],)
            yield (after, template, self._amendment(self._frames.templates[template]))

    def _build_amendment(self, template: Node) -> Node:
        """A template's own words and lists, in any order."""
        reached = within(self._walker, template).values()
        words = {word for exits in reached for word in exits.spoken}
        lists = {call.entry for exits in reached for call, _ in exits.calls}
        part = either(*lists, *(Letters(word, END) for word in words))
        return Call(part, any_number_of(part, END))
