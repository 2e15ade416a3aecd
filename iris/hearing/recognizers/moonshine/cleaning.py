"""Turning down steady noise and a room's ringing, band by band and moment by moment."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from iris.audio.samples import Samples
from iris.hearing.recognizers.moonshine.network import Floats

HOP = 256  # samples, and half a window
BACKGROUND = 20  # percent: the quietest windows are taken to hold no speech
LATE = 4  # hops, after which a sound is only ringing
FLOOR = 0.3  # of any band is kept, as deeper cuts mangle the speech

_WINDOW = np.hanning(2 * HOP + 1)[:-1].astype(np.float32)


class Cleaner:
    def __init__(self, samples: Samples) -> None:
        self._length = len(samples)
        padded = np.pad(samples, (HOP, 2 * HOP), mode="wrap")
        self._spectra = np.fft.rfft(sliding_window_view(padded, 2 * HOP)[::HOP] * _WINDOW)
        power = np.abs(self._spectra) ** 2
        loudness = power.sum(axis=1)
        steady = power[loudness <= np.percentile(loudness, BACKGROUND)].mean(axis=0, keepdims=True)
        self._power, self._steady = _smoothed(power, (3, 3)), _smoothed(steady, (1, 9))

    def cleaned(self, ringing: float) -> Samples:
        """`ringing` is the share of a sound's power that is supposed to linger."""
        unwanted = self._steady + ringing * np.pad(self._power, ((LATE, 0), (0, 0)))[:-LATE]
        windows = np.fft.irfft(self._spectra * (1 - unwanted / (self._power + 1e-12)).clip(FLOOR))
        joined: Samples = (windows[:-1, HOP:] + windows[1:, :HOP]).ravel()
        return joined[: self._length]


def _smoothed(table: Floats, shape: tuple[int, int]) -> Floats:
    padded = np.pad(table, [(size // 2, size // 2) for size in shape], mode="edge")
    means: Floats = sliding_window_view(padded, shape).mean(axis=(2, 3))
    return means
