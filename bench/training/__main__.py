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
from bench.training.export import export
from bench.training.learning import learn
from bench.training.lessons import lessons
from bench.training.pretrained import Teacher
from iris.hearing.recognizers.moonshine.network import ear_in, model_folder

STEPS = 6000
LEARNT = 0.8  # of the way from the makers' encoder: further hears babble better, and people worse
KEPT, KEEP_EVERY = CACHE / "ear.npz", 250  # the weights before they are rounded, and steps


def train_ear(recordings: Recordings, model: Path | None, steps: int, start: Path | None) -> None:
    kokoro.install()
    with ProcessPoolExecutor() as workers:
        list(workers.map(Part.rehearse, script.parts()))
        list(workers.map(kokoro.rehearse, script.crowd()))
    teacher = Teacher(model_folder(model))
    learning = learn(
        teacher, lessons(recordings, teacher, steps), steps, dict(np.load(start)) if start else {}
    )
    recent: dict[str, float] = {}
    for step, (weights, losses) in enumerate(bar := tqdm(learning, total=steps, mininterval=30), 1):
        for name, loss in losses.items():
            recent[name] = 0.98 * recent.get(name, float(loss)) + 0.02 * float(loss)
        bar.set_postfix(recent, refresh=False)
        if step % KEEP_EVERY == 0 or step == steps:
            np.savez(KEPT, **weights)
    learnt = dict(np.load(KEPT))
    tempered = {name: w + LEARNT * (learnt[name] - w) for name, w in teacher.encoder.items()}
    export(learnt | tempered, ear_in(model))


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
