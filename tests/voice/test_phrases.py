import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.voice.phrases import MAX_CHARACTERS, phrases_of, plain
from iris.voice.speech import Speech


def cut(text):
    return [phrase.text for phrase in phrases_of(Speech(text), 1)]


@pytest.mark.parametrize(
    "phrases",
    [
        ["Deck, two hits.", "Code red."],
        ["Turn four.", "2,400 to go.", "Speed is 1.5 times normal!"],
        ["Dr. Vale is calling.", "Will you answer?"],
        ["If you are in a left turret,", "roll for rapid fire."],
    ],
)
def test_text_is_cut_at_sentences_and_at_long_clauses(phrases):
    assert cut(" ".join(phrases)) == phrases


def test_a_long_sentence_with_no_comma_is_cut_where_a_reader_would_breathe():
    assert cut("The field is closing in and the pirates know where we are.") == [
        "The field is closing in,",
        "and the pirates know where we are.",
    ]


def test_typography_reads_like_plain_typing():
    assert cut("\u201cWe\u2019re *hit*\u201d\u2026\r\n\tCaf\u0065\u0301") == [
        "We're hit...",
        "Café",
    ]


@pytest.mark.parametrize("text", ["", "  ", "...", "[[]] <>", "\N{ROCKET}"])
def test_no_words_make_no_phrases(text):
    assert cut(text) == []


@given(st.text())
def test_nothing_that_a_synthesizer_obeys_survives(text):
    assert not re.search(r"[\[\]<>\x00-\x1f]", plain(text))


@given(st.lists(st.sampled_from(["deck", "and", "two,", "red.", "so", "2,400", "x" * 200])))
def test_every_letter_is_kept_in_order_and_no_phrase_is_long(words):
    phrases = cut(" ".join(words))
    assert re.sub(r"\W", "", "".join(phrases)) == re.sub(r"\W", "", "".join(words))
    assert all(len(phrase) <= MAX_CHARACTERS for phrase in phrases)
