"""What a table does to dry speech: rooms, other talk, clatter and poor microphones."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq
from scipy.signal import fftconvolve

from bench.corpus.mixing import PEAK, length_of, levelled, loudest_frame
from bench.corpus.recordings import Noise, Recordings
from bench.corpus.rooms import ROOMS, seats
from bench.corpus.split import pick
from iris.audio.samples import HEARING_RATE, Samples, resample

BANDS = (0, 150, 400, 800, 1500, 2500, 4000, 8000)  # Hz
EARLY = 0.03  # seconds: echoes that come sooner are part of the voice

# How often each comes, and the worst of its signal-to-noise ratios.
NOISES = {
    "babble": (0.42, 5),
    "neighbour": (0.06, 11),
    "kitchen": (0.24, 2),
    "things": (0.12, 5),
    "hiss": (0.16, 3),
}


class Heard(NamedTuple):
    noisy: Samples
    voice: Samples  # the part of that which she wants


@dataclass(frozen=True)
class Table:
    recordings: Recordings
    talk: Samples  # one voice after another, from which to make babble
    things: Samples  # and one noise after another
    random: np.random.Generator

    def hear(self, dry: Samples) -> Heard:
        random = self.random
        kind = random.choice(list(NOISES), p=[share for share, _ in NOISES.values()])
        # With nobody speaking, a lone neighbour would be the nearest voice.
        noise = self._noise("babble" if kind == "neighbour" and not dry.any() else kind, len(dry))
        if not dry.any():
            return Heard(noise, dry)
        wet = voice = self._coloured(dry, 5)
        if random.random() < 0.8:
            ringing = self._ringing()
            wet, voice = _rung(voice, ringing), _rung(voice, ringing[: length_of(EARLY)])
        above = random.uniform(0, 10) if random.random() < 0.68 else random.uniform(10, 40)
        level = loudest_frame(wet) ** 0.5 * 10 ** -((NOISES[kind][1] + above) / 20)
        both = np.stack([wet + levelled(noise) * np.float32(level), voice])
        return Heard(*self._microphone(both * (PEAK / np.abs(both).max())))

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
            noise = _rung(noise, self._ringing()) if random.random() < 0.4 else noise
        floor = levelled(hiss) * np.float32(10 ** random.uniform(-2.5, -1))
        return levelled(self._coloured(noise[:length], 3)) + floor

    def _ringing(self) -> Samples:
        """A room's answer to a click, with no delay."""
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
        return ringing.astype(np.float32)

    def _coloured(self, samples: Samples, decibels: float) -> Samples:
        size = next_fast_len(len(samples), real=True)
        gains = 10 ** (self.random.normal(0, decibels, len(BANDS)) / 20)
        curve = np.interp(rfftfreq(size, 1 / HEARING_RATE), BANDS, gains).astype(np.float32)
        return irfft(rfft(samples, size) * curve, size)[: len(samples)]

    def _microphone(self, tracks: Samples) -> Samples:
        fault = self.random.random()
        if fault < 0.05:
            return np.clip(tracks * np.float32(self.random.uniform(3, 25)), -1, 1)
        if fault < 0.1:
            narrow = (resample(each, HEARING_RATE, 8000) for each in tracks)
            return np.stack([resample(each, 8000, HEARING_RATE) for each in narrow])
        return tracks


def _rung(dry: Samples, ringing: Samples) -> Samples:
    return fftconvolve(dry, ringing)[: len(dry)]
