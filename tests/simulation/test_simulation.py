from functools import cache
from itertools import cycle

import pytest

from iris.library import load_library, shipped_missions
from iris.simulation.game import Crew, play
from iris.simulation.layout import walks
from iris.simulation.table import Table
from iris.simulation.tally import BANDS, simulate
from iris.spark import commands as do
from iris.spark.board import Volley
from iris.spark.doubts import Fatal, doubt_of
from iris.spark.engine import start, step
from iris.spark.generator import Length
from iris.spark.ship import Difficulty, Room
from tests.support.spark import Game, under_attack

library = cache(load_library)
CAMPAIGN = range(1, len(shipped_missions()))


def table_rolling(game, *faces):
    table, rolls = Table(game.state), cycle(faces)
    table.roll = lambda die: next(rolls)
    return table


def test_armor_dice_apply_in_the_rulebooks_order():
    table = table_rolling(Game(start={"armor": 2}), 2, 1, 0, 1, 0)
    assert table.defend(Room.OBSERVATORY, Volley(shots=5)) == 1
    assert table.defend(Room.OBSERVATORY, Volley(shots=2)) == 2


def test_force_fields_stop_shots_but_not_lasers():
    table = table_rolling(Game(start={"armor": 0}), 0)
    table.force_fields[Room.DECK] = 3
    assert table.defend(Room.DECK, Volley(shots=2, laser_shots=1)) == 1
    assert table.defend(Room.DECK, Volley(impacts=2)) == 1
    assert not table.force_fields


def test_automatic_fire_strips_armor_unless_there_is_a_shield():
    table = table_rolling(under_attack({"power": 1, "armor": 3}), 2)
    shielded = table_rolling(under_attack({"power": 1, "armor": 3, "shield": True}).turn(2), 2)
    for each, armor in ((table, 1), (shielded, 3)):
        color = each.state.fleet.enemies[0].color
        each.enemy_armor[color] = 3
        each.end_turn()
        assert each.enemy_armor[color] == armor


def test_emergency_airlocks_keep_the_ship_in_one_piece():
    moves = walks(frozenset({Room.DECK, Room.BRIDGE}))
    assert moves[Room.ENGINE_ROOM][Room.CARGO_BAY] == 2


@pytest.mark.parametrize("number", CAMPAIGN)
def test_each_mission_is_near_its_band_and_punishes_idleness(number):
    """A quick alarm for a change that upsets the balance. bench/balance.py is the measure."""
    mission, rules = library().missions[number], library().rules
    tallies = [simulate(mission, rules, n, Difficulty.NORMAL, range(35)) for n in (2, 3, 4)]
    low, high = BANDS[Difficulty.NORMAL]
    assert low - 0.03 <= sum(tally.win_rate for tally in tallies) / 3 <= high + 0.03
    assert all(9 <= tally.median_turns <= 14 for tally in tallies)
    assert {key for tally in tallies for key in tally.goals} == set(mission.goals)
    assert simulate(mission, rules, 2, Difficulty.NORMAL, range(30), Crew.IDLE).win_rate < 0.05


def test_the_tutorial_is_hard_to_lose():
    tutorial, rules = library().mission("tutorial"), library().rules
    assert simulate(tutorial, rules, 2, Difficulty.HARD, range(60)).win_rate >= 0.95
    for seed in range(10):
        state = start(tutorial, rules, 2, Difficulty.HARD, seed).state
        while not state.outcome:
            state = step(state, do.AllClear() if state.this_turn.awaiting else do.NewTurn()).state
        assert state.outcome.won


@pytest.mark.parametrize("length", Length)
def test_the_crew_reports_nothing_that_she_would_doubt(length):
    for seed in range(1, 11):
        game = library().random_mission(length, seed), library().rules, 4, Difficulty.HARD, seed
        state = start(*game).state
        for command, result in play(*game):
            assert isinstance(doubt_of(state, command), Fatal | None)
            state = result.state
        assert state.outcome
