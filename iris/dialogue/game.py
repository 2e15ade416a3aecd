"""What a game gives the conversation."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import Gap, Question, Response
from iris.language.grammar import Grammar
from iris.language.utterance import Callout
from iris.spark.board import Board


class Game(ABC):
    """It receives only whole callouts that its grammar allows.

    Its phrasebook words a callout as `heard.<intent>` (`heard.<intent>_<slots in order>` where
    some are optional), and asks for a slot with `ask.<intent>_<slot>` or `ask.<slot>`. The crew
    gives a slot by the intent `a_<slot>` or, if the grammar has none, `number`.
    """

    id: str

    @property
    @abstractmethod
    def grammar(self) -> Grammar: ...

    @property
    @abstractmethod
    def phrases(self) -> Phrasebook: ...

    @abstractmethod
    def open(self) -> Response:
        """Her first words, at the start and on each return from another game."""

    @abstractmethod
    def handle(self, callout: Callout) -> Response | None:
        """None if the callout means nothing just now; she then says what she is waiting for."""

    @abstractmethod
    def suggested(self) -> Sequence[str]:
        """The intents whose examples answer "What can I say?" just now."""

    def is_aside(self, callout: Callout) -> bool:
        """Whether it changes nothing, and so leaves her question open."""
        return False

    def what_now(self) -> Response | None:
        """Whose move it is, if the game has more to say on that than its question."""
        return None

    @property
    def question(self) -> Question | None:
        return None

    @property
    def board(self) -> Board | None:
        return None

    @property
    def likely(self) -> tuple[Callout, ...]:
        """Patterns that may tip a doubtful hearing, likeliest first."""
        return ()

    @property
    def awaited(self) -> tuple[Callout, ...]:
        """Patterns that are worth asking about even with no closing word."""
        return ()

    def guesses(self) -> Sequence[Callout | Gap]:
        """What to offer, one yes-or-no at a time, to a crew that she keeps failing to hear."""
        return [answer.callout for answer in self.question.answers] if self.question else []

    def ahead(self) -> Iterable[str]:
        """The opening sentences of her likeliest next replies, and then what would follow."""
        return ()
