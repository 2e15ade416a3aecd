"""The one form that sound takes inside IRIS: mono floats between -1 and 1."""

import numpy as np
import soxr
from numpy.typing import NDArray

type Samples = NDArray[np.float32]

HEARING_RATE = 16_000  # what the recognizers were trained on
VOICE_RATE = 22_050  # what both of her voices produce

NOTHING: Samples = np.zeros(0, np.float32)


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, rate: float, new_rate: float) -> Samples:
    resampled: Samples = soxr.resample(samples, rate, new_rate)
    return resampled


def power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(32768)


def to_pcm(samples: Samples) -> bytes:
    return (samples * 32768).round().clip(-32768, 32767).astype(np.int16).tobytes()


class Resampler:
    """Turns a stream of frames, of any rate and channel count, into mono at one rate."""

    def __init__(self, rate: float, new_rate: float) -> None:
        self._stream = soxr.ResampleStream(rate, new_rate, 1)

    def feed(self, frames: Samples) -> Samples:
        mono = frames if frames.ndim == 1 else frames @ _even_mix(frames.shape[1])
        resampled: Samples = self._stream.resample_chunk(mono)
        return resampled

    def flush(self) -> Samples:
        rest: Samples = self._stream.resample_chunk(NOTHING, last=True)
        return rest


def _even_mix(channels: int) -> Samples:
    return np.full(channels, 1 / channels, np.float32)
