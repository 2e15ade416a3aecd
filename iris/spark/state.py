"""Everything that she knows of a game.

These classes are the saved game. A later release may add a field that has a default; any other
change needs a migration in `saving`.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from iris.spark.board import Volley
from iris.spark.effects import Danger, EnemyShip, Question, Weather
from iris.spark.mission import Mission
from iris.spark.rules import Rules
from iris.spark.ship import FULL_POWER, Code, Difficulty, Environment, Phase, Room, Side, Zone


@dataclass(frozen=True)
class Setup:
    """What never changes in a game. With the turn, the seed decides every roll."""

    mission: Mission
    rules: Rules
    riders: int
    difficulty: Difficulty
    seed: int

    @property
    def dispenser(self) -> int:
        """The credits that fill it."""
        return self.riders + 2


@dataclass(frozen=True)
class Thruster:
    power: int = FULL_POWER
    out_since: int | None = None  # a turn
    repaired_on: int | None = None  # a turn


@dataclass(frozen=True)
class Ship:
    rooms: dict[Room, Code]
    red_since: dict[Room, int]  # a turn
    thrusters: dict[Side, Thruster]


@dataclass(frozen=True)
class Enemy:
    color: str
    zone: Zone
    card: EnemyShip  # as it arrived: only the table knows what armor is left
    boss: str | None = None  # a key of the mission's bosses
    stage: int = 0


class Fate(StrEnum):
    NEUTRALIZED = auto()
    WRECKED = auto()  # by offensive piloting
    OUTRUN = auto()
    DRIVEN_OFF = auto()  # by the story or a card
    REMOVED = auto()  # on the crew's word


@dataclass(frozen=True)
class Departure:
    enemy: Enemy
    turn: int
    fate: Fate


@dataclass(frozen=True)
class Incoming:
    card: EnemyShip
    due: int  # a turn; later if no colour is free
    boss: str | None = None


@dataclass(frozen=True)
class Fleet:
    enemies: tuple[Enemy, ...] = ()
    incoming: tuple[Incoming, ...] = ()
    departed: dict[str, Departure] = field(default_factory=dict)  # the last of each colour
    kills: int = 0
    defeated: tuple[str, ...] = ()  # bosses
    raid_points: float = 0.0  # threat not yet spent on a ship
    raid_percent: int = 100
    ceasefire: bool = False


@dataclass(frozen=True)
class Sky:
    environment: Environment = Environment.SPACE
    turns_left: int = 0  # this one included
    forecast: Weather | None = None  # begins next turn
    queued: tuple[Weather, ...] = ()
    dangers: tuple[Danger, ...] = ()  # land next turn


@dataclass(frozen=True)
class Story:
    played: tuple[int, ...] = ()  # indexes of beats
    chosen: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()  # the first is open in the crew phase
    goals: dict[str, bool | None] = field(default_factory=dict)  # those announced; None is open
    escort_hull: int = 0
    pursuer_at: int = 0  # AU from the start
    caught: bool = False
    overtime: int = 0  # turns spent waiting at the destination


class Maneuver(StrEnum):
    SPEED = auto()
    OFFENSIVE = auto()


@dataclass(frozen=True)
class Piloting:
    maneuver: Maneuver
    level: int
    boost: int = 0  # AU, travelled in the next IRIS phase
    affected: tuple[Enemy, ...] = ()  # as they were, should the report be replaced


@dataclass(frozen=True)
class ThisTurn:
    fire: dict[Room, Volley] = field(default_factory=dict)
    awaiting: tuple[Room, ...] = ()  # rooms that have yet to report
    hits: dict[Room, tuple[int, ...]] = field(default_factory=dict)  # each report
    piloting: Piloting | None = None


class Loss(StrEnum):
    COCKPIT = auto()
    NEXUS = auto()
    THRUSTER_ROOMS = auto()
    GOAL = auto()


@dataclass(frozen=True)
class Outcome:
    loss: Loss | None = None
    goal: str | None = None  # the text of the required goal that was missed

    @property
    def won(self) -> bool:
        return self.loss is None


@dataclass(frozen=True)
class State:
    setup: Setup
    turn: int  # 0 during the set-up
    phase: Phase
    distance: int
    destination: int
    ship: Ship
    fleet: Fleet
    sky: Sky
    story: Story
    this_turn: ThisTurn
    outcome: Outcome | None = None
