"""Players who type to the real parser and a referee."""

from functools import cache
from pathlib import Path

from iris.dialogue.conversation import Conversation
from iris.referees.referee import Referee
from iris.store.store import Store
from tests.support.crew import parser_for

LINES = Path(__file__).parents[1] / "referees" / "lines"

_loaded = cache(Referee)


def referee(game, seed=1):
    """A fresh referee, whose files are read once for all tests."""
    fresh = Referee(game, seed)
    fresh.grammar, fresh.phrases = _loaded(game).grammar, _loaded(game).phrases
    return fresh


def lines_of(name):
    lines = (LINES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


class Players:
    def __init__(self, game, seed=1):
        self.conversation = Conversation([referee(game, seed)], Store(None))
        self.conversation.open()

    def say(self, *lines):
        """Returns her reply to the last line."""
        parser = parser_for(self.conversation.grammar)
        for line in lines:
            reply = self.utter(parser.parse(line, self.conversation.expectation))
        return reply

    def utter(self, utterance):
        return " ".join(line.text for line in self.conversation.hear(utterance).lines)
