"""One run of the benchmark: its corpus, its size, and the processes that listen."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tqdm import tqdm

from bench.corpus.scenes import Corpus, Scene
from bench.engines import Task, ear_of
from bench.results import Engine, Figure
from bench.scoring import Fate, fate_of, share
from iris.language.utterance import Utterance

BASELINES = (Engine.SPHINX, Engine.STOCK)
SPARK_RIDERS = Task()

type Fates = dict[Engine, list[Fate]]


@dataclass(frozen=True)
class Run:
    corpus: Corpus
    workers: Executor
    size: float  # the share of each measure's cases to run
    baseline_size: float  # the share of those that the baselines get
    vosk_model: Path | None

    @property
    def engines(self) -> list[Engine]:
        return [
            Engine.IRIS,
            *([Engine.VOSK] if self.vosk_model else []),
            *(BASELINES if self.baseline_size else []),
        ]

    def count(self, full: int, engine: Engine = Engine.IRIS) -> int:
        return math.ceil(full * self.size * (self.baseline_size if engine in BASELINES else 1))

    def listen(
        self, engine: Engine, scenes: Sequence[Scene], task: Task = SPARK_RIDERS
    ) -> list[list[Utterance]]:
        """What the engine hears in each scene of its sample, which is the first so many."""
        sample = scenes[: self.count(len(scenes), engine)]
        heard = self.workers.map(partial(_hear, engine, task, self.vosk_model), sample)
        return list(tqdm(heard, desc=engine, total=len(sample), leave=False, disable=None))

    def fates(self, scenes: Sequence[Scene], task: Task = SPARK_RIDERS) -> Fates:
        meanings = [scene.meaning for scene in scenes]
        return {
            engine: list(map(fate_of, meanings, self.listen(engine, scenes, task), strict=False))
            for engine in self.engines
        }


def shares(fates: Fates, *counted: Fate) -> dict[Engine, Figure]:
    return {engine: share(its_fates, *counted) for engine, its_fates in fates.items()}


def _hear(engine: Engine, task: Task, vosk_model: Path | None, scene: Scene) -> list[Utterance]:
    return ear_of(engine, task.grammar_files, vosk_model).hear(scene.sound(), task.expectation)
