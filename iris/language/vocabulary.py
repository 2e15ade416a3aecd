"""A graph's words and word pairs, for recognizers that cannot walk it."""

from functools import cache

from iris.language.graph import Node
from iris.language.walk import Exits, Walker
from iris.language.words import is_digit


def within(walker: Walker, entry: Node) -> dict[Node, Exits]:
    """The nodes of one graph, without those of the graphs that it calls."""
    found: dict[Node, Exits] = {}
    waiting = [entry]
    while waiting:
        if (node := waiting.pop()) not in found:
            exits = found[node] = walker.exits(node)
            waiting += [then for word in exits.spoken for then, _ in exits.words[word]]
            waiting += [call.then for call, _ in exits.calls]
    return found


def spoken_words(walker: Walker, entry: Node) -> frozenset[str]:
    words: set[str] = set()
    graphs, waiting = {entry}, [entry]
    while waiting:
        for exits in within(walker, waiting.pop()).values():
            words |= exits.spoken
            called = {call.entry for call, _ in exits.calls} - graphs
            graphs |= called
            waiting += called
    return frozenset(word for word in words if not is_digit(word))


def word_pairs(walker: Walker, entry: Node) -> frozenset[tuple[str, str]]:
    pairs: set[tuple[str, str]] = set()

    @cache
    def first(node: Node) -> frozenset[str]:
        exits = walker.exits(node)
        return frozenset(exits.spoken).union(*(first(call.entry) for call, _ in exits.calls))

    @cache
    def last(graph: Node) -> frozenset[str]:
        """The words that a graph can finish with. Notes its pairs on the way."""
        before: dict[Node, set[str]] = {}
        for exits in within(walker, graph).values():
            for word in exits.spoken:
                for then, _ in exits.words[word]:
                    before.setdefault(then, set()).add(word)
            for call, _ in exits.calls:
                before.setdefault(call.then, set()).update(last(call.entry))
        for node, words in before.items():
            pairs.update((word, after) for word in words for after in first(node))
        return frozenset().union(*(w for node, w in before.items() if walker.exits(node).ends))

    ends = {("", word) for word in first(entry)} | {(word, "") for word in last(entry)}
    return frozenset(pair for pair in pairs | ends if not any(map(is_digit, pair)))
