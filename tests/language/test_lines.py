"""Whole lines of callouts and table talk, against the grammar that the game is played with."""

from pathlib import Path

import pytest

from iris.dialogue.vocabulary import game_grammar
from iris.language.examples import example_findings
from iris.language.grammar import ADDRESS
from iris.language.parser import Parser
from iris.paths import GRAMMARS
from tests.support.language import meaning, spark_grammar

FILES = sorted((Path(__file__).parent / "lines").glob("*.txt"))


def labelled(path):
    expected = None
    for line in path.read_text().splitlines():
        if line.startswith("= "):
            expected = line.removeprefix("= ")
        elif not line.startswith("#"):
            yield line, expected


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_line_gets_its_label(path):
    parser = Parser(spark_grammar())
    lines = dict(labelled(path))

    assert len(lines) > 100
    assert {line: meaning(parser.parse(line)) for line in lines} == lines


def test_every_shipped_template_has_a_working_example():
    grammars = [spark_grammar(), *map(game_grammar, GRAMMARS.glob("referees/*.yaml"))]

    checked = {block.source.document.path for grammar in grammars for block in grammar.blocks}
    assert checked >= set(GRAMMARS.glob("*.yaml")) - {ADDRESS}
    assert [str(fault) for grammar in grammars for fault in example_findings(grammar)] == []
