"""Moonshine as a `Recognizer`.

Each clip gets only the work that it needs. Its phonemes alone dismiss most talk, and suggest a
few sentences for the decoder to judge. In doubt, the decoder suggests its own.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from iris.audio.samples import Samples
from iris.hearing.recognition import Recognition
from iris.hearing.recognizers.moonshine.confidence import Finding, Sentence
from iris.hearing.recognizers.moonshine.decoder import dictate, surprises, transcribe
from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.layer import PhonemeLayer, layer_in
from iris.hearing.recognizers.moonshine.lexicon import in_words, sounds
from iris.hearing.recognizers.moonshine.network import TOKENIZER, Network, model_folder
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.hearing.recognizers.moonshine.spotting import Spotter, Wording
from iris.hearing.recognizers.moonshine.views import View, take_views
from iris.language.grammar import Grammar
from iris.language.parser import Parser
from iris.language.utterance import Callout, Expectation

QUICK_WIDTH, THOROUGH_WIDTH = 4, 8
MEANINGS = 5  # taken from each search
FEW = 5  # phonemes, too few to tell what they begin

# In nats, and nats for each phoneme.
WITHIN_REACH = 10.0, 1.2  # words that cost more, by the length of the clip, were not said
PLAUSIBLE = 4.0, 1.0  # the same, by the length of the words themselves
UNFINISHED = 12.0  # a beginning this much cheaper than any sentence is all that has been said


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        model = model_folder(folder)
        self._vocabulary = Vocabulary(model / TOKENIZER)
        self._network = Network(model)
        self._layer = PhonemeLayer(layer_in(folder))
        self._language, self._parser = lru_cache(1)(Language), lru_cache(1)(Parser)

    def prepare(self, grammar: Grammar) -> None:
        self._language(grammar)

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool = False
    ) -> Recognition:
        finding, recognition = self.examine(samples, grammar, expectation, thorough)
        return recognition._replace(guesses=finding.guesses(expectation))

    def examine(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool
    ) -> tuple[Finding, Recognition]:
        """All the evidence about a clip, not yet weighed."""
        language, parser = self._language(grammar), self._parser(grammar)
        views = take_views(self._network, self._layer, samples, thorough)
        length, worth_any_effort = len(views[0].phonemes.heard), thorough or expectation.addressed
        reach = (WITHIN_REACH[0] + WITHIN_REACH[1] * length) * (1 + thorough)
        if expectation.addressed:
            reach = np.inf
        width = THOROUGH_WIDTH if thorough else QUICK_WIDTH

        def choose(searches: Iterable[list[Wording]]) -> list[Wording]:
            wholes = (
                [w for w in found if language.automaton.accepts(w.state)] for found in searches
            )
            return [each for found in wholes for each in _distinct(found, parser, expectation)]

        spotters = [Spotter(view.phonemes, language, expectation) for view in views]
        spotted = [spotter.spot(width, reach) for spotter in spotters]
        nearest, wordings = min((each.cost for each in spotted[0]), default=np.inf), choose(spotted)
        begun = any(_plausible(each) for each in spotted[0])
        recognition = Recognition(begun=begun or length < FEW, length=length)
        finished = any(each.cost < nearest + UNFINISHED and _plausible(each) for each in wordings)
        answered = bool(expectation.answers) and 0 < length < FEW
        called = answered or language.hints_at_her(views[0].phonemes.heard)
        if not (worth_any_effort or finished or called):
            return Finding(), recognition

        finding = Finding(self._judge(wordings, views))
        if not worth_any_effort and (finding.convincing or (finding.hopeless and not called)):
            return finding, recognition

        decodings = [view.decoding for view in views[: 1 + expectation.addressed]]
        transcripts = [transcribe(decoding, self._vocabulary) for decoding in decodings]
        free = [
            Wording(0, text, sounds(text)) for text in dict.fromkeys(map(in_words, transcripts))
        ]
        searches = [
            Spotter(Phonemes.of(w.sounds), language, expectation).spot(width, reach) for w in free
        ]
        if worth_any_effort:
            pairs = zip(decodings, spotters, strict=False)
            searches += [
                dictate(decoding, self._vocabulary, spotter) for decoding, spotter in pairs
            ]
        known = {each.text for each in wordings}
        more = self._judge([each for each in choose(searches) if each.text not in known], views)
        finding = Finding([*finding.sentences, *more], self._judge(free, views))
        return finding, recognition._replace(transcript=transcripts[0])

    def _judge(self, wordings: Iterable[Wording], views: Sequence[View]) -> list[Sentence]:
        if not (by_text := {wording.text: wording for wording in wordings if wording.sounds}):
            return []
        opinions = [surprises(view.decoding, self._vocabulary, list(by_text)) for view in views]
        return [
            Sentence(wording, [view.phonemes for view in views], np.mean(its_opinions, axis=0))
            for wording, *its_opinions in zip(by_text.values(), *opinions, strict=True)
        ]


def _plausible(wording: Wording) -> bool:
    return wording.cost < PLAUSIBLE[0] + PLAUSIBLE[1] * len(wording.sounds)


def _distinct(wordings: list[Wording], parser: Parser, expectation: Expectation) -> list[Wording]:
    """The first wording of each of the first few meanings."""
    chosen: dict[tuple[Callout, ...], Wording] = {}
    for wording in wordings:
        if len(chosen) < MEANINGS and (callouts := parser.read(wording.text, expectation).callouts):
            chosen.setdefault(callouts, wording)
    return list(chosen.values())
