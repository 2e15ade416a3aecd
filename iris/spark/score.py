"""Points and stars, each with its reason."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto

from iris.spark.ship import Code
from iris.spark.state import State


class Merit(StrEnum):
    ARRIVAL = auto()
    KILLS = auto()
    BOSSES = auto()
    SIDE_MISSIONS = auto()
    ROOMS_STANDING = auto()
    TURNS_EARLY = auto()
    DIFFICULTY = auto()  # its count is a percentage


class Star(StrEnum):
    ARRIVAL = auto()
    SIDE_MISSION = auto()  # every one of them
    NO_ROOM_LOST = auto()


@dataclass(frozen=True)
class Award:
    merit: Merit
    count: int
    points: int


@dataclass(frozen=True)
class Score:
    awards: tuple[Award, ...]
    stars: tuple[Star, ...]  # those earned

    @property
    def points(self) -> int:
        return sum(award.points for award in self.awards)


def score_of(state: State) -> Score:
    """A lost or unfinished game has points for what it did on the way, and no stars."""
    points = state.setup.rules.score
    goals = state.setup.mission.goals
    sides = [bool(state.story.goals.get(key)) for key in goals if not goals[key].required]
    standing = sum(code is not Code.DESTROYED for code in state.ship.rooms.values())
    won = bool(state.outcome and state.outcome.won)
    tallies = (
        (Merit.ARRIVAL, int(won), points.arrival),
        (Merit.KILLS, min(state.fleet.kills, points.most_kills), points.kill),
        (Merit.BOSSES, len(state.fleet.defeated), points.boss),
        (Merit.SIDE_MISSIONS, sum(sides), points.side_mission),
        (Merit.ROOMS_STANDING, won * standing, points.room),
        (Merit.TURNS_EARLY, won * _turns_early(state), points.early_turn),
    )
    awards = [Award(merit, count, count * each) for merit, count, each in tallies if count * each]
    percent = points.bonus[state.setup.difficulty]
    if bonus := sum(award.points for award in awards) * percent // 100:
        awards.append(Award(Merit.DIFFICULTY, percent, bonus))
    earned = (True, all(sides), standing == len(state.ship.rooms))
    stars = tuple(star for star, has in zip(Star, earned, strict=True) if has and won)
    return Score(tuple(awards), stars)


def _turns_early(state: State) -> int:
    full_speed = state.setup.rules.thrusters.full_speed
    return max(0, math.ceil(state.destination / full_speed) - state.turn)
