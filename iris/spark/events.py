"""What happened, in the order in which she tells it.

Events, commands, doubts and refusals are never kept, so they are not frozen: a frozen dataclass
takes twice as long to define, and there are enough of them to slow her start.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from iris.spark.board import EnemyCard, GoalCard, Volley
from iris.spark.effects import Danger
from iris.spark.mission import Start
from iris.spark.score import Score
from iris.spark.ship import Code, Environment, Room, Side, Zone
from iris.spark.state import Fate, Maneuver, Outcome


class Cause(StrEnum):
    HIT = auto()
    REPAIR = auto()
    SELF_REPAIR = auto()
    EXPLOSION = auto()
    THRUSTER_FAILURE = auto()  # two turns out of service
    WEAR = auto()
    DANGER = auto()
    BOON = auto()  # from the story or a card
    CORRECTION = auto()


class Move(StrEnum):
    CLOSED_IN = auto()  # from the approach zone
    SWITCHED = auto()
    FORCED = auto()  # by offensive piloting
    CORRECTED = auto()


@dataclass
class SetUp:
    start: Start
    riders: int
    solo: bool  # one player runs both riders
    dispenser: int  # credits that fill it
    destination: int


@dataclass
class Message:
    text: str
    caller: str | None


@dataclass
class TurnBegan:
    turn: int
    travelled: int
    remaining: int


@dataclass
class RoomChanged:
    room: Room
    before: Code
    after: Code  # may equal `before`, after a repair of level 0
    cause: Cause
    risk: int  # percent that it explodes in the next IRIS phase
    vital: bool  # its loss ends the game
    airlocks: bool  # the emergency airlocks open
    thruster: Side | None  # lost with it, or back with it after a correction


@dataclass
class StillRed:
    room: Room
    risk: int
    vital: bool


@dataclass
class ThrusterChanged:
    side: Side
    before: int
    after: int
    cause: Cause
    blame: str | None = None  # a danger's cause


@dataclass
class StillOut:
    side: Side


@dataclass
class Impacts:
    """They join this turn's defence. None may land, if piloting avoided them all."""

    cause: str | None  # None is the asteroid field
    rooms: dict[Room, int]
    dodged: int


@dataclass
class EnvironmentChanged:
    before: Environment
    after: Environment
    turns: int  # 0 for space


@dataclass
class EnvironmentForecast:
    environment: Environment
    turns: int


@dataclass
class DangerForecast:
    danger: Danger


@dataclass
class ShieldForecast:
    turns: int  # until a shielded ship arrives


@dataclass
class GoalChanged:
    """Announced while `goal.met` is None; otherwise met or failed."""

    goal: GoalCard


@dataclass
class DeadlineNear:
    turns_left: int  # 1: the Spark must arrive next turn
    required: bool


@dataclass
class Holding:
    """The Spark has arrived with required goals still open."""

    goals: tuple[GoalCard, ...]
    turns_left: int  # crew phases


@dataclass
class EscortHit:
    name: str
    side: Side
    hits: int
    hull: int  # 0: it is out of the mission


@dataclass
class PursuerMoved:
    name: str
    gap: int  # 0: it has caught up, and a DangerForecast follows


@dataclass
class DistanceChanged:
    gained: int  # negative for a detour
    remaining: int


@dataclass
class ComponentsGained:
    components: int


@dataclass
class EnemyPhaseBegan:
    """Only in a turn that has enemies."""


@dataclass
class EnemyArrived:
    enemy: EnemyCard
    stages: int  # more than one only for a boss


@dataclass
class EnemyMoved:
    color: str
    zone: Zone
    move: Move
    rapid_fire: bool


@dataclass
class Ceasefire:
    begins: bool  # True when it is promised, False in the enemy phase that it silences


@dataclass
class DefenceBegan:
    fire: dict[Room, Volley]  # front to rear, impacts included


@dataclass
class RoomsClear:
    rooms: tuple[Room, ...]


@dataclass
class CrewPhaseBegan:
    environment: Environment
    dodgeable: int  # the piloting level that avoids all of next turn's impacts
    targets: bool  # some enemy is alongside, so automatic fire matters


@dataclass
class Answered:
    word: str
    by_default: bool


@dataclass
class EnemyLeft:
    color: str
    fate: Fate
    salvage: int
    boss: str | None


@dataclass
class BossRearmed:
    enemy: EnemyCard
    stage: int  # from 2
    stages: int
    salvage: int


@dataclass
class EnemyReturned:
    enemy: EnemyCard
    salvage: int  # components to give back


@dataclass
class Piloted:
    """What it did to enemies follows."""

    maneuver: Maneuver
    level: int
    boost: int  # extra AU
    affected: int  # ships
    dodged: int  # of next turn's impacts
    impacts_left: int


@dataclass
class PilotingWithdrawn:
    """A second report replaces this one. What to put back follows."""

    maneuver: Maneuver
    level: int


@dataclass
class CardPlayed:
    phrase: str


@dataclass
class GameEnded:
    """The mission's closing lines follow, then the score."""

    outcome: Outcome


@dataclass
class Scored:
    score: Score


type ShipEvent = RoomChanged | StillRed | ThrusterChanged | StillOut | RoomsClear
type SkyEvent = Impacts | EnvironmentChanged | EnvironmentForecast | DangerForecast
type EnemyEvent = (
    ShieldForecast | EnemyArrived | EnemyMoved | Ceasefire | EnemyLeft | BossRearmed | EnemyReturned
)
type GoalEvent = GoalChanged | DeadlineNear | Holding | EscortHit | PursuerMoved
type StoryEvent = Message | Answered | CardPlayed | ComponentsGained
type FlightEvent = Piloted | PilotingWithdrawn | DistanceChanged
type PhaseEvent = (
    SetUp | TurnBegan | EnemyPhaseBegan | DefenceBegan | CrewPhaseBegan | GameEnded | Scored
)
type Event = ShipEvent | SkyEvent | EnemyEvent | GoalEvent | StoryEvent | FlightEvent | PhaseEvent
