"""Dry synthetic speech made to sound like many people, in many rooms, among noise."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bench.corpus.mixing import length_of, levelled, mix, overlay, silence
from bench.corpus.recordings import Noise, Recordings
from bench.corpus.rooms import ROOMS, reverberate, seats
from bench.corpus.split import pick
from iris.audio.samples import HEARING_RATE, Samples, resample

BANDS = (0, 150, 400, 800, 1500, 2500, 4000, 8000)  # Hz


class Take(NamedTuple):
    text: str
    samples: Samples


def at_a_table(takes: Sequence[Take], recordings: Recordings, random: np.random.Generator) -> Take:
    """One clip as the listener might cut it, with the words of its nearest voices.

    The babble is synthetic too. Were it recorded, real voices would be learnt as noise.
    """
    spoken = [pick(random, takes) for _ in range(random.choice(3, p=[0.03, 0.9, 0.07]))]
    parts = [silence(random.uniform(0.05, 0.8))]
    for take in spoken:
        parts += [
            levelled(_another_throat(take.samples, random)),
            silence(random.uniform(0.1, 0.6)),
        ]
    dry = np.concatenate(parts if spoken else parts * 3)
    kind = pick(random, ("babble",) * 4 + ("kitchen",) * 3 + ("hiss",) * 2)
    if kind == "babble":
        noise = _babble(takes, len(dry), random)
    elif kind == "kitchen":
        noise = recordings.noise(Noise.KITCHEN, len(dry), random)
    else:
        noise = random.normal(0, 1, len(dry)).astype(np.float32)
    noise = _coloured(noise, random, 10 if kind == "hiss" else 3)
    if not spoken:
        return Take("", noise)
    wet = reverberate(dry, _room(recordings, random))[: len(dry)]
    snr = random.uniform(6, 18) if random.random() < 0.6 else random.uniform(18, 45)
    sound = _microphone(mix(_coloured(wet, random, 4), noise, snr), random)
    return Take(" ".join(take.text for take in spoken), sound)


def _another_throat(samples: Samples, random: np.random.Generator) -> Samples:
    return resample(samples, HEARING_RATE * random.uniform(0.86, 1.2), HEARING_RATE)


def _room(recordings: Recordings, random: np.random.Generator) -> Samples:
    if random.random() < 0.3:
        return pick(random, seats(recordings.split, int(random.integers(ROOMS))))
    length = length_of(random.uniform(0.2, 0.65))
    ringing = random.normal(0, 1, length) * 10 ** np.linspace(0, -3, length)
    ringing[: length_of(0.003)] = 0
    ringing *= 10 ** (random.triangular(-25, 3, 6) / 20) / np.linalg.norm(ringing)
    ringing[0] = 1
    return ringing.astype(np.float32)


def _babble(takes: Sequence[Take], length: int, random: np.random.Generator) -> Samples:
    run_up = length_of(2)
    track = np.zeros(run_up + length, np.float32)
    for _ in range(random.integers(3, 8)):
        start = int(random.integers(run_up))
        while start < len(track):
            talk = pick(random, takes).samples
            overlay(track, levelled(talk), start)
            start += len(talk)
    # Backwards, half the time, for sounds that no word has.
    return track[run_up:][:: pick(random, (1, -1))]


def _coloured(samples: Samples, random: np.random.Generator, decibels: float) -> Samples:
    size = 1 << len(samples).bit_length()
    gains = 10 ** (random.normal(0, decibels, len(BANDS)) / 20)
    curve = np.interp(np.fft.rfftfreq(size, 1 / HEARING_RATE), BANDS, gains).astype(np.float32)
    return np.fft.irfft(np.fft.rfft(samples, size) * curve)[: len(samples)]


def _microphone(samples: Samples, random: np.random.Generator) -> Samples:
    fault = random.random()
    if fault < 0.05:
        return np.clip(samples * np.float32(random.uniform(3, 25)), -1, 1)
    if fault < 0.12:
        return resample(resample(samples, HEARING_RATE, 8000), 8000, HEARING_RATE)
    return samples
