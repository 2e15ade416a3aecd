"""One scripted sitting for each game, through the real listener and table."""

from functools import cache

import pytest

from iris.audio.files import FileSource
from iris.dialogue.conversation import Conversation
from iris.hearing.recognizers import load_recognizer
from iris.store.store import Store
from iris.table.ear import Ear
from iris.table.seats import Silence
from iris.table.table import Table
from tests.support.referee import referee
from tests.support.speech import join, speak, with_noise, write

SCRIPTS = {
    "car-wars": {
        "Control check, speed sixty, handling minus three, over.": [
            "Control check, speed 60, handling minus 3.",
            "Roll 3 or better.",
        ],
        "I think your car is going to roll over.": [],
        "Ram at fifty, over.": ["Ram, speed 50.", "5 dice."],
    },
    "seris": {
        "Survivors seven hundred eighty six, over.": [
            "Survivors, 786 points.",
            "The force stays, at 700 points.",
        ],
        "Survivors, over.": ["Survivors.", "How many points survived?"],
        "Four hundred and twenty.": [
            "Survivors, 420 points.",
            "That is under 500, so the force is removed.",
        ],
    },
    "savasku": {
        "Ship cost, mass one hundred, power ten, over.": [
            "Ship cost, mass 100, power 10.",
            "That costs 500 points.",
        ],
        "Dronepods, power six, over.": ["Dronepods, power 6.", "It can carry 2 dronepods."],
    },
}

recognizer = cache(load_recognizer)


@pytest.mark.parametrize("game", SCRIPTS)
def test_she_answers_spoken_questions(game, tmp_path):
    script = SCRIPTS[game]
    sound = join(1, *(part for line in script for part in (speak(line, "slt"), 2.5)))
    source = FileSource(write(tmp_path / "players.wav", with_noise(sound, 30)))
    conversation = Conversation([referee(game)], Store(None))
    ear = Ear(source, None, recognizer("moonshine"), conversation.grammar)
    table = Table(conversation, ear, Silence())
    table.run()
    _greeting, *replies = (r.text for r in table.transcript.since(0) if not r.by_crew)
    assert replies == [line for reply in script.values() for line in reply]
