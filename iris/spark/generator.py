"""Missions put together from a kit of parts, by a seed that is short enough to say."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import auto

from pydantic import Field

from iris.files.schema import Name, Named, Written
from iris.spark.effects import Lines, Percent, Text
from iris.spark.mission import (
    MAX_THREAT,
    Beat,
    Boss,
    ByRiders,
    Escort,
    Goal,
    Mission,
    Pursuer,
    Raiders,
    Start,
    Style,
    Trigger,
)
from iris.spark.rolls import roll
from iris.spark.rules import ByDifficulty

MAX_SEED = 9999
_ID = re.compile(r"random-(short|medium|long)-0*([1-9][0-9]{0,3})")
_FIRST_EPISODE = 2  # a turn
_EPISODE_SPACING = 3  # turns, so that two environments never queue


class Length(Named):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


class Frame(Written):
    """What a length of mission fixes."""

    distance: int
    armor: int
    episodes: int
    threat: ByDifficulty[ByRiders]


class Errand(Written):
    """Why the Spark is flying. It changes no rule."""

    summary: Text
    victory: Lines


class Twist(Written):
    """What a mission is about. Its numbers suit a medium one, and stretch with the distance."""

    threat: dict[Length, ByRiders]
    """Multiplies the frame's, to make up for how hard the twist is."""
    briefing: Lines
    style: Style = Style.MIXED
    lasers: Percent = 0
    start: Start = Field(default_factory=Start)
    escort: Escort | None = None
    pursuer: Pursuer | None = None
    bosses: dict[Name, Boss] = Field(default={})
    goals: dict[Name, Goal]
    story: tuple[Beat, ...] = ()


class Episode(Beat):
    """A beat that can come in any turn."""

    when: Trigger = Field(default_factory=Trigger)
    threat: float
    """Multiplies the frame's, to make up for how hard the episode is."""


class Kit(Written):
    frames: dict[Length, Frame]
    errands: tuple[Errand, ...]
    twists: dict[Name, Twist]
    episodes: dict[Name, Episode]
    defeat: Lines


@dataclass(frozen=True)
class Parts:
    errand: int
    twist: str
    episodes: tuple[str, ...]


def parse_id(mission_id: str) -> tuple[Length, int] | None:
    return (Length(match[1]), int(match[2])) if (match := _ID.fullmatch(mission_id)) else None


def seed_of(mission_id: str) -> int | None:
    return recipe[1] if (recipe := parse_id(mission_id)) else None


def parts_of(kit: Kit, length: Length, seed: int) -> Parts:
    def shuffled[T](kind: str, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda option: roll(seed, 0, f"{length}/{kind}/{option}"))

    return Parts(
        shuffled("errand", range(len(kit.errands)))[0],
        shuffled("twist", kit.twists)[0],
        tuple(shuffled("episode", kit.episodes)[: kit.frames[length].episodes]),
    )


def generate(kit: Kit, length: Length, seed: int) -> Mission:
    frame, parts = kit.frames[length], parts_of(kit, length, seed)
    errand = kit.errands[parts.errand]
    twist = _stretched(kit.twists[parts.twist], frame.distance / kit.frames[Length.MEDIUM].distance)
    episodes = [kit.episodes[key] for key in parts.episodes]
    return Mission(
        id=f"random-{length}-{seed}",
        title=f"Random mission {seed}",
        summary=errand.summary,
        distance=frame.distance,
        briefing=(errand.summary, *twist.briefing),
        start=twist.start.model_copy(update={"armor": frame.armor}),
        raiders=_raiders(frame, twist, length, math.prod(e.threat for e in episodes)),
        escort=twist.escort,
        pursuer=twist.pursuer,
        bosses=twist.bosses,
        goals=twist.goals,
        story=(*twist.story, *(_timed(episode, n) for n, episode in enumerate(episodes))),
        victory=errand.victory,
        defeat=kit.defeat,
    )


def _raiders(frame: Frame, twist: Twist, length: Length, factor: float) -> Raiders:
    tuned = {
        difficulty: [
            min(round(threat * share * factor, 2), MAX_THREAT)
            for threat, share in zip(threats, twist.threat[length], strict=True)
        ]
        for difficulty, threats in frame.threat.items()
    }
    return Raiders(tuned=tuned, style=twist.style, lasers=twist.lasers)


def _timed(episode: Episode, position: int) -> Beat:
    effects = {key: value for key, value in episode if key not in ("threat", "when")}
    return Beat(when=Trigger(turn=_FIRST_EPISODE + _EPISODE_SPACING * position), **effects)


def _stretched(twist: Twist, ratio: float) -> Twist:
    def stretch[M: Written](part: M, *keys: str) -> M:
        numbers = {key: round(value * ratio) for key in keys if (value := getattr(part, key))}
        return part.model_copy(update=numbers)

    goals = {}
    for key, goal in twist.goals.items():
        goal = stretch(goal, "kills", "by_turn")
        text = goal.text.replace("NUMBER", str(goal.kills or goal.by_turn))
        goals[key] = goal.model_copy(update={"text": text})
    story = tuple(b.model_copy(update={"when": stretch(b.when, "turn")}) for b in twist.story)
    escort = twist.escort and stretch(twist.escort, "hull")
    return twist.model_copy(update={"goals": goals, "story": story, "escort": escort})
