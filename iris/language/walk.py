"""Walking a graph one word at a time. The parser and the recognizers both move this way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from iris.language.graph import END, Call, End, Fork, Gap, Letters, Marked, Node
from iris.language.marks import Flag, Mark

REMEMBERED = 2000  # results in each cache, so that it is bounded however long she listens

type Position = tuple[Node, ...]
"""A node, after the nodes that its callers will return to."""

type Marks = tuple[Mark, ...]
type Move = tuple[Position, Marks]


@dataclass(slots=True)
class Exits:
    """The ways on from a node, each with the marks that it passes."""

    words: dict[str, list[tuple[Node, Marks]]] = field(default_factory=dict)
    spoken: set[str] = field(default_factory=set)  # `words` without their second spellings
    calls: list[tuple[Call, Marks]] = field(default_factory=list)
    ends: list[Marks] = field(default_factory=list)


class Walker:
    """Moves between positions, with fillers allowed anywhere and other spellings admitted."""

    def __init__(self, fillers: Node, spellings: Mapping[str, Sequence[str]]) -> None:
        self._fillers = fillers
        self._spellings = spellings
        self._spelt = cache(self._spell)
        self.exits = cache(self._exits)
        self.first_words = cache(self._first_words)
        self.telling_words = cache(self._telling_words)
        self._moves = lru_cache(REMEMBERED)(self._find_moves)
        self.filler_words = self.first_words(fillers)

    def _spell(self, word: str) -> dict[str, Marks]:
        """Each way to write a word, and the marks that it earns."""
        others = dict.fromkeys(self._spellings.get(word, ()), (Flag.RESPELT,))
        return {word: (), word.replace("'", ""): (), **others}

    def step(self, position: Position, word: str) -> tuple[Move, ...]:
        """Everywhere that `word` leads."""
        moves = self._moves(position, word)
        if word in self.filler_words and _PAUSED not in position:
            return (*moves, *self.detour(position, self._fillers, word))
        return moves

    def detour(self, position: Position, entry: Node, word: str) -> Iterator[Move]:
        """Start on the graph at `entry` with `word`, to carry on from `position` afterwards."""
        for inside, _ in self.step((_PAUSED, entry), word):
            yield (position if inside == (_PAUSED,) else position + inside), (Flag.ASIDE,)

    def endings(self, position: Position) -> list[Marks]:
        """The marks on each way to the end of the utterance that takes no more words."""
        endings: list[Marks] = [()]
        for node in reversed(position):
            endings = [before + after for before in endings for after in self.exits(node).ends]
        return endings

    def choices(self, position: Position) -> Iterator[frozenset[str]]:
        """What may come next, other than fillers. Joining these sets would cost much memory."""
        return map(self.first_words, self.reach(position))

    def reach(self, position: Position) -> Iterator[Node]:
        """The nodes from which the next word may leave."""
        for node in reversed(position):
            yield node
            if not self.exits(node).ends:
                return

    def _first_words(self, node: Node) -> frozenset[str]:
        exits = self.exits(node)
        return frozenset(exits.words).union(
            *(self.first_words(call.entry) for call, _ in exits.calls)
        )

    def _telling_words(self, node: Node) -> frozenset[str]:
        """The first words, less those that can only begin a link."""
        exits = self.exits(node)
        words = (w for w, ways in exits.words.items() if any(Flag.LINK not in m for _, m in ways))
        called = (call.entry for call, marks in exits.calls if Flag.LINK not in marks)
        return frozenset(words).union(*map(self.telling_words, called))

    def _find_moves(self, position: Position, word: str) -> tuple[Move, ...]:
        callers, exits = position[:-1], self.exits(position[-1])
        moves = [_settle((*callers, node), marks) for node, marks in exits.words.get(word, ())]
        detours = [
            ((*callers, call.then, call.entry), marks)
            for call, marks in exits.calls
            if word in self.first_words(call.entry)
        ]
        if callers:
            detours += [(callers, marks) for marks in exits.ends]
        for detour, before in detours:
            moves += [(there, before + after) for there, after in self._moves(detour, word)]
        return tuple(dict.fromkeys(moves) if len(moves) > 1 else moves)

    def _exits(self, start: Node) -> Exits:
        exits = Exits()
        seen: set[tuple[Node, str, Marks]] = set()
        paths: list[tuple[Node, str, Marks]] = [(start, "", ())]
        while paths:
            node, word, marks = paths.pop()
            if isinstance(node, Letters):
                paths.append((node.then, word + node.letters, marks))
            elif isinstance(node, Fork):
                if (node, word, marks) not in seen:
                    seen.add((node, word, marks))
                    paths += [(branch, word, marks) for branch in reversed(node.branches)]
            elif word:
                while isinstance(node, Gap):
                    node = node.then
                exits.spoken.add(word)
                for spelling, earned in self._spelt(word).items():
                    exits.words.setdefault(spelling, []).append((node, marks + earned))
            elif isinstance(node, Gap):
                paths.append((node.then, "", marks))
            elif isinstance(node, Marked):
                paths.append((node.then, "", (*marks, node.mark)))
            elif isinstance(node, Call):
                exits.calls.append((node, marks))
            else:
                exits.ends.append(marks)
        return exits


# Stands under a detour. Being a fork, it is never settled past.
_PAUSED = Fork(lambda: (END,))


def _settle(position: Position, marks: Marks) -> Move:
    """Go on as far as there is no choice, so that paths with the same future meet."""
    *callers, node = position
    while True:
        if isinstance(node, Gap):
            node = node.then
        elif isinstance(node, Marked):
            marks, node = (*marks, node.mark), node.then
        elif isinstance(node, End) and callers:
            node = callers.pop()
        else:
            return (*callers, node), marks
