import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicode_rbnf import RbnfEngine

from iris.language.numbers import LARGEST, confusable, spoken
from iris.language.parser import Parser
from tests.support.language import grammar_of, meaning

ENGLISH = RbnfEngine.for_language("en")
GRAMMAR = """
language: en
intents:
  any:
    data: [{sentences: ["take {n}"]}]
  tens:
    data: [{sentences: ["speed {10..90,10:n}"]}]
lists:
  n: {range: {from: -9999, to: 9999}}
"""


@pytest.fixture(scope="module")
def parser(tmp_path_factory):
    return Parser(grammar_of(tmp_path_factory.mktemp("numbers"), GRAMMAR))


@given(st.integers(-LARGEST, LARGEST))
def test_her_english_numbers_are_unicodes(number):
    assert spoken(number) == ENGLISH.format_number(number).text


@given(st.integers(-LARGEST, LARGEST))
def test_she_hears_every_number_as_she_says_it_and_as_it_is_written(parser, number):
    for way in (spoken(number), f"{number}", f"{number:,}"):
        assert meaning(parser.parse(f"take {way}, over")) == f"any n={number}"


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("twenty-seven fifty", 2750),
        ("two thousand seven hundred and fifty", 2750),
        ("twenty seven hundred and fifty", 2750),
        ("a hundred", 100),
        ("a hundred and one", 101),
        ("one fifty", 150),
        ("seven eighty six", 786),
        ("nineteen oh five", 1905),
        ("fifteen hundred", 1500),
        ("a thousand and twelve", 1012),
        ("to hundred for", 204),
        ("minus three", -3),
        ("negative forty-two", -42),
        ("\u22127", -7),
        ("plus 2", 2),
        ("007", 7),
        ("two, um, hundred", 200),
        ("two hundred fifty, no, sixty", 60),
    ],
)
def test_numbers_as_people_say_them(parser, words, number):
    assert meaning(parser.parse(f"take {words}, over")) == f"any n={number}"


@pytest.mark.parametrize("words", ["10000", "123456789", "ten thousand", "two million", "1 2"])
def test_what_is_too_large_or_no_number_is_never_accepted(parser, words):
    assert meaning(parser.parse(f"Iris, take {words}")) in ("missing n: any", "not_understood")


def test_a_number_between_the_steps_of_a_range_is_asked_about(parser):
    assert meaning(parser.parse("speed fifty, over")) == "tens n=50"
    assert meaning(parser.parse("speed fifteen, over")) == "missing n: tens"


@pytest.mark.parametrize(
    ("number", "twins"),
    [(15, (50,)), (-60, (-16,)), (213, (230,)), (1540, (1514, 5040)), (12, ()), (55, ()), (20, ())],
)
def test_teens_and_tens_are_confusable(number, twins):
    assert confusable(number) == twins
