"""One clip as the model hears it at one speed."""

from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples, resample
from iris.hearing.pitch import pitches
from iris.hearing.recognizers.moonshine.cleaning import cleaned
from iris.hearing.recognizers.moonshine.decoder import dictate, surprises, transcribe
from iris.hearing.recognizers.moonshine.network import STRIDE, Decoding, Floats, Network
from iris.hearing.recognizers.moonshine.phonemes import Phonemes
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.hearing.recognizers.moonshine.spotting import Spotter, Wording

# The model knows adults best, and a child's voice played slowly is an adult's.
CHILD = 222  # Hz
ADULT_STRETCHES = (1.04, 1.0, 1.12)
CHILD_STRETCHES = (1.22, 1.16, 1.3)

SHORTEST = HEARING_RATE  # samples: it was not trained on less
MARGIN = HEARING_RATE * 2 // 5  # kept around the speech
WORTH_CUTTING = 0.8  # a clip whose speech fills less of it than this is encoded again


class View:
    def __init__(
        self, network: Network, vocabulary: Vocabulary, samples: Samples, stretch: float
    ) -> None:
        self._network, self._vocabulary, self._stretch = network, vocabulary, stretch
        self._sound, scores = network.hear(slowed(samples, stretch))
        self.phonemes = Phonemes(scores)
        self._surprises: dict[str, Floats] = {}

    @cached_property
    def decoding(self) -> Decoding:
        return self._network.decoding(self._sound)

    @cached_property
    def transcript(self) -> str:
        return transcribe(self.decoding, self._vocabulary)

    def surprises(self, texts: Sequence[str]) -> list[Floats]:
        if new := [text for text in texts if text not in self._surprises]:
            found = surprises(self.decoding, self._vocabulary, new)
            self._surprises.update(zip(new, found, strict=True))
        return [self._surprises[text] for text in texts]

    def dictation(self, spotter: Spotter) -> list[Wording]:
        return dictate(self.decoding, self._vocabulary, spotter)

    @property
    def spoken_part(self) -> slice:
        """Of the clip, without the clatter on either side, which misleads the decoder."""
        first, last = (round(frame * STRIDE / self._stretch) for frame in self.phonemes.span)
        return slice(max(0, first - MARGIN), last + MARGIN)


class Viewer:
    """A thorough hearing mostly follows a quick one of the same clip, and so shares its view."""

    def __init__(self, network: Network, vocabulary: Vocabulary) -> None:
        self._view, self._sieve = partial(View, network, vocabulary), network.sift
        self._latest: dict[int, View] = {}  # by the clip's hash, so that no sound is kept

    def views(self, samples: Samples, thorough: bool) -> list[View]:
        """One view, or else one at each speed and of the speech alone."""
        (best, quick, slow), clean = stretches(samples), cleaned(samples, self._sieve)
        first = self._latest.pop(clip := hash(samples.tobytes()), None)
        self._latest.clear()
        first = first or self._view(clean, best)
        if not thorough:
            self._latest[clip] = first
            return [first]
        if len(samples[spoken := first.spoken_part]) < len(samples) * WORTH_CUTTING:
            samples, clean = samples[spoken], clean[spoken]
            first = self._view(clean, best)
        # Cleaning sometimes takes part of a word with it, so one view goes without.
        return [first, self._view(samples, quick), self._view(clean, slow)]


def stretches(samples: Samples) -> tuple[float, ...]:
    """How much to slow this clip down for each view, best first."""
    return CHILD_STRETCHES if np.median(pitches(samples)) > CHILD else ADULT_STRETCHES


def slowed(samples: Samples, stretch: float) -> Samples:
    clip = resample(samples, HEARING_RATE, HEARING_RATE * stretch)
    clip = np.pad(clip, (0, max(0, SHORTEST - len(clip))))
    return clip / np.float32(np.abs(clip).max(initial=1e-6))
