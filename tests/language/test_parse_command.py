import json

from tests.support.command import iris

GRAMMAR = "language: en\nintents: {Wave: {data: [{sentences: ['wave {1..3:Times} times']}]}}"


def test_each_line_in_gives_one_json_line_out():
    lines = "\ufeffDeck hit twice. Over.\r\n\r\npass it over\r\ndeck hit, over"

    result = iris("parse", "--json", stdin=lines)

    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {
            "text": "Deck hit twice. Over.",
            "verdict": "accept",
            "commands": [{"intent": "hit", "slots": {"room": "deck", "count": 2}}],
        },
        {"text": "", "verdict": "ignore", "commands": []},
        {"text": "pass it over", "verdict": "ignore", "commands": []},
        {
            "text": "deck hit, over",
            "verdict": "ask",
            "commands": [{"intent": "hit", "slots": {"room": "deck"}}],
            "doubt": "missing",
            "slot": "count",
        },
    ]


def test_another_grammar_with_the_button_held_reads_plainly(tmp_path):
    path = tmp_path / "wave.yaml"
    path.write_text(GRAMMAR)

    lines = "wave two times\nwave four times\nbow\n"
    result = iris("parse", "--grammar", path, "--push-to-talk", stdin=lines)

    assert result.stdout.splitlines() == [
        "accept  Wave(Times=2)",
        "ask     Wave() [missing: Times]",
        "ask     [not understood]",
    ]


def test_a_broken_grammar_is_one_message_with_its_place(tmp_path):
    path = tmp_path / "wave.yaml"
    path.write_text(GRAMMAR.replace("{1..3:Times}", "<often>"))

    result = iris("parse", "--grammar", path)

    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == f"iris: {path}:2: no rule <often>. Add it under expansion_rules.\n"
