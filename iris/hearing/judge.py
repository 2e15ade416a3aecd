"""From a recognizer's guesses to a verdict: accept, ask or ignore."""

from dataclasses import dataclass, replace

import numpy as np

from iris.hearing.rarity import PARTIAL, rarity
from iris.hearing.recognition import Recognition
from iris.language.grammar import Grammar
from iris.language.parser import parser_of
from iris.language.utterance import TABLE_TALK, Callout, Doubt, Expectation, Utterance, Verdict
from iris.language.words import ends_in, split_words

# Confidences.
PLAIN = 0.97  # or else a second hearing may find a better meaning
CERTAIN = 0.88
SURE = 0.75
WORTH_ASKING = 0.6
WORTH_CHECKING = 0.4  # a whole callout with slots, which is seldom imagined in other speech
WORTH_FOLLOWING = 0.1

# What the moment does to the odds that she was spoken to.
LIKELY_ODDS, ANSWER_ODDS, SCRAP_ODDS = 2.0, 3.0, 0.25
MENTION_ODDS = 0.3  # what opens with her name is written freely as "I wish" or "Iris thinks"
UNJOINED_ODDS = 0.05  # a second callout with no "and" may be talk, riding on a clear one

# In nats.
CERTAIN_LEAD = 4.5
CLEAR_LEAD = 1.3  # over the next meaning
LIKELY = 2.0  # what the game's expectation adds: too little to outweigh clear speech
RARE = 4.0  # for so rare a meaning, a commoner one may only have been overlooked


@dataclass(frozen=True)
class Judgement:
    utterance: Utterance = TABLE_TALK
    """The verdict, should the speech end here."""

    length: int = 0
    """How much was said, to tell whether a later sound added anything."""

    named: bool = False
    """It begins with her name."""

    closed: bool = False
    """It ends with a closing word."""

    signed_off: bool = False
    """So does its transcript, even if it is no callout."""

    crisp: bool = False
    """The closing word was plain to hear."""

    unfinished: bool = False
    """It stops at a word that people seldom end on, or may yet lack a slot."""

    sure: bool = False
    """It is a callout, even if she must ask which, or for what it lacks."""

    certain: bool = False
    """Even a second hearing that doubts it would not outweigh this one."""

    answers: bool = False
    """It is what she has just asked for."""

    promising: bool = False
    """It is a callout, or may yet become one."""

    doubtful: bool = False
    """A thorough hearing might change the verdict."""

    @property
    def separable(self) -> bool:
        """It is a callout, even if other talk follows closely."""
        # Any sentence may begin like a callout that has no closing word.
        return bool(self.utterance.callouts) and (self.closed or self.certain)


@dataclass
class _Meaning:
    utterance: Utterance
    score: float
    confidence: float

    @property
    def worth_asking(self) -> bool:
        (callout, *others), whole = self.utterance.callouts, not self.utterance.doubt
        detailed = whole and callout.slots and not others
        return self.confidence >= (WORTH_CHECKING if detailed else WORTH_ASKING)

    @property
    def sure(self) -> bool:
        if len(self.utterance.callouts) > 1:
            return self.confidence >= WORTH_ASKING  # or she would take the last, and lose the rest
        return self.confidence >= (SURE if self.utterance.verdict is Verdict.ACCEPT else CERTAIN)


class Judge:
    def __init__(self, grammar: Grammar) -> None:
        self._parser, self._usual = parser_of(grammar), grammar.usual
        self._named, self._closed = grammar.address.name_opens, grammar.address.closing_ends
        self._joiners = {word for text in grammar.address.joiners for word in split_words(text)}
        self._unfinished = [split_words(ending) for ending in grammar.address.unfinished]

    def judge(
        self, recognition: Recognition, expectation: Expectation, scrap: bool = False
    ) -> Judgement:
        """A `scrap` is short, and follows other speech so closely that it may be its tail."""
        written = self._parser.parse(recognition.transcript, expectation)
        talk = bool(recognition.transcript) and written.verdict is Verdict.IGNORE
        meanings = self._meanings(recognition, expectation, SCRAP_ODDS if scrap else 1, talk)
        hopeful = any(guess.confidence >= WORTH_FOLLOWING for guess in recognition.guesses)
        utterance = _verdict(meanings) or self._puzzle(written, hopeful)
        guessed = split_words(utterance.text)
        words = split_words(recognition.transcript) if recognition.transcript else guessed
        signed_off = self._closed(words)
        confidence = meanings[0].confidence if meanings else 0
        if utterance.verdict is Verdict.ACCEPT:
            rare = rarity(utterance, self._usual) >= RARE
            doubtful = confidence < PLAIN or rare or not _unrivalled(meanings)
        else:
            addressed = self._named(words) or signed_off
            hinted = len(words) > 1 and recognition.begun and addressed
            doubtful = expectation.addressed or hopeful or hinted
        # Any pause can be taken for "done", and must not make her ask for what is still to come.
        vouched = utterance.verdict is Verdict.ACCEPT or recognition.crisp or signed_off
        # If she means to ignore it, a closing word still says that a second hearing need not wait.
        nearest = guessed or (split_words(meanings[0].utterance.text) if meanings else ())
        closed = vouched and self._closed(nearest)
        return Judgement(
            utterance,
            recognition.length,
            named=self._named(guessed),
            closed=closed,
            signed_off=closed or signed_off,
            crisp=recognition.crisp,
            unfinished=ends_in(guessed, self._unfinished) or (not closed and _halved(meanings)),
            sure=bool(meanings) and meanings[0].sure,
            certain=confidence >= CERTAIN,
            answers=expectation.answered_by(utterance.callouts),
            promising=recognition.begun or hopeful,
            doubtful=doubtful,
        )

    def _puzzle(self, written: Utterance, hopeful: bool) -> Utterance:
        """Speech that is no callout gets an answer only if it was plainly meant for her."""
        if written.doubt is not Doubt.NOT_UNDERSTOOD:
            return TABLE_TALK
        meant = hopeful or self._closed(split_words(written.text))
        return written if meant or not self._parser.runs_on(written.text) else TABLE_TALK

    def _meanings(
        self, recognition: Recognition, expectation: Expectation, odds: float, talk: bool
    ) -> list[_Meaning]:
        """Wordings that mean the same pool their probability. Best first."""
        meanings: dict[tuple[Callout, ...], _Meaning] = {}
        for guess in recognition.guesses:
            utterance = self._parser.read(guess.text, expectation)
            if not (callouts := tuple(dict.fromkeys(utterance.callouts))):
                continue
            # The decoder can stammer a whole sentence, and that must not count twice.
            utterance = replace(utterance, callouts=callouts)
            likely = all(any(map(callout.fits, expectation.likely)) for callout in callouts)
            meaning = meanings.setdefault(callouts, _Meaning(utterance, -np.inf, 0.0))
            score = guess.score + LIKELY * likely - rarity(utterance, self._usual)
            meaning.score = float(np.logaddexp(meaning.score, score))
            answers, words = expectation.answered_by(callouts), split_words(guess.text)
            tilt = odds * (ANSWER_ODDS if answers else LIKELY_ODDS if likely else 1)
            if talk and self._named(words):
                tilt *= MENTION_ODDS
            if len(callouts) > 1 and self._joiners.isdisjoint(words):
                tilt *= UNJOINED_ODDS
            confidence = _tilted(guess.confidence, tilt)
            meaning.confidence = max(meaning.confidence, confidence)
        return sorted(meanings.values(), key=lambda meaning: -meaning.score)


def _verdict(meanings: list[_Meaning]) -> Utterance | None:
    if not meanings or not meanings[0].worth_asking:
        return None
    best = meanings[0]
    if best.utterance.verdict is not Verdict.ACCEPT:
        return best.utterance
    if best.confidence < SURE:
        return replace(best.utterance, verdict=Verdict.ASK, doubt=Doubt.WHOLE)
    rivals = [m.utterance for m in meanings[1:] if m.score > best.score - CLEAR_LEAD]
    return _doubted(best.utterance, rivals) if rivals else best.utterance


def _tilted(chance: float, odds: float) -> float:
    return chance * odds / (chance * odds + 1 - chance)


def _halved(meanings: list[_Meaning]) -> bool:
    """Whether half a callout fits best. That is seldom all, but is common before a hesitation."""
    halves = (each for each in meanings if each.utterance.doubt is Doubt.MISSING)
    return any(each.score + PARTIAL > meanings[0].score for each in halves)


def _unrivalled(meanings: list[_Meaning]) -> bool:
    best, *rivals = meanings
    return all(best.score - each.score >= CERTAIN_LEAD for each in rivals)


def _doubted(best: Utterance, rivals: list[Utterance]) -> Utterance:
    """Name the doubtful slot, if the rivals differ in nothing else."""
    slots = {_only_difference(best.callouts, rival.callouts) for rival in rivals}
    slot = slots.pop() if len(slots) == 1 else None
    return replace(best, verdict=Verdict.ASK, doubt=Doubt.SLOT if slot else Doubt.WHOLE, slot=slot)


def _only_difference(these: tuple[Callout, ...], those: tuple[Callout, ...]) -> str | None:
    this, that = these[-1], those[-1]
    if these[:-1] != those[:-1] or this.intent != that.intent:
        return None
    slots = {slot for slot, _ in this.slots.items() ^ that.slots.items()}
    return slots.pop() if len(slots) == 1 and slots <= this.slots.keys() else None
