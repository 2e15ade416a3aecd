"""A mission, as its author writes it."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from iris.files.schema import Name, Named, Written, as_list, fold
from iris.spark.effects import (
    Effects,
    EnemyShip,
    Lines,
    Percent,
    Question,
    Text,
    Title,
    Words,
)
from iris.spark.ship import FULL_POWER, Code, Difficulty, Room, Side

MAX_TURN = 60
MAX_THREAT = 20


def mission_id(name: str) -> str:
    """Turn " Long Way_Home" into "long-way-home"."""
    return "-".join(re.findall(r"[^\W_]+", str(fold(name))))


type Turn = Annotated[int, Field(ge=1, le=MAX_TURN)]
type Threat = Annotated[float, Field(ge=0, le=MAX_THREAT)]
type ByRiders = tuple[Threat, Threat, Threat]
"""For two, three and four riders."""


class Start(Written):
    """The Spark as the mission finds it."""

    armor: int = Field(default=1, ge=0, le=3)
    """On every room."""
    turrets: tuple[Side, ...] = Field(default=(Side.LEFT, Side.RIGHT), max_length=4)
    components: int = Field(default=0, ge=0, le=10)
    rooms: dict[Room, Code] = Field(default={})
    thrusters: dict[Side, Annotated[int, Field(ge=0, le=FULL_POWER)]] = Field(default={})


class Style(Named):
    FIGHTERS = "fighters"  # more power than armor
    MIXED = "mixed"
    HULKS = "hulks"  # more armor than power


class Raiders(Written):
    """Ordinary enemies that keep coming, whatever the story does."""

    threat: Threat = 0
    """Power plus armor that arrives in a turn, for three riders on normal."""
    tuned: dict[Difficulty, ByRiders] = Field(default={})
    """Exact threats for two, three and four riders, in place of the house rules' scaling."""
    style: Style = Style.MIXED
    lasers: Percent = 0


class Stage(EnemyShip):
    say: Lines = ()

    @property
    def card(self) -> EnemyShip:
        return EnemyShip(**self.model_dump(exclude={"say"}))


class Boss(Written):
    """One card, armed again after each neutralization until its stages run out."""

    name: Title
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=5)
    defeated: Lines = ()


class Escort(Written):
    """A friend alongside. Each enemy left on its side at the end of a turn costs it one hull."""

    name: Title
    side: Side
    hull: int = Field(ge=1, le=30)


class Pursuer(Written):
    """A hunter too big to fight. Whenever it catches up, it fires."""

    name: Title
    gap: int = Field(ge=100, le=5000)
    """AU behind the Spark at the start."""
    speed: int = Field(ge=60, le=900)
    impacts: int = Field(default=4, ge=1, le=9)


class Goal(Written):
    """A required condition or a side mission. With no test, the story completes or fails it."""

    text: Text
    required: bool = False
    hidden: bool = False
    """It counts only once the story reveals it."""
    kills: int | None = Field(default=None, ge=1, le=30)
    defeat: Name | None = None
    """The key of a boss."""
    by_turn: Turn | None = None
    """Arrive no later than this."""
    keep: Room | None = None
    """Arrive with this room standing."""
    escort: bool = False
    """Arrive with the escort."""
    uncaught: bool = False
    """Never let the pursuer catch up."""

    @property
    def tests(self) -> int:
        tests = self.kills, self.defeat, self.by_turn, self.keep, self.escort, self.uncaught
        return sum(map(bool, tests))

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if self.tests > 1:
            raise ValueError("keep one of kills, defeat, by_turn, keep, escort and uncaught")
        return self


class Trigger(Written):
    """A beat plays once, in the first turn in which everything given here holds."""

    turn: Turn = 1
    """This turn or any later one."""
    distance: int = Field(default=0, ge=0)
    """At least this many AU travelled."""
    chose: Words | None = None
    """The crew gave this answer."""
    defeated: Name | None = None
    """The key of a boss."""
    met: Name | None = None
    """The key of a goal."""
    failed: Name | None = None
    """The key of a goal."""
    damaged: bool = False
    """Some room is code orange or code red."""
    alongside: bool = False
    """Some enemy is in a combat zone."""
    phase: Annotated[Literal["iris", "enemy", "crew"], BeforeValidator(fold)] = "iris"
    """With the messages, just before the shots, or as the crew phase opens."""


class Beat(Effects):
    """One moment of the story."""

    when: Trigger
    ask: Question | None = None


class Mission(Written):
    id: Annotated[str, AfterValidator(mission_id), Field(max_length=60)] = ""
    """The file's name, if left out."""
    title: Title
    summary: Text
    stars_needed: int = Field(default=0, ge=0, le=100)
    distance: int = Field(ge=300, le=9000)
    """AU to travel. At full power the Spark makes 300 a turn."""
    briefing: Lines = ()
    start: Start = Field(default_factory=Start)
    thruster_wear: Percent | None = None
    """In place of the house rule."""
    raiders: Raiders = Field(default_factory=Raiders)
    escort: Escort | None = None
    pursuer: Pursuer | None = None
    bosses: dict[Name, Boss] = Field(default={})
    goals: dict[Name, Goal] = Field(default={}, max_length=6)
    story: Annotated[tuple[Beat, ...], BeforeValidator(as_list), Field(max_length=100)] = ()
    victory: Lines = ()
    defeat: Lines = ()

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(beat.ask for beat in self.story if beat.ask)
