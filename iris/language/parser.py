"""From a line of text to a verdict and its callouts."""

from dataclasses import replace
from functools import cached_property, lru_cache

from iris.language.corrections import Corrector
from iris.language.frame import Frames
from iris.language.grammar import Grammar
from iris.language.manner import Manner
from iris.language.marks import Reading
from iris.language.matcher import Match, rank
from iris.language.mending import MARGIN, NEAR, Mender
from iris.language.numbers import ANY_NUMBER, number_graph
from iris.language.utterance import (
    NOTHING_EXPECTED,
    TABLE_TALK,
    Doubt,
    Expectation,
    Utterance,
    Verdict,
)
from iris.language.vocabulary import spoken_words
from iris.language.words import Words, split_words

MAX_CHARACTERS = 500
MAX_WORDS = 60


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self._address = grammar.address
        # Every number is read, so that one out of range can be asked about.
        self._frames = Frames(grammar, lambda _: number_graph(ANY_NUMBER))
        self._corrector = Corrector(grammar.address)
        self._manner = Manner(grammar.address)
        self._read = lru_cache(64)(self._read_anew)  # hearing asks for each guess several times

    def parse(self, text: str, expectation: Expectation = NOTHING_EXPECTED) -> Utterance:
        """Judge a typed line or a free transcript: mend near words, and heed punctuation."""
        if not (words := _words_of(text)):
            return TABLE_TALK
        text, start = text.strip(), self._start(expectation)
        utterance = self._judge(text, words, expectation) or self._mend(text, words, expectation)
        for rest in () if utterance else self._manner.without_objection(start, text):
            utterance = utterance or self._judge(text, rest, expectation)
        called = expectation.addressed or self._manner.calls_her(start, text)
        if not utterance:
            return (
                Utterance(Verdict.ASK, text, doubt=Doubt.NOT_UNDERSTOOD) if called else TABLE_TALK
            )
        if self._manner.wonders(text) and not expectation.answered_by(utterance.callouts):
            if not called and text.endswith("?"):
                return TABLE_TALK
            if any(callout.slots for callout in utterance.callouts):
                return _doubted(utterance)
        tale = not called and self._manner.may_be_tale(start, text)
        return _doubted(utterance) if tale else utterance

    def read(self, text: str, expectation: Expectation = NOTHING_EXPECTED) -> Utterance:
        """Judge exactly these words, such as a recognizer's path through the automaton."""
        return self._read(text, expectation)

    def runs_on(self, text: str) -> bool:
        """Whether her name is not set off, as it is when she is called."""
        return self._manner.runs_on(self._start(NOTHING_EXPECTED), text)

    def _read_anew(self, text: str, expectation: Expectation) -> Utterance:
        return self._judge(text, _words_of(text), expectation) or TABLE_TALK

    def _start(self, expectation: Expectation) -> Match:
        return Match(self._frames.walker, [((self._frames.start(expectation),), Reading())])

    def _judge(self, text: str, words: Words, expectation: Expectation) -> Utterance | None:
        start = self._start(expectation)
        readings = self._corrector.readings(start, words)
        verdicts = [(r, u) for r in readings if (u := _verdict(text, r, expectation))]
        if not verdicts:
            return None
        best, utterance = min(verdicts, key=lambda pair: rank(pair[0]))
        if utterance.doubt and self._manner.is_about_her(start, text):
            return None
        rivals = {u.callouts for r, u in verdicts if rank(r) == rank(best)}
        # The same report twice in a breath may be one report, said again for luck.
        repeated = len(set(utterance.callouts)) < len(utterance.callouts)
        return _doubted(utterance) if len(rivals) > 1 or repeated else utterance

    def _mend(self, text: str, words: Words, expectation: Expectation) -> Utterance | None:
        if self._manner.is_about_her(self._start(expectation), text):
            return None  # or "Iris marked red as neutralized" would become an order
        guesses = sorted(self._mender.guesses(words), reverse=True)
        found = [(s, u) for s, mended in guesses if (u := self._judge(text, mended, expectation))]
        if not found or found[0][0] < NEAR:
            return None
        nearest, utterance = found[0]
        meanings = {u.callouts for score, u in found if score > nearest - MARGIN}
        return utterance if len(meanings) == 1 else None

    @cached_property
    def _mender(self) -> Mender:
        words = spoken_words(self._frames.walker, self._frames.single_callout())
        return Mender(words, self._address)


@lru_cache(1)
def parser_of(grammar: Grammar) -> Parser:
    """One for all who listen, since a parser's caches take megabytes."""
    return Parser(grammar)


def _words_of(text: str) -> Words:
    """No words, if there are more than anybody says in a breath."""
    words = split_words(text) if len(text) <= MAX_CHARACTERS else ()
    return words if len(words) <= MAX_WORDS else ()


def _verdict(text: str, reading: Reading, expectation: Expectation) -> Utterance | None:
    callouts = tuple(said.callout for said in reading.said)
    addressed = reading.named or reading.closed or expectation.addressed
    if not addressed and not expectation.answered_by(callouts):
        awaited = all(any(map(callout.fits, expectation.awaited)) for callout in callouts)
        if awaited and not any(said.missing for said in reading.said):
            return Utterance(Verdict.ASK, text, callouts, Doubt.UNCLOSED)
        return None
    if any(said.missing for said in reading.said[:-1]):
        return Utterance(Verdict.ASK, text, doubt=Doubt.NOT_UNDERSTOOD)
    if slot := reading.said[-1].missing:
        return Utterance(Verdict.ASK, text, callouts, Doubt.MISSING, slot)
    return Utterance(Verdict.ACCEPT, text, callouts, awkward=reading.awkward)


def _doubted(utterance: Utterance) -> Utterance:
    if utterance.verdict is not Verdict.ACCEPT:
        return utterance
    return replace(utterance, verdict=Verdict.ASK, doubt=Doubt.WHOLE)
