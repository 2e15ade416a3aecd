"""Reports that deserve one question first: the fatal, and those at odds with her record."""

from dataclasses import dataclass

from iris.spark import commands as do
from iris.spark.effects import Question
from iris.spark.record import enemy_of, loss_without, open_question
from iris.spark.refusals import RoomIsIntact, ThrusterIsFull, refusal_of
from iris.spark.ship import CODES, THRUSTER_ROOMS, THRUSTER_SIDES, Code, Room, Zone
from iris.spark.state import Loss, Piloting, State


@dataclass
class Doubt:
    """On a yes, the command goes to `step` as it is."""


@dataclass
class Fatal(Doubt):
    room: Room
    loss: Loss


@dataclass
class SameHitAgain(Doubt):
    room: Room
    count: int


@dataclass
class NotFiredAt(Doubt):
    room: Room


@dataclass
class MoreHitsThanShots(Doubt):
    room: Room
    hits: int  # in all, this turn
    shots: int  # impacts included


@dataclass
class StillApproaching(Doubt):
    color: str


@dataclass
class HighLevel(Doubt):
    level: int


@dataclass
class SecondPiloting(Doubt):
    """There is one piloting action a turn, so this one would replace the first."""

    first: Piloting


@dataclass
class MeantTheOther(Doubt):
    """A thruster and its room were mixed up. On a yes, `instead` goes to `step`."""

    instead: do.RepairRoom | do.RepairThruster


@dataclass
class RoomsUnanswered(Doubt):
    """A new turn takes them as clear."""

    rooms: tuple[Room, ...]


@dataclass
class QuestionUnanswered(Doubt):
    """A new turn takes its last option."""

    question: Question


def doubt_of(state: State, command: do.Command) -> Doubt | None:
    """The gravest reason to ask before `step`, if there is any."""
    if refusal := refusal_of(state, command):
        mixed_up = isinstance(refusal, RoomIsIntact | ThrusterIsFull)
        return _other_repair(state, command) if mixed_up else None
    match command:
        case do.Hit(room, count) if count:
            return _about_hit(state, room, count)
        case do.SetRoom(room, Code.DESTROYED):
            return _fatal(state, room)
        case do.Neutralized(color):
            enemy = enemy_of(state, color)
            return StillApproaching(color) if enemy and enemy.zone is Zone.APPROACH else None
        case do.SpeedPiloting() | do.OffensivePiloting() if state.this_turn.piloting:
            return SecondPiloting(state.this_turn.piloting)
        case do.SpeedPiloting() | do.OffensivePiloting() | do.RepairRoom() | do.RepairThruster():
            high = command.level >= state.setup.rules.piloting.doubtful_level
            return HighLevel(command.level) if high else None
        case do.NewTurn() if state.this_turn.awaiting:
            return RoomsUnanswered(state.this_turn.awaiting)
        case do.NewTurn() if question := open_question(state):
            return QuestionUnanswered(question)
    return None


def _fatal(state: State, room: Room) -> Doubt | None:
    loss = loss_without(state, room)
    return Fatal(room, loss) if loss else None


def _about_hit(state: State, room: Room, count: int) -> Doubt | None:
    destroys = CODES.index(state.ship.rooms[room]) + count >= CODES.index(Code.DESTROYED)
    if destroys and (fatal := _fatal(state, room)):
        return fatal
    earlier = state.this_turn.hits.get(room, ())
    if count in earlier:
        return SameHitAgain(room, count)
    if not (volley := state.this_turn.fire.get(room)):
        return NotFiredAt(room)
    hits = sum(earlier) + count
    return MoreHitsThanShots(room, hits, volley.total) if hits > volley.total else None


def _other_repair(state: State, command: do.Command) -> Doubt | None:
    instead: do.RepairRoom | do.RepairThruster
    match command:
        case do.RepairRoom(room, level) if room in THRUSTER_SIDES:
            instead = do.RepairThruster(THRUSTER_SIDES[room], level)
        case do.RepairThruster(side, level):
            instead = do.RepairRoom(THRUSTER_ROOMS[side], level)
        case _:
            return None
    return None if refusal_of(state, instead) else MeantTheOther(instead)
