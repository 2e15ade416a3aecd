"""What she does when she is not sure what she heard."""

import pytest

from iris.language.utterance import Callout, Doubt, Utterance, Verdict
from iris.voice.speech import Cue
from tests.support.crew import drill, under_fire

DECK_TWICE = Callout("hit", {"room": "deck", "count": 2})
GARBLED = "Iris, purple monkey dishwasher"


def doubtful(doubt, *callouts, slot=None):
    return Utterance(Verdict.ASK, callouts=callouts, doubt=doubt, slot=slot)


def test_not_understood_not_allowed_and_ambiguous_sound_different():
    crew = drill()
    assert crew.say(GARBLED) == "I did not catch that."
    assert crew.reply.lines[0].cue is Cue.NOT_UNDERSTOOD
    assert crew.say("Blue neutralized, over").startswith("Sorry, crew. Blue is not in play.")
    assert crew.utter(doubtful(Doubt.WHOLE, Callout("new_turn"))) == "Did you say: new turn?"
    assert crew.state.turn == 1
    assert crew.say("yes").startswith("Turn two.")


@pytest.mark.parametrize(
    ("partial", "question", "answer", "read_back"),
    [
        ("Deck hit, over", "Deck. How many hits?", "twice", "Deck, two hits."),
        ("We took two hits, over", "Two hits. Which room?", "the deck", "Deck, two hits."),
        (
            "Speed piloting, over",
            "Speed piloting. What level?",
            "3",
            "Speed piloting, level three.",
        ),
    ],
)
def test_she_asks_only_for_what_is_missing(partial, question, answer, read_back):
    crew = under_fire(deck=2)
    assert crew.say(partial) == question
    assert crew.say(answer).startswith(read_back)


def test_a_doubtful_stop_is_simply_obeyed():
    crew = under_fire(deck=2)
    assert (crew.utter(doubtful(Doubt.WHOLE, Callout("stop"))), crew.reply.interrupts) == ("", True)


def test_a_doubtful_slot_is_asked_for_and_what_came_before_it_is_kept():
    crew = under_fire(armory=1, deck=3)
    armory = Callout("hit", {"room": "armory", "count": 1})
    assert crew.utter(doubtful(Doubt.SLOT, armory, DECK_TWICE, slot="count")).endswith("hits?")
    assert (crew.board.rooms["armory"], crew.board.rooms["deck"]) == ("orange", "intact")
    crew.say("one")
    assert crew.board.rooms["deck"] == "orange"


def test_two_failures_on_a_slot_fall_back_to_yes_and_no_with_her_best_guess_first():
    crew = under_fire(deck=3)
    crew.say("Deck hit, over")
    heard = crew.utter(doubtful(Doubt.WHOLE, Callout("a_count", {"count": 2})))
    assert heard.endswith("Was it: Deck, two hits?")
    assert crew.say("no") == "Was it: Deck, one hit?"
    assert crew.say("yes").startswith("Deck, one hit. Code orange.")


def test_a_whole_report_can_be_made_by_yes_and_no():
    crew = drill()
    assert crew.say(GARBLED, GARBLED).endswith("Was it: new turn?")
    assert crew.say("no") == "Was it speed piloting?"
    assert crew.say("yes", "no", "yes").startswith("Speed piloting, level two.")


def test_teens_are_asked_about_against_tens():
    crew = drill()
    fifteen = Callout("add_distance", {"distance": 15})
    assert crew.utter(doubtful(Doubt.SLOT, fifteen, slot="distance")) == "Was that 15 or 50?"
    assert "We gain 50" in crew.say("fifty")


def test_a_doubtful_report_that_is_overtaken_is_said_to_be_lost():
    crew = under_fire(deck=2)
    crew.utter(doubtful(Doubt.WHOLE, DECK_TWICE))
    assert crew.say("Speed level one, over").startswith("Not recorded: Deck, two hits.")


def test_guessing_comes_to_an_end():
    crew = drill()
    assert "out of guesses" in crew.say(GARBLED, GARBLED, "no", "no", "no")
    assert crew.conversation.question is None


def test_two_voices_are_never_joined():
    crew = under_fire(deck=2)
    assert crew.utter(doubtful(Doubt.CROWDED, DECK_TWICE)).startswith("One at a time, please.")
    assert crew.board.rooms["deck"] == "intact"


def test_a_missing_closing_word_is_asked_about_once():
    crew = under_fire(deck=2)
    assert crew.say("Deck hit twice") == "Did you say: Deck, two hits?"
    crew.say("no")
    assert crew.say("Deck hit twice") == ""


def test_a_bare_answer_counts_only_after_her_question():
    crew = under_fire(deck=2)
    assert crew.say("two") == crew.say("yes") == ""
    crew.say("Deck hit, over", "Iris, never mind")
    assert crew.say("two") == ""


def test_her_question_outlasts_a_query():
    crew = under_fire(deck=2)
    assert crew.say("Deck hit, over", "Iris, status").endswith("Deck. How many hits?")
    assert crew.say("two").startswith("Deck, two hits.")


def test_a_report_in_place_of_an_answer_is_taken_and_she_says_what_was_not():
    crew = under_fire(deck=2)
    crew.say("Bridge hit once, over")
    assert crew.say("Deck hit once, over").startswith("Not recorded: Bridge, one hit. Deck, one")
    assert (crew.board.rooms["bridge"], crew.board.rooms["deck"]) == ("intact", "orange")


@pytest.mark.parametrize("reply", ["yes", "no", "New turn, over"])
def test_the_rest_of_a_breath_waits_behind_her_question(reply):
    crew = under_fire(deck=2)
    assert crew.say("Bridge hit once, deck hit twice, over").endswith("Bridge, one hit?")
    assert "Deck, two hits. Code red." in crew.say(reply)


def test_a_new_turn_that_was_queued_and_said_again_happens_once():
    crew = drill()
    crew.say("Bridge hit once, new turn, over", "New turn, over")
    assert crew.state.turn == 2


@pytest.mark.parametrize(
    "callout",
    [
        Callout("fly_away"),
        Callout("hit", {"room": "deck"}),
        Callout("hit", {"room": "attic", "count": 1}),
        Callout("hit", {"room": "deck", "count": "1"}),
        Callout("hit", {"room": "deck", "count": True}),
        Callout("hit", {"room": "deck", "count": 10**9}),
        Callout("new_turn", {"extra": 1}),
        Callout("choose_mission", {"mission": "../x"}),
    ],
)
def test_nonsense_from_a_keypad_is_not_understood(callout):
    assert drill().utter(Utterance(Verdict.ACCEPT, callouts=(callout,))) == "I did not catch that."
