"""Plays a script of what the crew says, and what must follow, through the whole product.

> Deck hit two times. Over.     spoken by a synthesizer, into the real listener
< Deck, two hits.               her reply contains this
<                               she says nothing
= deck red                      her record: a room's code, or a field of the board
* deck                          this LED is lit
. deck                          this LED is dark
~ 20                            seconds of silence
! mute                          a gesture on the button
--- power cut ---               she starts again, from the saved game
"""

from contextlib import ExitStack
from itertools import cycle

from iris.appliance.service import Service
from iris.audio.streams import Block
from iris.cli.channels import Channels
from iris.cli.wiring import Wiring
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.library import load_library
from iris.lights.button import Gesture
from iris.lights.lights import Lights
from iris.settings import Settings
from iris.store.store import Store
from tests.support.rig import Clock, Pins
from tests.support.speech import blocks, join, noise, speak

VOICES = ("rms", "en-us", "en-gb")


def perform(script, folder, presets, **settings):
    for session in script.split("--- power cut ---"):
        pins = Pins()
        with ExitStack() as parts:
            lights = parts.enter_context(Lights("leds", pins, Clock()))
            store = parts.enter_context(Store(folder))
            channels = Channels(audio_out=folder / "iris.wav")
            wiring = Wiring(channels, Settings(**settings), lights, Service(), parts)
            wiring.source = crew = ScriptedCrew(session, pins)
            crew.table = wiring.lay_table([SparkRiders(load_library(), store, presets)], store)
            wiring.run(crew.table)
        assert not pins.lit("leds")
        presets = Presets()


class ScriptedCrew:
    live = False
    problem = None
    table = None

    def __init__(self, script, pins):
        self._pins = pins
        self._voices = cycle(VOICES)
        self._read_up_to = 0
        self._blocks = self._perform(script)

    def read(self):
        return next(self._blocks, None)

    def _perform(self, script):
        for line in script.splitlines():
            mark, text = line[:1], line[1:].strip()
            if mark in (">", "~"):
                self._read_up_to = self.table.transcript.count
                speech = speak(text, next(self._voices)) if mark == ">" else float(text)
                sound = join(0.5, speech, 2.5)
                yield from map(Block, blocks(sound + noise(len(sound) / 16_000)))
            elif mark == "!":
                self.table.press(Gesture(text))
                yield Block(noise(0.02))
            elif mark not in ("", "#"):
                assert self._holds(mark, text), f"{line}\n{self._recent()}"

    def _holds(self, mark, text):
        remarks = self.table.transcript.since(self._read_up_to)
        match mark, text.split():
            case "<", []:
                return not remarks
            case "<", _:
                return text in " ".join(remark.text for remark in remarks if not remark.by_crew)
            case "=", [name, value]:
                board = self.table.board
                return str(board.rooms.get(name) or getattr(board, name)) == value
            case "*", lights:
                return set(lights) <= self._pins.lit("leds")
            case ".", lights:
                return not set(lights) & self._pins.lit("leds")
        raise ValueError(f"not a line of a script: {mark} {text}")

    def _recent(self):
        remarks = self.table.transcript.since(self.table.transcript.count - 15)
        return "\n".join(f"{remark.speaker}: {remark.text}" for remark in remarks)
