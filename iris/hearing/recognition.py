"""What a recognizer must do, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from iris.audio.samples import Samples
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation


@dataclass(frozen=True)
class Guess:
    """Words that may have been said: a sentence of the grammar, or the start of one."""

    text: str
    score: float
    """A log-probability. Only the differences between the guesses of one clip matter."""

    confidence: float
    """The chance, from 0 to 1, that the clip is words like these and not other talk."""


class Recognition(NamedTuple):
    guesses: tuple[Guess, ...] = ()
    """Best first. Empty when nothing in the grammar comes near."""

    transcript: str = ""
    """The words as heard with no grammar, or their beginning, if the recognizer can tell."""

    begun: bool = False
    """The words are the start of a sentence, so more may be coming."""

    length: int = 0
    """How much was said, in sounds or letters."""

    crisp: bool = True
    """Any closing word was plain to hear. "Hundred and", cut short, is nearly "hundred done"."""


class Recognizer(Protocol):
    def prepare(self, grammar: Grammar) -> None:
        """Do now what the first clip would otherwise wait for."""

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool = False
    ) -> Recognition:
        """Hear one clip. Calls are independent, so listeners can share a recognizer.

        A `thorough` hearing may take several times as long, and is asked for only in doubt.
        """
        ...
