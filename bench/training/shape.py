"""The measurements of her ear."""

import numpy as np

from iris.hearing.recognizers.moonshine.network import Floats

type Weights = dict[str, Floats]

# Moonshine's encoder.
TAPS = {"conv1": (127, 64), "conv2": (7, 3), "conv3": (3, 2)}  # how many, and the step
HEADS = 8
ROTATED = 0.9  # the share of each head's features that tell the time

# The phoneme layer and the sieve are built alike.
WIDTH = 256
REACHES = {  # how many frames each block looks ahead and behind
    "layer": (1, 3, 6, 1),
    "sieve": (1, 3, 9, 2, 1),
}


def blocks_of(weights: Weights) -> range:
    return range(sum(name.endswith("_fc1") for name in weights))


def rotations(frames: int, width: int) -> Floats:
    """The angle of each pair of a head's features, in each frame."""
    pairs = int(width * ROTATED) // 2
    return np.outer(np.arange(frames), 10_000 ** -(np.arange(pairs) / pairs)).astype(np.float32)
