"""A small network of our own that reads phonemes off Moonshine's encoder, frame by frame.

The decoder writes fluent English even when noise has hidden the words. This layer knows no
English, so it cannot. It was trained with CTC by `python -m bench.training`.
"""

from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

import numpy as np

from iris.hearing.recognizers.moonshine.lexicon import PHONEMES, likenesses, once
from iris.hearing.recognizers.moonshine.network import Floats

WEIGHTS = Path(__file__).with_name("phonemes.npz")
REACHES = (1, 3, 6, 1)  # how many frames each block looks ahead and behind
BLANK = len(PHONEMES)  # the column for no phoneme

# In nats.
SURELY = 0.02
DEAREST = 10.0
EDIT = 4.0

_LIKENESSES = np.array(likenesses(), np.float32)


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
    scores: Floats = hidden @ weights["out"] + weights["out_bias"]
    return scores


class PhonemeLayer:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as file:
            self._weights = {name: file[name].astype(np.float32) for name in file}

    def read(self, sound: Floats) -> Phonemes:
        return Phonemes(forward(self._weights, sound))


class Phonemes:
    """What each phoneme costs in each frame: the nats by which it trails that frame's best."""

    def __init__(self, scores: Floats) -> None:
        costs = scores.max(axis=1, keepdims=True) - scores
        spoken = np.flatnonzero(costs[:, BLANK] > 0)
        self.span = (int(spoken[0]), int(spoken[-1])) if len(spoken) else (0, len(costs))
        self.heard = once("".join(PHONEMES[each] for each in costs[spoken].argmin(axis=1)))
        """The likeliest phonemes, with no grammar."""
        doubts = np.log(np.exp(-costs).sum(axis=1))
        self.murk = float(doubts.sum())
        quiet = (doubts < SURELY) & (costs[:, BLANK] == 0)
        # Two frames of any quiet are kept, as room for a phoneme that was swallowed.
        quiet[1:-1] &= quiet[:-2] & quiet[2:]
        quiet[0] = False
        self.entering = np.minimum(costs[~quiet], DEAREST)
        self.staying = np.minimum(self.entering, self.entering[:, BLANK:])
        self._stayed = np.vstack([np.zeros(BLANK + 1, np.float32), self.staying.cumsum(axis=0)])
        self._costs = {"": self._stayed[:, BLANK]}

    @classmethod
    def of(cls, sounds: str) -> Phonemes:
        """As if just these had been heard, with a doubt as to each."""
        scores = np.zeros((2 * len(sounds) + 1, BLANK + 1), np.float32)
        scores[::2, BLANK] = EDIT
        scores[1::2, :BLANK] = _LIKENESSES[[PHONEMES.index(each) for each in sounds]] * EDIT
        return cls(scores)

    def cost(self, sounds: str) -> float:
        """Of hearing just these sounds in the clip."""
        return float(self.costs(sounds)[-1])

    def late_cost(self, sounds: str) -> float:
        """The same, if anything may come before them."""
        costs = np.zeros(len(self._stayed), np.float32)
        for each in sounds:
            costs = self._then(costs, each)
        return float(costs[-1])

    def costs(self, sounds: str) -> Floats:
        """For each number of frames, the least that it costs to hear just these sounds in them."""
        if sounds not in self._costs:
            self._costs[sounds] = self._then(self.costs(sounds[:-1]), sounds[-1])
        return self._costs[sounds]

    def _then(self, costs: Floats, sound: str) -> Floats:
        phoneme = PHONEMES.index(sound)
        stayed = self._stayed[1:, phoneme]
        longer = np.minimum.accumulate(costs[:-1] + self.entering[:, phoneme] - stayed) + stayed
        return np.concatenate(([np.inf], longer), dtype=np.float32)
