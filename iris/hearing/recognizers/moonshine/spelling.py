"""Which of the model's tokens may come next, if the text is to stay inside the grammar.

The model writes cased, punctuated text in pieces of words, and spells one sentence in many ways.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from iris.errors import ModelError
from iris.hearing.recognizers.moonshine.network import END, MODEL_FIX
from iris.language.automaton import Automaton, State
from iris.language.words import JOIN

MARKS = (",", ".", "!", "?", "-", "...", ":", ";")
CACHED_MOVES = 2048


class Vocabulary:
    """The model's tokens, by the text that each one writes."""

    def __init__(self, path: Path) -> None:
        self.pieces = list(_read_pieces(path.read_bytes()))
        self.tokens: dict[str, list[int]] = defaultdict(list)
        for token, piece in enumerate(self.pieces):
            if piece.isascii():
                self.tokens[piece.lower()].append(token)
        if " " not in self.tokens:
            raise ModelError(f"{path} is damaged, or is not a tokenizer. {MODEL_FIX}")
        self.tokens[" minus"] += self.tokens[" -"]

    def text(self, tokens: list[int]) -> str:
        return "".join(self.pieces[token] for token in tokens if token != END).strip()


def _read_pieces(data: bytes) -> Iterator[str]:
    """Each piece follows its length, which takes a second byte from 128 up."""
    at = 0
    while at < len(data):
        length, at = data[at], at + 1
        if length >= 128:
            length, at = length - 128 + 128 * sum(data[at : at + 1]), at + 1
        yield data[at : at + length].decode(errors="replace").replace("▁", " ")
        at += length


class Place(NamedTuple):
    """How far a transcript has got."""

    state: State
    text: str = ""  # the finished words
    letters: str = ""  # of the word in hand
    gap: str = " "  # what has been written since the last letter
    asides: int = 0  # fillers, openers and corrections
    callouts: int = 0

    @property
    def written(self) -> str:
        joined = self.letters.startswith(JOIN)
        return (self.text + (self.letters[1:] if joined else f" {self.letters}")).strip()


class Move(NamedTuple):
    ends_word: bool
    letters: str
    gap: str = ""


@dataclass(frozen=True)
class Moves:
    tokens: NDArray[np.intp]
    moves: tuple[Move, ...]


class Speller:
    """Walks a grammar's automaton, which knows only words, a token at a time."""

    def __init__(self, vocabulary: Vocabulary, automaton: Automaton) -> None:
        self.automaton = automaton
        self._tokens = vocabulary.tokens
        # Many states offer the same words, so the caches go by words and not by state.
        self._within = lru_cache(CACHED_MOVES)(self._moves_within)
        self._between = lru_cache(CACHED_MOVES)(self._moves_between)
        end = ("</s>", Move(True, ""))
        marks = [(mark, Move(True, "", "," if mark == "," else ".")) for mark in MARKS]
        self._ending, self._after_word = self._gather([end]), self._gather([end, *marks])

    def moves(self, place: Place, asides: frozenset[str]) -> Iterator[Moves]:
        """Of all the fillers, openers and corrections, only `asides` are offered."""
        state = place.state
        if place.letters:
            choices = self._choices(state, asides)
            yield from (self._within(words, place.letters) for words in choices)
            if not any(place.letters in words for words in choices):
                return
            state = self.automaton.step(state, place.letters)
        in_numeral = (place.letters or place.text)[-1:].isdigit() and place.gap in ("", ",")
        yield self._after_word if not place.gap else self._ending
        yield from (self._between(w, place.gap, in_numeral) for w in self._choices(state, asides))

    def follow(self, place: Place, move: Move) -> Place:
        state, text, letters, _, asides, callouts = place
        if move.ends_word and letters:
            asides += letters not in self.automaton.plain_words(state)
            callouts += self.automaton.begins_callout(state, letters)
            state, text = self.automaton.step(state, letters), place.written
        return Place(state, text, move.letters, move.gap, asides, callouts)

    def _choices(self, state: State, asides: frozenset[str]) -> list[frozenset[str]]:
        plain = self.automaton.plain_words(state)
        extra = (asides & self.automaton.next_words(state)) - plain
        return [plain, extra] if extra else [plain]

    def tokens_in(self, text: str) -> list[int]:
        """Every token that could write a piece of this text, and the digits."""
        pieces = {
            spaced[start:end]
            for spaced in (f" {word}" for word in text.split())
            for start in range(len(spaced))
            for end in range(start + 1, len(spaced) + 1)
        }
        return [
            token for piece in (*pieces, *"0123456789") for token in self._tokens.get(piece, ())
        ]

    def _moves_within(self, words: frozenset[str], letters: str) -> Moves:
        longer = _beginnings(word for word in words if word.startswith(letters))
        rests = [(more[len(letters) :], more) for more in longer if len(more) > len(letters)]
        # A space inside a word is only a spelling: "cock pit".
        return self._gather(
            [(space + rest, Move(False, more)) for rest, more in rests for space in ("", " ")]
        )

    def _moves_between(self, words: frozenset[str], gap: str, in_numeral: bool) -> Moves:
        spelled = _beginnings(word for word in words if word.isalpha() or "'" in word)
        spaces = ("", " ") if gap or in_numeral else (" ",)
        options = [(space + start, Move(True, start)) for start in spelled for space in spaces]
        digits = [word for word in words if word[-1].isdigit()]
        options += [(d[-1], Move(True, d)) for d in digits if d.startswith(JOIN) == in_numeral]
        if digits and gap != " ":
            options.append((" ", Move(True, "", " ")))
        return self._gather(options)

    def _gather(self, options: list[tuple[str, Move]]) -> Moves:
        found = [(token, move) for piece, move in options for token in self._tokens.get(piece, ())]
        return Moves(np.array([t for t, _ in found], np.intp), tuple(move for _, move in found))


def _beginnings(words: Iterator[str]) -> list[str]:
    return sorted({word[:length] for word in words for length in range(1, len(word) + 1)})
