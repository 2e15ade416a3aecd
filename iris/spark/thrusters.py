"""Thrusters: wear, repair, and what comes of leaving one out of service."""

from dataclasses import replace

from iris.spark.events import Cause, StillOut, ThrusterChanged
from iris.spark.play import Play
from iris.spark.record import turns_to_repair, worn_thrusters
from iris.spark.rooms import set_room
from iris.spark.ship import FULL_POWER, THRUSTER_ROOMS, Code, Side
from iris.spark.state import Ship, Thruster

GRACE_TURNS = 2


def change_power(
    play: Play, side: Side, change: int, cause: Cause, blame: str | None = None
) -> None:
    state = play.state
    before = state.ship.thrusters[side]
    power = min(max(before.power + change, 0), FULL_POWER)
    repaired = power > before.power and cause is not Cause.CORRECTION
    thruster = Thruster(
        power,
        out_since=None if power else before.out_since or max(state.turn, 1),
        repaired_on=state.turn if repaired else before.repaired_on,
    )
    ship = Ship(state.ship.rooms, state.ship.red_since, state.ship.thrusters | {side: thruster})
    play.state = replace(state, ship=ship)
    play.tell(ThrusterChanged(side, before.power, power, cause, blame))


def restore_thrusters(play: Play, power: int) -> None:
    for side in worn_thrusters(play.state):
        change_power(play, side, power, Cause.BOON)


def count_down_thrusters(play: Play) -> None:
    for side, room in THRUSTER_ROOMS.items():
        turns_left = turns_to_repair(play.state, side)
        if turns_left is None or play.state.outcome:
            continue
        if turns_left > 0:
            play.tell(StillOut(side))
        else:
            set_room(play, room, Code.DESTROYED, Cause.THRUSTER_FAILURE)


def wear_thrusters(play: Play) -> None:
    if play.state.turn == 1:
        return  # the crew has only just been told their state
    one_went_out = False
    for side, thruster in play.state.ship.thrusters.items():
        if not thruster.power or (thruster.power == 1 and one_went_out):
            continue
        if play.chance(_wear(play, thruster), f"wear/{side}"):
            change_power(play, side, -1, Cause.WEAR)
            one_went_out = thruster.power == 1


def _wear(play: Play, thruster: Thruster) -> int:
    rules = play.rules.thrusters
    wear = rules.wear if play.mission.thruster_wear is None else play.mission.thruster_wear
    if thruster.repaired_on is not None and play.state.turn - thruster.repaired_on <= GRACE_TURNS:
        return min(wear, rules.wear_after_repair)
    return wear
