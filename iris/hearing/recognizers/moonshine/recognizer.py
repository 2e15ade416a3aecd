"""Moonshine as a `Recognizer`.

Each clip gets only the work that it needs. Its phonemes alone dismiss most talk, and suggest a
few sentences for the decoder to judge. In doubt, the decoder suggests its own.
"""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np

from iris.audio.samples import Samples
from iris.hearing.recognition import Recognition
from iris.hearing.recognizers.moonshine.confidence import Sentence, convincing, weigh
from iris.hearing.recognizers.moonshine.decoder import consider, dictate, transcribe
from iris.hearing.recognizers.moonshine.fit import WordList
from iris.hearing.recognizers.moonshine.lexicon import sounds
from iris.hearing.recognizers.moonshine.network import TOKENIZER, Network, model_folder
from iris.hearing.recognizers.moonshine.phonemes import PhonemeLayer, Phonemes
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.hearing.recognizers.moonshine.spotting import Spotter, Wording
from iris.hearing.recognizers.moonshine.views import View, stretches
from iris.language.automaton import Automaton
from iris.language.grammar import Grammar
from iris.language.parser import Parser
from iris.language.utterance import Callout, Expectation

QUICK_WIDTH, THOROUGH_WIDTH = 4, 8
MEANINGS = 5  # taken from each search

# In nats, and nats for each phoneme heard.
WITHIN_REACH = 10.0, 1.2  # words that cost more than this were not said
BEGUN = 6.0, 0.7  # a beginning that costs less may become a sentence
UNFINISHED = 12.0  # a beginning this much cheaper than any sentence is all that has been said
CALLED = 5.0  # for her name at the start


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = model_folder(folder)
        self._vocabulary = Vocabulary(folder / TOKENIZER)
        self._network = Network(folder)
        self._layer = PhonemeLayer()
        self._language = lru_cache(1)(_Language)

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool = False
    ) -> Recognition:
        sentences, recognition = self.examine(samples, grammar, expectation, thorough)
        return recognition._replace(guesses=weigh(sentences, expectation))

    def examine(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool
    ) -> tuple[list[Sentence], Recognition]:
        """All the evidence about a clip, not yet weighed."""
        language, views = self._language(grammar), self._views(samples, thorough)
        phonemes, everything = views[0].phonemes, thorough or expectation.addressed
        length, width = len(phonemes.heard), THOROUGH_WIDTH if thorough else QUICK_WIDTH
        reach = np.inf if everything else WITHIN_REACH[0] + WITHIN_REACH[1] * length
        spotters = [language.spotter(view.phonemes, expectation) for view in views]
        spotted = [spotter.spot(width, reach) for spotter in spotters]
        nearest = spotted[0][0].cost if spotted[0] else np.inf
        recognition = Recognition(begun=nearest < BEGUN[0] + BEGUN[1] * length, length=length)
        wordings = [each for some in spotted for each in language.choose(some, expectation)]
        finished = any(each.cost < nearest + UNFINISHED for each in wordings)
        if not (everything or finished or language.calls_her(phonemes)):
            return [], recognition

        opinions = self._consider(wordings, views)
        heard = [view.phonemes for view in views]
        sentences = [Sentence.of(wording, its, heard, None) for wording, its in opinions]
        if thorough or not convincing(sentences):
            transcript = transcribe(views[0].decoding, self._vocabulary)
            recognition = recognition._replace(transcript=transcript)
            written = Phonemes.of(sounds(transcript))
            more = language.choose(language.spotter(written, expectation).spot(width, reach), expectation)
            for view, spotter in zip(views[: 2 * everything], spotters, strict=False):
                more += language.choose(dictate(view.decoding, self._vocabulary, spotter), expectation)
            known = {sentence.text for sentence in sentences}
            opinions += self._consider([each for each in more if each.text not in known], views)
            sentences = [Sentence.of(wording, its, heard, written) for wording, its in opinions]
        return sentences, recognition

    def _views(self, samples: Samples, thorough: bool) -> list[View]:
        speeds = stretches(samples)
        first = View(self._network, self._layer, samples, speeds[0])
        spoken = first.spoken_part()
        if len(spoken) < len(samples) * 2 / 3:
            samples, speeds = spoken, stretches(spoken)
            first = View(self._network, self._layer, samples, speeds[0])
        others = (View(self._network, self._layer, samples, speed) for speed in speeds[1:])
        return [first, *others] if thorough else [first]

    def _consider(self, wordings: list[Wording], views: list[View]) -> list[Sentence]:
        by_text = {wording.text: wording for wording in wordings}
        if not by_text:
            return []
        opinions = [consider(view.decoding, self._vocabulary, list(by_text)) for view in views]
        return list(zip(by_text.values(), zip(*opinions, strict=True), strict=True))


class _Language:
    """A grammar, made ready for listening."""

    def __init__(self, grammar: Grammar) -> None:
        self._automaton, self._parser = Automaton(grammar), Parser(grammar)
        self._words = WordList(self._automaton.vocabulary())
        self._names = [sounds(name) for name in grammar.address.names]

    def spotter(self, phonemes: Phonemes, expectation: Expectation) -> Spotter:
        return Spotter(phonemes, self._words, self._automaton, self._automaton.start(expectation))

    def choose(self, wordings: Iterable[Wording], expectation: Expectation) -> list[Wording]:
        """The first wording of each of the first few meanings."""
        chosen: dict[tuple[Callout, ...], Wording] = {}
        for wording in wordings:
            if len(chosen) < MEANINGS and self._automaton.accepts(wording.state):
                if callouts := self._parser.read(wording.text, expectation).callouts:
                    chosen.setdefault(callouts, wording)
        return list(chosen.values())

    def calls_her(self, phonemes: Phonemes) -> bool:
        return any(phonemes.costs(name).min() < CALLED for name in self._names)
