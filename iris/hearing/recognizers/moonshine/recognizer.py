"""Moonshine as a `Recognizer`.

Each clip gets only the work that it needs. Its phonemes alone dismiss most talk, and suggest a
few sentences for the decoder to judge. In doubt, the decoder suggests its own.
"""

from functools import lru_cache
from pathlib import Path

from iris.audio.samples import Samples
from iris.hearing.recognition import Recognition
from iris.hearing.recognizers.moonshine.confidence import Finding
from iris.hearing.recognizers.moonshine.inquiry import Inquiry
from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.network import TOKENIZER, Network, model_folder
from iris.hearing.recognizers.moonshine.prejudice import Prejudice
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.hearing.recognizers.moonshine.views import Viewer
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation

FEW = 5  # phonemes, too few to tell what they begin


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        vocabulary, network = Vocabulary(model_folder(folder) / TOKENIZER), Network(folder)
        self._viewer, self._prejudice = Viewer(network, vocabulary), Prejudice(network, vocabulary)
        self._language = lru_cache(1)(Language)

    def prepare(self, grammar: Grammar) -> None:
        self._language(grammar)
        self._prejudice.over_hiss()

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool = False
    ) -> Recognition:
        finding, recognition = self.examine(samples, grammar, expectation, thorough)
        return recognition._replace(guesses=finding.guesses(expectation))

    def examine(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool
    ) -> tuple[Finding, Recognition]:
        """All the evidence about a clip, not yet weighed."""
        language = self._language(grammar)
        views = self._viewer.views(samples, thorough)
        inquiry = Inquiry(views, self._prejudice, language, expectation)
        heard, in_earnest = views[0].phonemes.heard, thorough or expectation.addressed
        begun, crisp = inquiry.begun or len(heard) < FEW, language.closes_crisply(heard)
        recognition = Recognition(begun=begun, length=len(heard), crisp=crisp)
        answered = bool(expectation.answers) and 0 < len(heard) < FEW
        called = answered or language.hints_at_her(heard)
        if not (in_earnest or called or inquiry.finished):
            return Finding(), recognition

        finding = inquiry.first_finding()
        # Three views have already offered every likely rival.
        enough = finding.probable if thorough else finding.convincing
        convinced = enough and not expectation.addressed
        # Only a free transcript tells "Iris, thanks" from "Iris thinks".
        if convinced and not language.names_her(finding.ranked[0][1].wording.sounds):
            return finding, recognition
        if not (in_earnest or called) and finding.hopeless:
            return finding, recognition

        finding, transcript = inquiry.second_opinion(finding, in_earnest)
        return finding, recognition._replace(transcript=transcript)
