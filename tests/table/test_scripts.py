import shutil
from pathlib import Path

import pytest

from iris import paths
from iris.dialogue.riders.menu import Presets
from tests.support.script import perform

HERE = Path(__file__).parent


@pytest.mark.parametrize("script", sorted(HERE.glob("scripts/*.txt")), ids=lambda path: path.stem)
def test_script(script, tmp_path):
    missions = paths.config_dir() / "missions"
    missions.mkdir(parents=True)
    shutil.copy(HERE / "range.yaml", missions)
    perform(script.read_text(), tmp_path, Presets("range", riders=2, seed=1))
