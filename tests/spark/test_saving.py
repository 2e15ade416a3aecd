import json
from pathlib import Path

import pytest

from iris.spark import commands as do
from iris.spark.engine import board_of, step
from iris.spark.rolls import roll
from iris.spark.saving import NewerSave, UnreadableSave, dump_state, load_state

# Written by the first release. Never write it again: every later release must open it.
FIRST_RELEASE = (Path(__file__).parent / "saves" / "format-1.json").read_text()


def contains(whole, part):
    if isinstance(part, dict):
        return all(key in whole and contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return all(map(contains, whole, part, strict=True))
    return whole == part


def test_a_save_from_the_first_release_opens_whole_and_plays_on():
    state = load_state(FIRST_RELEASE)
    assert contains(json.loads(dump_state(state))["state"], json.loads(FIRST_RELEASE)["state"])
    board = board_of(step(state, do.NewTurn()).state)
    assert (board.mission, board.turn, board.distance) == ("The Last Lantern", 9, 2700)


def test_rolls_are_the_same_in_every_release():
    assert roll(417, 3, "wear/left") == pytest.approx(0.398563686084, abs=1e-12)


def test_a_later_format_is_told_from_damage():
    with pytest.raises(NewerSave):
        load_state('{"format": 2, "state": {}}')


@pytest.mark.parametrize("text", ["", "[]", "{}", FIRST_RELEASE[:500]], ids=len)
def test_damage_is_named(text):
    with pytest.raises(UnreadableSave, match="damaged"):
        load_state(text)
