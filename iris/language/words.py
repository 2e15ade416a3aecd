"""Text as the words that grammars and the parser compare."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

type Words = tuple[str, ...]

JOIN = "+"
"""Marks a digit that continues a numeral: the automaton reads 120 as "1", "+2", "+0"."""

MINUS = "minus"

_PLAIN = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc`", "'") | {"\u2212": "-", "%": " percent"})
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_SIGN = re.compile(r"(?<![\w.,-])-(?=\d)")
_DICE_BONUS = re.compile(r"\b(\d+d\d*|d6) ?([+-]) ?(?=\d)")
# A decimal stays one word, so that it is never taken for two whole numbers.
_WORD = re.compile(r"\d+(?:\.\d+)*|[^\W\d_]+(?:'[^\W\d_]+)*")
_PIECE = re.compile(r"\d+|(?:[^\W\d_]|')+|(?:[^\w']|_)+")


def fold_text(text: str) -> str:
    """Lower case, with one kind of apostrophe and one way to write each letter."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).casefold()


def split_words(text: str) -> Words:
    """The words of a line, without case or punctuation. "-1,200" becomes "minus", "1200"."""
    text = _THOUSANDS.sub("", fold_text(text))
    text = _DICE_BONUS.sub(lambda m: f"{m[1]} {'plus' if m[2] == '+' else MINUS} ", text)
    text = _SIGN.sub(f" {MINUS} ", text)
    return tuple(_WORD.findall(text))


def ends_in(words: Words, endings: Iterable[Words]) -> bool:
    return any(words[-len(ending) :] == ending for ending in endings)


def split_digits(word: str) -> tuple[str, ...]:
    """A numeral as the automaton reads it. Any other word stays whole."""
    if not word.isdecimal():
        return (word,)
    digits = word.lstrip("0") or "0"
    return (digits[0], *(JOIN + digit for digit in digits[1:]))


@lru_cache(maxsize=2048)
def split_pieces(text: str) -> tuple[str, ...]:
    """Part of a template as letters and " ". Letters at either end may join their neighbour's."""
    pieces: list[str] = []
    for piece in _PIECE.findall(fold_text(text)):
        if piece.isdecimal():
            pieces += [" ", *(part for digit in split_digits(piece) for part in (digit, " "))]
        else:
            pieces.append(piece if piece[0].isalnum() or piece[0] == "'" else " ")
    return tuple(pieces)


def is_digit(word: str) -> bool:
    return word.removeprefix(JOIN).isdecimal()
