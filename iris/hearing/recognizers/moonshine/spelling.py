"""Words as the decoder's tokens.

The decoder writes cased, punctuated text with numerals, and spells one sentence in many ways. We
feed it one spelling, give credit for the same letters in any case, and leave out of the reckoning
whatever it wanted to spend on punctuation and numerals.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iris.errors import ModelError
from iris.hearing.recognizers.moonshine.network import END, MODEL_FIX, Floats

MARK = 1e-3  # the share of a mark's probability that still counts against a word
AKIN = 0.1  # and of a token's that has the right letters, but mostly opens another word
HALF = 3  # letters: so many may be a word of their own, as it writes "drone pods"

_BYTES = 259  # the tokens before this stand for single bytes
_MARKS = re.compile(r" ?[,.!?:;-]+| ")  # a lone space opens a numeral


class Token(NamedTuple):
    fed: int
    credited: NDArray[np.intp]
    akin: NDArray[np.intp] = np.zeros(0, np.intp)

    def chance(self, chances: Floats) -> float:
        return float(chances[self.credited].sum() + AKIN * chances[self.akin].sum())


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self.pieces = list(_read_pieces(path.read_bytes()))
        self._tokens = dict(zip(self.pieces[_BYTES:], range(_BYTES, len(self.pieces)), strict=True))
        if "." not in self._tokens:
            raise ModelError(f"{path} is damaged, or is not a tokenizer. {MODEL_FIX}")
        self.marks = np.array([t for piece, t in self._tokens.items() if _MARKS.fullmatch(piece)])
        self.full_stop = Token(self._tokens["."], np.append(self.marks, END))
        self.spell = lru_cache(4096)(self._spell)

    def sentence(self, text: str) -> list[tuple[Token, ...]]:
        """The tokens of each word, and then those of the end."""
        words = (self.spell(word, not place) for place, word in enumerate(text.split()))
        return [*words, (self.full_stop, Token(END, np.array([END])))]

    def without_marks(self, chances: Floats) -> Floats:
        """For each row of probabilities, how much is left for words."""
        marks = chances[:, self.marks].sum(axis=1)
        left: Floats = np.maximum(1 - marks, 0) + MARK * marks
        return left

    def _spell(self, word: str, opening: bool) -> tuple[Token, ...]:
        """Byte-pair encoding: join whichever neighbours make the earliest token."""
        capital = opening or word.partition("'")[0] == "i"
        pieces = [
            each for each in " " + (word.capitalize() if capital else word) if each in self._tokens
        ]
        while joins := [
            (self._tokens[left + right], at)
            for at, (left, right) in enumerate(pairwise(pieces))
            if left + right in self._tokens
        ]:
            token, at = min(joins)
            pieces[at : at + 2] = [self.pieces[token]]
        rests = ("".join(pieces[at:]) for at in range(len(pieces)))
        return tuple(map(self._token, pieces, rests, strict=True))

    def _token(self, piece: str, rest: str) -> Token:
        """The decoder cuts a word one way in each case, so its "six" does not open "sixty"."""
        beginnings = {self._tokens[piece], *self._beginnings(rest)}
        akin = {token for token in beginnings if rest.startswith(self.pieces[token])}
        akin.discard(self._tokens[piece])
        if len(piece) >= HALF and f" {piece}" in self._tokens:
            beginnings.add(self._tokens[f" {piece}"])
        credited, others = (np.array([*each], np.intp) for each in (beginnings - akin, akin))
        return Token(self._tokens[piece], credited, others)

    def _beginnings(self, letters: str) -> Iterator[int]:
        for length in range(1 + letters.startswith(" "), len(letters) + 1):
            start = letters[:length]
            for cased in (start.lower(), start.title(), start.upper()):
                if cased in self._tokens:
                    yield self._tokens[cased]


def _read_pieces(data: bytes) -> Iterator[str]:
    """Each piece follows its length, which takes a second byte from 128 up."""
    at = 0
    while at < len(data):
        length, at = data[at], at + 1
        if length >= 128:
            length, at = length - 128 + 128 * sum(data[at : at + 1]), at + 1
        yield data[at : at + length].decode(errors="replace").replace("▁", " ")
        at += length
