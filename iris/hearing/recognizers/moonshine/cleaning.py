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


def cleaned(samples: Samples, ringing: float) -> Samples:
    """`ringing` is the share of a sound's power that is supposed to linger."""
    padded = np.pad(samples, (HOP, 2 * HOP), mode="wrap")
    spectra = np.fft.rfft(sliding_window_view(padded, 2 * HOP)[::HOP] * _WINDOW)
    power = np.abs(spectra) ** 2
    loudness = power.sum(axis=1)
    steady = power[loudness <= np.percentile(loudness, BACKGROUND)].mean(axis=0, keepdims=True)
    power = _smoothed(power, (3, 3))
    unwanted = _smoothed(steady, (1, 9)) + ringing * np.pad(power, ((LATE, 0), (0, 0)))[:-LATE]
    windows = np.fft.irfft(spectra * (1 - unwanted / (power + 1e-12)).clip(FLOOR))
    joined: Samples = (windows[:-1, HOP:] + windows[1:, :HOP]).ravel()
    return joined[: len(samples)]


def _smoothed(table: Floats, shape: tuple[int, int]) -> Floats:
    padded = np.pad(table, [(size // 2, size // 2) for size in shape], mode="edge")
    means: Floats = sliding_window_view(padded, shape).mean(axis=(2, 3))
    return means
