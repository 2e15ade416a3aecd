import pytest

from iris.spark import commands as do
from iris.spark import events
from iris.spark.events import Cause
from iris.spark.record import turns_to_repair
from iris.spark.score import Merit, Star, score_of
from iris.spark.ship import Code, Difficulty, Phase, Room, Side
from iris.spark.state import Loss
from tests.support.spark import Game


@pytest.mark.parametrize(
    ("hits", "code"),
    [([1], Code.ORANGE), ([2], Code.RED), ([1, 1], Code.RED), ([2, 5], Code.DESTROYED)],
)
def test_damage_adds_up(hits, code):
    game = Game().tell(*(do.Hit(Room.ARMORY, count) for count in hits))
    assert game.board.rooms[Room.ARMORY] is code


@pytest.mark.parametrize(("level", "code"), [(0, Code.RED), (1, Code.ORANGE), (5, Code.INTACT)])
def test_each_repair_level_removes_one_damage(level, code):
    game = Game().tell(do.Hit(Room.DECK, 2), do.RepairRoom(Room.DECK, level))
    assert game.board.rooms[Room.DECK] is code


@pytest.mark.parametrize(
    ("rooms", "loss"),
    [
        ([Room.COCKPIT], Loss.COCKPIT),
        ([Room.NEXUS], Loss.NEXUS),
        ([Room.CARGO_BAY, Room.ENGINE_ROOM], Loss.THRUSTER_ROOMS),
    ],
)
def test_each_way_to_lose(rooms, loss):
    game = Game().tell(*(do.Hit(room, 3) for room in rooms))
    assert (game.state.phase, game.state.outcome.loss) == (Phase.LOST, loss)
    assert game.told(events.Scored)[0].score.stars == ()


def test_a_lost_room_opens_airlocks_or_takes_its_thruster():
    game = Game()
    assert game.tell(do.Hit(Room.BRIDGE, 3)).events[0].airlocks
    assert game.tell(do.Hit(Room.CARGO_BAY, 3)).events[0].thruster is Side.RIGHT
    assert game.board.speed == 180
    assert game.tell(do.Hit(Room.ENGINE_ROOM, 1)).events[0].vital


def explosion_turn(seed, difficulty, **mission):
    game = Game(seed=seed, difficulty=difficulty, **mission)
    if not mission:
        game.tell(do.Hit(Room.DECK, 2))
    while game.board.rooms[Room.DECK] is Code.RED:
        game.turn()
    return game.state.turn


def test_a_red_room_explodes_within_two_turns_or_three_on_easy():
    assert {explosion_turn(seed, Difficulty.NORMAL) for seed in range(12)} == {2, 3}
    assert {explosion_turn(seed, Difficulty.EASY) for seed in range(12)} == {3, 4}


def test_a_room_that_starts_red_gets_a_crew_phase():
    start = {"rooms": {"deck": "red"}}
    assert {explosion_turn(seed, Difficulty.HARD, start=start) for seed in range(12)} == {2, 3}


def test_she_mends_one_orange_room_a_turn_and_no_red_one():
    game = Game({"rooms": {"self_repair": 100}}, Difficulty.EASY)
    game.tell(do.Hit(Room.DECK, 1), do.Hit(Room.ARMORY, 1), do.Hit(Room.BRIDGE, 2)).turn()
    [repair] = game.told(events.RoomChanged)
    assert (repair.cause, repair.before) == (Cause.SELF_REPAIR, Code.ORANGE)


def test_two_turns_out_of_service_destroy_the_room():
    game = Game(start={"thrusters": {"left": 0}})
    assert game.told(events.StillOut) == [events.StillOut(Side.LEFT)]
    assert turns_to_repair(game.state, Side.LEFT) == 2
    assert turns_to_repair(game.turn().state, Side.LEFT) == 1
    [loss] = game.turn().told(events.RoomChanged)
    assert (loss.room, loss.cause) == (Room.ENGINE_ROOM, Cause.THRUSTER_FAILURE)


def test_any_repair_stops_the_countdown_and_leaves_the_room_alone():
    game = Game(start={"thrusters": {"left": 0}, "rooms": {"engine room": "orange"}}).turn()
    game.tell(do.RepairThruster(Side.LEFT, 1)).turn(3)
    assert game.board.rooms[Room.ENGINE_ROOM] is Code.ORANGE
    assert game.board.thrusters[Side.LEFT] == 1


def test_a_repaired_thruster_is_spared_for_two_turns():
    rules = {"thrusters": {"wear": 100, "wear_after_repair": 0}}
    game = Game(rules, start={"thrusters": {"left": 1}}).tell(do.RepairThruster(Side.LEFT, 2))
    assert [game.turn().board.thrusters[Side.LEFT] for _ in range(3)] == [3, 3, 2]


def test_wear_never_stops_both_thrusters_in_one_turn():
    game = Game({"thrusters": {"wear": 100}}, start={"thrusters": {"left": 1, "right": 1}})
    assert sorted(game.turn().board.thrusters.values()) == [0, 1]


def test_arrival_comes_before_an_explosion():
    rules = {"rooms": {"explosion": dict.fromkeys(Difficulty, (100,))}}
    game = Game(rules, distance=600).tell(do.Hit(Room.COCKPIT, 2)).turn()
    assert game.state.outcome.won


def test_the_score_and_stars_have_reasons():
    game = Game(distance=900, goals={"armory": {"text": "Keep it", "keep": "armory"}})
    game.tell(do.Hit(Room.DECK, 3), do.SpeedPiloting(5)).turn()
    score = score_of(game.state)
    assert score.stars == (Star.ARRIVAL, Star.SIDE_MISSION)
    assert [(award.merit, award.count, award.points) for award in score.awards] == [
        (Merit.ARRIVAL, 1, 500),
        (Merit.SIDE_MISSIONS, 1, 300),
        (Merit.ROOMS_STANDING, 7, 175),
        (Merit.TURNS_EARLY, 1, 50),
        (Merit.DIFFICULTY, 20, 205),
    ]


def test_a_correction_brings_back_a_room_and_its_thruster():
    game = Game().tell(do.Hit(Room.CARGO_BAY, 3), do.SetRoom(Room.CARGO_BAY, Code.ORANGE))
    assert game.tell(do.SetThruster(Side.RIGHT, 2)).board.speed == 260
