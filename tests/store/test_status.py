import json

from iris.store.database import FILE_NAME
from iris.store.store import Store
from tests.support.command import iris
from tests.support.crew import under_fire


def test_status_reads_a_game_that_is_being_played(tmp_path):
    with Store(tmp_path) as store:
        under_fire(store, deck=2).say("Deck hit twice, over")
        fields = json.loads(iris("status", "--state-dir", tmp_path, "--json").stdout)
        text = iris("status", "--state-dir", tmp_path).stdout
    assert (fields["mission"], fields["turn"], fields["distance"]) == ("drill", 2, 600)
    assert fields["rooms"]["deck"] == "red"
    assert "Code red: Deck." in text


def test_status_with_no_game_makes_no_files(tmp_path):
    result = iris("status", "--state-dir", tmp_path / "none", "--json")
    assert json.loads(result.stdout) == {"mission": None, "turn": None, "distance": None}
    assert not (tmp_path / "none").exists()


def test_status_names_a_damaged_file_and_leaves_it(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database, " * 100)
    result = iris("status", "--state-dir", tmp_path)
    assert result.returncode == 1
    assert f"{FILE_NAME} is damaged" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
