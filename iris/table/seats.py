"""The two sides of the table: where the crew's words come from, and where hers go."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from iris.dialogue.reply import Line
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation, Utterance
from iris.lights.attention import Attention
from iris.lights.button import Gesture
from iris.table.transcript import Remark


@dataclass(frozen=True)
class Moment:
    """Her side of things, as the crew speaks."""

    grammar: Grammar
    expectation: Expectation
    speaking: bool
    last_said: Remark | None


class Crew(Protocol):
    """The microphone, a recording or the keyboard."""

    @property
    def patient(self) -> bool:
        """Whether it waits for her to finish, as a file can and people will not."""

    @property
    def flowing(self) -> bool:
        """Whether the last call to `listen` brought any audio."""

    @property
    def problem(self) -> str | None:
        """Why they cannot be heard, and the fix."""

    def attention(self, speaking: bool) -> Attention: ...

    def listen(self, moment: Moment) -> Sequence[Utterance] | None:
        """Whatever was said since the last call, with no long wait. None at the end."""

    def press(self, gesture: Gesture) -> Sequence[Utterance]:
        """Obey the button. Letting go of it may complete an utterance."""


class Mouth(Protocol):
    """An `Announcer`, which documents these, or `Silence`."""

    @property
    def busy(self) -> bool: ...

    @property
    def problem(self) -> str | None: ...

    def say(self, lines: Iterable[Line]) -> None: ...

    def poll(self) -> list[Line]: ...

    def stop(self) -> list[Line]: ...

    def wait(self, timeout: float | None = None) -> bool: ...

    def adjust(self, volume: float, pace: float) -> None: ...

    def prepare(self, lines: Iterable[Line]) -> None: ...


class Silence:
    """A mouth for a game with no sound: every line is over as soon as it is said."""

    busy = False
    problem = None

    def __init__(self) -> None:
        self._lines: list[Line] = []

    def say(self, lines: Iterable[Line]) -> None:
        self._lines += lines

    def poll(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    stop = poll

    def wait(self, timeout: float | None = None) -> bool:
        return True

    def adjust(self, volume: float, pace: float) -> None:
        pass

    def prepare(self, lines: Iterable[Line]) -> None:
        pass
