"""A small network of our own that reads phonemes off Moonshine's encoder, frame by frame.

The decoder writes fluent English even when noise has hidden the words. This layer sees only a
quarter of a second either way, so it cannot. It was trained with CTC by `python -m bench.training`.
"""

from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import cast
from zipfile import BadZipFile

import numpy as np

from iris.errors import ModelError
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import Phonemes

WEIGHTS = Path(__file__).with_name("phonemes.npz")
REACHES = (1, 3, 6, 1)  # how many frames each block looks ahead and behind


def forward(weights: Mapping[str, Floats], sound: Floats, arrays: ModuleType = np) -> Floats:
    """A score for each frame and phoneme, and last for none. Training passes its own `arrays`."""
    frames = len(sound)
    hidden = sound @ weights["in"] + weights["in_bias"]
    for block, reach in enumerate(REACHES):
        scaled = hidden / arrays.sqrt((hidden**2).mean(axis=1, keepdims=True) + 1e-4)
        padded = arrays.pad(scaled, ((reach, reach), (0, 0)))
        around = arrays.hstack([padded[:frames], scaled, padded[-frames:]])
        news = around @ weights[f"block{block}"] + weights[f"block{block}_bias"]
        hidden = hidden + arrays.maximum(news, 0)
    return cast(Floats, hidden @ weights["out"] + weights["out_bias"])


def layer_in(folder: Path | None) -> Path:
    """A layer fits only the encoder that it was trained on, so another model brings its own."""
    return folder / WEIGHTS.name if folder else WEIGHTS


class PhonemeLayer:
    def __init__(self, path: Path) -> None:
        try:
            with np.load(path) as file:
                self._weights = {name: file[name].astype(np.float32) for name in file}
        except (OSError, ValueError, EOFError, BadZipFile) as error:
            fix = "docs/hearing.md says how to make one for another model."
            raise ModelError(f"{path} is missing or damaged. {fix}") from error

    def read(self, sound: Floats) -> Phonemes:
        return Phonemes(forward(self._weights, sound))
