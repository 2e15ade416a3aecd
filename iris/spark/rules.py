"""The house rules: every number that the rulebook leaves to IRIS."""

from typing import Annotated

from pydantic import AfterValidator, Field

from iris.files.schema import Name, Named, Written
from iris.spark.effects import Construction, Percent, Title
from iris.spark.mission import ByRiders
from iris.spark.ship import FULL_POWER, MAX_RIDERS, Difficulty, Side

type Count = Annotated[int, Field(ge=0, le=10_000)]
type Positive = Annotated[int, Field(ge=1, le=10_000)]
type Die = Annotated[tuple[Count, ...], Field(min_length=2, max_length=20)]


def _complete[K, V](table: dict[K, V]) -> dict[K, V]:
    if missing := [difficulty for difficulty in Difficulty if difficulty not in table]:
        raise ValueError(f"add a value for {missing[0]}")
    return table


type ByDifficulty[V] = Annotated[dict[Difficulty, V], AfterValidator(_complete)]


class RoomRules(Written):
    self_repair: Percent
    explosion: ByDifficulty[Annotated[tuple[Percent, ...], Field(min_length=1)]]


class ThrusterRules(Written):
    base_speed: Positive
    speed_per_power: Count
    wear: Percent
    wear_after_repair: Percent

    @property
    def full_speed(self) -> int:
        return self.base_speed + self.speed_per_power * FULL_POWER * len(Side)


class PilotingRules(Written):
    boost_per_level: Percent
    outrun_per_level: Percent
    switch: Percent
    destroy_per_level: Percent
    destroy_at_most: Percent
    doubtful_level: Positive
    asteroid_impacts: Annotated[int, Field(ge=0, le=9)]


class EnemyRules(Written):
    switch: Percent
    shield_warning: Count
    strength_per_component: Positive
    threat: ByDifficulty[ByRiders]


class ScoreRules(Written):
    arrival: Count
    kill: Count
    most_kills: Count
    boss: Count
    side_mission: Count
    room: Count
    early_turn: Count
    bonus: ByDifficulty[Percent]


class Skill(Named):
    PILOTING = "piloting"
    SHOOTING = "shooting"
    TINKERING = "tinkering"


class TableRules(Written):
    """Pieces that IRIS never sees. Only simulated crews use them."""

    shooting_die: Die
    orange_die: Die
    armor_die: Die
    tinkering_die: Die
    piloting_die: Die
    skills: dict[Title, Skill]
    room_armor: Count
    force_field_shots: Count
    costs: Annotated[dict[Construction, Positive], Field(min_length=len(Construction))]


class Rules(Written):
    colors: tuple[Name, ...] = Field(min_length=1, max_length=12)
    crew: tuple[Title, ...] = Field(min_length=MAX_RIDERS, max_length=12)
    overtime: Annotated[int, Field(ge=0, le=9)]
    rooms: RoomRules
    thrusters: ThrusterRules
    piloting: PilotingRules
    enemies: EnemyRules
    score: ScoreRules
    table: TableRules
