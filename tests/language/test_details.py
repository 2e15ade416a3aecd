import pytest

from iris.errors import FileError
from iris.language.automaton import Automaton
from iris.language.parser import Parser
from tests.support.language import grammar_of, meaning

OVEN = """
language: en
address: {links: [at, for, the, and]}
intents:
  bake:
    data:
      - sentences: [bake]
        metadata:
          details: ["{0..999:heat} degrees", "{0..999:time} [minutes]", gently]
"""


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("bake, over", "bake"),
        ("bake at ninety degrees and for ten minutes, over", "bake heat=90 time=10"),
        ("for ten minutes gently bake at ninety degrees, over", "bake heat=90 time=10"),
        ("bake at ninety five degrees, over", "bake heat=95"),
        ("bake for fifty minutes, over", "bake time=50"),
        ("bake ten minutes, no, twenty, over", "bake time=20"),
        ("bake ten minutes twenty minutes, over", "ignore"),
        ("bake the, over", "ignore"),
        ("ninety degrees, over", "ignore"),
    ],
)
def test_details_come_in_any_order_and_fill_each_slot_once(tmp_path, line, meant):
    assert meaning(Parser(grammar_of(tmp_path, OVEN)).parse(line)) == meant


def test_a_recognizer_is_offered_details_and_links(tmp_path):
    automaton = Automaton(grammar_of(tmp_path, OVEN))
    after = automaton.step(automaton.start(), "bake")
    assert {"at", "gently", "ninety", "over"} <= automaton.next_words(after)
    assert [automaton.is_aside(after, word) for word in ("at", "gently", "ninety")] == [
        True,
        True,
        False,
    ]
    assert "over" not in automaton.next_words(automaton.step(after, "at"))


def test_a_grammar_includes_its_neighbour(tmp_path):
    (tmp_path / "oven.yaml").write_text(OVEN)
    assert grammar_of(tmp_path, "{language: en, includes: [oven.yaml]}").intents == {"bake"}


@pytest.mark.parametrize(
    ("name", "problem"),
    [("grammar.yaml", "includes another"), ("../oven.yaml", "includes"), ("no.yaml", "no.yaml")],
)
def test_only_a_neighbour_with_no_includes_of_its_own_is_included(tmp_path, name, problem):
    with pytest.raises(FileError, match=problem):
        grammar_of(tmp_path, f"{{language: en, includes: [{name}]}}")
