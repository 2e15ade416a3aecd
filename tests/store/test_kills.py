"""Killing her at random moments of play. IRIS_KILLS=500 runs the full count."""

import itertools
import os
import random
import signal
import time

import pytest

from iris.language.utterance import Utterance, Verdict
from iris.store.saved import read_saved
from iris.store.store import Store
from tests.support.crew import Crew
from tests.support.flying import fly

KILLS = int(os.environ.get("IRIS_KILLS", "25"))
PRESETS = {"mission": "random-short-3", "riders": 3}


def play_on(folder, history, pipe):
    """Resume, and play the known game to and fro for ever, telling each acknowledged length."""
    store = Store(folder)
    crew = Crew(store, **PRESETS)
    assert "damaged" not in crew.heard
    chance = random.Random()
    chance.seed(len(store.history))
    for _ in itertools.count():
        os.write(pipe, bytes([length := len(store.history)]))
        if length == len(history) or (length > 1 and chance.random() < 0.3):
            crew.say("Iris, undo")
        else:
            crew.utter(Utterance(Verdict.ACCEPT, callouts=(history[length].report,)))
        assert abs(len(store.history) - length) == 1


# The child only plays and is killed, so the threads of a parallel test run cannot hang it.
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_every_acknowledged_report_survives_a_kill(tmp_path):
    crew = Crew(**PRESETS)
    list(fly(crew, in_words=False))
    crew.say("Iris, undo")  # compiles the parser before the first fork
    history, chance = crew.store.history, random.Random(1)
    acknowledged, lengths = 0, set()
    for kill in range(KILLS):
        # Some start from nothing, to be killed while the file is being made.
        if kill % 20 < 3:
            folder, acknowledged = tmp_path / str(kill), 0
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                play_on(folder, history, writer)
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            told = b"".join(pipe.read(1) for _ in range(chance.choice((0, 1, 3, 8))))
            time.sleep(chance.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            acknowledged = (bytes([acknowledged]) + told + pipe.read())[-1]
        saved = read_saved(folder)
        found = tuple(saved.moments.values())
        assert saved.whole
        assert found == history[: len(found)]
        # One more change may have been saved, and not yet acknowledged.
        assert abs(len(found) - acknowledged) <= 1
        acknowledged = len(found)
        lengths.add(acknowledged)
    assert len(lengths) > 5
