"""Self-corrections: "deck hit twice, no, the bridge" is read as what the speaker meant to say."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from iris.language.marks import Reading
from iris.language.matcher import Match, rank
from iris.language.numbers import is_number_word
from iris.language.schema import Address
from iris.language.words import split_words

MAX_CORRECTIONS = 3
MAX_PATCH = 4  # words put into the middle of a callout
MAX_TRIES = 200  # rewordings of one line

type Words = tuple[str, ...]


class Corrector:
    def __init__(self, address: Address) -> None:
        self._signals = sorted(filter(None, map(split_words, address.corrections)), key=len)[::-1]
        self._first_words = {signal[0] for signal in self._signals}
        self._fillers = sorted(filter(None, map(split_words, address.fillers)), key=len)[::-1]

    def readings(self, start: Match, words: Words) -> list[Reading]:
        """What `words` mean once corrected. The smallest change that leaves whole callouts wins."""
        if self._first_words.isdisjoint(words):
            return []
        partial: list[Reading] = []
        tries = self._rewordings(start, self._without_fillers(words), MAX_CORRECTIONS)
        for _, match in zip(range(MAX_TRIES), tries, strict=False):
            if readings := match.readings():
                if not min(readings, key=rank).said[-1].block.missing:
                    return readings
                partial = partial or readings
        return partial

    def _rewordings(self, start: Match, words: Words, allowed: int) -> Iterator[Match]:
        matches = [start]
        for index, word in enumerate(words):
            if allowed:
                for resumed in self._signal_ends(words, index):
                    for reworded in _splices(matches, words[:index], words[resumed:]):
                        yield from self._rewordings(start, reworded, allowed - 1)
            matches.append(matches[-1].then(word))
            if not matches[-1]:
                break
        yield matches[-1]

    def _signal_ends(self, words: Words, index: int) -> list[int]:
        """Where a run of correction words that starts at `index` may end, the longest first."""
        ends: list[int] = []
        while length := _length_at(words, index, self._signals):
            index += length
            ends.insert(0, index)
        return ends[:2]

    def _without_fillers(self, words: Words) -> Words:
        kept: list[str] = []
        index = 0
        while index < len(words):
            length = _length_at(words, index, self._fillers)
            kept += () if length else (words[index],)
            index += length or 1
        return tuple(kept)


def _length_at(words: Words, index: int, phrases: Sequence[Words]) -> int:
    return next((len(p) for p in phrases if words[index : index + len(p)] == p), 0)


def _splices(matches: Sequence[Match], before: Words, after: Words) -> Iterator[Words]:
    """Ways to put the words after a correction in place of some of those before it."""
    begun = matches[-1].callout_start()
    if begun is None or not after:
        return
    edges = [i for i in range(len(before), begun - 1, -1) if not _splits_number(before, i)]
    cuts = []
    for cut in edges[1:]:
        resumed = matches[cut].then(after[0])
        # Past its first word the callout must go on: its stump is not to pass for a whole one.
        if resumed.callout_start() == begun and _continues(resumed, begun):
            cuts.append(cut)
            yield before[:cut] + after
    for cut in cuts:
        patches = accumulate(after[:MAX_PATCH], Match.then, initial=matches[cut])
        for length, patch in list(enumerate(patches))[:0:-1]:
            for end in reversed(edges[1:]):
                if end > cut and patch.then(*before[end:]).callout_start() == begun:
                    yield before[:cut] + after[:length] + before[end:] + after[length:]


def _continues(match: Match, begun: int) -> bool:
    return any(r.start == begun and not r.closed for _, r in match.paths)


def _splits_number(words: Words, index: int) -> bool:
    return 0 < index < len(words) and all(map(is_number_word, words[index - 1 : index + 1]))
