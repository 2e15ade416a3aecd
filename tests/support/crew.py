"""A crew that types to the real parser and conversation."""

from functools import cache

from iris.dialogue.conversation import Conversation
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.dialogue.vocabulary import spark_grammar
from iris.language.parser import Parser
from iris.library import load_library
from iris.store.store import Store

shipped_library = cache(load_library)
parser_for = cache(Parser)


@cache
def shipped_grammar():
    return spark_grammar(shipped_library())


class Crew:
    def __init__(self, store=None, library=None, others=(), powers_off=False, **presets):
        self.store = store or Store(None)
        self.spark = SparkRiders(library or shipped_library(), self.store, Presets(**presets))
        if not library:
            self.spark.grammar = shipped_grammar()  # compiled once for all tests
        self.conversation = Conversation([self.spark, *others], self.store, powers_off)
        self.transcript = []
        self._note(self.conversation.open())

    @property
    def state(self):
        return self.store.history[-1].state

    @property
    def board(self):
        return self.conversation.board

    def say(self, *lines):
        """Returns her reply to the last line."""
        for line in lines:
            parser = parser_for(self.conversation.grammar)
            self.transcript.append(f"> {line}")
            self.utter(parser.parse(line, self.conversation.expectation))
        return self.heard

    def utter(self, utterance):
        return self._note(self.conversation.hear(utterance))

    def _note(self, reply):
        self.reply = reply
        self.heard = " ".join(line.text for line in reply.lines)
        self.transcript.append(self.heard)
        return self.heard
