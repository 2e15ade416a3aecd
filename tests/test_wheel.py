"""IRIS as it is installed: far from the checkout, with only what the wheel carries."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from iris import paths
from tests.support.command import iris


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=Path(__file__).parent.parent, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    shutil.unpack_archive(wheel, folder / "site", "zip")
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)


def test_the_shipped_files_come_from_the_wheel(site):
    checked = iris("check")
    assert checked.returncode == 0
    for folder in ("grammars", "missions", "hardware"):
        assert str(site / "iris" / "shipped" / folder) in checked.stdout


def test_the_demo_plays_a_mission_to_its_score_and_saves_nothing():
    demo = iris("demo", "--audio-out", "game.wav")
    assert (demo.returncode, demo.stderr) == (0, "")
    assert "Mission complete." in demo.stdout
    assert "You score" in demo.stdout
    assert "game over" not in demo.stdout  # the crew's table talk
    assert soundfile.info("game.wav").duration > 120
    assert not paths.state_dir().exists()
