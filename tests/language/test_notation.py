"""Her reading of a template, against hassil's own."""

from itertools import permutations, product

import hassil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.language.notation import Measured, NotationError, read_template
from iris.language.patterns import AnyOrder, Choice, Series, Text


def groups(inner):
    several = st.lists(inner, min_size=2, max_size=3)
    return st.one_of(
        several.map(" ".join),
        several.map("".join),
        st.builds(
            lambda parts, mark, brackets: brackets.format(mark.join(parts)),
            several,
            st.sampled_from(["|", " | "]),
            st.sampled_from(["({})", "[{}]"]),
        ),
        several.map(lambda parts: f"x ({';'.join(parts)}) y"),
        inner.map("[{}]".format),
    )


TEMPLATES = st.recursive(st.sampled_from(["go", "s", "it's on", r"a\(b"]), groups, max_leaves=6)


def sentences(pattern):
    match pattern:
        case Text(text):
            return {text}
        case Choice(parts):
            return set().union(*map(sentences, parts))
        case Series(parts):
            return set(map("".join, product(*map(sentences, parts))))
        case AnyOrder(parts):
            return set().union(*(sentences(Series(order)) for order in permutations(parts)))


def tidy(texts):
    return {" ".join(text.split()) for text in texts}


@given(TEMPLATES)
def test_a_template_has_the_sentences_that_hassil_gives_it(template):
    theirs = tidy(hassil.sample_expression(hassil.parse_sentence(template).expression))
    ours = read_template(template, look_up=None)

    assert tidy(sentences(ours.pattern)) == theirs
    assert ours.optional == ("" in theirs)


@given(st.text("ab \\|;()[]{}<>", max_size=12))
def test_any_text_is_read_or_refused_with_a_fix(text):
    try:
        assert read_template(text, lambda name: Measured(Text(name))).parts > 0
    except NotationError as error:
        _problem, fix = error.args
        assert fix.endswith(".")


@pytest.mark.parametrize("text", ["{}", "<>", "go {a[b]}", "(a]", "<a"])
def test_a_broken_bracket_is_refused(text):
    with pytest.raises(NotationError):
        read_template(text, look_up=None)
