"""Reports that disagree with her record."""

import pytest

from iris.spark import commands as do
from iris.spark import doubts, refusals
from iris.spark.doubts import doubt_of
from iris.spark.engine import step
from iris.spark.ship import Code, Room, Side
from iris.spark.state import Loss
from tests.support.spark import Game, under_attack


@pytest.fixture
def game():
    """Two impacts await the Bridge, a ship approaches, and there is some damage."""
    danger = {"cause": "rocks", "impacts": 2, "room": "bridge"}
    return Game(
        start={"rooms": {"deck": "destroyed", "cargo bay": "orange"}, "thrusters": {"left": 1}},
        story=[
            {"when": {"turn": 1}, "danger": danger},
            {"when": {"turn": 2}, "enemies": {"power": 1}},
        ],
    ).turn()


@pytest.mark.parametrize(
    ("command", "doubt"),
    [
        (do.Hit(Room.BRIDGE, 2), None),
        (do.Hit(Room.ARMORY, 0), None),
        (do.Hit(Room.ARMORY, 1), doubts.NotFiredAt(Room.ARMORY)),
        (do.Hit(Room.BRIDGE, 3), doubts.MoreHitsThanShots(Room.BRIDGE, 3, 2)),
        (do.Hit(Room.NEXUS, 3), doubts.Fatal(Room.NEXUS, Loss.NEXUS)),
        (do.SetRoom(Room.COCKPIT, Code.DESTROYED), doubts.Fatal(Room.COCKPIT, Loss.COCKPIT)),
        (do.SpeedPiloting(6), None),
        (do.SpeedPiloting(7), doubts.HighLevel(7)),
        (do.RepairRoom(Room.ENGINE_ROOM, 2), doubts.MeantTheOther(do.RepairThruster(Side.LEFT, 2))),
        (do.RepairThruster(Side.RIGHT, 1), doubts.MeantTheOther(do.RepairRoom(Room.CARGO_BAY, 1))),
        (do.NewTurn(), doubts.RoomsUnanswered((Room.BRIDGE,))),
    ],
)
def test_doubts(game, command, doubt):
    assert doubt_of(game.state, command) == doubt


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (do.Hit(Room.DECK, 1), refusals.RoomIsGone(Room.DECK, Room.NEXUS)),
        (do.RepairRoom(Room.DECK, 1), refusals.RoomIsGone(Room.DECK, Room.NEXUS)),
        (do.RepairRoom(Room.ARMORY, 1), refusals.RoomIsIntact(Room.ARMORY)),
        (do.SpeedPiloting(10), refusals.OutOfRange(0, 9)),
        (do.SetThruster(Side.LEFT, 4), refusals.OutOfRange(0, 3)),
        (do.PutBack("mauve"), refusals.NeverSeen("mauve")),
        (do.Answer("yes"), refusals.NotAnOption(())),
    ],
)
def test_refusals(game, command, refusal):
    assert (doubt_of(game.state, command), step(game.state, command)) == (None, refusal)


def test_a_repeated_report_is_questioned(game):
    hit, piloting = do.Hit(Room.BRIDGE, 1), do.SpeedPiloting(2)
    game.tell(hit, piloting)
    assert doubt_of(game.state, hit) == doubts.SameHitAgain(Room.BRIDGE, 1)
    assert doubt_of(game.state, do.OffensivePiloting(1)).first.level == 2


def test_a_kill_needs_a_ship_in_range(game):
    [color] = game.colors
    assert doubt_of(game.state, do.Neutralized(color)) == doubts.StillApproaching(color)
    assert step(game.state, do.Neutralized("mauve")) == refusals.NotInPlay("mauve", (color,))


def test_a_late_hit_is_accepted_without_a_question():
    game = under_attack({"power": 1})
    [room] = game.board.under_fire
    assert doubt_of(game.tell(do.AllClear()).state, do.Hit(room, 1)) is None


def test_losing_a_room_that_the_mission_requires_is_fatal():
    game = Game(goals={"lens": {"text": "Keep it", "required": True, "keep": "observatory"}})
    hit = do.Hit(Room.OBSERVATORY, 3)
    assert doubt_of(game.state, hit) == doubts.Fatal(Room.OBSERVATORY, Loss.GOAL)
    assert game.tell(hit).state.outcome.goal == "Keep it"
