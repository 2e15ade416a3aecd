"""Where the conversation stands, apart from the game itself."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from iris.dialogue.clarifying import question_of
from iris.dialogue.game import Game
from iris.dialogue.question import Answer, Pending, Question
from iris.dialogue.reply import Line
from iris.language.utterance import Callout, Expectation

RESUME = Callout("resume")


class Hold(Enum):
    WAITING = auto()  # she was cut off; any callout carries on
    PAUSED = auto()  # only "resume" carries on


@dataclass(frozen=True)
class Floor:
    game: Game
    hold: Hold | None = None
    last: tuple[Line, ...] = ()  # what "repeat" says, before her question

    pending: Pending | None = None  # comes before the game's own question
    queued: tuple[Callout | Pending, ...] = ()  # the rest of the breath that it interrupted

    asked: Hashable = None  # the key of the game's question, once she has put it in full
    just_asked: bool = False  # her last words were a question, so a bare answer counts
    failures: int = 0  # utterances in a row that she could not use
    nudged: bool = False  # she has had her one question about a missing closing word

    @property
    def question(self) -> Question | None:
        if self.hold is Hold.PAUSED:
            say = self.game.phrases
            return Question(say("manners.pause"), (Answer(say("label.resume"), RESUME),))
        return question_of(self.game, self.pending) if self.pending else self.game.question

    @cached_property
    def expectation(self) -> Expectation:
        """Kept, as the listener asks for it with every block of sound."""
        question = self.question
        answers = tuple(answer.callout for answer in question.answers) if question else ()
        if self.hold is Hold.PAUSED:
            return Expectation(likely=answers)
        return Expectation(
            answers=question.bare if question and self.just_asked else frozenset(),
            likely=tuple(dict.fromkeys(answers + self.game.likely)),
            awaited=() if self.nudged or self.pending else self.game.awaited,
        )
