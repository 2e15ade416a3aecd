from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.language.parser import MAX_CHARACTERS, Parser
from iris.language.utterance import TABLE_TALK, Callout, Expectation, Verdict
from tests.support.language import grammar_of, meaning, spark_grammar

GAME = """
language: en
intents:
  agree:
    data:
      - sentences: ["yes"]
        metadata: {answer: true}
  halt:
    data:
      - sentences: [stop]
        metadata: {named: true}
  paint:
    data:
      - sentences: ["paint it {shade}"]
  move:
    data:
      - sentences: ["move {1..99:first} [{1..99:second}]"]
lists:
  shade: {values: [marine, maroon, marina]}
"""


@cache
def spark():
    return Parser(spark_grammar())


@pytest.fixture
def game(tmp_path):
    return Parser(grammar_of(tmp_path, GAME))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("deck hit, over", "missing count: hit room=deck"),
        ("Iris, hit twice", "missing room: hit count=2"),
        ("target neutralized, over", "missing color: neutralized"),
        ("Iris speed piloting", "missing level: speed"),
        ("all right, thruster repaired level two, over", "missing side: thruster level=2"),
        ("red is down and deck hit, over", "missing count: neutralized color=red; hit room=deck"),
        ("deck hit eleven times, over", "missing count: hit room=deck"),
        ("deck hit twenty-two times, over", "missing count: hit room=deck"),
        ("deck hit -2 times, over", "missing count: hit room=deck"),
        ("Iris, speed piloting level 1,000,003", "missing level: speed"),
        ("Iris, speed piloting level 2.5", "not_understood"),
        ("Iris, deck hit ten times and red is down", "not_understood"),
        ("Iris, fetch my slippers", "not_understood"),
        ("hey Iris tell me a joke", "not_understood"),
        ("Iris two hits", "missing room: hit count=2"),
        ("Iris can you sing", "not_understood"),
        ("Iris, is it raining?", "not_understood"),
        ("Iris, the deck was not hit twice", "not_understood"),
        ("Iris no new turn", "not_understood"),
        ("Iris?", "not_understood"),
        ("Deck hit twice? Over.", "whole: hit room=deck count=2"),
        ("new turn, new turn, over", "whole: new_turn; new_turn"),
    ],
)
def test_she_asks_rather_than_guesses(line, expected):
    assert meaning(spark().parse(line)) == expected


def test_an_answer_counts_only_just_after_her_question(game):
    asked = Expectation(answers=frozenset({"agree"}))

    for line in ("yes", "um, yes please", "Iris, yes", "yes, Iris", "yes, over", "yes?"):
        assert meaning(game.parse(line, asked)) == "agree"
    assert game.parse("yes") == game.parse("yes, over") == TABLE_TALK
    assert game.parse("yes I think so", asked) == game.parse("stop", asked) == TABLE_TALK


def test_an_everyday_word_needs_her_name_unless_she_expects_it(game):
    assert meaning(game.parse("Iris, stop")) == "halt"
    assert game.parse("stop, over") == TABLE_TALK
    assert meaning(game.parse("stop", Expectation(answers=frozenset({"halt"})))) == "halt"
    assert meaning(game.parse("stop, over", Expectation(likely=(Callout("halt"),)))) == "halt"
    assert game.parse("stop", Expectation(likely=(Callout("halt"),))) == TABLE_TALK


def test_an_awaited_callout_with_no_closing_word_is_asked_about():
    waiting = Expectation(awaited=(Callout("hit", {"room": "deck"}),))

    assert meaning(spark().parse("deck hit twice", waiting)) == "unclosed: hit room=deck count=2"
    assert meaning(spark().parse("deck hit twice, over", waiting)) == "hit room=deck count=2"
    assert spark().parse("bridge hit twice", waiting) == TABLE_TALK
    assert spark().parse("deck hit", waiting) == TABLE_TALK


def test_with_the_button_held_everything_is_meant_for_her(game):
    held = Expectation(addressed=True)

    assert meaning(game.parse("stop", held)) == "halt"
    assert meaning(game.parse("Iris, paint it maroon, over", held)) == "paint shade=maroon"
    assert meaning(game.parse("pass the salt", held)) == "not_understood"
    assert game.parse(" ... ", held) == TABLE_TALK


def test_a_near_word_is_mended_only_when_one_meaning_is_near(game):
    assert meaning(game.parse("paint it marooon, over")) == "paint shade=maroon"
    assert meaning(game.parse("Iris, paint it marin")) == "not_understood"
    assert game.read("paint it marooon, over") == TABLE_TALK


def test_words_with_two_meanings_are_asked_about(game):
    assert meaning(game.parse("move five six, over")) == "move first=5 second=6"
    assert game.parse("move twenty one, over").verdict is Verdict.ASK


def test_a_correction_replaces_a_whole_number(game):
    assert meaning(game.parse("move ninety nine nine, no, 3 4, over")) == "move first=3 second=4"
    assert meaning(game.parse("move 21, no, three, over")) == "move first=3"


def test_a_line_longer_than_a_breath_is_ignored():
    padded = f"Iris, new turn{' ' * MAX_CHARACTERS}is what you must not say"

    assert spark().parse(padded) == spark().read(padded) == TABLE_TALK
    assert spark().parse(f"{'um ' * 70}new turn, over") == TABLE_TALK


@given(st.text())
def test_any_text_gets_a_verdict_and_table_talk_keeps_none(text):
    utterance = spark().parse(text)

    assert utterance.verdict is not Verdict.IGNORE or utterance == TABLE_TALK


CALLOUTS = st.sampled_from(
    [
        "the engine room was hit two times",
        "target gray neutralized",
        "left thruster repaired level 3",
    ]
)


@given(CALLOUTS, st.integers(0, 7), st.sampled_from(["uh", "um", "you know", "let me see"]))
def test_a_filler_anywhere_changes_nothing(callout, place, filler):
    words = callout.split()
    words.insert(place, filler)

    assert spark().parse(f"{' '.join(words)} over").callouts == (
        spark().parse(f"{callout} over").callouts[0],
    )


@given(CALLOUTS, st.integers(0, 7), st.sampled_from(["not", "never", "if", "didn't", "said"]))
def test_a_negation_or_condition_anywhere_stops_a_callout(callout, place, word):
    words = callout.split()
    words.insert(place, word)

    assert spark().parse(f"{' '.join(words)} over") == TABLE_TALK


@given(CALLOUTS, st.integers(2, 7), CALLOUTS, st.sampled_from(["no", "sorry", "no wait", "I mean"]))
def test_starting_again_leaves_only_the_second_try(first, length, second, signal):
    line = f"{' '.join(first.split()[:length])} {signal} {second} over"

    assert meaning(spark().parse(line)) == meaning(spark().parse(f"{second} over")) != "ignore"
