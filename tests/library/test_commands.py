import json

import pytest

from iris import paths
from iris.cli import main
from tests.support.command import iris


def test_missions_are_listed_and_a_broken_one_is_named():
    folder = paths.config_dir() / "missions"
    folder.mkdir(parents=True)
    (folder / "bad.yaml").write_text("title: Bad\n")
    result = iris("missions", "--json")
    ids = [mission["id"] for mission in json.loads(result.stdout)]
    assert (result.returncode, ids[0], len(ids)) == (0, "tutorial", 9)
    assert "bad.yaml:1: 'summary' is missing" in result.stderr


def test_everything_shipped_passes_the_check():
    result = iris("check")
    assert (result.returncode, result.stderr) == (0, "")
    assert {"(mission)", "(grammar)", "(rig)"} <= set(result.stdout.split())


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.yaml", "title: A\nsummary: B\ndistanse: 900\n", ":3: unknown key 'distanse'"),
        ("a.yaml", "cards:\n- phrase: zap\n  repair: lots\n", ":3: repair cannot be 'lots'"),
        ("a.yaml", "language: en\nintents:\n  go:\n    data:\n    - sentences: ['{x}']\n", ":5:"),
        ("a.toml", "unlock_all = true\nvoyce = 'piper'\n", ":2: unknown key 'voyce'"),
        ("a.toml", "button = 4\n[leds]\nstatus = 99\n", ":3:"),
    ],
)
def test_check_knows_each_kind_of_file(tmp_path, capsys, name, text, words):
    (tmp_path / name).write_text(text)
    assert main(["check", str(tmp_path / name)]) == 1
    assert f"{name}{words}" in capsys.readouterr().err


def test_a_folder_with_nothing_to_check_is_an_error(tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    assert main(["check", str(tmp_path / "empty")]) == 1
    assert "has no YAML or TOML files" in capsys.readouterr().err


def test_a_plain_hassil_grammar_needs_no_examples(tmp_path):
    path = tmp_path / "lamp.yaml"
    path.write_text("language: en\nintents:\n  lamp:\n    data:\n    - sentences: ['lamp on']\n")
    assert main(["check", str(path)]) == 0


def test_simulate_prints_json_and_draws(tmp_path, capsys):
    plot = tmp_path / "plot.svg"
    options = f"--mission random-short-417 --riders 1 --difficulty HARD --games 20 --plot {plot}"
    assert main(["simulate", *options.split(), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["win_rate"] == (20 - sum(result["losses"].values())) / 20
    assert (result["riders"], result["difficulty"]) == (2, "hard")
    assert 5 <= result["median_turns"] <= 12
    assert "Cockpit destroyed" in plot.read_text()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--mission", "nowhere"], "there is no mission 'nowhere'"),
        (["--mission", "gone.yaml"], "gone.yaml: cannot be read"),
        (["--mission", "hound", "--plot", "plot.doc"], ".png"),
    ],
)
def test_simulate_explains_bad_options(capsys, options, words):
    assert main(["simulate", *options]) == 1
    assert words in capsys.readouterr().err
