"""Two searches of one clip: the model's own transcript, then a beam held to the grammar."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from iris.hearing.recognizers.moonshine.network import END, Decoding, Floats
from iris.hearing.recognizers.moonshine.sounds import sounds
from iris.hearing.recognizers.moonshine.spelling import Move, Place, Speller, Vocabulary

BEAM = 8

# In nats, as all scores are.
RIVALS = 9.0  # paths further than this behind the best one are dropped
ASIDE = 2.0  # the price of a filler, an opener or a correction
STRAY = 0.5  # and of each sound that differs from the free transcript


@dataclass(frozen=True)
class Free:
    """What the model writes when left to itself."""

    text: str
    scores: tuple[float, ...]  # of each token


def transcribe(decoding: Decoding, vocabulary: Vocabulary, steps: int) -> Free:
    tokens, scores, row = [], [], decoding.begin()[0]
    while True:
        tokens.append(int(row.argmax()))
        scores.append(float(row[tokens[-1]]))
        if tokens[-1] == END or len(tokens) == steps:
            return Free(vocabulary.text(tokens), tuple(scores))
        row = decoding.extend([0], tokens[-1:])[0]


class Path(NamedTuple):
    place: Place
    score: float = 0.0
    """Never renormalized over the allowed tokens: the lost probability is evidence."""

    regrets: tuple[float, ...] = ()
    """For each token, how much more the model would have liked its own choice."""

    strays: int = 0
    row: int = 0
    token: int = END

    @property
    def merit(self) -> float:
        """A path that has lost the sound can still be fluent, so straying has a price too."""
        return self.score - STRAY * self.strays - ASIDE * self.place.asides


class Search:
    def __init__(self, speller: Speller, free: Free, hopeless: float) -> None:
        """Paths are given up once they are `hopeless` behind the free transcript."""
        self._speller = speller
        self._free = free
        self._sounds = sounds(free.text)
        self._hopeless = hopeless
        self._best_whole = -np.inf
        self._ended: dict[str, Path] = {}

    def run(self, decoding: Decoding, start: Place) -> list[Path]:
        """Whole sentences, and beginnings at which the model chose to stop. Best first."""
        live, scores = [Path(start)], decoding.begin()
        for step in range(1, 8 + len(self._free.scores) * 3 // 2):
            floor = sum(self._free.scores[:step]) - self._hopeless
            live = self._advance(live, scores, max(floor, self._best_whole - RIVALS))
            if not live:
                break
            scores = decoding.extend([path.row for path in live], [path.token for path in live])
        return sorted(self._ended.values(), key=lambda path: -path.merit)

    def _advance(self, live: list[Path], scores: Floats, floor: float) -> list[Path]:
        kept: dict[tuple[str, str, str], Path] = {}
        favourites = scores.max(axis=1).tolist()
        options = sorted(self._options(live, scores, floor), reverse=True)
        for _, gain, row, token, move in options[: 4 * BEAM]:
            path = self._extend(live[row], move, token, gain, favourites[row])._replace(row=row)
            place = path.place
            if token != END:
                _merge(kept, (place.text, place.letters, place.gap), path)
            elif place.text:
                _merge(self._ended, place.text, path)
                if self._speller.automaton.accepts(place.state):
                    self._best_whole = max(self._best_whole, path.merit)
        best = sorted(kept.values(), key=lambda path: -path.merit)[:BEAM]
        return [path for path in best if path.merit > max(floor, best[0].merit - RIVALS)]

    def _options(
        self, live: list[Path], scores: Floats, floor: float
    ) -> Iterator[tuple[float, float, int, int, Move]]:
        for row, path in enumerate(live):
            merit = path.merit
            for allowed in self._speller.moves(path.place):
                gains = scores[row, allowed.tokens]
                for choice in np.argsort(-gains)[: 3 * BEAM].tolist():
                    if merit + (gain := float(gains[choice])) < floor:
                        break
                    yield (
                        merit + gain,
                        gain,
                        row,
                        int(allowed.tokens[choice]),
                        allowed.moves[choice],
                    )

    def _extend(self, path: Path, move: Move, token: int, gain: float, favourite: float) -> Path:
        place = self._speller.follow(path.place, move)
        said = sounds(place.written)
        strays = Indel.distance(said, self._sounds if token == END else self._sounds[: len(said)])
        regrets = (*path.regrets, favourite - gain)
        return Path(place, path.score + gain, regrets, strays, token=token)


def _merge[Key](paths: dict[Key, Path], key: Key, path: Path) -> None:
    """Spellings of the same words pool their probability under the likeliest one."""
    if twin := paths.get(key):
        likelier = twin if twin.score >= path.score else path
        path = likelier._replace(score=float(np.logaddexp(twin.score, path.score)))
    paths[key] = path
