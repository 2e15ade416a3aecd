"""How well any words fit a clip's phonemes, allowing for the words still to come.

A search that reads left to right loses a callout whose first word is muffled. So a first pass
runs backwards through the clip with no grammar, and finds how well each word would lead on.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from iris.hearing.recognizers.moonshine.lexicon import PHONEMES, sounds
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import BLANK, Phonemes

GUESSED_WORD = 3.0  # nats for each word to come, since the grammar may not allow the best one


class WordList:
    """A grammar's words, with all their phonemes end to end."""

    def __init__(self, vocabulary: frozenset[str]) -> None:
        self.words = sorted(filter(sounds, vocabulary))
        self.sounds = [sounds(word) for word in self.words]
        self.phonemes = np.array([PHONEMES.index(each) for each in "".join(self.sounds)], np.intp)
        lengths = np.array([len(each) for each in self.sounds], np.intp)
        self.lasts = lengths.cumsum() - 1
        self.firsts = self.lasts + 1 - lengths
        self.places = lru_cache(512)(self._places)

    def _places(self, words: frozenset[str]) -> NDArray[np.intp]:
        return np.flatnonzero([word in words for word in self.words])


class Fit:
    """All costs are in nats, and for the whole clip."""

    def __init__(self, phonemes: Phonemes, words: WordList) -> None:
        self._phonemes, self._words = phonemes, words
        entering, staying = phonemes.entering[:, words.phonemes], phonemes.staying[:, words.phonemes]
        # The rest of the clip from each frame: as this word and more, then the same once its
        # first phoneme has sounded.
        leads = np.full((2, len(entering) + 1, len(words.words)), np.inf, np.float32)
        rest = np.full(len(words.phonemes), np.inf, np.float32)
        rest[words.lasts] = 0
        for frame in reversed(range(len(entering))):
            entered = entering[frame] + rest
            rest += staying[frame]
            starts = leads[0, frame] = entered[words.firsts]
            entered[words.firsts] = np.inf
            np.minimum(rest[:-1], entered[1:], out=rest[:-1])
            guessed = starts.min(initial=np.inf) + GUESSED_WORD
            rest[words.lasts] = np.minimum(rest[words.lasts], guessed)
            leads[1, frame] = rest[words.firsts]
        leads[1, :, words.firsts == words.lasts] = np.inf  # or such words could run on for ever
        self._leads = np.ascontiguousarray(leads.transpose(0, 2, 1))

    def followed(self, said: str, choices: frozenset[str]) -> Floats:
        """For each word in the list, if it follows these sounds. Infinite unless it is a choice."""
        words, places = self._words, self._words.places(choices)
        last = PHONEMES.index(said[-1]) if said else BLANK
        shared = (words.phonemes[words.firsts[places]] == last).astype(np.intp)
        costs = np.full(len(words.words), np.inf, np.float32)
        costs[places] = (self._leads[shared, places] + self._phonemes.costs(said)).min(axis=1)
        return costs
