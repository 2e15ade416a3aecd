"""One step of a game. The last is the game as it stands; those before it are for undo."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from iris.language.utterance import Callout
from iris.spark.saving import dump_state, load_state
from iris.spark.state import State


@dataclass(frozen=True)
class Moment:
    report: Callout | None  # what led here; None at the start of the mission
    components: int  # that she told the crew to add, for undo to ask back
    saved_state: str

    @classmethod
    def of(cls, state: State, report: Callout | None = None, components: int = 0) -> Self:
        moment = cls(report, components, dump_state(state))
        vars(moment)["state"] = state
        return moment

    @cached_property
    def state(self) -> State:
        """Read on demand, so that a long history does not slow her start."""
        return load_state(self.saved_state)

    def encode(self) -> bytes:
        report = self.report and [self.report.intent, dict(self.report.slots)]
        return f"{json.dumps([report, self.components])}\n{self.saved_state}".encode()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        heading, saved_state = data.decode().split("\n", 1)
        report, components = json.loads(heading)
        return cls(Callout(*report) if report else None, components, saved_state)
