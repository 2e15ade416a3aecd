import pytest

from iris.spark import commands as do
from iris.spark import events
from iris.spark.events import Move
from iris.spark.ship import Phase, Room, Zone
from iris.spark.state import Fate
from tests.support.spark import Game, under_attack

LEFT = {"power": 3, "side": "left"}
RIGHT = {"power": 3, "side": "right"}
BOSS = {
    "bosses": {"big": {"name": "Big", "stages": [LEFT, {"power": 1, "armor": 5, "say": "Again!"}]}},
    "story": [{"when": {"turn": 1}, "boss": "big"}],
}


def test_a_ship_approaches_for_a_turn_then_fires_its_power():
    game = Game(story=[{"when": {"turn": 1}, "enemies": [LEFT, RIGHT | {"laser": True}]}])
    assert [enemy.zone for enemy in game.board.enemies] == [Zone.APPROACH] * 2
    assert game.state.phase is Phase.CREW
    fire = game.turn().board.under_fire.values()
    assert [move.rapid_fire for move in game.told(events.EnemyMoved)] == [True, True]
    assert (sum(v.shots for v in fire), sum(v.laser_shots for v in fire)) == (3, 3)


@pytest.mark.parametrize(
    ("ship", "gone", "targets"),
    [
        (LEFT, [], {"observatory", "deck", "engine_room"}),
        (RIGHT, [], {"armory", "bridge", "cargo_bay"}),
        (LEFT, ["observatory", "deck", "engine_room"], {"cockpit", "nexus", "cargo_bay"}),
        (RIGHT, ["armory", "bridge", "cargo_bay"], {"cockpit", "nexus", "engine_room"}),
    ],
)
def test_lines_of_fire(ship, gone, targets):
    game = under_attack(*[ship] * 6, start={"rooms": dict.fromkeys(gone, "destroyed")})
    assert set(game.board.under_fire) == targets


def test_the_crew_phase_opens_when_every_room_has_reported():
    game = under_attack(LEFT, RIGHT)
    *others, last = game.board.under_fire
    game.tell(do.Hit(last, 1), *(do.Hit(room, 0) for room in others[1:]))
    assert (game.state.phase, list(game.board.under_fire)) == (Phase.ENEMY, others[:1])
    assert game.tell(do.AllClear()).told(events.CrewPhaseBegan)[0].targets


def test_ships_switch_sides_before_they_fire():
    game = under_attack(LEFT, rules={"enemies": {"switch": 100}}).turn()
    assert game.told(events.EnemyMoved)[0].move is Move.SWITCHED
    assert set(game.board.under_fire) <= {Room.ARMORY, Room.BRIDGE, Room.CARGO_BAY}


@pytest.mark.parametrize(("power", "armor", "salvage"), [(1, 0, 1), (2, 2, 2), (3, 5, 3)])
def test_salvage_grows_with_strength(power, armor, salvage):
    game = under_attack({"power": power, "armor": armor})
    assert game.tell(do.Neutralized(game.colors[0])).events[0].salvage == salvage


def test_a_seventh_ship_waits_and_a_colour_rests_for_a_turn():
    game = under_attack(*[LEFT] * 6, story=[{"when": {"turn": 2}, "enemies": RIGHT}])
    color = game.colors[0]
    assert not game.tell(do.Neutralized(color)).turn().told(events.EnemyArrived)
    assert game.turn().told(events.EnemyArrived)[0].enemy.color == color


def test_a_shield_is_forecast_two_turns_ahead():
    game = Game(story=[{"when": {"turn": 1}, "enemies": {"power": 1, "shield": True}}])
    assert game.told(events.ShieldForecast) == [events.ShieldForecast(2)]
    assert [len(game.turn().colors) for _ in range(2)] == [0, 1]


def test_a_boss_is_armed_again_until_its_stages_run_out():
    game = Game(**BOSS).turn()
    kill = do.Neutralized(game.colors[0])
    rearmed, message = game.tell(kill).events
    assert (rearmed.stage, rearmed.enemy.armor, message.text) == (2, 5, "Again!")
    assert game.tell(kill).events[0].boss == "Big"
    assert game.state.fleet.defeated == ("big",)
    assert game.tell(do.PutBack(kill.color)).state.fleet.defeated == ()


def test_putting_a_ship_back_restores_it_and_takes_back_the_kill():
    game = under_attack(LEFT)
    before, color = game.board, game.colors[0]
    game.tell(do.Neutralized(color), do.PutBack(color))
    assert (game.board, game.state.fleet.kills, game.events[0].salvage) == (before, 0, 2)


def test_speed_piloting_counts_for_one_turn():
    game = Game().tell(do.SpeedPiloting(2))
    assert game.events[0].boost == 120
    assert [game.turn().events[0].travelled for _ in range(2)] == [420, 300]


def test_one_ordinary_ship_is_outrun_with_no_salvage():
    game = under_attack(LEFT, RIGHT, rules={"piloting": {"outrun_per_level": 100}})
    [left] = game.tell(do.SpeedPiloting(3)).told(events.EnemyLeft)
    assert (left.fate, left.salvage) == (Fate.OUTRUN, 0)


def test_offensive_piloting_affects_up_to_its_level_and_at_least_one():
    def moved(switch):
        rules = {"piloting": {"switch": switch, "destroy_at_most": 0}}
        game = under_attack(LEFT, LEFT, LEFT, rules=rules).tell(do.OffensivePiloting(2))
        return [move.zone for move in game.told(events.EnemyMoved)]

    assert (moved(100), moved(0)) == ([Zone.RIGHT] * 2, [Zone.RIGHT])


def test_piloting_only_ever_moves_a_boss():
    odds = dict.fromkeys(("destroy_per_level", "destroy_at_most", "outrun_per_level"), 100)
    game = Game({"piloting": odds}, **BOSS).turn()
    assert game.tell(do.SpeedPiloting(3), do.OffensivePiloting(3)).board.enemies[0].zone == "right"


@pytest.mark.parametrize("seed", range(8))
def test_a_second_piloting_report_leaves_no_trace_of_the_first(seed):
    def after(*commands):
        game = under_attack(LEFT, LEFT, RIGHT, seed=seed).tell(*commands)
        return set(game.board.enemies), game.state.fleet.kills, game.state.this_turn

    assert after(do.OffensivePiloting(5), do.SpeedPiloting(4)) == after(do.SpeedPiloting(4))
    assert after(do.SpeedPiloting(6), do.OffensivePiloting(2)) == after(do.OffensivePiloting(2))


@pytest.mark.parametrize("threat", [1.5, 5, 12])
def test_raiders_spend_the_threat_that_builds_up(threat):
    game, strength = Game(raiders={"threat": threat}), 0
    for _ in range(12):
        for enemy in game.board.enemies:
            strength += enemy.power + enemy.armor
            game.tell(do.RemoveShip(enemy.color))
        game.turn()
    assert 12 * threat - 6 < strength <= 12 * threat + 1
