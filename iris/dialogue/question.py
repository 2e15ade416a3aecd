"""What she may be waiting to hear."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from iris.dialogue.reply import Ending, Line
from iris.language.utterance import Callout

YES = Callout("yes")
NO = Callout("no")
COURTESIES = frozenset({"hello", "thanks"})


@dataclass(frozen=True)
class Answer:
    label: str
    callout: Callout


@dataclass(frozen=True)
class Question:
    """What a game is waiting for. It stands until the game moves on, whatever else is said."""

    text: str
    answers: tuple[Answer, ...]
    bare: frozenset[str] = frozenset()
    """Intents that need no name or closing word, just after she has asked."""
    reminder: str = ""
    """Said in place of the text after the crew has spoken of something else."""
    topic: Hashable = None
    """Two questions on one topic are the same question, though partly answered."""

    @property
    def key(self) -> Hashable:
        return self.topic or self.text


@dataclass(frozen=True)
class Confirmation:
    """A yes-or-no question, which lapses if the crew moves on."""

    text: str
    yes: Callable[[], Response]
    no: Callable[[], Response]
    about: tuple[Callout, ...] = ()
    """If the crew moves on, she says that these were not recorded."""
    insistence_confirms: bool = False
    """Saying the same again counts as a yes."""


@dataclass(frozen=True)
class Gap:
    """A callout that lacks one slot, or has only her guess in it."""

    callout: Callout
    slot: str

    @property
    def about(self) -> tuple[Callout, ...]:
        return (self.callout,)


type Pending = Confirmation | Gap


@dataclass(frozen=True)
class Response:
    """The outcome of one callout."""

    lines: tuple[Line, ...] = ()
    pending: Pending | None = None
    then: tuple[Callout | Pending, ...] = ()
    """Taken next, as if the crew had said them."""
    fleeting: bool = False
    """It does not replace the thing to be repeated."""
    interrupts: bool = False
    ending: Ending | None = None

    def __add__(self, later: Response) -> Response:
        return replace(later, lines=self.lines + later.lines)


def saying(*texts: str) -> Response:
    return Response(tuple(Line(text) for text in texts if text))
