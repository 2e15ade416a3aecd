"""The sentences of the grammar that sound most like a free transcript.

The decoder reads left to right, and loses a callout whose first word it mishears. This search
sees the whole transcript, and so can show the decoder where to look.
"""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.sounds import distances, sounds
from iris.language.automaton import Automaton, State

LONGEST_WORD = 12  # sounds

# In edits.
WORD = 0.7  # so that a long word beats a row of short ones
ASIDE = 1.0
CALLOUT = 4.0
BEHIND = 7.0  # sentences further than this behind the nearest are dropped
OPENING, DRIFT = 5.0, 0.75  # and so are those past this many, plus this many for each sound


class Near(NamedTuple):
    edits: float
    text: str
    state: State
    begun: bool = False  # a callout, so that any other is a second


class Nearest:
    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._words = sorted(automaton.vocabulary())
        self._sounds = [sounds(word) for word in self._words]
        self._starters = lru_cache(16)(self._find_starters)
        self._barred = lru_cache(1024)(self._bar_all_but)

    def find(self, transcript: str, start: State, asides: frozenset[str], width: int) -> list[Near]:
        """Sentences and beginnings that account for the whole transcript, nearest first.

        `width` of them are kept at each sound.
        """
        starters = self._starters(start)
        heard = sounds(transcript) + "#"  # a spare place, for a last word that was not written
        costs = self._costs(heard)
        here, found = [Near(0.0, "", start)], []
        recent: deque[tuple[list[Near], Floats]] = deque(maxlen=LONGEST_WORD)
        for end in range(1, len(heard) + 1):
            before = [near.edits + self._prices(near, asides, starters) for near in here]
            recent.appendleft((here, np.array(before, np.float32).reshape(-1, len(self._words))))
            origins = [near for nears, _ in recent for near in nears]
            if not origins:
                break
            offers = [edits + costs[end - 1 - back, back] for back, (_, edits) in enumerate(recent)]
            last = end >= len(heard) - 1
            kept = width * (4 if last else 1)
            here = self._arrivals(origins, np.concatenate(offers), OPENING + DRIFT * end, kept)
            if last:
                found += here
        return sorted(found, key=lambda near: near.edits)

    def _costs(self, heard: str) -> Floats:
        """By place, length and word: the edits that turn that stretch of sounds into that word."""
        lengths = range(1, LONGEST_WORD + 1)
        stretches = [heard[at : at + length] for at in range(len(heard)) for length in lengths]
        costs = distances(stretches, self._sounds) + np.float32(WORD)
        return costs.reshape(len(heard), LONGEST_WORD, -1)

    def _arrivals(self, origins: list[Near], offers: Floats, most: float, width: int) -> list[Near]:
        """The best of the offers, which are by origin and word. One is enough for each state."""
        edits = offers.ravel()
        within = np.flatnonzero(edits <= min(most, edits.min() + BEHIND))
        if len(within) > 3 * width:
            within = within[np.argpartition(edits[within], 3 * width)[: 3 * width]]
        arrivals: dict[State, Near] = {}
        for cost, index in sorted(zip(edits[within].tolist(), within.tolist(), strict=True)):
            origin, word = origins[index // len(self._words)], self._words[index % len(self._words)]
            state = self._automaton.step(origin.state, word)
            if state not in arrivals:
                begun = origin.begun or self._automaton.begins_callout(origin.state, word)
                arrivals[state] = Near(cost, f"{origin.text} {word}".lstrip(), state, begun)
                if len(arrivals) == width:
                    break
        return list(arrivals.values())

    def _find_starters(self, start: State) -> frozenset[str]:
        words = self._automaton.plain_words(start)
        return frozenset(word for word in words if self._automaton.begins_callout(start, word))

    def _prices(self, near: Near, asides: frozenset[str], starters: frozenset[str]) -> Floats:
        """What each word costs here, beyond its edits."""
        plain = self._automaton.plain_words(near.state)
        prices = self._barred(plain)
        if near.begun and 2 * len(plain & starters) > len(starters):
            prices = prices + np.where(self._barred(starters), np.float32(0), np.float32(CALLOUT))
        if extra := asides & self._automaton.next_words(near.state):
            return np.minimum(prices, self._barred(extra) + np.float32(ASIDE))
        return prices

    def _bar_all_but(self, words: frozenset[str]) -> Floats:
        return np.array([0 if word in words else np.inf for word in self._words], np.float32)
