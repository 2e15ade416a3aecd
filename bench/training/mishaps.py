"""What a table does to dry speech: rooms, other talk, clatter and poor microphones."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq

from bench.corpus.mixing import PEAK, length_of, levelled, loudest_frame, overlay
from bench.corpus.recordings import Noise, Recordings
from bench.corpus.rooms import ROOMS, reverberate, seats
from bench.corpus.split import pick
from iris.audio.samples import HEARING_RATE, Samples, resample

BANDS = (0, 150, 400, 800, 1500, 2500, 4000, 8000)  # Hz
EARLY = 0.03  # seconds: echoes that come sooner are part of the voice

# How often each comes, and the worst of its signal-to-noise ratios.
NOISES = {
    "babble": (0.36, 5),
    "neighbour": (0.05, 11),
    "kitchen": (0.22, 1),
    "clatter": (0.13, -1),
    "things": (0.11, 4),
    "hiss": (0.13, 3),
}
TRAILING_OFF, FAINTEST = 0.4, 12  # how many sentences do, and by how many dB at most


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
        wet = voice = self._coloured(self._trailed_off(dry), 5)
        if random.random() < 0.8:
            ringing = self._ringing()
            early = ringing[: length_of(EARLY)]
            wet, voice = (reverberate(voice, each)[: len(dry)] for each in (ringing, early))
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
        elif kind == "clatter":
            noise = self._clatter(length)
        else:
            track = self.things if kind == "things" else self.talk
            count = random.integers(3, 9) if kind == "babble" else random.integers(1, 3)
            starts = random.integers(len(track) - length, size=count)
            noise = sum(track[start : start + length] for start in starts)
        if kind != "kitchen" and random.random() < 0.4:
            noise = reverberate(noise, self._ringing())
        floor = levelled(hiss) * np.float32(10 ** random.uniform(-2.5, -1))
        return levelled(self._coloured(noise[:length], 3)) + floor

    def _trailed_off(self, dry: Samples) -> Samples:
        """People let the end of a sentence drop, and synthesizers do not."""
        random = self.random
        if random.random() > TRAILING_OFF:
            return dry
        first, last = np.flatnonzero(dry)[[0, -1]]
        drop = first + (last - first) * random.uniform(0.2, 0.8), last
        decibels = np.interp(np.arange(len(dry)), drop, (0, -random.uniform(3, FAINTEST)))
        return dry * np.float32(10 ** (decibels / 20))

    def _clatter(self, length: int) -> Samples:
        """Dice, cups and counters: each rings at a few pitches of its own, and may bounce."""
        random, track = self.random, np.zeros(length, np.float32)
        for _ in range(1 + random.poisson(1.5 * length / HEARING_RATE)):
            turns = np.arange(length_of(0.02 * 25 ** random.random())) * 2 * np.pi / HEARING_RATE
            tones = np.sin(np.outer(turns, 7000 / 25 ** random.random(6) ** 2)) @ random.random(6)
            thud = self._coloured(random.normal(0, 10 ** random.uniform(-1, 1), len(turns)), 8)
            fading = np.geomspace(1, 1e-3, len(turns))
            knock = levelled(tones * fading + thud * fading ** random.uniform(1, 4))
            gaps = random.uniform(0.02, 0.15, pick(random, (0, 0, 1, 3, 8))) * HEARING_RATE
            for start in np.cumsum([random.integers(length), *gaps], dtype=int):
                overlay(track, knock * 10 ** -random.random(), start)
        return track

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
