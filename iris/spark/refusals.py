"""Reports that change nothing, and why."""

from dataclasses import dataclass

from iris.spark import commands as do
from iris.spark.record import enemy_of, has_thruster, open_question
from iris.spark.ship import BEHIND, FULL_POWER, THRUSTER_ROOMS, Code, Environment, Phase, Room, Side
from iris.spark.state import State

MAX_LEVEL = 9
MAX_HITS = 20
MAX_DISTANCE = 5000


@dataclass
class Refusal:
    """The state stays as it was."""


@dataclass
class GameIsOver(Refusal):
    pass


@dataclass
class NotStarted(Refusal):
    """The set-up ends with a new turn."""


@dataclass
class OutOfRange(Refusal):
    lowest: int
    highest: int


@dataclass
class RoomIsGone(Refusal):
    room: Room
    behind: Room | None  # next in the line of fire


@dataclass
class RoomIsIntact(Refusal):
    """She has probably missed a hit."""

    room: Room


@dataclass
class ThrusterIsGone(Refusal):
    side: Side
    room: Room


@dataclass
class ThrusterIsFull(Refusal):
    side: Side


@dataclass
class NotInPlay(Refusal):
    color: str
    in_play: tuple[str, ...]


@dataclass
class AlreadyInPlay(Refusal):
    color: str


@dataclass
class NeverSeen(Refusal):
    """No ship of this colour has left, so none can be put back."""

    color: str


@dataclass
class BossStays(Refusal):
    """A boss can be moved or neutralized, not removed."""

    color: str


@dataclass
class PilotingInFog(Refusal):
    pass


@dataclass
class NothingToDefend(Refusal):
    pass


@dataclass
class NotAnOption(Refusal):
    words: tuple[str, ...]  # empty if nothing was asked


def refusal_of(state: State, command: do.Command) -> Refusal | None:
    if state.outcome:
        return GameIsOver()
    if state.phase is Phase.SET_UP and not isinstance(
        command, do.NewTurn | do.SetRoom | do.SetThruster
    ):
        return NotStarted()
    match command:
        case do.Hit(room, count):
            return _outside(count, 0, MAX_HITS) or _room_gone(state, room)
        case do.NewTurn():
            return None
        case do.RepairRoom(room, level):
            intact = RoomIsIntact(room) if state.ship.rooms[room] is Code.INTACT else None
            return _outside(level, 0, MAX_LEVEL) or _room_gone(state, room) or intact
        case do.RepairThruster(side, level):
            full = ThrusterIsFull(side) if state.ship.thrusters[side].power == FULL_POWER else None
            return _outside(level, 0, MAX_LEVEL) or _thruster_gone(state, side) or full
        case do.SetThruster(side, power):
            return _outside(power, 0, FULL_POWER) or _thruster_gone(state, side)
        case do.SpeedPiloting(level) | do.OffensivePiloting(level):
            in_fog = state.sky.environment is Environment.MICROPARTICLE_FOG
            return PilotingInFog() if in_fog else _outside(level, 0, MAX_LEVEL)
        case do.Neutralized() | do.MoveShip() | do.RemoveShip() | do.PutBack():
            return _about_ship(state, command)
        case do.AllClear() if not state.this_turn.awaiting:
            return NothingToDefend()
        case do.Answer(word):
            words = question.words if (question := open_question(state)) else ()
            return None if word in words else NotAnOption(words)
        case do.AddDistance(distance):
            return _outside(distance, -MAX_DISTANCE, MAX_DISTANCE)
    return None


def _outside(number: int, lowest: int, highest: int) -> Refusal | None:
    return None if lowest <= number <= highest else OutOfRange(lowest, highest)


def _room_gone(state: State, room: Room) -> Refusal | None:
    return RoomIsGone(room, BEHIND.get(room)) if state.ship.rooms[room] is Code.DESTROYED else None


def _thruster_gone(state: State, side: Side) -> Refusal | None:
    return None if has_thruster(state, side) else ThrusterIsGone(side, THRUSTER_ROOMS[side])


def _about_ship(
    state: State, command: do.Neutralized | do.MoveShip | do.RemoveShip | do.PutBack
) -> Refusal | None:
    color = command.color
    enemy = enemy_of(state, color)
    if isinstance(command, do.PutBack):
        if enemy:
            return AlreadyInPlay(color)
        return None if color in state.fleet.departed else NeverSeen(color)
    if not enemy:
        return NotInPlay(color, tuple(enemy.color for enemy in state.fleet.enemies))
    return BossStays(color) if enemy.boss and isinstance(command, do.RemoveShip) else None
