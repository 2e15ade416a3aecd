"""Random commands, in every mission."""

from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from iris.library import load_library
from iris.spark import commands as do
from iris.spark.doubts import Fatal, doubt_of
from iris.spark.effects import Card
from iris.spark.engine import board_of, start, step
from iris.spark.generator import MAX_SEED, Length
from iris.spark.record import open_question
from iris.spark.refusals import GameIsOver, Refusal
from iris.spark.saving import dump_state, load_state
from iris.spark.ship import THRUSTER_ROOMS, Code, Difficulty, Phase, Room, Side, Zone

library = cache(load_library)
CARD = Card(phrase="all", repair=2, thrusters=1, shortcut=100, drive_off=1, ceasefire=True)


@st.composite
def beginnings(draw):
    generated = st.builds(
        library().random_mission, st.sampled_from(Length), st.integers(1, MAX_SEED)
    )
    mission = draw(st.sampled_from(library().missions) | generated)
    riders, difficulty = draw(st.integers(1, 4)), draw(st.sampled_from(Difficulty))
    return start(mission, library().rules, riders, difficulty, draw(st.integers())).state


def any_command(state, dice):
    room, side = dice.choice(list(Room)), dice.choice(list(Side))
    color, number = (
        dice.choice(state.setup.rules.colors),
        dice.choice([0, 1, 1, 1, 2, 3, 9, 99, -1]),
    )
    question = open_question(state)
    return dice.choice(
        [
            *[do.NewTurn(), do.AllClear(), do.Neutralized(color)] * 3,
            do.Hit(room, number),
            do.SpeedPiloting(number),
            do.OffensivePiloting(number),
            do.RepairRoom(room, number),
            do.RepairThruster(side, number),
            do.Answer(dice.choice(question.words) if question else "no"),
            do.PlayCard(CARD),
            do.SetRoom(room, dice.choice(list(Code))),
            do.SetThruster(side, number),
            do.PutBack(color),
            do.MoveShip(color, dice.choice(list(Zone))),
            do.RemoveShip(color),
            do.AddDistance(number * 100),
        ]
    )


def random_game(state, dice):
    """Each state, a command that it accepted, and the step, up to the end."""
    for _ in range(2000):
        command = any_command(state, dice)
        doubt, result = doubt_of(state, command), step(state, command)
        if isinstance(result, Refusal) or (isinstance(doubt, Fatal) and dice.random() < 0.9):
            continue
        yield state, command, result
        state = result.state
        if state.outcome:
            return
    raise AssertionError("the game does not end")


def check_invariants(state):
    board = board_of(state)
    gone = {room for room, code in board.rooms.items() if code is Code.DESTROYED}
    colors = [enemy.color for enemy in board.enemies]
    assert len(colors) == len(set(colors))
    assert 0 <= board.distance <= board.destination
    assert state.fleet.kills >= 0
    assert set(state.ship.red_since) == {r for r, c in board.rooms.items() if c is Code.RED}
    assert gone.isdisjoint(board.under_fire)
    assert bool(board.under_fire) == (state.phase is Phase.ENEMY)
    assert all(board.thrusters[side] == 0 for side, r in THRUSTER_ROOMS.items() if r in gone)
    if gone & {Room.COCKPIT, Room.NEXUS} or gone >= set(THRUSTER_ROOMS.values()):
        assert state.phase is Phase.LOST
    if state.phase is Phase.WON:
        assert board.distance == board.destination
        assert all(goal.met for goal in board.goals if goal.required)


@given(beginnings(), st.randoms(use_true_random=True))
def test_invariants_hold_and_no_report_loses_the_game_unasked(state, dice):
    for before, command, result in random_game(state, dice):
        check_invariants(result.state)
        assert result.events
        assert board_of(result.states[-1]) == board_of(result.state)
        if result.state.phase is Phase.LOST and command != do.NewTurn():
            assert isinstance(doubt_of(before, command), Fatal)
    assert step(result.state, do.NewTurn()) == GameIsOver()


@given(beginnings(), st.randoms(use_true_random=True))
def test_an_old_state_or_a_saved_one_plays_on_in_the_same_way(state, dice):
    history = [
        (dump_state(s), s, c, r) for s, c, r in random_game(state, dice) if dice.random() < 0.2
    ]
    for text, before, command, result in history:
        assert load_state(text) == before
        assert step(before, command) == step(load_state(text), command) == result


@given(beginnings(), st.randoms(use_true_random=True))
def test_the_order_of_reports_changes_no_roll(state, dice):
    state = step(step(state, do.NewTurn()).state, do.NewTurn()).state
    reports = [do.Hit(Room.DECK, 1), do.Hit(Room.ARMORY, 1), do.OffensivePiloting(2)]

    def next_turn(commands):
        current = state
        for command in (*commands, do.NewTurn()):
            result = step(current, command)
            current = current if isinstance(result, Refusal) else result.state
        return current

    assert next_turn(dice.sample(reports, 3)) == next_turn(reports)
