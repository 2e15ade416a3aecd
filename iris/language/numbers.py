"""Numbers as people say them."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from iris.language.graph import END, Call, Fork, Gap, Letters, Marked, Node, either
from iris.language.marks import Add, Flag
from iris.language.words import JOIN, MINUS

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

LARGEST = 9_999
ANY_NUMBER = range(-LARGEST - 1, LARGEST + 2)

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SIGNS = (MINUS, "negative")
_WORDS = frozenset((*_UNITS, *_TEENS, *_TENS, *_SIGNS, "zero", "hundred", "thousand"))


def is_english(language: str) -> bool:
    return language.casefold().replace("_", "-").partition("-")[0] == "en"


def is_number_word(word: str) -> bool:
    return word in _WORDS or word[0].isdecimal()


def spoken(number: int, language: str = "en") -> str:
    """A number in words: 2750 is "two thousand seven hundred fifty"."""
    if is_english(language):
        return _in_english(number)  # she needs it at start-up, when the engine is slow to load
    return _engine(language).format_number(number).text.replace("\xad", "")


def wordings(number: int) -> list[str]:
    """The ways that people say a number in English, plainest first."""
    if number < 0:
        return [f"{sign} {way}" for sign in _SIGNS for way in wordings(-number)]
    plain = spoken(number)
    ways = [plain, re.sub(r"(hundred|thousand) (?!.*hundred)", r"\1 and ", plain)]
    if number // 100 % 10:
        ways.append(in_halves(number))
    return list(dict.fromkeys(ways))


def in_halves(number: int) -> str:
    """As a year is said: 2750 is "twenty-seven fifty"."""
    hundreds, rest = divmod(number, 100)
    tail = spoken(rest) if rest >= 10 else f"oh {spoken(rest)}" if rest else "hundred"
    return f"{spoken(hundreds)} {tail}"


def _in_english(number: int) -> str:
    if number < 0:
        return f"{MINUS} {_in_english(-number)}"
    if number < 20:
        return ("zero", *_UNITS, *_TEENS)[number]
    if number < 100:
        tens, unit = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_UNITS[unit - 1]}" if unit else "")
    scale, word = (100, "hundred") if number < 1000 else (1000, "thousand")
    count, rest = divmod(number, scale)
    return f"{_in_english(count)} {word}" + (f" {_in_english(rest)}" if rest else "")


@cache
def _engine(language: str) -> RbnfEngine:
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language.replace("-", "_"))


def confusable(number: int) -> tuple[int, ...]:
    """Numbers that differ from this one only as "fifteen" does from "fifty"."""
    twins = {teen: (teen - 10) * 10 for teen in range(13, 20)}
    twins |= {ten: teen for teen, ten in twins.items()}
    sign = -1 if number < 0 else 1
    hundreds, rest = divmod(abs(number), 100)
    found = [hundreds * 100 + twins[rest]] if rest in twins else []
    found += [twins[hundreds] * 100 + rest] if hundreds in twins else []
    return tuple(sign * twin for twin in found)


def number_graph(span: range) -> Node:
    """Every way to say the numbers of `span`, and some beyond it.

    Going a little beyond lets a recognizer hear "fourteen" as such, where it would otherwise
    have to choose "four".
    """
    return _signed(max(abs(span[0]), abs(span[-1]), 20), span[0] < 0)


@cache
def _signed(limit: int, negative: bool) -> Node:
    whole = _Numbers(limit).whole()
    if not negative:
        return whole
    negated = Call(whole, Marked(Flag.NEGATE, END))
    return either(whole, _word("plus", whole), *(_word(sign, negated) for sign in _SIGNS))


def _word(word: str, then: Node) -> Node:
    return Letters(word, Gap(then))


class _Numbers:
    """Each word adds its share, so a few hundred nodes hold ten thousand numbers."""

    def __init__(self, limit: int) -> None:
        self._limit = limit

    def whole(self) -> Node:
        below_hundred = self._below_hundred(1, END)
        hundred = _word("hundred", self._maybe(below_hundred))
        hundreds = either(self._units(100, hundred), self._adding([("a", 100)], hundred))
        thousand = _word("thousand", self._maybe(either(hundreds, below_hundred)))
        # "Twenty-seven fifty" and "nineteen oh five" leave the word "hundred" out.
        second_half = either(self._two_digits(1, END), _word("oh", self._units(1, END)))
        return either(
            _word("zero", END),
            below_hundred,
            self._below_hundred(100, either(hundred, second_half)),
            self._units(1000, thousand),
            self._digits(1000, thousand),
            self._alone(100, hundred),
            self._alone(1000, thousand),
            self._numerals(),
        )

    def _adding(self, words: Iterable[tuple[str, int]], then: Node) -> Fork:
        kept = ((word, amount) for word, amount in words if amount <= self._limit)
        return either(*(Letters(word, Marked(Add(amount), then)) for word, amount in kept))

    def _units(self, scale: int, then: Node) -> Node:
        return self._adding(((word, n * scale) for n, word in enumerate(_UNITS, 1)), then)

    def _digits(self, scale: int, then: Node, prefix: str = "") -> Node:
        digits = range(0 if prefix else 1, 10)
        return self._adding(((f"{prefix}{n}", n * scale) for n in digits), then)

    def _two_digits(self, scale: int, then: Node) -> Node:
        teens = ((word, n * scale) for n, word in enumerate(_TEENS, 10))
        tens = ((word, n * 10 * scale) for n, word in enumerate(_TENS, 2))
        units = either(then, self._units(scale, then))
        # A recognizer mixes numerals in: "seven hundred and 86", or "27-50".
        numeral = self._digits(10 * scale, self._digits(scale, then, JOIN))
        return either(self._adding(teens, then), self._adding(tens, units), numeral)

    def _below_hundred(self, scale: int, then: Node) -> Node:
        return either(
            self._units(scale, then), self._digits(scale, then), self._two_digits(scale, then)
        )

    def _alone(self, scale: int, word: Node) -> Node:
        """Just "hundred", or "a hundred"."""
        if scale > self._limit:
            return either()
        # Ranked like a link, it does not take the "hundred" of "one hundred, ten power".
        return Marked(Add(scale), either(Marked(Flag.LINK, word), _word("a", word)))

    def _maybe(self, rest: Node) -> Node:
        return either(END, rest, _word("and", rest))

    def _numerals(self) -> Node:
        numerals = [_word("0", END)]
        rest: Node = END
        for scale in (1, 10, 100, 1_000):
            numerals.append(self._digits(scale, rest))
            rest = self._digits(scale, rest, JOIN)
        # Five digits or more: only their being too many matters.
        longer: Fork = Fork(lambda: (rest, *(_word(f"{JOIN}{n}", longer) for n in range(10))))
        return either(
            *numerals, self._adding(((f"{n}", LARGEST + 1) for n in range(1, 10)), longer)
        )
