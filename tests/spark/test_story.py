import pytest

from iris.spark import commands as do
from iris.spark import events
from iris.spark.effects import Card
from iris.spark.engine import start, step
from iris.spark.record import open_question
from iris.spark.refusals import PilotingInFog
from iris.spark.ship import Code, Difficulty, Room, Side
from iris.spark.state import Loss, Outcome
from tests.support.spark import Game, house_rules, mission_with, under_attack

FORK = {
    "when": {"turn": 1},
    "ask": {
        "text": "Canyon, or highway?",
        "options": [{"word": "Canyon", "shortcut": 200}, {"word": "highway", "detour": 100}],
    },
}


def ahead(environment, turns):
    return {"when": {"turn": 1}, "ahead": {"environment": environment, "turns": turns}}


def said(game):
    return [message.text for message in game.told(events.Message)]


@pytest.mark.parametrize(("players", "riders", "dispenser"), [(1, 2, 4), (3, 3, 5), (4, 4, 6)])
def test_the_set_up_suits_the_crew(players, riders, dispenser):
    [set_up] = start(mission_with(), house_rules(), players, Difficulty.EASY, 1).events
    assert (set_up.riders, set_up.dispenser, set_up.solo) == (riders, dispenser, players == 1)


def test_environments_come_one_at_a_time_each_forecast_a_turn_ahead():
    game = Game(story=[ahead("Solar Storm", 2), ahead("microparticle fog", 1)])
    skies = [(game.board.environment, game.board.forecast)]
    skies += [(game.turn().board.environment, game.board.forecast) for _ in range(4)]
    assert skies == [
        ("space", "solar_storm"),
        ("solar_storm", None),
        ("solar_storm", "microparticle_fog"),
        ("microparticle_fog", None),
        ("space", None),
    ]


@pytest.mark.parametrize(
    ("piloting", "impacts"),
    [
        ([], 4),
        ([do.SpeedPiloting(1)], 3),
        ([do.OffensivePiloting(3)], 1),
        ([do.SpeedPiloting(5)], 0),
    ],
)
def test_asteroids_land_a_turn_later_less_the_piloting_level(piloting, impacts):
    game = Game(story=[ahead("asteroid field", 1)]).turn()
    assert (game.board.under_fire, game.told(events.CrewPhaseBegan)[0].dodgeable) == ({}, 4)
    fire = game.tell(*piloting).turn().board.under_fire
    assert sum(volley.impacts for volley in fire.values()) == impacts


def test_fog_forbids_piloting_and_rapid_fire_but_not_last_turns_boost():
    story = [ahead("microparticle fog", 1), {"when": {"turn": 1}, "enemies": {"power": 1}}]
    game = Game(story=story).tell(do.SpeedPiloting(0), do.SpeedPiloting(1)).turn()
    assert game.events[0].travelled == 360
    assert not game.told(events.EnemyMoved)[0].rapid_fire
    assert step(game.state, do.OffensivePiloting(2)) == PilotingInFog()


def test_a_danger_is_forecast_with_its_cause_and_lands_next_turn():
    danger = {"cause": "a goat", "impacts": 2, "room": "nexus", "thruster": "right", "dodge": False}
    game = Game(story=[{"when": {"turn": 1}, "danger": danger}])
    assert game.told(events.DangerForecast)[0].danger.cause == "a goat"
    assert game.board.thrusters[Side.RIGHT] == 3
    game.tell(do.SpeedPiloting(3)).turn()
    assert game.told(events.Impacts) == [events.Impacts("a goat", {Room.NEXUS: 2}, 0)]
    assert game.told(events.ThrusterChanged)[0].blame == "a goat"


def test_a_choice_has_effects_and_later_beats():
    game = Game(story=[FORK, {"when": {"chose": "canyon"}, "say": "Narrow."}])
    assert open_question(game.state).words == ("canyon", "highway")
    assert game.tell(do.Answer("canyon")).board.distance == 500
    assert (said(game.turn()), said(game.turn())) == (["Narrow."], [])


def test_an_unanswered_question_takes_its_last_option():
    game = Game(story=[FORK]).turn()
    assert game.events[0] == events.Answered("highway", by_default=True)
    assert game.board.destination == 6100


def test_story_lines_vary_between_games():
    story = [{"when": {"turn": 1}, "say": {"caller": "Bo", "text": ["Hello.", "Ahoy."]}}]
    messages = [Game(seed=seed, story=story).told(events.Message)[0] for seed in range(10)]
    assert {(each.text, each.caller) for each in messages} == {("Hello.", "Bo"), ("Ahoy.", "Bo")}


def hunting():
    goals = {"hunt": {"text": "Get one", "required": True, "kills": 1}}
    return under_attack({"power": 1}, distance=600, goals=goals)


def test_the_spark_waits_a_while_for_a_required_goal():
    game = hunting()
    assert game.told(events.Holding)[0].turns_left == 3
    assert game.turn(2).told(events.Holding)[0].turns_left == 1
    assert game.turn().state.outcome == Outcome(Loss.GOAL, "Get one")


def test_a_goal_met_while_waiting_wins():
    game = hunting()
    assert game.tell(do.Neutralized(game.colors[0])).turn().state.outcome.won


@pytest.mark.parametrize(("level", "won"), [(0, False), (2, True)])
def test_a_deadline_is_counted_down(level, won):
    game = Game(distance=700, goals={"race": {"text": "Hurry", "required": True, "by_turn": 2}})
    assert game.told(events.DeadlineNear) == [events.DeadlineNear(1, required=True)]
    assert game.tell(do.SpeedPiloting(level)).turn().state.outcome.won is won


def test_enemies_left_on_the_escorts_side_wear_it_down():
    game = under_attack(
        {"power": 1, "side": "left"},
        {"power": 1, "side": "right"},
        escort={"name": "the tug", "side": "left", "hull": 2},
        goals={"tug": {"text": "Save it", "required": True, "escort": True}},
    )
    assert not game.told(events.EscortHit)
    assert game.turn().told(events.EscortHit) == [events.EscortHit("the tug", Side.LEFT, 1, 1)]
    assert game.turn().state.outcome.loss is Loss.GOAL


def test_a_pursuer_fires_when_it_catches_up_and_never_overtakes():
    game = Game(
        pursuer={"name": "the Hound", "gap": 150, "speed": 400},
        goals={"unseen": {"text": "Run", "uncaught": True}},
    )
    assert game.told(events.PursuerMoved)[0].gap == 50
    assert game.turn().told(events.DangerForecast)[0].danger.cause == "the Hound"
    assert game.board.goals[0].met is False
    assert game.tell(do.SpeedPiloting(3)).turn().told(events.PursuerMoved)[0].gap == 80


def test_a_hidden_goal_is_revealed_then_settled_by_the_story():
    story = [
        {"when": {"turn": 2}, "reveal": "pie"},
        {"when": {"distance": 900}, "complete": "pie"},
        {"when": {"met": "pie"}, "say": "Pie!", "fail": "pie"},
    ]
    game = Game(goals={"pie": {"text": "Bake", "hidden": True}}, story=story)
    assert game.board.goals == ()
    assert [game.turn().board.goals[0].met for _ in range(2)] == [None, True]
    assert said(game) == ["Pie!"]


def test_a_card_mends_the_worst_first_and_drives_off_the_strongest():
    game = under_attack({"power": 1}, {"power": 3})
    card = Card(phrase="Do it all!", repair=2, drive_off=1, ceasefire=True)
    game.tell(
        do.Hit(Room.ARMORY, 1), do.Hit(Room.DECK, 2), do.Hit(Room.NEXUS, 1), do.PlayCard(card)
    )
    rooms = [game.board.rooms[room] for room in (Room.ARMORY, Room.DECK, Room.NEXUS)]
    assert rooms == [Code.ORANGE, Code.ORANGE, Code.INTACT]
    assert [enemy.power for enemy in game.board.enemies] == [1]
    assert [len(game.turn().board.under_fire) for _ in range(2)] == [0, 1]
