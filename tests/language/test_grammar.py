import subprocess
import sys

import pytest

from iris.errors import FileError
from iris.language.examples import example_findings
from iris.language.grammar import load_grammar
from iris.language.parser import Parser
from iris.language.utterance import Expectation
from tests.support.language import grammar_of, meaning

SHOP = """\
language: en
skip_words: [kindly, if you would]
intents:
  buyFruit:
    data:
      - sentences: ["<want> ({howMany};{Fruit}) [in a {box:wrapping}]"]
        slots: {paid: "no"}
        lists:
          box: {values: [crate, {in: "(paper|brown) bag", out: bag}]}
expansion_rules:
  want: (I'd like|[re]order)
lists:
  howMany: {range: {from: 1, to: 12}}
  Fruit:
    values: [Blood Oranges, {in: "apple[s]", out: apple}, {in: 7-up, out: 7}]
"""


def one_template(template, rest=""):
    head = "language: en\nintents:\n  go:\n    data:\n      - sentences:\n"
    return f'{head}          - "{template}"\n{rest}'


def heard(grammar, text):
    return meaning(Parser(grammar).parse(text, Expectation(addressed=True)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I\u2019d like one apple", "buyFruit Fruit=apple paid=no howMany=1"),
        ("reorder blood oranges 12", "buyFruit Fruit=Blood Oranges paid=no howMany=12"),
        ("order two 7 up in a brown bag", "buyFruit paid=no wrapping=bag Fruit=7 howMany=2"),
        ("kindly order, if you would, ten apples", "buyFruit Fruit=apple paid=no howMany=10"),
        ("order apples", "not_understood"),
    ],
)
def test_hassils_format_works_and_names_keep_their_case(tmp_path, text, expected):
    assert heard(grammar_of(tmp_path, SHOP), text) == expected


def test_a_file_saved_on_windows_is_the_same(tmp_path):
    path = tmp_path / "shop.yaml"
    path.write_text(SHOP.replace("intents:", "Intents:"), encoding="utf-8-sig", newline="\r\n")

    assert heard(load_grammar(path), "order 3 apples") == "buyFruit Fruit=apple paid=no howMany=3"


def test_files_merge_and_share_their_lists(tmp_path):
    (tmp_path / "shop.yaml").write_text(SHOP)
    (tmp_path / "go.yaml").write_text(one_template("throw {Fruit}"))
    grammar = load_grammar(tmp_path / "go.yaml", tmp_path / "shop.yaml")

    assert grammar.intents == {"go", "buyFruit"}
    assert grammar.values("go") == {"Fruit": ("Blood Oranges", "apple", 7)}
    assert heard(grammar, "throw apples") == "go Fruit=apple"


def test_a_list_given_at_run_time_is_plain_text_and_may_be_empty(tmp_path):
    text = one_template("(fly to {place}|play {card})")
    lists = {"place": {"Nova's <Rest> (2)": "rest", "?!": "nowhere"}, "card": {}}
    grammar = grammar_of(tmp_path, text, lists=lists)

    assert heard(grammar, "fly to nova's rest 2") == "go place=rest"
    assert heard(grammar, "fly to") == heard(grammar, "play") == "not_understood"
    assert example_findings(grammar) == []


def test_the_games_grammar_loads_without_the_slow_libraries():
    script = "import sys, iris.cli.parse as p; p.chosen_grammar(None); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert "iris.language.notation" in modules
    assert not {"hassil", "unicode_rbnf"} & set(modules)


DOUBLING = "".join(f"  r{n}: <r{n + 1}> <r{n + 1}>\n" for n in range(20))
CHAIN = "".join(f"  r{n}: a <r{n + 1}>\n" for n in range(2000))


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (one_template("go (left|right"), 6, "never closes its '('. Add ')'."),
        (one_template("go left]"), 6, "has a stray ']'"),
        (one_template("go []"), 6, "is not a valid template"),
        (one_template("[go]"), 6, "can match silence"),
        (one_template("go {plase}", "lists: {place: {values: [a]}}"), 6, "Did you mean 'place'?"),
        (one_template("go <away>"), 6, "no rule <away>"),
        (one_template("go {5..1:n}"), 6, "not a usable range"),
        (one_template("(a;b;c;d;e;f;g)"), 6, "more than 6 items"),
        (one_template("(a|b)" * 30), 6, "more than 1,000 spellings"),
        (one_template("(" * 400 + "a" + ")" * 400), 6, "more than 30 deep"),
        (one_template("go " * 400), 6, "longer than 1,000 characters"),
        (one_template("go", "expansion_rules:\n  a: x <b>\n  b: y <a>"), 9, "<a> -> <b> -> <a>"),
        (one_template("<r0>", f"expansion_rules:\n{DOUBLING}  r20: a"), 17, "5,000 parts"),
        (one_template("<r0>", f"expansion_rules:\n{CHAIN}  r2000: a"), 38, "more than 30 deep"),
        (one_template("<a> " * 20, "expansion_rules:\n  a: " + "x " * 400), 6, "5,000 parts"),
        (one_template("go", "expansion_rule: {}"), 7, "Did you mean 'expansion_rules'?"),
        (one_template("go", "        metadata: {anwser: true}"), 7, "Did you mean 'answer'?"),
        (one_template("go", "        metadata: {missing: way}"), 7, "go has no slot 'way'"),
        (one_template("{1..9:far}", "usual:\n  fare: {from: 1, to: 3}"), 8, "Did you mean 'far'?"),
        (
            one_template("{1..9:far}", "usual:\n  stop.far: {from: 1, to: 3}"),
            8,
            "no slot 'stop.far'",
        ),
        (one_template("go", "lists:\n  a: {wildcard: true}"), 8, "wildcard cannot steer"),
        (one_template("go", "lists:\n  a: {}"), 8, "either 'values' or 'range'"),
        (one_template("go", "lists:\n  a: {range: {from: 0, to: 10000}}"), 8, "9999"),
        (one_template("go", "lists:\n  a: {range: {from: 3, to: 1}}"), 8, "must not be larger"),
        (one_template("go", "lists:\n  a: {values: [(b|c)]}"), 8, "'in' and 'out'"),
        (one_template("go", "lists:\n  a: {values: ['{a}']}"), 8, "{a} uses itself"),
        (one_template("{1..2:n}").replace(": en", ": qq"), 6, "no number words"),
        (one_template("go").replace(": en", ": English"), 1, "such as en or pt-BR"),
        ("language: en", 1, "no intents"),
        ("", 1, "'language' is missing"),
    ],
    ids=lambda value: value[-25:] if isinstance(value, str) else value,
)
def test_a_fault_is_named_with_its_line(tmp_path, text, line, message):
    with pytest.raises(FileError) as caught:
        grammar_of(tmp_path, text)

    finding = caught.value.findings[0]
    assert (finding.path.name, finding.line) == ("grammar.yaml", line)
    assert message in str(finding)


def test_faults_in_several_blocks_are_shown_together(tmp_path):
    with pytest.raises(FileError) as caught:
        grammar_of(tmp_path, one_template("<a>", "      - sentences: ['{b}']"))

    assert [finding.line for finding in caught.value.findings] == [6, 7]


def test_the_example_check_finds_what_is_missing_or_misread(tmp_path):
    rest = """\
          - run
        metadata: {examples: [Go, Fly, Halt]}
  halt:
    data: [{sentences: [halt], metadata: {examples: [Halt]}}]
"""
    findings = example_findings(grammar_of(tmp_path, one_template("go", rest)))

    assert [(finding.line, finding.problem) for finding in findings] == [
        (7, "no example fits this template"),
        (8, "'Fly' is read as nothing, not go"),
        (8, "'Halt' is read as halt, not go"),
    ]
