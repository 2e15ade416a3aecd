"""Her record of the table, as lights and screens show it."""

from collections.abc import Mapping
from dataclasses import dataclass

from iris.spark.ship import Code, Environment, Phase, Room, Side, Zone


@dataclass(frozen=True)
class EnemyCard:
    color: str
    zone: Zone
    power: int
    armor: int  # as it arrived: only the card on the table knows what is left
    shield: bool
    laser: bool
    boss: str | None = None


@dataclass(frozen=True)
class Volley:
    """What a room has yet to defend against."""

    shots: int = 0
    laser_shots: int = 0
    impacts: int = 0

    @property
    def total(self) -> int:
        return self.shots + self.laser_shots + self.impacts


@dataclass(frozen=True)
class GoalCard:
    text: str
    required: bool
    met: bool | None  # None while it is open


@dataclass(frozen=True)
class Board:
    mission: str  # its title
    turn: int
    phase: Phase
    distance: int  # AU travelled
    destination: int  # AU in all
    speed: int
    environment: Environment
    forecast: Environment | None
    rooms: Mapping[Room, Code]
    thrusters: Mapping[Side, int]  # power; 0 is out of service
    enemies: tuple[EnemyCard, ...]
    under_fire: Mapping[Room, Volley]
    goals: tuple[GoalCard, ...]
