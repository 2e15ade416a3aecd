"""A game at IRIS's real table, with a scripted microphone and a speaker that keeps time."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench.corpus.scenes import Scene
from bench.corpus.split import CACHE, pick
from iris.appliance.service import Service
from iris.audio.samples import NOTHING, Samples
from iris.audio.streams import Block
from iris.cli.channels import Channels
from iris.cli.wiring import Wiring
from iris.dialogue.question import YES
from iris.dialogue.riders.flight import NEW_TURN
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.language.utterance import Callout, Utterance, Verdict
from iris.library import load_library
from iris.lights.lights import Lights
from iris.settings import Settings
from iris.store.store import Store
from iris.table.table import Table
from iris.voice.cues import sound_of
from iris.voice.speech import Cue
from iris.voice.voice import Voice

MISSION = "two-roads"
MOST_TAPS = 100

type Script = Callable[[Sitting], Iterator[Samples]]
"""Yields what the microphone hears. IRIS has dealt with each block when the script resumes."""


class Microphone:
    live = True
    problem = None

    def __init__(self) -> None:
        self.blocks: Iterator[Samples] = iter(())

    def read(self) -> Block | None:
        samples = next(self.blocks, None)
        return None if samples is None else Block(samples)


class Speaker:
    """Takes each sound at once, so that nobody has to sit through her replies."""

    live = idle = True
    problem = None

    def __init__(self) -> None:
        self.begun = 0
        self.first_word: float | None = None  # by time.perf_counter
        self._cue_lengths = {len(sound_of(cue)) for cue in Cue}

    def play(self, samples: Samples, line: int = 0) -> None:
        self.begun = max(self.begun, line)
        if self.first_word is None and samples.any() and len(samples) not in self._cue_lengths:
            self.first_word = time.perf_counter()

    def stop(self) -> None:
        pass

    def sounded(self) -> Samples:
        return NOTHING


@dataclass(frozen=True)
class Sitting:
    table: Table
    speaker: Speaker
    voice: Voice

    def next_callout(self, scenes: Sequence[Scene], random: np.random.Generator) -> Scene:
        """One that makes sense in the game. Whatever else she asks is answered without sound."""
        conversation = self.table.conversation
        for _ in range(MOST_TAPS):
            asked = conversation.question
            answers = [answer.callout for answer in asked.answers] if asked else []
            likely = conversation.expectation.likely
            fitting = [[s for s in scenes if s.meaning[0].fits(report)] for report in likely]
            if YES in answers:
                self._tap(YES)
            elif any(fitting):
                return pick(random, pick(random, [some for some in fitting if some]))
            else:
                self._tap(pick(random, answers or [NEW_TURN]))
        raise RuntimeError("The game never came to a report.")

    def _tap(self, callout: Callout) -> None:
        self.table.hear(Utterance(Verdict.ACCEPT, callouts=(callout,)))
        self.table.mouth.wait()


def pin(core: int) -> None:
    """Keep this thread, and the threads and processes that it starts, to one core."""
    cores = sorted(os.sched_getaffinity(os.getppid()))
    os.sched_setaffinity(0, {cores[core % len(cores)]})


def sit(script: Script, settings: Settings) -> None:
    """Play to the end of the script, saving to a real disk and starting with no phrase cached."""
    with ExitStack() as parts:
        CACHE.mkdir(parents=True, exist_ok=True)
        folder = Path(parts.enter_context(tempfile.TemporaryDirectory(dir=CACHE)))
        os.environ["XDG_CACHE_HOME"] = str(folder)
        parts.enter_context(redirect_stdout(parts.enter_context(Path(os.devnull).open("w"))))
        microphone, speaker = Microphone(), Speaker()
        # Naming a file keeps the sound card shut. The speaker then takes the file's place.
        channels = Channels(audio_out=Path(os.devnull))
        wiring = Wiring(channels, settings, Lights(None), Service(), parts, microphone)
        wiring.sink = speaker
        store = parts.enter_context(Store(folder))
        spark = SparkRiders(load_library(), store, Presets(MISSION, riders=3, seed=0))
        table = wiring.lay_table([spark], store, on_panel=spark if settings.panel else None)
        microphone.blocks = script(Sitting(table, speaker, wiring.voice))
        table.run()
