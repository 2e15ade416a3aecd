"""A crew that types to the real parser and conversation."""

from dataclasses import replace
from functools import cache

from iris.dialogue.conversation import Conversation
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.dialogue.vocabulary import spark_grammar
from iris.language.parser import Parser
from iris.library import load_library
from iris.store.store import Store
from tests.support.spark import mission_with

shipped_library = cache(load_library)
parser_for = cache(Parser)


@cache
def shipped_grammar():
    return spark_grammar(shipped_library())


def drill(store=None, **fields):
    """A crew on turn one of a mission in which nothing happens but what `fields` say."""
    mission = mission_with(id="drill", title="Drill", distance=3000, thruster_wear=0, **fields)
    library = replace(shipped_library(), missions=(*shipped_library().missions, mission))
    crew = Crew(store, library, mission="drill", riders=2, seed=1)
    crew.say("New turn, over")
    return crew


def under_fire(store=None, **impacts):
    """A crew on turn two, with so many impacts to defend in each of these rooms."""
    dangers = ({"cause": "a mine", "impacts": n, "room": room} for room, n in impacts.items())
    crew = drill(store, story=[{"when": {"turn": 1}, "danger": danger} for danger in dangers])
    crew.say("New turn, over")
    return crew


class Crew:
    def __init__(self, store=None, library=None, others=(), powers_off=False, **presets):
        self.store = store or Store(None)
        self.spark = SparkRiders(library or shipped_library(), self.store, Presets(**presets))
        if not library or library.missions[-1].id == "drill":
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
