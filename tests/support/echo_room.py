"""A simulated table where the microphone hears her speaker, late, ringing and distorted."""

from dataclasses import dataclass

import numpy as np

from iris.audio.echo import Echo
from iris.audio.samples import HEARING_RATE, resample
from iris.audio.streams import Block
from tests.support.speech import blocks, join, noise, rms

CREW_LEVEL = 0.04


def reverberated(samples, seconds, direct, seed):
    """`seconds` is the RT60, and `direct` the decibels by which the direct sound is the louder."""
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    response = np.random.default_rng(seed).normal(size=len(time)) * 1000 ** (-time / seconds)
    response[:48] = 0
    response *= 10 ** (-direct / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(samples) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))
    return (wet[: len(samples)] / np.linalg.norm(response)).astype(np.float32)


@dataclass(frozen=True)
class Room:
    delay: float = 0.1
    loudness: float = 6.0  # decibels by which her echo is louder than the crew
    reverberation: float = 0.4
    overdrive: float = 0.0  # 4 is a small speaker turned up, and 12 a rattling one
    drift: float = 0.0  # between the two clocks, in parts per million
    seed: int = 0

    def echo_of(self, played):
        sound = np.tanh(self.overdrive * played) if self.overdrive else played
        sound = sound * (CREW_LEVEL * 10 ** (self.loudness / 20) / rms(sound[sound != 0]))
        if self.drift:
            sound = resample(sound, HEARING_RATE, HEARING_RATE * (1 + self.drift / 1e6))
        late = join(self.delay, sound, 0.1)[: len(played)]
        return reverberated(late, self.reverberation, 8, self.seed)

    def microphone(self, played, crew=()):
        """`crew` is (second, samples) pairs."""
        heard = self.echo_of(played) + noise(len(played) / HEARING_RATE, CREW_LEVEL / 30, self.seed)
        for second, samples in crew:
            voice = join(samples * (CREW_LEVEL / rms(samples)), self.reverberation)
            start = round(second * HEARING_RATE)
            heard[start : start + len(voice)] += reverberated(
                voice, self.reverberation, 4, self.seed + 1
            )
        return heard.clip(-1, 1)


def through_echo(heard, played, size=512):
    """Each cleaned block, and whether she was taking turns just then."""
    echo = Echo()
    for near, far in zip(blocks(heard, size), blocks(played, size), strict=True):
        yield echo.clean(Block(near), far), echo.deaf
