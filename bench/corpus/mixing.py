"""Levels and noise, by the method of Picovoice's speech-to-intent benchmark."""

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples

FRAME = 2048
PEAK = 0.5
SILENT_BELOW = 0.02  # of the peak


def length_of(seconds: float) -> int:
    return round(seconds * HEARING_RATE)


def silence(seconds: float) -> Samples:
    return np.zeros(length_of(seconds), np.float32)


def trim(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > SILENT_BELOW * np.abs(samples).max())
    return samples[max(0, loud[0] - length_of(0.02)) : loud[-1] + 1]


def loudest_frame(samples: Samples) -> float:
    frames = np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME)
    return float(np.square(frames).sum(axis=1).max())


def levelled(samples: Samples) -> Samples:
    return samples / np.float32(loudest_frame(samples) ** 0.5)


def mix(speech: Samples, noise: Samples, snr: float) -> Samples:
    """The ratio, in dB, is that of the loudest frame of speech to the loudest frame of noise."""
    mixed = levelled(speech) + levelled(noise) * np.float32(10 ** (-snr / 20))
    return (mixed * (PEAK / np.abs(mixed).max())).astype(np.float32)


def overlay(track: Samples, sound: Samples, start: int) -> None:
    """Add as much of the sound as fits."""
    place = track[start : start + len(sound)]
    place += sound[: len(place)]
