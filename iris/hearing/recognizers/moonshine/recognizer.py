"""Moonshine as a `Recognizer`."""

from functools import lru_cache
from pathlib import Path

from iris.audio.samples import Samples
from iris.hearing.recognition import Recognition
from iris.hearing.recognizers.moonshine.confidence import Finding, weigh
from iris.hearing.recognizers.moonshine.nearest import Near, Nearest
from iris.hearing.recognizers.moonshine.network import TOKENIZER, Network, model_folder
from iris.hearing.recognizers.moonshine.search import Search
from iris.hearing.recognizers.moonshine.sounds import likeness, sounds
from iris.hearing.recognizers.moonshine.spelling import Place, Speller, Vocabulary
from iris.hearing.recognizers.moonshine.views import Chorus, Transcript, stretches, take_view
from iris.language.automaton import Automaton
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation
from iris.language.words import split_words

QUICK_WIDTH, THOROUGH_WIDTH = 10, 28
GUIDES = 3  # from each view

# Likenesses of the transcript to the grammar.
WORTH_SEARCHING = 0.55
BEGUN = 0.8  # a transcript this near the start of a sentence may become one

UNFINISHED = 2.5  # edits by which a beginning must beat every sentence, to save the search


class Moonshine:
    def __init__(self, folder: Path | None = None) -> None:
        folder = model_folder(folder)
        self._vocabulary = Vocabulary(folder / TOKENIZER)
        self._network = Network(folder)
        self._guides = lru_cache(1)(self._compile)

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool = False
    ) -> Recognition:
        finding = self.examine(samples, grammar, expectation, thorough)
        guesses = weigh(finding, expectation)
        return Recognition(guesses, finding.transcripts[0].text, finding.nearness >= BEGUN)

    def examine(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool
    ) -> Finding:
        """All the evidence about a clip, not yet weighed."""
        speller, nearest = self._guides(grammar)
        start, accepts = speller.automaton.start(expectation), speller.automaton.accepts
        views = [
            take_view(self._network, self._vocabulary, samples, stretch)
            for stretch in stretches(samples)[: None if thorough else 1]
        ]
        transcripts = [view.transcript for view in views]
        asides = _asides_in(transcripts, grammar)
        width = THOROUGH_WIDTH if thorough else QUICK_WIDTH
        found = {
            text: nearest.find(text, start, asides, width)
            for text in dict.fromkeys(t.text for t in transcripts)
        }
        wholes = [[each for each in near if accepts(each.state)] for near in found.values()]
        heard = transcripts[0].text
        near, whole = found[heard], wholes[0]
        sentences = []
        if thorough or _worth_searching(near, whole, heard):
            guides = [each.text for whole in wholes for each in whole[:GUIDES]]
            sentences = Search(speller, transcripts, guides, asides).run(Chorus(views), Place(start))
        return Finding(transcripts, sentences, likeness(near[0].text, heard) if near else 0.0)

    def _compile(self, grammar: Grammar) -> tuple[Speller, Nearest]:
        automaton = Automaton(grammar)
        return Speller(self._vocabulary, automaton), Nearest(automaton)


def _asides_in(transcripts: list[Transcript], grammar: Grammar) -> frozenset[str]:
    """The first words of the asides that were heard. Were all allowed, they would soak up talk."""
    address = grammar.address
    heard = " | ".join(_by_word(transcript.text) for transcript in transcripts)
    asides = (*address.fillers, *address.openers, *address.corrections)
    firsts = [split_words(aside)[0] for aside in asides]
    spelt = zip(asides, firsts, strict=True)
    return frozenset(
        spelling
        for aside, first in spelt
        for spelling in (first, *address.spellings.get(first, ()))
        if _by_word(aside.replace(first, spelling, 1)) in heard
    )


def _by_word(text: str) -> str:
    return f" {' '.join(map(sounds, split_words(text)))} "


def _worth_searching(near: list[Near], whole: list[Near], heard: str) -> bool:
    if not whole or whole[0].edits > near[0].edits + UNFINISHED:
        return False
    return likeness(whole[0].text, heard) >= WORTH_SEARCHING
