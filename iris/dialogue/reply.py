"""What she does in answer to the crew."""

from dataclasses import dataclass
from enum import StrEnum, auto

from iris.spark.board import Board
from iris.voice.speech import Speech


@dataclass(frozen=True)
class Line(Speech):
    board: Board | None = None
    """What the lights show from the moment that this is spoken. None leaves them as they are."""


class Ending(StrEnum):
    QUIT = auto()
    SHUT_DOWN = auto()


@dataclass(frozen=True)
class Reply:
    lines: tuple[Line, ...] = ()
    interrupts: bool = False  # cuts off whatever she is still saying
    ending: Ending | None = None
