"""A grammar made ready for listening: its words by sound, and how rarely each is said."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from iris.errors import ModelError
from iris.hearing.recognizers.moonshine.lexicon import PHONEMES, in_words, sounds
from iris.hearing.recognizers.moonshine.network import Floats
from iris.language.automaton import Automaton
from iris.language.grammar import Grammar
from iris.language.numbers import is_english, is_number_word
from iris.language.parser import parser_of
from iris.language.words import split_words

# Tolls, in nats. Talk slips into a large grammar by its least likely ways.
UNUSUAL = 1.2  # a word that no example of a callout uses
COMMON_ASIDE, RARE_ASIDE = 2.0, 5.0  # a filler, an opener or a correction
CORRECTION = 2.0  # on top of that, since almost anything may follow it
COMMON = 6  # so many of each kind of aside, as they are listed

CRISP = 4  # phonemes: a shorter closing word may be the start of any other


class Language:
    def __init__(self, grammar: Grammar) -> None:
        if not is_english(grammar.language):
            raise ModelError(
                f"Moonshine hears only English, not '{grammar.language}'. Use --recognizer vosk."
            )
        self.automaton, self.parser = Automaton(grammar), parser_of(grammar)
        self.usual = grammar.usual
        self._name_words = {word for name in grammar.address.names for word in split_words(name)}
        self._closed = grammar.address.closing_ends
        self._names = tuple(sounds(in_words(name)) for name in grammar.address.names)
        self._closings = tuple(sounds(in_words(text)) for text in grammar.address.closings)
        self.words = sorted(filter(sounds, self.automaton.vocabulary()))
        self.sounds = [sounds(word) for word in self.words]

        self.phonemes = np.array([PHONEMES.index(each) for each in "".join(self.sounds)], np.intp)
        """Those of all the words, end to end."""
        lengths = np.array([len(each) for each in self.sounds], np.intp)
        self.lasts = lengths.cumsum() - 1
        self.firsts = self.lasts + 1 - lengths

        self.places = lru_cache(512)(self._places)
        self.tolls = lru_cache(256)(self._tolls)
        address = grammar.address
        asides = (address.fillers, address.openers, address.joiners, address.corrections)
        common = self._among(text for kind in asides for text in kind[:COMMON])
        self._aside_tolls = np.where(common, COMMON_ASIDE, RARE_ASIDE).astype(np.float32)
        self._plain_tolls = np.where(self._usual(grammar), 0, UNUSUAL).astype(np.float32)

    def hints_at_her(self, heard: str) -> bool:
        """Whether these phonemes start with her name or end with a closing word."""
        return self.names_her(heard) or heard.endswith(self._closings)

    def names_her(self, heard: str) -> bool:
        return heard.startswith(self._names)

    def address_in(self, words: Sequence[str]) -> list[int]:
        """The places of the words that make a sentence hers: her name, and a closing word."""
        places = [at for at, word in enumerate(words) if word in self._name_words]
        return places + [len(words) - 1] * self._closed(tuple(words))

    def closes_crisply(self, heard: str) -> bool:
        return any(heard.endswith(each) for each in self._closings if len(each) >= CRISP)

    def _places(self, words: frozenset[str]) -> NDArray[np.intp]:
        return np.flatnonzero([word in words for word in self.words])

    def _tolls(self, plain_words: frozenset[str], begun: bool) -> Floats:
        """For each word, where all but these would be asides, and a callout may have begun."""
        tolls, places = self._aside_tolls.copy(), self.places(plain_words)
        tolls[places] = self._plain_tolls[places]
        tolls[self.places(self.automaton.corrections - plain_words)] += CORRECTION * begun
        return tolls

    def _usual(self, grammar: Grammar) -> NDArray[np.bool_]:
        texts = [text for intent in grammar.intents for text in grammar.examples(intent)]
        if not texts:
            return self._among(self.words)
        lists = (values for intent in grammar.intents for values in grammar.values(intent).values())
        texts += (
            str(value) for values in lists if not isinstance(values, range) for value in values
        )
        texts += (*grammar.address.names, *grammar.address.closings, "the")
        # "Done" is heard in the tail of many a word.
        faint = [text for text in grammar.address.closings if len(sounds(in_words(text))) < CRISP]
        return self._among([*texts, *filter(is_number_word, self.words)]) & ~self._among(faint)

    def _among(self, texts: Iterable[str]) -> NDArray[np.bool_]:
        return np.isin(self.words, [word for text in texts for word in split_words(text)])
