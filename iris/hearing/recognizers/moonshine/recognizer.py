"""Moonshine as a `Recognizer`."""

import pathlib
from functools import lru_cache

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.recognition import Guess, Recognition
from iris.hearing.recognizers.moonshine.confidence import confidence, evidence
from iris.hearing.recognizers.moonshine.network import TOKENIZER, Network, model_folder
from iris.hearing.recognizers.moonshine.search import Free, Path, Search, transcribe
from iris.hearing.recognizers.moonshine.spelling import Place, Speller, Vocabulary
from iris.language.automaton import Automaton
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation

PEAK = 0.5
SHORTEST = HEARING_RATE  # samples
TOKENS_A_SECOND = 6
HOPELESS = 36.0


class Moonshine:
    def __init__(self, folder: pathlib.Path | None = None) -> None:
        folder = model_folder(folder)
        self._vocabulary = Vocabulary(folder / TOKENIZER)
        self._network = Network(folder)
        self._speller = lru_cache(2)(lambda grammar: Speller(self._vocabulary, Automaton(grammar)))

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation
    ) -> Recognition:
        free, paths = self.search(samples, grammar, expectation)
        guesses = (Guess(p.place.text, p.merit, confidence(evidence(p, free))) for p in paths)
        return Recognition(tuple(guesses), free.text)

    def search(
        self, samples: Samples, grammar: Grammar, expectation: Expectation
    ) -> tuple[Free, list[Path]]:
        clip = np.pad(samples, (0, max(0, SHORTEST - len(samples))))
        clip *= PEAK / max(float(np.abs(clip).max()), 1e-6)
        decoding = self._network.listen(clip)
        steps = 4 + TOKENS_A_SECOND * len(clip) // HEARING_RATE
        free = transcribe(decoding, self._vocabulary, steps)
        speller = self._speller(grammar)
        search = Search(speller, free, HOPELESS * (2 if expectation.addressed else 1))
        return free, search.run(decoding, Place(speller.automaton.start(expectation)))
