"""The listener, when one hearing of a callout differs from another."""

from dataclasses import replace

import pytest

from iris.dialogue.vocabulary import spark_grammar
from iris.hearing.listener import Listener
from iris.hearing.recognition import Guess, Recognition
from iris.language.grammar import load_grammar
from iris.language.utterance import Callout, Verdict
from iris.library import load_library
from iris.paths import GRAMMARS
from tests.support.hearing import BRIDGE, DECK, accepted
from tests.support.speech import join, noise, speak


def test_a_doubt_about_the_first_report_does_not_leave_only_the_second(english, hear, monkeypatch):
    def torn_over_the_deck(*clip):
        heard = recognize(*clip)
        twins = [replace(each, text=each.text.replace("deck", "nexus")) for each in heard.guesses]
        return heard._replace(guesses=(*heard.guesses, *twins), transcript="")

    recognize = english.recognize
    monkeypatch.setattr(english, "recognize", torn_over_the_deck)
    (heard,) = hear(speak("Deck hit two times,"), 0.3, speak("bridge hit three times, over."))
    assert (heard.verdict, len(heard.callouts)) == (Verdict.ASK, 2)


def test_a_second_hearing_is_done_while_she_waits_for_more(english, listener, monkeypatch):
    def unsure_at_first(samples, grammar, expectation, thorough):
        heard = recognize(samples, grammar, expectation, thorough)
        unsure = tuple(replace(each, confidence=0.2) for each in heard.guesses)
        return heard._replace(guesses=heard.guesses if thorough else unsure, crisp=False)

    recognize = english.recognize
    monkeypatch.setattr(english, "recognize", unsure_at_first)
    (heard,) = listener.feed(join(1.0, speak("Deck hit two times. Over."), 0.4))
    assert accepted([heard.utterance]) == [DECK]


def test_a_closing_word_brings_back_a_beginning_that_she_gave_up(english, hear, monkeypatch):
    def deaf_to_halves(*clip):
        heard = recognize(*clip)
        return heard if heard.crisp else Recognition(length=heard.length)

    recognize = english.recognize
    monkeypatch.setattr(english, "recognize", deaf_to_halves)
    heard = hear(speak("Okay, so the bridge was hit,"), 1.5, speak("three times, over."))
    assert accepted(heard) == [BRIDGE]


class TwoMinds:
    """Hears a close call when it is quick, and something else when it is thorough."""

    def __init__(self, second, confidence=0.99):
        self._second, self._confidence = (second,), confidence

    def prepare(self, grammar):
        pass

    def recognize(self, samples, grammar, expectation, thorough=False):
        scores = {"deck hit twice over": 0, "deck hit once over": -2}
        first = tuple(Guess(*each, self._confidence) for each in scores.items())
        return Recognition(self._second if thorough else first, crisp=True)


@pytest.mark.parametrize(
    ("second", "verdict", "slots"),
    [
        (Guess("deck hit once over", 0, 0.99), Verdict.ACCEPT, {"room": "deck", "count": 1}),
        (Guess("deck hit once over", 0, 0.5), Verdict.ACCEPT, DECK.slots),
        (Guess("deck hit over", 0, 0.99), Verdict.ASK, {"room": "deck"}),
        (Guess("deck hit over", 0, 0.8), Verdict.ACCEPT, DECK.slots),
    ],
)
def test_only_a_sure_second_hearing_overturns_the_first(second, verdict, slots):
    listener = Listener(TwoMinds(second), load_grammar(GRAMMARS / "reports.yaml"))
    (heard,) = listener.feed(join(1.0, noise(1, 0.1), 1.0))
    assert (heard.utterance.verdict, heard.utterance.callouts[0].slots) == (verdict, slots)


def test_a_doubtful_second_hearing_outweighs_a_first_that_was_barely_sure():
    recognizer = TwoMinds(Guess("deck hit twice over", 0, 0.5), confidence=0.8)
    listener = Listener(recognizer, load_grammar(GRAMMARS / "reports.yaml"))
    (heard,) = listener.feed(join(1.0, noise(1, 0.1), 1.0))
    assert (heard.utterance.verdict, heard.utterance.callouts) == (Verdict.ASK, (DECK,))


def test_a_callout_is_not_obeyed_if_it_seems_to_be_the_start_of_another(
    english, listener, hear, monkeypatch
):
    def unsure_of_the_whole(*clip):
        heard = recognize(*clip)
        unsure = (replace(g, confidence=0.7) if "turn" in g.text else g for g in heard.guesses)
        return heard._replace(guesses=tuple(unsure), transcript="")

    recognize = english.recognize
    monkeypatch.setattr(english, "recognize", unsure_of_the_whole)
    listener.use(spark_grammar(load_library()))
    (heard,) = hear(speak("Iris, next,"), 1.5, speak("turn."))
    assert (heard.verdict, heard.callouts) == (Verdict.ASK, (Callout("new_turn"),))
