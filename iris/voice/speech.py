"""One thing for her to say."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Cue(StrEnum):
    """Short sounds that mark a moment."""

    READY = auto()
    IRIS_PHASE = auto()
    ENEMY_PHASE = auto()
    CREW_PHASE = auto()
    NOT_UNDERSTOOD = auto()
    ALARM = auto()
    MESSAGE = auto()
    VICTORY = auto()
    DEFEAT = auto()


@dataclass(frozen=True)
class Speech:
    text: str
    cue: Cue | None = None  # sounds before the words
    caller: str | None = None  # someone on the radio, in place of IRIS
    pause: float = 0.0  # seconds left afterwards for hands to move
