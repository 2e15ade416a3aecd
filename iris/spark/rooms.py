"""Damage to rooms, their repair, and explosions."""

from dataclasses import replace

from iris.spark.ending import end_game
from iris.spark.events import Cause, RoomChanged, StillRed
from iris.spark.play import Play
from iris.spark.record import explosion_risk, loss_without
from iris.spark.rolls import pick
from iris.spark.ship import AIRLOCK_ROOMS, CODES, THRUSTER_SIDES, Code, Room
from iris.spark.state import Loss, Outcome, Ship, State, Thruster


def damage_room(play: Play, room: Room, hits: int) -> None:
    damage = CODES.index(play.state.ship.rooms[room]) + hits
    set_room(play, room, CODES[min(damage, len(CODES) - 1)], Cause.HIT)


def repair_room(play: Play, room: Room, level: int, cause: Cause) -> None:
    damage = CODES.index(play.state.ship.rooms[room]) - level
    set_room(play, room, CODES[max(damage, 0)], cause)


def set_room(play: Play, room: Room, code: Code, cause: Cause) -> None:
    before = play.state.ship.rooms[room]
    play.state = state = replace(play.state, ship=_with_room(play.state, room, code))
    loss = loss_without(state, room)
    gone = code is Code.DESTROYED
    tile_moves = gone != (before is Code.DESTROYED)
    play.tell(
        RoomChanged(
            room,
            before,
            code,
            cause,
            risk=explosion_risk(state, room),
            vital=loss is not None,
            airlocks=gone and tile_moves and room in AIRLOCK_ROOMS,
            thruster=THRUSTER_SIDES.get(room) if tile_moves else None,
        )
    )
    if gone and loss:
        end_game(play, Outcome(loss, _goal_needing(play, room) if loss is Loss.GOAL else None))


def _with_room(state: State, room: Room, code: Code) -> Ship:
    ship = state.ship
    red_since = {other: turn for other, turn in ship.red_since.items() if other is not room}
    if code is Code.RED:
        # The set-up has no crew phase, and a red room is always owed one.
        red_since[room] = ship.red_since.get(room, max(state.turn, 1))
    thrusters = ship.thrusters
    if side := THRUSTER_SIDES.get(room):
        if code is Code.DESTROYED:
            thrusters = thrusters | {side: Thruster(power=0)}
        elif ship.rooms[room] is Code.DESTROYED:
            thrusters = thrusters | {side: Thruster(power=1)}
    return Ship(ship.rooms | {room: code}, red_since, thrusters)


def _goal_needing(play: Play, room: Room) -> str:
    return next(g.text for g in play.mission.goals.values() if g.required and g.keep is room)


def explode_rooms(play: Play, last_turn: State) -> None:
    """Each red room runs the risk that she announced in the last turn."""
    for room in Room:
        if room not in last_turn.ship.red_since or play.state.outcome:
            continue
        if play.chance(explosion_risk(last_turn, room), f"explosion/{room}"):
            set_room(play, room, Code.DESTROYED, Cause.EXPLOSION)
        else:
            vital = loss_without(play.state, room) is not None
            play.tell(StillRed(room, explosion_risk(play.state, room), vital))


def self_repair(play: Play) -> None:
    orange = [room for room, code in play.state.ship.rooms.items() if code is Code.ORANGE]
    if orange and play.state.turn > 1 and play.chance(play.rules.rooms.self_repair, "self-repair"):
        repair_room(play, pick(orange, play.roll("self-repair/room")), 1, Cause.SELF_REPAIR)


def repair_worst(play: Play, levels: int) -> None:
    """Spend each level on the room that needs it most, and tell of each room once."""
    state = play.state
    damage = {r: CODES.index(c) for r, c in state.ship.rooms.items() if c is not Code.DESTROYED}
    spent: dict[Room, int] = {}
    for _ in range(min(levels, sum(damage.values()))):
        room = max(damage, key=lambda room: (damage[room], bool(loss_without(state, room))))
        damage[room] -= 1
        spent[room] = spent.get(room, 0) + 1
    for room, level in spent.items():
        repair_room(play, room, level, Cause.BOON)
