"""Gathering the sentences that one clip may be, and what each model holds against them."""

from collections.abc import Iterable, Sequence

import numpy as np

from iris.hearing.rarity import rarity
from iris.hearing.recognizers.moonshine.confidence import Finding, Sentence
from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.lexicon import in_words, sounds
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.hearing.recognizers.moonshine.prejudice import Prejudice
from iris.hearing.recognizers.moonshine.spotting import Spotter, Wording
from iris.hearing.recognizers.moonshine.views import View
from iris.language.utterance import Callout, Expectation, Utterance

WIDTH = 4
MEANINGS = 5  # taken from each search

# In nats, and nats for each phoneme.
WITHIN_REACH = 10.0, 1.2  # words that cost more, by the length of the clip, were not said
PLAUSIBLE = 4.0, 1.0  # the same, by the length of the words themselves
UNFINISHED = 12.0  # a beginning this much cheaper than any sentence is all that has been said
OUTRUN = 6.0  # one view's lead that two more do not make up


class Inquiry:
    def __init__(
        self,
        views: Sequence[View],
        prejudice: Prejudice,
        language: Language,
        expectation: Expectation,
    ) -> None:
        self._views, self._prejudice = views, prejudice
        self._language, self._expectation = language, expectation
        effort = min(len(views), 2)
        reach = effort * (WITHIN_REACH[0] + WITHIN_REACH[1] * len(views[0].phonemes.heard))
        self._reach = np.inf if expectation.addressed else reach
        self._spotters = [Spotter(view.phonemes, language, expectation) for view in views]
        first, *others = self._spotters
        self._beginnings = first.spot(effort * WIDTH, self._reach)
        # The other views need only bring up what the first has missed.
        searches = [self._beginnings, *(other.spot(WIDTH, self._reach) for other in others)]
        self._wholes = [each for found in searches for each in self._distinct(found)]

    @property
    def begun(self) -> bool:
        """Whether the phonemes could be the start of a sentence."""
        return any(map(_plausible, self._beginnings))

    @property
    def finished(self) -> bool:
        """Whether they could be all of one."""
        nearest = min((each.cost for each in self._beginnings), default=np.inf)
        return any(each.cost < nearest + UNFINISHED and _plausible(each) for each in self._wholes)

    def first_finding(self) -> Finding:
        """On the sentences that the phonemes suggest."""
        return Finding(self._judge(self._contenders(self._wholes)))

    def second_opinion(self, first: Finding, in_earnest: bool) -> tuple[Finding, str]:
        """Add those that the decoder suggests. Also gives its transcript."""
        views = self._views[: 1 + self._expectation.addressed]
        transcripts = [view.transcript for view in views]
        texts = dict.fromkeys(map(in_words, transcripts))
        free = [Wording(0, text, sounds(text)) for text in texts]
        more: list[Wording] = []
        for wording in free:
            spotter = Spotter(Phonemes.of(wording.sounds), self._language, self._expectation)
            more += self._distinct(spotter.spot(WIDTH, self._reach))
        for view, spotter in zip(views if in_earnest else (), self._spotters, strict=False):
            more += self._distinct(view.dictation(spotter))
        known = {each.text for each in self._wholes}
        more = self._contenders([each for each in more if each.text not in known], first.sentences)
        new = self._judge(more)
        return Finding([*first.sentences, *new], self._judge(free)), transcripts[0]

    def _distinct(self, wordings: list[Wording]) -> list[Wording]:
        """The first whole wording of each of the first few meanings."""
        chosen: dict[tuple[Callout, ...], Wording] = {}
        for wording in filter(self._spotters[0].is_whole, wordings):
            if callouts := self._read(wording).callouts:
                chosen.setdefault(callouts, wording)
            if len(chosen) == MEANINGS:
                break
        return list(chosen.values())

    def _contenders(self, new: list[Wording], judged: Sequence[Sentence] = ()) -> list[Wording]:
        """Those that the first view leaves near enough to the best for the others to matter."""
        if len(self._views) == 1 or not new:
            return new
        ranked = Finding([*judged, *self._judge(new, views=1)]).ranked
        least = max(score - each.rarity for score, each in ranked) - OUTRUN
        near = {each.wording.text for score, each in ranked if score > least}
        return [each for each in new if each.text in near]

    def _judge(self, wordings: Iterable[Wording], views: int | None = None) -> list[Sentence]:
        """By the decoder's opinion in the first few views, or in all."""
        if not (by_text := {wording.text: wording for wording in wordings if wording.sounds}):
            return []
        texts, phonemes = list(by_text), [view.phonemes for view in self._views]
        opinions = [view.surprises(texts) for view in self._views[:views]]
        sentences = []
        for wording, *its_opinions in zip(by_text.values(), *opinions, strict=True):
            rare = rarity(self._read(wording), self._language.usual)
            mean = np.mean(its_opinions, axis=0)
            sentences.append(
                Sentence(wording, phonemes, mean, self._prejudice, self._language, rare)
            )
        return sentences

    def _read(self, wording: Wording) -> Utterance:
        return self._language.parser.read(wording.text, self._expectation)


def _plausible(wording: Wording) -> bool:
    return wording.cost < PLAUSIBLE[0] + PLAUSIBLE[1] * len(wording.sounds)
