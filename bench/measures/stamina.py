"""Does she keep up on a slow machine, and last a long day?"""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bench.corpus.mixing import length_of
from bench.corpus.scenes import Corpus
from bench.corpus.split import chance, pick
from bench.engines.listener import BLOCK, blocks
from bench.processes import cpu_seconds, megabytes
from bench.results import Curves, Engine, Figure, Outcome, Row, Target
from bench.run import Run
from bench.sitting import Sitting, sit
from iris.audio.ports import STALE_SECONDS
from iris.audio.samples import HEARING_RATE, Samples
from iris.settings import Settings, VoiceName

BUILT_IN = Settings(voice=VoiceName.BUILTIN)
SLOWDOWN = 6
TALK_MINUTES = 3
STREAM_MINUTES = 600
SPELL_MINUTES = 5  # each spell of the long stream has a callout, a line of talk, then quiet
QUIET_LEVEL = 0.002


@dataclass(frozen=True)
class Reading:
    hours: float
    cpu_seconds: float
    megabytes: float


def slowed(run: Run) -> Outcome:
    """Constant talk, with every step taking six times as long."""
    costs = run.workers.submit(_block_costs, run.corpus, run.count(TALK_MINUTES)).result()
    period = BLOCK / HEARING_RATE
    behind = furthest = 0.0
    for cost in costs:
        behind = max(0, behind - period) + SLOWDOWN * cost
        furthest = max(furthest, behind)
    busy, label = 100 * SLOWDOWN * float(np.mean(costs)) / period, "Slowed six times, constant talk"
    return Outcome(
        rows=[
            own_row(f"{label}: core in use", busy, "%", at_most=100),
            # Beyond this she throws audio away.
            own_row(f"{label}: furthest behind", furthest, "s", at_most=STALE_SECONDS),
        ]
    )


def stream(run: Run) -> Outcome:
    """Ten hours at the table, as fast as she can take them."""
    spells = 2 * run.count(STREAM_MINUTES // SPELL_MINUTES // 2)
    readings = run.workers.submit(_long_day, run.corpus, spells).result()
    start, warm, middle, end = (readings[n] for n in (0, max(1, spells // 5), spells // 2, -1))
    halves = (end.cpu_seconds - middle.cpu_seconds) / (middle.cpu_seconds - start.cpu_seconds)
    label = f"{end.hours:.3g}-hour stream"
    growth = end.megabytes - warm.megabytes
    return Outcome(
        rows=[
            own_row(f"{label}: memory gained after the first fifth", growth, "MB", at_most=10),
            own_row(f"{label}: CPU time of second half against first", halves, "x", at_most=1.15),
        ],
        plot=Curves(
            title="Memory over a long stream",
            x_label="Hours of audio",
            y_label="MB gained since the start",
            points={
                Engine.IRIS: [
                    (round(one.hours, 2), round(one.megabytes - start.megabytes, 1))
                    for one in readings
                ]
            },
        ),
    )


def own_row(label: str, value: float, unit: str, at_most: float) -> Row:
    figures = {Engine.IRIS: Figure(value=value)}
    return Row(label=label, unit=unit, figures=figures, target=Target(at_most=at_most))


def _block_costs(corpus: Corpus, minutes: int) -> list[float]:
    costs: list[float] = []

    def script(sitting: Sitting) -> Iterator[Samples]:
        sitting.next_callout(corpus.callouts(24), chance("slowed"))  # gets the game under way
        for scene in corpus.remix(minutes):
            for block in blocks(scene.sound()):
                began = time.process_time()
                yield block
                costs.append(time.process_time() - began)

    sit(script, BUILT_IN)
    return costs


def _long_day(corpus: Corpus, spells: int) -> list[Reading]:
    readings: list[Reading] = []
    random = chance("stream")
    callouts, talk = corpus.callouts(24), corpus.table_talk(24)
    hiss = random.normal(0, QUIET_LEVEL, length_of(60 * SPELL_MINUTES)).astype(np.float32)

    def read(spell: int) -> None:
        hours, pid = spell * SPELL_MINUTES / 60, os.getpid()
        readings.append(Reading(hours, cpu_seconds(pid), megabytes(pid, "VmRSS")))

    def script(sitting: Sitting) -> Iterator[Samples]:
        for spell in range(spells):
            scenes = sitting.next_callout(callouts, random), pick(random, talk)
            speech = np.concatenate([scene.sound() for scene in scenes])
            read(spell)
            for sound in (speech, hiss[len(speech) :]):
                yield from blocks(sound, length_of(0.1))
        read(spells)

    sit(script, BUILT_IN)
    return readings
