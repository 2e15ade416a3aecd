import json

import pytest

from iris.errors import ModelError
from iris.hearing.recognizers import load_recognizer
from iris.hearing.recognizers.moonshine.network import DECODER, EAR, TOKENIZER, ear_in, model_folder
from tests.support.command import iris
from tests.support.speech import join, speak, write

BRIDGE = [{"intent": "hit", "slots": {"room": "bridge", "count": 3}}]
FORMATS = [("wav", 8_000, 1), ("flac", 96_000, 2), ("ogg", 44_100, 2), ("mp3", 22_050, 1)]


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_format_is_heard_and_a_bad_file_loses_no_others(tmp_path):
    speech = speak("Bridge hit three times. Over.")
    files = [write(tmp_path / f"callout.{kind}", speech, *form) for kind, *form in FORMATS]
    (tmp_path / "notes.wav").write_text("not sound")
    result = iris("hear", "--json", tmp_path / "notes.wav", *files, tmp_path / "absent.wav")
    heard = [(line["file"], line["verdict"], line["commands"]) for line in lines(result)]
    assert heard == [(str(file), "accept", BRIDGE) for file in files]
    assert result.returncode == 1
    assert "notes.wav: is not audio" in result.stderr
    assert "absent.wav: cannot be read" in result.stderr
    assert "Traceback" not in result.stderr


def test_table_talk_is_not_shown(tmp_path):
    sound = join(0.5, speak("My secret word is marmalade"), 3.0, speak("New turn. Over."))
    talk, callout = lines(iris("hear", "--json", write(tmp_path / "table.wav", sound)))
    assert (talk["verdict"], talk["text"], talk["commands"]) == ("ignore", "", [])
    assert callout["commands"] == [{"intent": "new_turn", "slots": {}}]
    assert talk["start"] < talk["end"] < callout["start"] < callout["end"]


def test_push_to_talk_with_another_grammar(tmp_path):
    grammar = tmp_path / "pets.yaml"
    grammar.write_text(
        "language: en\n"
        "intents: {feed: {data: [{sentences: ['feed the {pet}']}]}}\n"
        "lists: {pet: {values: [rabbit, goldfish, tortoise]}}\n"
    )
    order = write(tmp_path / "order.wav", speak("Feed the goldfish"))
    quiet = write(tmp_path / "quiet.wav", join(1.0))
    result = iris("hear", "--grammar", grammar, "--push-to-talk", "--json", order, quiet)
    assert [(line["verdict"], line["commands"]) for line in lines(result)] == [
        ("accept", [{"intent": "feed", "slots": {"pet": "goldfish"}}]),
        ("ignore", []),
    ]


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(ModelError, match=f"has no {DECODER}"):
        load_recognizer("moonshine", tmp_path)


@pytest.fixture
def own_model(tmp_path):
    for file in (model_folder(None) / DECODER, model_folder(None) / TOKENIZER, ear_in(None)):
        (tmp_path / file.name).symlink_to(file)
    return tmp_path


@pytest.mark.parametrize("damaged", [TOKENIZER, DECODER, EAR])
def test_a_damaged_model_is_named(own_model, damaged):
    (own_model / damaged).unlink()
    (own_model / damaged).write_bytes(b"\xff" * 1000)
    with pytest.raises(ModelError, match=f"{damaged} is damaged"):
        load_recognizer("moonshine", own_model)


def test_another_model_needs_its_own_ear(own_model):
    (own_model / EAR).unlink()
    with pytest.raises(ModelError, match=f"{EAR} is missing. docs/hearing.md says how"):
        load_recognizer("moonshine", own_model)
