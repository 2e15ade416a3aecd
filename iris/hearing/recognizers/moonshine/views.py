"""One clip as the model hears it at one speed, and several such views decoded as one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import soxr

from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.pitch import pitches
from iris.hearing.recognizers.moonshine.network import END, Decoding, Floats, Network, normalized
from iris.hearing.recognizers.moonshine.spelling import Vocabulary

# The model knows adults best, and a child's voice played slowly is an adult's.
CHILD = 222  # Hz
ADULT_STRETCHES = (1.08, 1.0, 1.2)
CHILD_STRETCHES = (1.22, 1.1, 1.35)

SHORTEST = HEARING_RATE  # samples: it was not trained on less
TOKENS_A_SECOND = 6
HABIT = 0.3  # how much of the decoder's taste in words is taken out of its scores


@dataclass(frozen=True)
class Transcript:
    """What the model writes when left to itself."""

    text: str
    pieces: tuple[str, ...]
    scores: tuple[float, ...]


@dataclass(frozen=True)
class View:
    decoding: Decoding
    transcript: Transcript


def stretches(samples: Samples) -> tuple[float, ...]:
    """How much to slow this clip down for each view, best first."""
    return CHILD_STRETCHES if np.median(pitches(samples)) > CHILD else ADULT_STRETCHES


def take_view(network: Network, vocabulary: Vocabulary, samples: Samples, stretch: float) -> View:
    clip = soxr.resample(samples, HEARING_RATE, HEARING_RATE * stretch)
    clip = np.pad(clip, (0, max(0, SHORTEST - len(clip)))) / np.abs(clip).max(initial=1e-6)
    decoding = network.listen(clip)
    pieces: list[str] = []
    scores, row = [], decoding.begin()[0]
    for _ in range(4 + TOKENS_A_SECOND * len(clip) // HEARING_RATE):
        token = int(row.argmax())
        pieces.append("" if token == END else vocabulary.pieces[token])
        scores.append(float(row[token]))
        if token == END:
            break
        row = decoding.extend([0], [token])[0]
    return View(decoding, Transcript(_once("".join(pieces).strip()), tuple(pieces), tuple(scores)))


def _once(text: str) -> str:
    """The model sometimes writes a sentence over and over, until it is cut off."""
    looped = re.fullmatch(r"(.{8,}?[.?!]) (?:\1 ?)*(.*)", text)
    return looped[1] if looped and looped[1].startswith(looped[2]) else text


class Chorus:
    """Views that write the same text together. They seldom share a mistake."""

    def __init__(self, views: Sequence[View]) -> None:
        self._decodings = [view.decoding for view in views]
        self._weights = [1 / len(views)] * len(views)
        if len(views) > 1:
            self._decodings.append(views[0].decoding.deafened())
            self._weights.append(-HABIT)

    def begin(self) -> Floats:
        return self._blend([decoding.begin() for decoding in self._decodings])

    def extend(self, rows: Sequence[int], tokens: Sequence[int]) -> Floats:
        return self._blend([decoding.extend(rows, tokens) for decoding in self._decodings])

    def _blend(self, scores: list[Floats]) -> Floats:
        if len(scores) == 1:
            return scores[0]
        return normalized(sum(w * each for w, each in zip(self._weights, scores, strict=True)))
