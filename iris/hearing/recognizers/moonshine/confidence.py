"""How sure she can be that a sentence of the grammar is what was said."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from iris.hearing.recognition import Guess
from iris.hearing.recognizers.moonshine.decoder import Opinion
from iris.hearing.recognizers.moonshine.lexicon import distance
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.hearing.recognizers.moonshine.spotting import Wording
from iris.language.utterance import Expectation

HEED = 0.7  # what the phonemes count for, against the decoder
EDGE = 4  # phonemes at either end, where talk about a callout differs from the callout

# In nats.
CONVINCING_ODDS, CONVINCING_LEAD = 4.0, 5.0
ADDRESSED = 6.0  # with the button held, other talk is no longer the likelier story

RANKS = {"surprise": -1, "misfit": -0.5, "toll": -1, "sounds": 0.5, "stray": -0.2}
WEIGHTS = {"bias": 6.0, "surprise_rate": -4.0, "misfit_rate": -4.0}


class Sentence(NamedTuple):
    text: str
    score: float
    evidence: dict[str, float]

    @classmethod
    def of(cls, wording: Wording, opinions: Sequence[Opinion], views: Sequence[Phonemes], written) -> Sentence:
        said = wording.sounds
        surprises = np.mean([opinion.surprises for opinion in opinions], axis=0)
        end = float(np.mean([opinion.at_end for opinion in opinions]))
        surprise = float(surprises.sum()) + end
        misfit = float(np.mean([min(view.cost(said), 500) for view in views]))
        n = len(said) + 4
        mean = lambda f: float(np.mean([f(v) for v in views]))
        evidence = dict(
            bias=1.0,
            surprise=surprise,
            misfit=misfit,
            surprise_rate=surprise / n,
            misfit_rate=misfit / n,
            log_surprise=math.log1p(surprise),
            log_misfit=math.log1p(misfit),
            length=math.log(len(said) + 1),
            worst=float(surprises.max()),
            first=float(surprises[0]),
            last=float(surprises[-1]),
            end=end,
            sounds=len(said),
            words=len(wording.text.split()),
            stray=min(written.cost(said), 200) if written else 0,
            question=float(np.mean([opinion.question for opinion in opinions])),
            toll=wording.toll - 0.5 * len(wording.text.split()),
            murk=mean(lambda v: v.murk) / n,
            head=mean(lambda v: distance(said[:EDGE], v.heard[:EDGE])),
            tail=mean(lambda v: distance(said[-EDGE:], v.heard[-EDGE:])),
            surplus=mean(lambda v: max(0, len(v.heard) - len(said))),
            deficit=mean(lambda v: max(0, len(said) - len(v.heard))) / n,
            share=mean(lambda v: distance(said, v.heard)) / n,
            before=mean(lambda v: misfit_gain(v, said, True)),
            after=mean(lambda v: v.cost(said) - float(v.costs(said).min()) if v.cost(said) < 500 else 0),
            views=float(len(views) > 1),
        )
        return cls(wording.text, sum(w * evidence[k] for k, w in RANKS.items()), evidence)

    @property
    def odds(self) -> float:
        return sum(weight * self.evidence[name] for name, weight in WEIGHTS.items())


def misfit_gain(view: Phonemes, said: str, start: bool) -> float:
    return view.cost(said) - view.late_cost(said) if view.cost(said) < 500 else 0


def convincing(sentences: list[Sentence]) -> bool:
    """Whether looking further would be a waste of time."""
    best = max(sentences, key=lambda each: each.score, default=None)
    if best is None or best.odds < CONVINCING_ODDS:
        return False
    return all(each is best or each.score < best.score - CONVINCING_LEAD for each in sentences)


def weigh(sentences: list[Sentence], expectation: Expectation) -> tuple[Guess, ...]:
    bonus = ADDRESSED * expectation.addressed
    return tuple(
        Guess(each.text, each.score, (1 + math.tanh((each.odds + bonus) / 2)) / 2)
        for each in sorted(sentences, key=lambda each: -each.score)
    )
