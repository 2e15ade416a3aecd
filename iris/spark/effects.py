"""The closed set of things that a mission or a card can make happen."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from iris.files.schema import Name, Named, Written, as_list, fold
from iris.spark.ship import FULL_POWER, MAX_ARMOR, MAX_POWER, Environment, Room, Side

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def as_line(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    if _CONTROL.search(text):
        raise ValueError("remove its control characters")
    return text


def _speakable(text: str) -> str:
    words = str(fold(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))).replace("_", " ")
    words = " ".join(re.sub(r'[,.!?:;"“”]', " ", words).split())
    if not re.fullmatch(r"[a-z][a-z' ]*", words):
        raise ValueError("the crew has to say it, so use only letters and spell numbers out")
    return words


def _unaddressed(phrase: str) -> str:
    """A card may print her name and the closing word, which the grammar adds by itself."""
    return re.sub(r"^(iris|i r i s) | (over|done)$", "", phrase)


type Text = Annotated[str, Field(min_length=1, max_length=400), AfterValidator(_one_line)]
type Title = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_one_line)]
type Words = Annotated[str, Field(max_length=60), AfterValidator(_speakable)]
type Percent = Annotated[int, Field(ge=0, le=100)]


class Line(Written):
    """A sentence or two of story."""

    text: Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(min_length=1)]
    """One wording, or a list from which each game picks one."""
    caller: Title | None = None
    """Who says it over the radio. IRIS, if left out."""


type Lines = Annotated[
    tuple[Annotated[Line, BeforeValidator(as_line)], ...], BeforeValidator(as_list)
]


class EnemyShip(Written):
    """An enemy ship's card."""

    power: int = Field(ge=1, le=MAX_POWER)
    armor: int = Field(default=0, ge=0, le=MAX_ARMOR)
    shield: bool = False
    laser: bool = False
    side: Side | None = None
    """The side that it takes first. Random, if left out."""


class Weather(Written):
    """An environment, forecast a turn before the Spark enters it."""

    environment: Environment
    turns: int = Field(default=2, ge=1, le=3)


class Danger(Written):
    """Harm that is forecast at once and lands in the next IRIS phase."""

    cause: Title
    """What she blames, in the singular, such as "a minefield"."""
    impacts: int = Field(default=0, ge=0, le=9)
    room: Room | None = None
    """Where the impacts land. Anywhere on the hull, if left out."""
    dodge: bool = True
    """Whether each level of piloting avoids one impact."""
    thruster: Side | None = None
    """The thruster that it drains."""
    drain: int = Field(default=1, ge=1, le=FULL_POWER)

    @model_validator(mode="after")
    def _does_harm(self) -> Self:
        if not self.impacts and not self.thruster:
            raise ValueError("give it impacts or a thruster")
        return self


class Boons(Written):
    """What a card can do. A mission can do all of it too."""

    say: Lines = ()
    repair: int = Field(default=0, ge=0, le=9)
    """Levels of repair, each to the room that needs it most."""
    thrusters: int = Field(default=0, ge=0, le=FULL_POWER)
    """Power added to each thruster."""
    components: int = Field(default=0, ge=0, le=10)
    shortcut: int = Field(default=0, ge=0, le=5000)
    """AU gained."""
    drive_off: int = Field(default=0, ge=0, le=6)
    """Ordinary ships that leave, strongest first."""
    ceasefire: bool = False
    """No enemy fires in the next enemy phase."""


class Card(Boons):
    """One of the owner's Prosperity cards that is spoken to IRIS."""

    phrase: Annotated[Words, AfterValidator(_unaddressed)]

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not any(value for key, value in self if key != "phrase"):
            raise ValueError("give the card an effect")
        return self


class Effects(Boons):
    enemies: Annotated[tuple[EnemyShip, ...], BeforeValidator(as_list), Field(max_length=6)] = ()
    boss: Name | None = None
    """The key of a boss, who arrives unless that has happened already."""
    ahead: Weather | None = None
    danger: Danger | None = None
    detour: int = Field(default=0, ge=0, le=5000)
    """AU added to the journey."""
    raiders: int | None = Field(default=None, ge=0, le=300)
    """From here on, raiders come at this percentage of the mission's threat."""
    reveal: Name | None = None
    """The key of a hidden goal, which is announced."""
    complete: Name | None = None
    """The key of a goal, which is met."""
    fail: Name | None = None
    """The key of a goal, which is failed."""


class Option(Effects):
    """One answer, and what follows from it."""

    word: Words


class Construction(Named):
    TURRET = "turret"
    DOUBLE_CANNON = "double_cannon"
    LASER = "laser"
    SHIELD_GENERATOR = "shield_generator"


class Question(Written):
    """Asked as the crew phase opens. A crew that never answers gets the last option."""

    text: Text
    options: tuple[Option, ...] = Field(min_length=2, max_length=3)
    built: Construction | None = None
    """What a yes-or-no question asks after, so that simulated crews answer it honestly."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(option.word for option in self.options)

    @property
    def is_yes_or_no(self) -> bool:
        return sorted(self.words) == ["no", "yes"]

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if len(set(self.words)) < len(self.words):
            raise ValueError("give each option a word of its own")
        if not self.is_yes_or_no and (self.built or {"yes", "no"} & set(self.words)):
            raise ValueError("a yes-or-no question has just the options yes and no")
        return self
