"""What a table does to dry speech: rooms, other talk, clatter and poor microphones."""

from dataclasses import dataclass

import numpy as np

from bench.corpus.mixing import length_of, levelled, mix
from bench.corpus.recordings import Noise, Recordings
from bench.corpus.rooms import ROOMS, reverberate, seats
from bench.corpus.split import pick
from iris.audio.samples import HEARING_RATE, Samples, resample

BANDS = (0, 150, 400, 800, 1500, 2500, 4000, 8000)  # Hz

# How often each comes, and the worst of its signal-to-noise ratios.
NOISES = {
    "babble": (0.42, 5),
    "neighbour": (0.06, 11),
    "kitchen": (0.24, 2),
    "things": (0.12, 5),
    "hiss": (0.16, 3),
}


@dataclass(frozen=True)
class Table:
    recordings: Recordings
    talk: Samples  # one voice after another, from which to make babble
    things: Samples  # and one noise after another
    random: np.random.Generator

    def hear(self, dry: Samples) -> Samples:
        random = self.random
        kind = random.choice(list(NOISES), p=[share for share, _ in NOISES.values()])
        # With nobody speaking, a lone neighbour would be the nearest voice.
        noise = self._noise("babble" if kind == "neighbour" and not dry.any() else kind, len(dry))
        if not dry.any():
            return noise
        wet = self._in_a_room(dry) if random.random() < 0.8 else dry
        above = random.uniform(0, 10) if random.random() < 0.68 else random.uniform(10, 40)
        return self._microphone(mix(self._coloured(wet, 5), noise, NOISES[kind][1] + above))

    def _noise(self, kind: str, length: int) -> Samples:
        random = self.random
        hiss = self._coloured(random.normal(0, 1, length).astype(np.float32), 10)
        if kind == "hiss":
            return hiss
        if kind == "kitchen":
            # There is only a minute of it, so it is never played the same way twice.
            kitchen = self.recordings.noise(Noise.KITCHEN, 2 * length, random)
            noise = resample(kitchen, HEARING_RATE * random.uniform(0.7, 1.4), HEARING_RATE)
        else:
            track = self.things if kind == "things" else self.talk
            count = random.integers(3, 9) if kind == "babble" else random.integers(1, 3)
            starts = random.integers(len(track) - length, size=count)
            noise = sum(track[start : start + length] for start in starts)
            noise = self._in_a_room(noise) if random.random() < 0.4 else noise
        floor = levelled(hiss) * np.float32(10 ** random.uniform(-2.5, -1))
        return levelled(self._coloured(noise[:length], 3)) + floor

    def _in_a_room(self, dry: Samples) -> Samples:
        """In step with the dry sound."""
        random = self.random
        if random.random() < 0.4:
            ringing = pick(random, seats(self.recordings.split, int(random.integers(ROOMS))))
            ringing = ringing[np.argmax(np.abs(ringing) > 0.3 * np.abs(ringing).max()) - 8 :]
        else:
            length = length_of(random.uniform(0.2, 0.65))
            ringing = random.normal(0, 1, length) * 10 ** np.linspace(0, -3, length)
            ringing[: length_of(0.003)] = 0
            ringing *= 10 ** (random.triangular(-15, 3, 7) / 20) / np.linalg.norm(ringing)
            ringing[0] = 1
        return reverberate(dry, ringing.astype(np.float32))[: len(dry)]

    def _coloured(self, samples: Samples, decibels: float) -> Samples:
        size = 1 << len(samples).bit_length()
        gains = 10 ** (self.random.normal(0, decibels, len(BANDS)) / 20)
        curve = np.interp(np.fft.rfftfreq(size, 1 / HEARING_RATE), BANDS, gains).astype(np.float32)
        return np.fft.irfft(np.fft.rfft(samples, size) * curve)[: len(samples)]

    def _microphone(self, samples: Samples) -> Samples:
        fault = self.random.random()
        if fault < 0.05:
            return np.clip(samples * np.float32(self.random.uniform(3, 25)), -1, 1)
        if fault < 0.1:
            return resample(resample(samples, HEARING_RATE, 8000), 8000, HEARING_RATE)
        return samples
