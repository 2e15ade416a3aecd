"""What works in every game, shown on Spark Riders and on a game that she has never met."""

from functools import cached_property

import pytest

from iris.dialogue.conversation import Conversation
from iris.dialogue.game import Game
from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import saying
from iris.dialogue.reply import Ending
from iris.dialogue.vocabulary import game_grammar
from iris.language.parser import Parser
from iris.language.utterance import Doubt
from iris.store.store import Store
from tests.support.crew import Crew, drill, parser_for, shipped_grammar, under_fire

DOUBLING = """
language: en
intents:
  double:
    data:
      - sentences: ["double {1..500:amount}"]
        metadata: {examples: [Double twenty]}
      - sentences: [double]
        metadata: {missing: amount, examples: [Double]}
  number:
    data:
      - sentences: ["{0..999:number}"]
        metadata: {answer: true, examples: [Ten]}
"""


class Doubling(Game):
    id = "car-wars"
    phrases = Phrasebook()

    def __init__(self, folder):
        self.file = folder / "doubling.yaml"
        self.file.write_text(DOUBLING)

    @cached_property
    def grammar(self):
        return game_grammar(self.file)

    def open(self):
        return saying("Doubling.")

    def handle(self, callout):
        return saying(str(2 * callout.slots["amount"])) if callout.intent == "double" else None

    def suggested(self):
        return ["double"]


def test_another_game_plugs_in_and_leaves_the_spark_untouched(tmp_path):
    crew = Crew(others=[Doubling(tmp_path)], mission="tutorial", riders=2)
    crew.say("New turn, over")
    history = crew.store.history
    assert crew.say("Iris, referee Car Wars") == "Doubling."
    assert crew.board is None
    assert crew.say("New turn, over") == ""
    assert crew.say("Double twenty one, over") == "42"
    assert crew.say("Repeat, over") == "42"
    assert crew.say("Iris, double") == "What was the amount?"
    assert crew.say("nine hundred") == "That number does not fit. What was the amount?"
    assert crew.say("eight") == "16"
    assert "Double twenty." in crew.say("Iris, what can I say?")
    assert "Turn one" in crew.say("Iris, back to the Spark")
    assert crew.store.history == history


def test_a_game_can_stand_alone(tmp_path):
    conversation = Conversation([Doubling(tmp_path)], Store(None))
    assert conversation.open().lines[0].text == "Doubling."
    reply = conversation.hear(Parser(conversation.grammar).parse("Iris, back to the Spark"))
    assert reply.lines[0].text == "I cannot switch to Spark Riders from here."


def test_table_talk_gets_no_reaction():
    crew = under_fire(deck=2)
    for line in ("if the deck is hit twice we're done", "yes", "done", "over", "next", "ready"):
        assert crew.say(line) == ""
    assert crew.state.turn == 2


@pytest.mark.parametrize("words", ["hello", "hi", "thank you", "thanks"])
def test_a_courtesy_gets_a_varied_answer_and_leaves_her_question_open(words):
    crew = under_fire(cockpit=3)
    question = crew.say("Cockpit hit three times, over")
    assert crew.say(f"{words}, over") == ""
    first, second = crew.say(f"Iris, {words}"), crew.say(f"Iris, {words}")
    assert first != second
    assert all(heard.endswith(f". {question}") for heard in (first, second))
    assert "the mission is lost" in crew.say("yes")


@pytest.mark.parametrize("aside", ["Iris, thanks", "Iris, louder"])
def test_a_bare_choice_still_counts_after_a_word_in_passing(aside):
    fork = {"text": "Canyon, or highway?", "options": [{"word": "canyon"}, {"word": "highway"}]}
    crew = drill(story={"when": {"turn": 1}, "ask": fork})
    assert crew.say(aside, "canyon") == "Understood: canyon."


@pytest.mark.parametrize("words", ["yes", "no", "wait", "damage report", "deck hit"])
def test_a_courtesy_never_outranks_the_rest_of_the_line(words):
    parser = parser_for(shipped_grammar())
    meant = parser.parse(f"Iris, {words}").callouts
    for line in (f"Iris, {words}, thank you", f"Iris, hello, {words}"):
        polite = parser.parse(line)
        assert (polite.callouts, polite.doubt is Doubt.WHOLE) == (meant, False)


def test_repeat_outlasts_a_mishearing_and_a_change_of_volume():
    crew = under_fire(deck=2)
    turn = crew.heard
    crew.say("Iris, purple monkey dishwasher", "Iris, louder", "Iris, wait")
    assert crew.say("Repeat, over") == turn
    assert crew.say("Repeat, over") == turn


def test_a_repeat_does_not_wind_the_lights_back():
    crew = under_fire(deck=2)
    crew.say("Repeat, over")
    assert all(line.board == crew.board for line in crew.reply.lines)


def test_stop_wait_and_skip_cut_her_off():
    crew = under_fire(deck=2)
    turn = crew.heard
    assert (crew.say("Iris, stop"), crew.reply.interrupts) == ("", True)
    assert (crew.say("Iris, wait"), crew.reply.interrupts) == ("Standing by.", True)
    assert crew.say("Iris, go on") == turn
    assert (crew.say("Iris, skip"), crew.reply.interrupts) == ("Deck, two impacts.", True)
    assert crew.say("All clear, over", "Iris, skip") == "Crew, your move."


def test_a_pause_ignores_everything_but_resume():
    crew = under_fire(deck=2)
    crew.say("Iris, pause")
    assert crew.conversation.paused
    for line in ("Deck hit once, over", "Iris, status", "Iris, gibberish", "Iris, shut down"):
        assert crew.say(line) == ""
    assert crew.say("Iris, resume").endswith("Deck, two impacts.")
    assert not crew.conversation.paused
    assert crew.board.rooms["deck"] == "intact"


def test_volume_and_pace_are_remembered_and_never_reach_silence(tmp_path):
    with Store(tmp_path) as store:
        crew = Crew(store)
        assert crew.say(*["Iris, quieter"] * 9).startswith("This is my quietest.")
        crew.say("Iris, louder", "Iris, speak faster", "Iris, faster", "Iris, slower")
        crew.say("Iris, brief mode")
    with Store(tmp_path) as store:
        preferences = Crew(store).conversation.preferences
    assert (preferences.volume, preferences.pace, preferences.brief) == (0.3, 1.15, True)


def test_a_preference_out_of_range_is_refused():
    with pytest.raises(ValueError, match="volume"):
        Crew().conversation.prefer(volume=0)


@pytest.mark.parametrize("powers_off", [False, True])
def test_shutting_down_is_confirmed(powers_off):
    crew = Crew(powers_off=powers_off)
    crew.say("Iris, shut down", "Iris, shut down", "no")
    assert crew.reply.ending is None
    assert ("unplug" in crew.say("Iris, shut down", "yes")) == powers_off
    assert crew.reply.ending is Ending.SHUT_DOWN


def test_the_button_shuts_down_with_no_question_even_in_a_pause():
    crew = Crew()
    crew.say("Iris, pause")
    assert crew.conversation.shut_down().ending is Ending.SHUT_DOWN


def test_help_suits_the_phase():
    assert "Deck hit two times." in under_fire(deck=1).say("Iris, what can I say?")
    assert "New turn." in drill().say("Iris, help")
    assert "Random mission." in Crew().say("Iris, help")
