"""How well any word would fit a clip's phonemes, allowing for the words still to come.

A search that reads left to right loses a callout whose first word is muffled. So a first pass
runs backwards through the clip with no grammar, and finds how well each word would lead on.
"""

import numpy as np

from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.lexicon import PHONEMES
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import BLANK, Phonemes

GUESSED_WORD = 3.0  # nats for each word to come, since the grammar may not allow the best one


class Fit:
    def __init__(self, phonemes: Phonemes, language: Language) -> None:
        self._phonemes, self._language = phonemes, language
        firsts, lasts = language.firsts, language.lasts
        entering = phonemes.entering[:, language.phonemes]
        staying = phonemes.staying[:, language.phonemes]
        # What the rest of the clip costs from each frame, as this word and more. The second
        # table is for when the word before has already sounded its first phoneme.
        leads = np.full((2, len(entering) + 1, len(firsts)), np.inf, np.float32)
        rest = np.full(len(language.phonemes), np.inf, np.float32)
        rest[lasts] = 0
        for frame in reversed(range(len(entering))):
            entered = entering[frame] + rest
            rest += staying[frame]
            starts = leads[0, frame] = entered[firsts]
            entered[firsts] = np.inf
            np.minimum(rest[:-1], entered[1:], out=rest[:-1])
            rest[lasts] = np.minimum(rest[lasts], starts.min(initial=np.inf) + GUESSED_WORD)
            leads[1, frame] = rest[firsts]
        leads[1, :, firsts == lasts] = np.inf  # or words of one phoneme could run on for ever
        self._leads = np.ascontiguousarray(leads.transpose(0, 2, 1))

    def followed(self, said: str, choices: frozenset[str]) -> Floats:
        """The clip's cost in nats if each word follows these sounds. Infinite but for `choices`."""
        language, places = self._language, self._language.places(choices)
        last = PHONEMES.index(said[-1]) if said else BLANK
        shared = (language.phonemes[language.firsts[places]] == last).astype(np.intp)
        costs = np.full(len(language.words), np.inf, np.float32)
        costs[places] = (self._leads[shared, places] + self._phonemes.costs(said)).min(axis=1)
        return costs
