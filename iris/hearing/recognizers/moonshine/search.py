"""Two searches of one clip: the model's own transcript, then a beam held to the grammar."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from iris.hearing.recognizers.moonshine.network import END, Floats
from iris.hearing.recognizers.moonshine.sounds import distance, sounds
from iris.hearing.recognizers.moonshine.spelling import Move, Place, Speller
from iris.hearing.recognizers.moonshine.views import Chorus, Transcript

BEAM = 8

# In nats, as all scores are.
RIVALS = 18.0  # paths further than this behind the best one are dropped
ASIDE = 2.5  # the price of a filler, an opener or a correction
CALLOUT = 4.0
GUIDE = 1.5
PROGRESS = 1.0
FAVOUR = 6.0
DECIDED = 12.0
HOPELESS = 45.0
LEFT_OUT = 2.0
STRAY = 0.5  # and of each sound that differs from the free transcript


class Path(NamedTuple):
    place: Place
    score: float = 0.0
    """Never renormalized over the allowed tokens: the lost probability is evidence."""

    regrets: tuple[float, ...] = ()
    """For each token, how much more the model would have liked its own choice."""

    toll: float = 0.0  # for what people seldom say
    astray: float = 0.0  # edits from the nearest guide
    progress: int = 0  # sounds so far
    row: int = 0
    token: int = END

    @property
    def promise(self) -> float:
        return self.score - self.toll - GUIDE * self.astray

    @property
    def rank(self) -> float:
        """Among paths of as many tokens, some of which have got further."""
        return self.promise + PROGRESS * self.progress


class Sentence(NamedTuple):
    """A path that reached an end."""

    text: str
    score: float
    regrets: tuple[float, ...]
    toll: float


class Search:
    """A path that has lost the sound can still be fluent, so the beam keeps close to guides."""

    def __init__(
        self, speller: Speller, transcripts: Sequence[Transcript], guides: Sequence[str], asides: frozenset[str]
    ) -> None:
        self._speller = speller
        self._free = max((transcript.scores for transcript in transcripts), key=len)
        texts = [transcript.text for transcript in transcripts]
        self._asides = asides
        self._heard = median(len(sounds(text)) for text in texts)
        self._guides = {sounds(text) for text in guides or texts}
        self._length = max(map(len, self._guides))
        self._favoured = speller.tokens_in(" ".join(guides))
        self._hopeless = HOPELESS * (2 if len(transcripts) > 1 else 1)
        self._best_whole = -np.inf
        self._ended: dict[str, Path] = {}

    def run(self, decoding: Chorus, start: Place) -> list[Sentence]:
        live, scores = [Path(start)], decoding.begin()
        favour = np.zeros(scores.shape[1], np.float32)
        favour[self._favoured] = FAVOUR
        for step in range(1, 10 + len(self._free) * 3 // 2):
            floor = sum(self._free[:step]) - self._hopeless
            live = self._advance(live, scores, favour, max(floor, self._best_whole - DECIDED))
            if not live:
                break
            scores = decoding.extend([path.row for path in live], [path.token for path in live])
        return [Sentence(text, p.score, p.regrets, p.toll) for text, p in self._ended.items()]

    def _advance(
        self, live: list[Path], scores: Floats, favour: Floats, floor: float
    ) -> list[Path]:
        kept: dict[tuple[str, str, str], Path] = {}
        favourites = scores.max(axis=1).tolist()
        for row, token, move in self._options(live, scores, favour, floor):
            gain = float(scores[row, token])
            path = self._extend(live[row], move, token, gain, favourites[row])._replace(row=row)
            place = path.place
            if token != END:
                _merge(kept, (place.text, place.letters, place.gap), path)
            elif self._speller.automaton.accepts(place.state):
                _merge(self._ended, place.text, path)
                self._best_whole = max(self._best_whole, path.promise)
        best = sorted(kept.values(), key=lambda path: -path.rank)[:BEAM]
        return [path for path in best if path.promise > floor and path.rank > best[0].rank - RIVALS]

    def _options(
        self, live: list[Path], scores: Floats, favour: Floats, floor: float
    ) -> Iterator[tuple[int, int, Move]]:
        for row, path in enumerate(live):
            for allowed in self._speller.moves(path.place, self._asides):
                hopes = scores[row, allowed.tokens] + favour[allowed.tokens] + path.promise
                for choice in np.argsort(-hopes)[: 2 + 2 * BEAM // len(live)].tolist():
                    if hopes[choice] < floor:
                        break
                    yield row, int(allowed.tokens[choice]), allowed.moves[choice]

    def _extend(self, path: Path, move: Move, token: int, gain: float, favourite: float) -> Path:
        place = self._speller.follow(path.place, move)
        toll = ASIDE * place.asides
        toll += CALLOUT * max(0, place.callouts - 1)
        astray = path.astray
        # Half a numeral does not sound like the start of the whole.
        said = sounds(place.written)
        if not place.letters[-1:].isdigit():
            length = None if token == END else len(said)
            astray = min(distance(said, guide[:length]) for guide in self._guides)
        if token == END:
            toll += LEFT_OUT * max(0, self._heard - len(said) - 2)
        regrets = (*path.regrets, favourite - gain)
        return Path(
            place,
            path.score + gain,
            regrets,
            toll,
            astray,
            min(len(said), self._length),
            token=token,
        )


def _merge[Key](paths: dict[Key, Path], key: Key, path: Path) -> None:
    """Spellings of the same words pool their probability under the likeliest one."""
    if twin := paths.get(key):
        likelier = twin if twin.score >= path.score else path
        path = likelier._replace(score=float(np.logaddexp(twin.score, path.score)))
    paths[key] = path
