from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.language.automaton import Automaton
from iris.language.parser import Parser
from iris.language.utterance import NOTHING_EXPECTED, Callout, Expectation
from iris.language.words import JOIN, split_digits, split_words
from tests.support.language import grammar_of, spark_grammar


@cache
def spark():
    return Automaton(spark_grammar())


@cache
def parser():
    return Parser(spark_grammar())


def walk(text, expectation=NOTHING_EXPECTED, automaton=None):
    automaton = automaton or spark()
    state = automaton.start(expectation)
    for part in (part for word in split_words(text) for part in split_digits(word)):
        assert (part in automaton.next_words(state)) == bool(automaton.step(state, part))
        state = automaton.step(state, part)
    return state


@pytest.mark.parametrize(
    "text",
    [
        "Armory hit two times. Over.",
        "Iris, target gray neutralized",
        "okay so were ready for a new turn, done",
        "deck, um, hit, you know, 2 times and red is down, over",
        "deck hit twice, no wait, the bridge, over",
        "speed, sorry, offensive level two, make that three, over",
        "Iris, add 1,200 units",
        "deck hit fourteen times, over",
    ],
)
def test_it_admits_callouts_as_people_say_them(text):
    assert spark().accepts(walk(text))
    assert parser().read(text).callouts


def test_it_offers_no_second_spellings():
    assert not walk("target blew")


@pytest.mark.parametrize("text", ["", "Iris", "deck hit twice", "game over", "three, over"])
def test_it_does_not_end_on_anything_else(text):
    assert not spark().accepts(walk(text))


def test_it_follows_what_she_expects():
    awaiting = Expectation(awaited=(Callout("hit"),))

    assert spark().accepts(walk("three", Expectation(answers=frozenset({"a_count"}))))
    assert spark().accepts(walk("deck hit twice", Expectation(addressed=True)))
    assert spark().accepts(walk("deck hit twice", awaiting))
    assert not spark().accepts(walk("red is down", awaiting))


def test_slot_values_do_not_multiply_states():
    assert walk("the deck was hit twice") == walk("the bridge was hit once")


def test_an_aside_is_a_word_that_no_template_wants_here():
    assert spark().is_aside(walk("deck"), "um")
    assert spark().is_aside(walk("deck hit"), "sorry")
    assert not spark().is_aside(walk(""), "right")


@given(st.randoms(use_true_random=False))
def test_every_path_without_a_correction_means_something_to_the_parser(random):
    automaton, words = spark(), []
    state = automaton.start()
    while len(words) < 25 and not automaton.accepts(state):
        choices = automaton.next_words(state)
        plain = sorted(word for word in choices if not automaton.is_aside(state, word))
        plain = sorted(set(plain) - {"no", "sorry", "wait"})
        if not plain:
            return
        words.append("over" if "over" in plain else random.choice(plain))
        state = automaton.step(state, words[-1])

    text = " ".join(words).replace(f" {JOIN}", "")
    assert not automaton.accepts(state) or parser().read(text).callouts


def test_the_words_and_pairs_cover_every_example_as_it_is_spoken():
    vocabulary, pairs = spark().vocabulary(), spark().word_pairs()

    for block in spark_grammar().blocks:
        for example in block.examples:
            words = split_words(f"Iris, {example}, over")
            assert set(words) <= vocabulary
            assert set(pairwise(("", *words, ""))) <= pairs
    assert vocabulary.isdisjoint({"2", "grey", "too"})
    assert ("deck", "deck") not in pairs


def test_another_language_brings_its_own_address(tmp_path):
    text = """
language: ko
address: {names: [아이리스], closings: [이상]}
intents: {next: {data: [{sentences: ["차례 {1..2:n}"]}]}}
"""
    grammar = grammar_of(tmp_path, text)
    automaton = Automaton(grammar)

    assert automaton.vocabulary() == {"아이리스", "이상", "차례", "일", "이"}
    assert automaton.accepts(walk("차례 이 이상", automaton=automaton))
    assert Parser(grammar).parse("차례 이 이상").callouts == (Callout("next", {"n": 2}),)
    assert not Parser(grammar).parse("차례 이 over").callouts
