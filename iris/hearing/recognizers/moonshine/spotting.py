"""The sentences of the grammar that best fit a clip's phonemes, found a word at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, takewhile
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from iris.hearing.recognizers.moonshine.fit import Fit
from iris.hearing.recognizers.moonshine.language import Language
from iris.hearing.recognizers.moonshine.lexicon import once
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.language.automaton import State
from iris.language.utterance import Expectation

OFFERS = 10  # next words tried after each wording
ALIKE = 2  # unfinished wordings that are kept at one place in the grammar

# In nats.
BEHIND = 13.0  # wordings further than this behind the best are dropped
WORD = 0.5  # so that a long word beats a row of short ones
CALLOUT = 4.0  # the price of a second callout


class Wording(NamedTuple):
    cost: float  # as the whole clip, with its toll
    text: str
    sounds: str
    state: State = frozenset()
    toll: float = 0.0  # for what people seldom say
    begun: bool = False  # a callout, so that any other is a second


type _Offer = tuple[float, Wording, int]  # the likely cost of following it with the word so placed


class Spotter:
    def __init__(self, phonemes: Phonemes, language: Language, expectation: Expectation) -> None:
        self._phonemes, self._language, self._automaton = phonemes, language, language.automaton
        self._fit = Fit(phonemes, language)
        self.words = language.words
        self.blank = Wording(0.0, "", "", self._automaton.start(expectation))

    def is_whole(self, wording: Wording) -> bool:
        return self._automaton.accepts(wording.state)

    def spot(self, width: int, most: float = np.inf) -> list[Wording]:
        """Sentences and beginnings that cost less than `most`, cheapest first.

        `width` wordings are kept for each length in phonemes, so that only equals compete.
        """
        found: list[Wording] = []
        waiting: dict[int, list[_Offer]] = defaultdict(list)
        length, beam = 0, [self.blank]
        while True:
            for wording in beam:
                costs = self.offers(wording)
                near = np.flatnonzero(costs < most)
                for place in near[costs[near].argsort()[:OFFERS]].tolist():
                    longer = length + len(self._language.sounds[place])
                    waiting[longer].append((float(costs[place]), wording, place))
            if not waiting:
                return sorted((each for each in found if each.cost < most), key=itemgetter(0))
            length = min(waiting)
            beam = list(islice(self._varied(waiting.pop(length), most), width))
            found += beam
            most = min([most, *(each.cost + BEHIND for each in beam if self.is_whole(each))])

    def _varied(self, offers: list[_Offer], most: float) -> Iterator[Wording]:
        """Cheapest first. Ways to hear an early word must not crowd out ways to hear a late one."""
        offers.sort(key=itemgetter(0))
        limit, reached = min(most, offers[0][0] + BEHIND), Counter[State]()
        for _, wording, place in takewhile(lambda offer: offer[0] < limit, offers):
            state = self._automaton.step(wording.state, self.words[place])
            reached[state] += 1
            if reached[state] <= ALIKE or self._automaton.accepts(state):
                yield self.follow(wording, place)

    def offers(self, wording: Wording) -> Floats:
        """For each word, what the clip is likely to cost if it comes next."""
        costs = self._fit.followed(wording.sounds, self._automaton.next_words(wording.state))
        return costs + self._tolls(wording) + np.float32(wording.toll + WORD)

    def follow(self, wording: Wording, place: int) -> Wording:
        word = self.words[place]
        begins = self._automaton.begins_callout(wording.state, word)
        toll = wording.toll + WORD + float(self._tolls(wording)[place])
        toll += CALLOUT * (begins and wording.begun)
        said = once(wording.sounds + self._language.sounds[place])
        text, state = f"{wording.text} {word}".lstrip(), self._automaton.step(wording.state, word)
        cost = self._phonemes.cost(said) + toll
        return Wording(cost, text, said, state, toll, wording.begun or begins)

    def _tolls(self, wording: Wording) -> Floats:
        return self._language.tolls(self._automaton.plain_words(wording.state), wording.begun)
