"""The lines of one reply, as they are written."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from iris.dialogue.phrasebook import SAYS, Phrasebook
from iris.dialogue.question import Response
from iris.dialogue.reply import Line
from iris.spark.board import Board
from iris.voice.speech import Cue

FULL_REMINDERS = 2
HANDS = 1.5  # seconds to move a card or a token
DICE = 3.0  # seconds to pick up a die and roll it


def riders_phrases() -> Phrasebook:
    return Phrasebook(*(SAYS / f"{name}.yaml" for name in ("events", "replies", "rules")))


@dataclass
class Script:
    phrases: Phrasebook
    brief: bool = False
    reminded: Counter[str] = field(default_factory=Counter)  # outlives the reply
    crowded: bool = False  # the turn has so much news that she spares her words
    board: Board | None = None  # for the lines that come next
    lines: list[Line] = field(default_factory=list)

    def say(self, key: str, /, cue: Cue | None = None, **values: Any) -> None:
        self.quote(self.phrases(self.suited(key), **values), cue)

    def suited(self, key: str) -> str:
        """The key of the phrase's terse form, if it has one and this is the time for it."""
        return self.phrases.first_of(f"terse.{key}", key) if self.brief or self.crowded else key

    def quote(self, text: str, cue: Cue | None = None, caller: str | None = None) -> None:
        """Words that are already chosen, such as a mission's."""
        if text or cue:
            self.lines.append(Line(text, cue, caller, board=self.board))

    def flourish(self, key: str, /, **values: Any) -> None:
        """Colour, which brief mode does without."""
        if not self.brief:
            self.say(key, **values)

    def remind(self, name: str, /, **values: Any) -> None:
        """In full twice, then in its short form if it has one. Brief mode is short at once.

        A crowded turn has room only for one that is new to the crew and has no short form.
        """
        essential = not self.reminded[name] and f"faded.{name}" not in self.phrases
        due = essential if self.crowded else self.reminded[name] < FULL_REMINDERS
        fresh = due and not self.brief
        self.reminded[name] += fresh
        if (key := f"reminder.{name}" if fresh else f"faded.{name}") in self.phrases:
            self.say(key, **values)

    def is_first(self, occasion: str) -> bool:
        self.reminded[occasion] += 1
        return self.reminded[occasion] == 1

    def pause(self, seconds: float) -> None:
        """Leave time for the task that she has just given."""
        if self.lines:
            self.lines[-1] = replace(self.lines[-1], pause=seconds / 2 if self.brief else seconds)

    def response(self) -> Response:
        return Response(tuple(self.lines))
