"""The table at one moment, frozen so that the server's thread can read it at leisure."""

from dataclasses import dataclass

from iris.dialogue.question import Question
from iris.dialogue.riders.menu import MissionCard
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation
from iris.lights.attention import Attention
from iris.spark.board import Board
from iris.store.preferences import Preferences
from iris.table.transcript import Remark


@dataclass(frozen=True)
class Status:
    attention: Attention
    has_microphone: bool
    problem: str | None


@dataclass(frozen=True)
class Prompt:
    """What changes only when the conversation moves on."""

    question: Question | None
    missions: tuple[MissionCard, ...]
    grammar: Grammar
    expectation: Expectation


@dataclass(frozen=True)
class Snapshot:
    status: Status
    board: Board | None
    transcript: tuple[Remark, ...]
    preferences: Preferences
    prompt: Prompt
