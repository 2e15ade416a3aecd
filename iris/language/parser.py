"""From a line of text to a verdict and its callouts."""

import re
from dataclasses import replace
from functools import cached_property

from iris.language.corrections import Corrector, Words
from iris.language.frame import Frames
from iris.language.grammar import Grammar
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
from iris.language.words import fold_text, split_words

MAX_CHARACTERS = 500
MAX_WORDS = 60


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self._address = grammar.address
        # Every number is read, so that one out of range can be asked about.
        self._frames = Frames(grammar, lambda _: number_graph(ANY_NUMBER))
        self._corrector = Corrector(grammar.address)

    def parse(self, text: str, expectation: Expectation = NOTHING_EXPECTED) -> Utterance:
        """Judge a typed line or a free transcript, mending near words."""
        if len(text) > MAX_CHARACTERS or not (words := split_words(text)):
            return TABLE_TALK
        text = text.strip()
        if utterance := self._judge(text, words, expectation) or self._mend(
            text, words, expectation
        ):
            return utterance
        if expectation.addressed or self._calls_her(text):
            return Utterance(Verdict.ASK, text, doubt=Doubt.NOT_UNDERSTOOD)
        return TABLE_TALK

    def read(self, text: str, expectation: Expectation = NOTHING_EXPECTED) -> Utterance:
        """Judge exactly these words, such as a recognizer's path through the automaton."""
        return self._judge(text, split_words(text[:MAX_CHARACTERS]), expectation) or TABLE_TALK

    def _judge(self, text: str, words: Words, expectation: Expectation) -> Utterance | None:
        if len(words) > MAX_WORDS:
            return None
        start = Match(self._frames.walker, [((self._frames.start(expectation),), Reading())])
        readings = start.then(*words).readings() or self._corrector.readings(start, words)
        verdicts = [(r, u) for r in readings if (u := _verdict(text, r, expectation))]
        if not verdicts:
            return None
        best, utterance = min(verdicts, key=lambda pair: rank(pair[0]))
        rivals = {u.callouts for r, u in verdicts if rank(r) == rank(best)}
        return _doubted(utterance) if len(rivals) > 1 else utterance

    def _mend(self, text: str, words: Words, expectation: Expectation) -> Utterance | None:
        guesses = sorted(self._mender.guesses(words), reverse=True)
        found = [(s, u) for s, mended in guesses if (u := self._judge(text, mended, expectation))]
        if not found or found[0][0] < NEAR:
            return None
        nearest, utterance = found[0]
        if len({u.callouts for score, u in found if score > nearest - MARGIN}) > 1:
            return None
        # A guess needs two sure words to bear it out: "statue, over" is no request for the status.
        return utterance if len(words) >= 3 * len(self._mender.unknown(words)) else None

    @cached_property
    def _mender(self) -> Mender:
        return Mender(spoken_words(self._frames.walker, self._frames.everything()), self._address)

    def _calls_her(self, text: str) -> bool:
        return bool(re.match(r"\W*iris,", fold_text(text)))


def _verdict(text: str, reading: Reading, expectation: Expectation) -> Utterance | None:
    callouts = tuple(said.callout for said in reading.said)
    answering = all(callout.intent in expectation.answers for callout in callouts)
    if not (reading.named or reading.closed or expectation.addressed or answering):
        awaited = all(any(map(callout.fits, expectation.awaited)) for callout in callouts)
        if awaited and not any(said.missing for said in reading.said):
            return Utterance(Verdict.ASK, text, callouts, Doubt.UNCLOSED)
        return None
    if any(said.missing for said in reading.said[:-1]):
        return Utterance(Verdict.ASK, text, doubt=Doubt.NOT_UNDERSTOOD)
    if slot := reading.said[-1].missing:
        return Utterance(Verdict.ASK, text, callouts, Doubt.MISSING, slot)
    return Utterance(Verdict.ACCEPT, text, callouts)


def _doubted(utterance: Utterance) -> Utterance:
    if utterance.verdict is not Verdict.ACCEPT:
        return utterance
    return replace(utterance, verdict=Verdict.ASK, doubt=Doubt.WHOLE)
