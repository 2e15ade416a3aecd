"""How a line was said, apart from its callouts: to her or about her, stated or asked."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from itertools import accumulate

from iris.language.matcher import Match
from iris.language.schema import Address
from iris.language.words import Words, fold_text, split_words

_PAUSE = re.compile(r"[,.!?:;\u2013\u2014]+(?!\d)|\s-+\s")


class Manner:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._questions = {word for text in address.questions for word in split_words(text)}
        self._corrections = {split_words(text) for text in address.corrections}

    def calls_her(self, start: Match, text: str) -> bool:
        """Whether a line opens with her name in order to speak to her."""
        words = split_words(text)
        named = _name_end(start, words)
        if named is None or self.is_about_her(start, text):
            return False
        # Her name alone is a call. After other words it is "thanks, Iris".
        return named < len(words) or len(words) == 1

    def is_about_her(self, start: Match, text: str) -> bool:
        """Whether her name is the subject of a sentence, as in "Iris repaired the Deck"."""
        return _follows_name(start, text, self._address.about_her)

    def runs_on(self, start: Match, text: str) -> bool:
        """Whether a line that has punctuation has none after her name."""
        return bool(_pauses(text)) and _follows_name(start, text, ["*"])

    def may_be_tale(self, start: Match, text: str) -> bool:
        """Whether a whole callout also reads as a tale of what she did, with no closing word."""
        closed = self._address.closing_ends(split_words(text))
        return not closed and _follows_name(start, text, self._address.tales)

    def wonders(self, text: str) -> bool:
        """Whether a line is worded as a statement but has a question mark."""
        return "?" in text and self._questions.isdisjoint(split_words(text))

    def without_objection(self, start: Match, text: str) -> Iterator[Words]:
        """The words without the "No," of "No, undo that". Without its comma, "no" negates."""
        words = split_words(text)
        for pause in _pauses(text):
            before = start.then(*words[: pause - 1])
            if not before or before.callout_start() is not None:
                return
            if words[pause - 1 : pause] in self._corrections:
                yield words[: pause - 1] + words[pause:]


def _follows_name(start: Match, text: str, patterns: Iterable[str]) -> bool:
    """Whether her name runs on, with no comma, into one of these shell patterns."""
    words = split_words(text)
    named = _name_end(start, words)
    if named is None or named in _pauses(text):
        return False
    rest, phrases = words[named:], (fold_text(pattern).split() for pattern in patterns)
    return any(
        len(p) <= len(rest) and all(map(fnmatchcase, rest, p, strict=False)) for p in phrases
    )


def _name_end(start: Match, words: Words) -> int | None:
    match = start
    for word in words:
        if not (match := match.then(word)):
            break
        if any(reading.named for _, reading in match.paths):
            return match.length
    return None


def _pauses(text: str) -> list[int]:
    """The number of words before each punctuation mark."""
    counts = accumulate(len(split_words(phrase)) for phrase in _PAUSE.split(text)[:-1])
    return [count for count in dict.fromkeys(counts) if count]
