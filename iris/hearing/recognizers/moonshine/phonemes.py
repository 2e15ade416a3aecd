"""What it costs to hear given phonemes in a clip."""

import numpy as np

from iris.hearing.recognizers.moonshine.lexicon import FAMILIES, PHONEMES, once
from iris.hearing.recognizers.moonshine.network import Floats

BLANK = len(PHONEMES)  # the column for no phoneme

# In nats.
SURELY = 0.02  # a frame with less doubt than this
DEAREST = 10.0  # no one frame counts for more
EDIT = 4.0  # for a phoneme added, dropped or changed in a transcript; half within its family

_FAMILY = np.array([next(kin for kin in FAMILIES if each in kin) for each in PHONEMES])
_LIKENESSES = (np.eye(BLANK) + (_FAMILY[:, np.newaxis] == _FAMILY)) / 2


class Phonemes:
    """What each phoneme costs in each frame: the nats by which it trails that frame's best."""

    def __init__(self, scores: Floats) -> None:
        costs = scores.max(axis=1, keepdims=True) - scores
        spoken = np.flatnonzero(costs[:, BLANK] > 0)
        self.span = (int(spoken[0]), int(spoken[-1])) if len(spoken) else (0, len(costs))
        """The first and last frames with a phoneme."""
        self.heard = once("".join(PHONEMES[each] for each in costs[spoken].argmin(axis=1)))
        """The likeliest phonemes, with no grammar."""
        doubts = np.log(np.exp(-costs).sum(axis=1))
        self.murk = float(doubts.sum())
        """How unsure the layer is of those."""
        quiet = (doubts < SURELY) & (costs[:, BLANK] == 0)
        # Two frames of any quiet are kept, as room for a phoneme that was swallowed.
        quiet[1:-1] &= quiet[:-2] & quiet[2:]
        quiet[0] = False
        self._frames = np.flatnonzero(~quiet)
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

    def early_cost(self, sounds: str) -> float:
        """The same, if anything may come after them."""
        return float(self.costs(sounds).min())

    def late_cost(self, sounds: str) -> float:
        """And if anything may come before them."""
        costs = np.zeros(len(self._stayed), np.float32)
        for each in sounds:
            costs = self._then(costs, each)
        return float(costs[-1])

    def costs(self, sounds: str) -> Floats:
        """For each number of frames, the least that it costs to hear just these sounds in them."""
        known = len(sounds)
        while sounds[:known] not in self._costs:
            known -= 1
        for end in range(known, len(sounds)):
            self._costs[sounds[: end + 1]] = self._then(self._costs[sounds[:end]], sounds[end])
        return self._costs[sounds]

    def onsets(self, sounds: str) -> list[int]:
        """The frame in which each of these sounds begins, if they are all that was said."""
        starts = [len(self._frames)]
        for at in reversed(range(len(sounds))):
            costs = self._begun(self.costs(sounds[:at]), PHONEMES.index(sounds[at]))
            starts.append(int(costs[: max(starts[-1], 1)].argmin()))
        return [int(self._frames[start]) for start in starts[:0:-1]]

    def _then(self, costs: Floats, sound: str) -> Floats:
        phoneme = PHONEMES.index(sound)
        longer = np.minimum.accumulate(self._begun(costs, phoneme)) + self._stayed[1:, phoneme]
        return np.concatenate(([np.inf], longer), dtype=np.float32)

    def _begun(self, costs: Floats, phoneme: int) -> Floats:
        """If it begins in each frame, against its lasting from the first."""
        begun: Floats = costs[:-1] + self.entering[:, phoneme] - self._stayed[1:, phoneme]
        return begun
