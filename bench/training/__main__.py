"""Train the phoneme layer, or fit the weights of her confidence to it."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

# Before numpy loads, as in the product.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from bench.corpus.recordings import Recordings
from bench.corpus.scenes import Corpus
from bench.corpus.split import Split
from bench.corpus.voices import Part
from bench.training import confidence, script
from bench.training.examples import CLIPS, Example, make_examples
from iris.hearing.recognizers.moonshine.layer import layer_in

# In batches of a thousand clips.
LESSONS, DRILLS, REVISION = 11, 2, 3
EPOCHS, DRILL_EPOCHS = 6, 2


def train_layer(recordings: Recordings, model: Path | None) -> None:
    lessons = _examples(script.parts(), LESSONS, recordings, model)
    drills = _examples(script.drills(), DRILLS, recordings, model)
    from bench.training.layer import train  # jax starts threads, so it waits for the workers

    weights = train(lessons, EPOCHS)
    weights = train(drills + lessons[: REVISION * CLIPS], DRILL_EPOCHS, weights)
    np.savez(layer_in(model), **{name: each.astype(np.float16) for name, each in weights.items()})


def _examples(
    parts: list[Part], batches: int, recordings: Recordings, model: Path | None
) -> list[Example]:
    with ProcessPoolExecutor() as workers:
        list(workers.map(Part.rehearse, parts))
        made = workers.map(partial(make_examples, parts, recordings, model), range(batches))
        return list(chain.from_iterable(made))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.training", description=__doc__)
    parser.add_argument("part", choices=["layer", "confidence"])
    parser.add_argument("speech", type=Path, help="the recordings, as for the benchmark")
    parser.add_argument("--model", type=Path, help="another Moonshine, to be given its own layer")
    args = parser.parse_args()
    recordings = Recordings(args.speech.resolve(), Split.TUNE)
    if args.part == "layer":
        train_layer(recordings, args.model)
    else:
        print(f"WEIGHTS = {confidence.fit(Corpus(recordings), args.model)}")


if __name__ == "__main__":
    main()
