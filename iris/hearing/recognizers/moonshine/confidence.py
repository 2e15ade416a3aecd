"""How sure she can be that a sentence of the grammar is what was said.

Noise upsets the decoder in one place and the phonemes in another. A word that was never said
upsets both in the same place, and that is the best evidence of table talk.
"""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from iris.hearing.recognition import Guess
from iris.hearing.recognizers.moonshine.lexicon import once, sounds
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.hearing.recognizers.moonshine.prejudice import Prejudice
from iris.hearing.recognizers.moonshine.spotting import WORD, Wording
from iris.language.utterance import Expectation

# Log-odds for each unit of evidence, from `python -m bench.training confidence`.
WEIGHTS = {
    "bias": 4.53,
    "discord": -1.41,
    "more_follows": -2.12,
    "more_precedes": -0.21,
    "misfit": -1.37,
    "edges": -0.06,
    "outwritten": -0.1,
    "one_word": -2.01,
    "toll": -0.28,
    "long_words": 0.67,
    "murk": -1.78,
}

# What a score is made of. Both models are overconfident, and both favour too few words.
HEED_DECODER, HEED_PHONEMES, HEED_TOLL, PER_PHONEME = 0.8, 0.5, 0.9, 1.25
FORGIVEN = 0.72  # of the decoder's prejudice

# In nats.
CONVINCING_ODDS, CONVINCING_LEAD = 2.0, 2.5
HOPELESS_ODDS = -3.0
ADDRESSED = 6.0  # with the button held, other talk is no longer the likelier story
AT_HOME = 15.0  # a model that holds this much against its best sentence counts half
IMPOSSIBLE = 500.0


class Sentence(NamedTuple):
    """A wording, and the mean of what each view holds against it."""

    wording: Wording
    views: Sequence[Phonemes]
    surprises: Floats  # the decoder's: at each word, and last at there being no more
    prejudice: Prejudice

    @property
    def prejudices(self) -> Floats:
        """Its surprises if it had heard nothing."""
        return self.prejudice.against(self.wording.text)

    @property
    def surprise(self) -> float:
        return float(self.surprises.sum())

    @property
    def misfit(self) -> float:
        return _mean([min(view.cost(self.wording.sounds), IMPOSSIBLE) for view in self.views])

    @property
    def misfits(self) -> Floats:
        """The phonemes' share against each word, and last against there being no more."""
        starts = list(map(once, accumulate(map(sounds, self.wording.text.split()))))
        so_far = [_mean([float(view.costs(said).min()) for view in self.views]) for said in starts]
        misfits: Floats = np.diff(np.minimum([0, *so_far, self.misfit], IMPOSSIBLE)).clip(0)
        return misfits


class Finding(NamedTuple):
    sentences: Sequence[Sentence] = ()
    transcripts: Sequence[Sentence] = ()
    """What the decoder writes with no grammar. Without any, a flawless one is assumed."""

    @property
    def ranked(self) -> list[tuple[float, Sentence]]:
        """With their scores, best first. A model counts by how much at home it is in this clip.

        The decoder is less so in noise, and the phonemes with words and voices new to the layer.
        When both are at a loss, every lead shrinks, and so she asks.
        """
        costs = np.array([(each.surprise, each.misfit) for each in self.sentences]).reshape(-1, 2)
        trust = AT_HOME / (costs.min(axis=0, initial=IMPOSSIBLE) + AT_HOME)
        costs[:, 0] -= [FORGIVEN * each.prejudices.sum() for each in self.sentences]
        against = costs @ (trust * (HEED_DECODER, HEED_PHONEMES))
        per_phoneme = PER_PHONEME * float(trust.mean())
        scores = [
            per_phoneme * len(each.wording.sounds) - HEED_TOLL * each.wording.toll - cost
            for each, cost in zip(self.sentences, against.tolist(), strict=True)
        ]
        return sorted(zip(scores, self.sentences, strict=True), key=lambda pair: -pair[0])

    @property
    def lead(self) -> float:
        """Of the best sentence over the next."""
        first, second, *_ = [*(score for score, _ in self.ranked), -math.inf]
        return first - second

    @property
    def convincing(self) -> bool:
        """Whether looking further would be a waste of time."""
        if not self.sentences:
            return False
        return self.lead >= CONVINCING_LEAD and self._odds(self.ranked[0][1]) >= CONVINCING_ODDS

    @property
    def hopeless(self) -> bool:
        """Whether even the poorest transcript would leave every sentence unlikely."""
        return all(Finding((), (each,))._odds(each) < HOPELESS_ODDS for _, each in self.ranked[:2])

    def guesses(self, expectation: Expectation) -> tuple[Guess, ...]:
        bonus = ADDRESSED * expectation.addressed
        return tuple(
            Guess(each.wording.text, score, _chance(self._odds(each) + bonus))
            for score, each in self.ranked
        )

    def evidence(self, sentence: Sentence) -> dict[str, float]:
        wording, views, surprises, _ = sentence
        said, words, misfits = wording.sounds, wording.text.split(), sentence.misfits
        length = len(said) + 4  # so that the shortest are not judged by one slip
        free = min(self.transcripts, key=lambda each: each.surprise + each.misfit, default=None)
        late = _mean([min(view.late_cost(said), IMPOSSIBLE) for view in views])
        murk = _mean([view.murk for view in views])
        long_words = sum(len(word) > 4 for word in words)
        return {
            "bias": 1,
            "discord": math.log1p(np.sqrt(surprises * misfits).max()),
            "edges": float(surprises[0] + surprises[-2]),  # where her name or a closing word is
            "more_follows": float(surprises[-1]),
            "more_precedes": sentence.misfit - late,
            "misfit": math.log((sentence.misfit + 2) / (murk + 2)),  # that noise does not explain
            # Any short sentence can be imagined in a murky clip.
            "murk": max(0, math.log(murk / length + 0.05) + 1.5) / (1 + long_words),
            "outwritten": sentence.surprise - (free.surprise if free else 0),
            "long_words": long_words,
            "one_word": len(words) == 1,
            "toll": wording.toll - WORD * len(words),
        }

    def _odds(self, sentence: Sentence) -> float:
        return sum(WEIGHTS[name] * value for name, value in self.evidence(sentence).items())


def _mean(values: Sequence[float]) -> float:
    return float(sum(values)) / len(values)


def _chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2
