"""The two ways in: `start` a game, and `step` it with a command."""

from dataclasses import replace
from typing import assert_never

from iris.errors import IrisError
from iris.spark import commands as do
from iris.spark import enemies, events, phases, piloting, rooms, story, thrusters
from iris.spark.events import Cause, Move
from iris.spark.goals import reveal_goal
from iris.spark.mission import Mission
from iris.spark.play import Play, Step
from iris.spark.record import board_of
from iris.spark.refusals import Refusal, refusal_of
from iris.spark.rules import Rules
from iris.spark.ship import (
    CREW_SIZES,
    FULL_POWER,
    MAX_RIDERS,
    MIN_RIDERS,
    THRUSTER_ROOMS,
    Code,
    Difficulty,
    Phase,
    Room,
)
from iris.spark.state import Enemy, Fate, Fleet, Setup, Ship, Sky, State, Story, ThisTurn, Thruster

__all__ = ["Step", "board_of", "check_riders", "start", "step"]


def start(mission: Mission, rules: Rules, riders: int, difficulty: Difficulty, seed: int) -> Step:
    """Brief the crew and dictate the set-up. One rider stands for one player who runs two."""
    check_riders(riders)
    setup = Setup(mission, rules, max(riders, MIN_RIDERS), difficulty, seed)
    plot = Story(
        escort_hull=mission.escort.hull if mission.escort else 0,
        pursuer_at=-mission.pursuer.gap if mission.pursuer else 0,
    )
    ship = _starting_ship(mission)
    play = Play(
        State(setup, 0, Phase.SET_UP, 0, mission.distance, ship, Fleet(), Sky(), plot, ThisTurn())
    )
    play.say(mission.briefing)
    for key, goal in mission.goals.items():
        if not goal.hidden:
            reveal_goal(play, key)
    solo = riders == 1
    play.tell(events.SetUp(mission.start, setup.riders, solo, setup.dispenser, mission.distance))
    return play.finish()


def check_riders(riders: int) -> None:
    if riders not in CREW_SIZES:
        raise IrisError(f"the Spark takes 1 to {MAX_RIDERS} riders, not {riders}.")


def _starting_ship(mission: Mission) -> Ship:
    codes = {room: mission.start.rooms.get(room, Code.INTACT) for room in Room}
    engines = {}
    for side, room in THRUSTER_ROOMS.items():
        power = mission.start.thrusters.get(side, FULL_POWER)
        gone = codes[room] is Code.DESTROYED
        engines[side] = Thruster(0) if gone else Thruster(power, out_since=None if power else 1)
    return Ship(codes, {room: 1 for room in Room if codes[room] is Code.RED}, engines)


def step(state: State, command: do.Command) -> Step | Refusal:
    """Never asks: see `doubts.doubt_of` for the commands that deserve a question first."""
    if refusal := refusal_of(state, command):
        return refusal
    play = Play(state)
    _obey(play, command)
    phases.close_defence(play)
    return play.finish()


def _obey(play: Play, command: do.Command) -> None:
    match command:
        case do.Hit(room, 0):
            _clear(play, (room,))
        case do.Hit(room, count):
            _hit(play, room, count)
        case do.NewTurn():
            phases.new_turn(play)
        case do.AllClear():
            _clear(play, play.state.this_turn.awaiting)
        case do.Neutralized(color):
            enemies.neutralize(play, _enemy(play, color))
        case do.SpeedPiloting(level):
            piloting.pilot_for_speed(play, level)
        case do.OffensivePiloting(level):
            piloting.pilot_offensively(play, level)
        case do.RepairRoom(room, level):
            rooms.repair_room(play, room, level, Cause.REPAIR)
        case do.RepairThruster(side, level):
            thrusters.change_power(play, side, level, Cause.REPAIR)
        case do.Answer(word):
            story.answer(play, word)
        case do.PlayCard(card):
            play.tell(events.CardPlayed(card.phrase))
            story.grant(play, card)
        case _:
            _adjust(play, command)


def _adjust(play: Play, adjustment: do.Adjustment) -> None:
    match adjustment:
        case do.SetRoom(room, code):
            if code is Code.DESTROYED:
                _stop_awaiting(play, (room,))
            rooms.set_room(play, room, code, Cause.CORRECTION)
        case do.SetThruster(side, power):
            change = power - play.state.ship.thrusters[side].power
            thrusters.change_power(play, side, change, Cause.CORRECTION)
        case do.PutBack(color):
            enemies.put_back(play, color)
        case do.MoveShip(color, zone):
            enemies.move(play, _enemy(play, color), zone, Move.CORRECTED)
        case do.RemoveShip(color):
            enemies.depart(play, _enemy(play, color), Fate.REMOVED)
        case do.AddDistance(distance):
            story.add_distance(play, distance)
        case _:
            assert_never(adjustment)


def _enemy(play: Play, color: str) -> Enemy:
    return next(enemy for enemy in play.state.fleet.enemies if enemy.color == color)


def _stop_awaiting(play: Play, answered: tuple[Room, ...]) -> None:
    turn = play.state.this_turn
    awaiting = tuple(room for room in turn.awaiting if room not in answered)
    play.set_this_turn(replace(turn, awaiting=awaiting))


def _clear(play: Play, clear: tuple[Room, ...]) -> None:
    _stop_awaiting(play, clear)
    play.tell(events.RoomsClear(clear))


def _hit(play: Play, room: Room, count: int) -> None:
    _stop_awaiting(play, (room,))
    turn = play.state.this_turn
    play.set_this_turn(replace(turn, hits=turn.hits | {room: (*turn.hits.get(room, ()), count)}))
    rooms.damage_room(play, room, count)
