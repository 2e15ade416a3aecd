"""A save of every format there has been must open whole. Never regenerate these files."""

import json
from pathlib import Path

import pytest

from iris.store.database import FILE_NAME, FORMAT_VERSION
from iris.store.store import Store
from tests.support.command import iris
from tests.support.crew import Crew

SAVES = Path(__file__).parent / "saves"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_an_old_save_opens_whole_and_can_be_played_and_undone(tmp_path, version):
    (SAVES / f"format-{version}.sqlite3").copy(tmp_path / FILE_NAME)
    expected = json.loads((SAVES / f"format-{version}.json").read_text())
    status = json.loads(iris("status", "--state-dir", tmp_path, "--json").stdout)
    assert expected["status"].items() <= status.items()
    with Store(tmp_path) as store:
        assert {key: dict(best) for key, best in store.records.items()} == expected["records"]
        assert expected["preferences"].items() <= dict(store.preferences).items()
        assert len(store.history) == expected["moments"]
        crew = Crew(store)
        assert crew.say("yes").endswith(("shot.", "shots."))
        crew.say(*["New turn, over"] * 40)
        assert crew.state.outcome
        crew.say(*["Undo, over"] * len(store.history))
        assert (len(store.history), crew.state.turn) == (1, 0)
