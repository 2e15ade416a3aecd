"""Self-corrections: "deck hit twice, no, the bridge" is read as what the speaker meant to say."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice

from iris.language.marks import Reading
from iris.language.matcher import Match, rank
from iris.language.numbers import is_number_word
from iris.language.schema import Address
from iris.language.words import Words, split_words

MAX_CORRECTIONS = 3
MAX_PATCH = 4  # words put into the middle of a callout
MAX_TRIES = 60  # rewordings of one line


class Corrector:
    def __init__(self, address: Address) -> None:
        self._signals = _Phrases(address.corrections)
        self._signal_words = {word for text in address.corrections for word in split_words(text)}
        self._fillers = _Phrases(address.fillers)
        self._negations = {split_words(text) for text in address.negations}
        self._between = _Phrases((*address.names, *address.closings, *address.joiners))

    def readings(self, start: Match, words: Words) -> list[Reading]:
        """What `words` mean: as they stand if they can, or else as corrected."""
        plain = start.then(*words).readings()
        if plain and _count(plain) < 3:
            return plain
        corrected = self._corrected(start, words)
        # In "deck hit, scratch that, bridge hit" the signal is a callout too, but is not meant so.
        return corrected if not plain or 0 < _count(corrected) < _count(plain) - 1 else plain

    def _corrected(self, start: Match, words: Words) -> list[Reading]:
        """The smallest change that leaves whole callouts wins."""
        partial: list[Reading] = []
        words = self._fluent(words)
        for match, meant in islice(self._rewordings(start, words, MAX_CORRECTIONS), MAX_TRIES):
            if readings := match.readings():
                if meant != words and self._signal_words.issuperset({*words} - {*meant}):
                    readings = [reading._replace(awkward=True) for reading in readings]
                if not min(readings, key=rank).said[-1].block.missing:
                    return readings
                partial = partial or readings
        return partial

    def _rewordings(
        self, start: Match, words: Words, allowed: int
    ) -> Iterator[tuple[Match, Words]]:
        matches = [start]
        for index, word in enumerate(words):
            for resumed in self._signal_ends(words, index) if allowed else ():
                for reworded in self._meant(matches, words, resumed):
                    yield from self._rewordings(start, reworded, allowed - 1)
            matches.append(matches[-1].then(word))
            if not matches[-1]:
                break
        yield matches[-1], words

    def _meant(self, matches: Sequence[Match], words: Words, resumed: int) -> Iterator[Words]:
        """What may have been meant, given a signal between the last match and `resumed`."""
        index, begun = matches[-1].length, matches[-1].callout_start()
        before, signal, after = words[:index], words[index:resumed], words[resumed:]
        if begun is None or not after or self._between.length_at(after, 0):
            return  # nothing was put in place of what was taken back
        straight_on = matches[-1].then(*after)
        if (
            _goes_on(straight_on, begun)
            and any(not reading.said[-1].missing for reading in straight_on.readings())
            and not _splits_number(before + after, index)
        ):
            # "Red, sorry, neutralized" only hesitates, but "red no neutralized" denies.
            if signal not in self._negations:
                yield before + after
        else:
            yield from _splices(matches, before, after, begun)

    def _signal_ends(self, words: Words, index: int) -> list[int]:
        """Where the run of correction words at `index` may end."""
        end, last = index, 0
        while length := self._signals.length_at(words, end):
            end, last = end + length, length
        if end == index:
            return []
        # The run's last word may begin what follows: "sorry, no damage".
        return [end, end - 1] if last == 1 and end - 1 > index else [end]

    def _fluent(self, words: Words) -> Words:
        """The words without fillers and stammers. A number said twice is not a stammer."""
        kept: list[str] = []
        index = 0
        while index < len(words):
            word, filler = words[index], self._fillers.length_at(words, index)
            stammer = kept[-1:] == [word] and not is_number_word(word)
            if not filler and (not stammer or self._signals.length_at(words, index)):
                kept.append(word)
            index += filler or 1
        return tuple(kept)


class _Phrases:
    def __init__(self, texts: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[Words]] = {}
        for phrase in sorted(filter(None, map(split_words, texts)), key=len, reverse=True):
            self._by_first_word.setdefault(phrase[0], []).append(phrase)

    def length_at(self, words: Words, index: int) -> int:
        """The length of the longest phrase that starts at `index`, or 0."""
        phrases = self._by_first_word.get(words[index], ()) if index < len(words) else ()
        return next((len(p) for p in phrases if words[index : index + len(p)] == p), 0)


def _count(readings: list[Reading]) -> int:
    return len(min(readings, key=rank).said) if readings else 0


def _splices(matches: Sequence[Match], before: Words, after: Words, begun: int) -> Iterator[Words]:
    """Ways to put the words after a correction in place of some of the callout before it."""
    edges = [i for i in range(begun, len(before) + 1) if not _splits_number(before, i)]
    cuts = [cut for cut in reversed(edges[:-1]) if _goes_on(matches[cut].then(after[0]), begun)]
    # "Ten minutes, no, twenty" does not mean "ten twenty".
    cuts = [cut for cut in cuts if not _splits_number(before[:cut] + after, cut)]
    for cut in cuts:
        yield before[:cut] + after
    for cut in cuts:
        patches = list(accumulate(after[:MAX_PATCH], Match.then, initial=matches[cut]))
        for length in range(len(patches) - 1, 0, -1):
            for end in edges[:-1]:
                if end > cut and _goes_on(patches[length].then(*before[end:]), begun):
                    yield before[:cut] + after[:length] + before[end:] + after[length:]


def _goes_on(match: Match, begun: int) -> bool:
    """Whether the last word still belongs to the callout, whose stump must not pass for whole."""
    return match.callout_start() == begun


def _splits_number(words: Words, index: int) -> bool:
    return 0 < index < len(words) and all(map(is_number_word, words[index - 1 : index + 1]))
