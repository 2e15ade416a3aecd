"""How sure she can be that a sentence of the grammar is what was said.

Table talk that passes for a callout has a word in it that was never said. The decoder then likes
that word no better than it would have over mere hiss, however rare or common the word is.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from iris.hearing.recognition import Guess
from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.lexicon import sounds
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.hearing.recognizers.moonshine.prejudice import Prejudice
from iris.hearing.recognizers.moonshine.spotting import WORD, Wording
from iris.language.utterance import Expectation

# Log-odds for each unit of evidence, from `python -m bench.training confidence`.
WEIGHTS = {
    "bias": -2.91,
    "unheard_word": -2.15,
    "faint_address": -1.04,
    "unheard_after_name": -2.59,
    "murky_surprise": -1.94,
    "more_follows": -1.31,
    "more_precedes": -0.32,
    "misfit": -1.98,
    "murk": -4.55,
    "outwritten": -0.12,
    "toll": -8.7,
    "set_off": 2.0,
    "length": 2.66,
}

# What a score is made of. Both models are overconfident, and both favour too few words.
HEED_DECODER, HEED_PHONEMES, HEED_TOLL, PER_PHONEME = 0.85, 0.42, 0.75, 0.95
FORGIVEN = 0.57  # of the decoder's prejudice

# In nats.
CONVINCING_ODDS, CONVINCING_LEAD = 2.0, 2.5
HOPELESS_ODDS = -3.0
ADDRESSED = 4.5  # with the button held, other talk is no longer the likelier story
AT_HOME = 10.0  # a model that holds this much against its best sentence counts half
IMPOSSIBLE = 500.0

RUN_ON, SET_OFF = 4, 16  # frames from one phoneme to the next: with no pause, and with a full one


class Sentence(NamedTuple):
    """A wording, and the mean of what each view holds against it."""

    wording: Wording
    views: Sequence[Phonemes]
    surprises: Floats  # the decoder's: at each word, and last at there being no more
    prejudice: Prejudice
    language: Language
    rarity: float  # of what it means

    @property
    def prejudices(self) -> Floats:
        """Its surprises if it had heard nothing."""
        return self.prejudice.against(self.wording.text)

    @property
    def surprise(self) -> float:
        return float(self.surprises.sum())

    @property
    def misfit(self) -> float:
        return _mean_cost(view.cost(self.wording.sounds) for view in self.views)

    @property
    def faintness(self) -> float:
        """What both models hold against her name or its closing word, whichever is plainer."""
        words = self.wording.text.split()

        def misfit(count: int) -> float:
            opening = sounds(" ".join(words[:count]))
            return _mean_cost(view.early_cost(opening) for view in self.views)

        places = self.language.address_in(words)
        return min((self.surprises[at] + misfit(at + 1) - misfit(at) for at in places), default=0)

    @property
    def pause(self) -> float:
        """The most frames between her name or its closing word, and a word beside that."""
        words, said = self.wording.text.split(), self.wording.sounds
        edges = {at + side for at in self.language.address_in(words) for side in (0, 1)}
        joins = {len(sounds(" ".join(words[:edge]))) for edge in edges} - {0, len(said)}
        if not joins:
            return 0
        onsets = np.mean([view.onsets(said) for view in self.views], axis=0)
        return max(float(onsets[at] - onsets[at - 1]) for at in joins)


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
        return self.probable and self.lead >= CONVINCING_LEAD

    @property
    def probable(self) -> bool:
        """Whether the best sentence is what was said, or very like it."""
        return bool(self.sentences) and self._odds(self.ranked[0][1]) >= CONVINCING_ODDS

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
        wording, views, surprises, *_ = sentence
        said, words = wording.sounds, wording.text.split()
        length = len(said) + 4  # so that the shortest are not judged by one slip
        free = min(self.transcripts, key=lambda each: each.surprise + each.misfit, default=None)
        late = _mean_cost(view.late_cost(said) for view in views)
        murk = _mean([view.murk for view in views])
        unheard = float(np.max(surprises / (sentence.prejudices + 2)))
        return {
            "bias": 1,
            "unheard_word": unheard,
            "faint_address": math.log1p(sentence.faintness),
            # People speak of her by name, so the words after it must be plain.
            "unheard_after_name": unheard * sentence.language.names_her(said),
            "murky_surprise": sentence.rarity * murk / length,
            "more_follows": float(surprises[-1]),
            "more_precedes": sentence.misfit - late,
            "misfit": math.log((sentence.misfit + 2) / (murk + 2)),  # that noise does not explain
            # Any short sentence can be imagined in a murky clip.
            "murk": murk / length,
            "outwritten": sentence.surprise - (free.surprise if free else 0),
            # "Come over" runs on, and "Hit twice. Over" often does not.
            "set_off": math.log(np.clip(sentence.pause, RUN_ON, SET_OFF) / RUN_ON),
            "length": math.log(len(said)),
            "toll": (wording.toll - WORD * len(words)) / length,
        }

    def _odds(self, sentence: Sentence) -> float:
        return sum(WEIGHTS[name] * value for name, value in self.evidence(sentence).items())


def _mean(values: Sequence[float]) -> float:
    return float(sum(values)) / len(values)


def _mean_cost(costs: Iterable[float]) -> float:
    return _mean([min(cost, IMPOSSIBLE) for cost in costs])


def _chance(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2
