"""Missions made from a seed."""

import re
from enum import auto

from iris.files.schema import Named
from iris.spark.mission import Mission

MAX_SEED = 9999
ANSWERS: frozenset[str] = frozenset()
_ID = re.compile(r"random-(short|medium|long)-([1-9][0-9]{0,3})")


class Length(Named):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


def seed_of(mission_id: str) -> int | None:
    return int(match[2]) if (match := _ID.fullmatch(mission_id)) else None


def from_id(mission_id: str) -> Mission | None:
    return (
        generate(Length(match[1]), int(match[2])) if (match := _ID.fullmatch(mission_id)) else None
    )


def generate(length: Length, seed: int) -> Mission:
    distance = {Length.SHORT: 2100, Length.MEDIUM: 3300, Length.LONG: 4200}[length]
    return Mission.model_validate(
        {
            "id": f"random-{length}-{seed}",
            "title": f"Random mission {seed}",
            "summary": "A delivery through raider country.",
            "distance": distance,
            "raiders": {"threat": 3},
        }
    )
