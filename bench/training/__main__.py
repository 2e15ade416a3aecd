"""Train her ear, or fit the weights of her confidence to it."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# Before numpy loads, as in the product.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from tqdm import tqdm

from bench.corpus.recordings import Recordings
from bench.corpus.scenes import Corpus
from bench.corpus.split import CACHE, Split
from bench.corpus.voices import Part
from bench.training import confidence, kokoro, script
from bench.training.descent import Learning
from bench.training.export import export_ear, export_sieve
from bench.training.learning import drill, learn
from bench.training.lessons import drills, lessons
from bench.training.pretrained import Teacher
from bench.training.shape import Weights
from iris.hearing.recognizers.moonshine.network import SIEVE_FILE, ear_in, model_folder

STEPS, DRILLS = 6000, 8000
LEARNT = 0.8  # of the way from where it started: further hears babble better, and people worse
KEPT, KEEP_EVERY = CACHE / "ear.npz", 250  # the weights before they are rounded, and steps


def train_ear(recordings: Recordings, model: Path | None, steps: int, start: Path | None) -> None:
    kokoro.install()
    with ProcessPoolExecutor() as workers:
        list(workers.map(Part.rehearse, script.parts()))
        list(workers.map(kokoro.rehearse, script.crowd()))
    teacher = Teacher(model_folder(model))
    if start:
        first = dict(np.load(start))
    else:
        first = _followed(drill(drills(recordings, teacher), DRILLS), DRILLS, teacher.encoder)
    learning = learn(teacher, lessons(recordings, teacher, steps), steps, first)
    learnt = _followed(learning, steps, first)
    learnt |= {name: learnt[name] * LEARNT + first[name] * (1 - LEARNT) for name in teacher.encoder}
    np.savez(KEPT, **learnt)
    export_ear(learnt, ear_in(model))
    if model is None:
        export_sieve(learnt, SIEVE_FILE)


def _followed(learning: Learning, steps: int, before: Weights) -> Weights:
    """To its end, showing how it goes and keeping all that is known so far."""
    recent: dict[str, float] = {}
    for step, (weights, losses) in enumerate(bar := tqdm(learning, total=steps, mininterval=30), 1):
        for name, loss in losses.items():
            recent[name] = 0.98 * recent.get(name, float(loss)) + 0.02 * float(loss)
        bar.set_postfix(recent, refresh=False)
        if step % KEEP_EVERY == 0 or step == steps:
            np.savez(KEPT, **before | weights)
    return dict(np.load(KEPT))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.training", description=__doc__)
    parser.add_argument("part", choices=["ear", "confidence"])
    parser.add_argument("speech", type=Path, help="the recordings, as for the benchmark")
    parser.add_argument("--model", type=Path, help="another Moonshine, to be given its own ear")
    parser.add_argument("--steps", type=int, default=STEPS, help="each is 24 s of sound")
    parser.add_argument("--start", type=Path, help=f"weights to go on from, such as {KEPT}")
    args = parser.parse_args()
    recordings = Recordings(args.speech.resolve(), Split.TUNE)
    if args.part == "ear":
        train_ear(recordings, args.model, args.steps, args.start)
    else:
        print(f"WEIGHTS = {confidence.fit(Corpus(recordings), args.model)}")


if __name__ == "__main__":
    main()
