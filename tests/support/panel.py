"""A real table with its panel on loopback, and phones to reach it."""

import http.client
import json
import os
import queue
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import cache

from iris.audio.samples import NOTHING
from iris.audio.streams import Block
from iris.dialogue.conversation import Conversation
from iris.dialogue.reply import Ending
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.hearing.recognizers import load_recognizer
from iris.panel.server import serving
from iris.settings import Settings
from iris.spark.mission import Mission
from iris.store.store import Store
from iris.table.ear import Ear
from iris.table.keyboard import Keyboard
from iris.table.seats import Silence
from iris.table.table import Table
from tests.support.crew import shipped_grammar, shipped_library
from tests.support.speech import blocks, join, speak

PATIENCE = 60  # seconds; only a failing test waits this long

recognizer = cache(lambda: load_recognizer("moonshine", None))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Room:
    """A microphone that hears only what a test says."""

    live = False
    problem = None

    def __init__(self):
        self._blocks = queue.Queue()

    def read(self):
        try:
            samples = self._blocks.get(timeout=0.02)
        except queue.Empty:
            return Block(NOTHING)
        self._blocks.task_done()
        return Block(samples)

    def say(self, text, then=2.5):
        """Returns once she has dealt with it."""
        for block in (*blocks(join(0.5, speak(text), then), 1600), NOTHING):
            self._blocks.put(block)
        until(lambda: not self._blocks.unfinished_tasks)


class Typist:
    def __init__(self, descriptor):
        self._descriptor = descriptor

    def say(self, text):
        os.write(self._descriptor, f"{text}\n".encode())


@dataclass
class Aboard:
    table: Table
    store: Store
    crew: Room | Typist
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def said(self, by_crew=False):
        return [each.text for each in self.table.transcript.since(0) if each.by_crew == by_crew]


@contextmanager
def aboard(drill=None, by_voice=False, mouth=None, presets=None, others=(), **settings):
    """`drill` gives the fields of a mission that is already chosen; None starts at the menu."""
    library, chosen = shipped_library(), Presets()
    if drill is not None:
        quiet = {"id": "drill", "title": "Drill", "summary": "A drill.", "distance": 3000}
        mission = Mission.model_validate(quiet | {"thruster_wear": 0} | drill)
        library = replace(library, missions=(*library.missions, mission))
        chosen = Presets("drill", riders=2, seed=1)
    with ExitStack() as parts:
        store = parts.enter_context(Store(None))
        spark = SparkRiders(library, store, presets or chosen)
        spark.grammar = shipped_grammar()  # compiled once for all tests
        if by_voice:
            crew = Room()
            seat = Ear(crew, None, recognizer(), spark.grammar)
        else:
            reading, writing = os.pipe()
            parts.callback(os.close, writing)
            crew, seat = Typist(writing), Keyboard(reading)
        table = Table(Conversation([spark, *others], store), seat, mouth or Silence())
        settings = Settings(**{"panel_port": 0} | settings)
        port = parts.enter_context(serving(table, spark, settings))
        running = threading.Thread(target=table.run, daemon=True)
        running.start()
        try:
            until(lambda: table.transcript.count)
            yield Aboard(table, store, crew, port)
        finally:
            table.ending = Ending.QUIT
            running.join(PATIENCE)


class Phone:
    """What the page does, without a browser."""

    def __init__(self, port):
        self.port = port
        self.headers = {"Origin": f"http://127.0.0.1:{port}"}

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def request(self, path, body=None, **headers):
        """Posts if there is a body. A header of None is left out. Gives the status and the text."""
        headers = self.headers | {name.replace("_", "-"): v for name, v in headers.items()}
        with closing(self.connect()) as line:
            line.request(
                "GET" if body is None else "POST",
                path,
                json.dumps(body) if isinstance(body, dict) else body,
                {name: value for name, value in headers.items() if value is not None},
            )
            self.response = line.getresponse()
            if cookie := self.response.getheader("set-cookie"):
                self.headers["Cookie"] = cookie.partition(";")[0]
            return self.response.status, self.response.read().decode()

    @contextmanager
    def feed(self):
        with closing(self.connect()) as line:
            line.request("GET", "/api/feed", headers=self.headers)
            with line.getresponse() as response:
                yield response

    def look(self, wanted=lambda state: True):
        """The first whole state that is as wanted."""
        state, deadline = {}, time.monotonic() + PATIENCE
        with self.feed() as feed:
            assert feed.status == 200, feed.read()
            while not (state.get("transcript") and wanted(state)):
                assert time.monotonic() < deadline, state
                state |= json.loads(feed.readline())
        return state

    def seen(self, table=None):
        """With a table, it first catches up with it."""
        count = table.transcript.count if table else 0
        state = self.look(lambda state: state["transcript"][-1]["number"] >= count)
        return {"sitting": state["sitting"], "seen": state["transcript"][-1]["number"]}

    def tap(self, seen, intent, **slots):
        status, text = self.request("/api/tap", {**seen, "intent": intent, "slots": slots})
        return json.loads(text)["outcome"] if status == 200 else status
