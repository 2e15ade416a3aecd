"""What the decoder holds against words before it has heard any.

It prefers "ninety" to "nineteen" and "to" to "two", and balks at "dronepods" however well it is
said. The grammar knows better what a crew says, so half of that is forgiven.
"""

from functools import cache, lru_cache

import numpy as np

from iris.audio.samples import HEARING_RATE
from iris.hearing.recognizers.moonshine.decoder import surprises
from iris.hearing.recognizers.moonshine.network import Decoding, Floats, Network
from iris.hearing.recognizers.moonshine.spelling import Vocabulary

REMEMBERED = 1024  # sentences, as a crew says the same few all evening


class Prejudice:
    def __init__(self, network: Network, vocabulary: Vocabulary) -> None:
        self._network, self._vocabulary = network, vocabulary
        self.over_hiss = cache(self._over_hiss)
        self.against = lru_cache(REMEMBERED)(self._against)

    def _against(self, text: str) -> Floats:
        """In nats: at each word, and last at there being no more."""
        return surprises(self.over_hiss(), self._vocabulary, [text])[0]

    def _over_hiss(self) -> Decoding:
        hiss = np.random.default_rng(0).normal(0, 0.2, HEARING_RATE).astype(np.float32)
        sound, _ = self._network.hear(hiss)
        return self._network.decoding(sound)
