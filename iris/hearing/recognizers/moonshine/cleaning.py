"""Undoing what a room does to a voice: its ringing, its steady noise and its colour."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.recognizers.moonshine.network import Floats

type Spectra = NDArray[np.complex64]  # a row for each band, and a column for each hop

HOP, OVERLAP = 256, 4  # samples, and hops to a window

LATE, RINGS = 2, 10  # hops: when a sound's ringing begins, and how much of it is foretold
RINGS_BELOW = 4500  # Hz: higher bands cost as much, and gain nothing
RESTRAINT = 0.01  # or a short clip's own vowels would pass for ringing

BACKGROUND = 20  # percent: the quietest windows are taken to hold no speech
FLOOR = 0.3  # of any band is kept, as deeper cuts mangle the speech

KNEE, SLOPE = 600, 2.7  # a usual voice's power falls away above so many Hz, by this exponent
EVENED, MOST = 0.5, 15  # the share of a difference from that which is undone, of at most these dB

_WINDOW = np.hanning(OVERLAP * HOP + 1)[:-1].astype(np.float32)
_HERTZ = np.fft.rfftfreq(len(_WINDOW), 1 / HEARING_RATE).astype(np.float32)
_TINY = 1e-12


def cleaned(samples: Samples) -> Samples:
    spectra = _spectra(samples)
    low = spectra[: np.searchsorted(_HERTZ, RINGS_BELOW)]
    low -= _ringing(low)
    power = _power(spectra)
    gains = _hushing(power)
    spectra *= gains * _evening(power * gains**2)
    return _samples(spectra)[: len(samples)]


def hushed(samples: Samples) -> Samples:
    """With only the steady noise turned down."""
    spectra = _spectra(samples)
    spectra *= _hushing(_power(spectra))
    return _samples(spectra)[: len(samples)]


def _spectra(samples: Samples) -> Spectra:
    padded = np.pad(samples, (len(_WINDOW) - HOP, len(_WINDOW)), mode="wrap")
    windows = sliding_window_view(padded, len(_WINDOW))[::HOP] * _WINDOW
    return np.ascontiguousarray(np.fft.rfft(windows).T, np.complex64)


def _samples(spectra: Spectra) -> Samples:
    pieces = (np.fft.irfft(spectra.T) * _WINDOW).reshape(-1, OVERLAP, HOP)
    hops = [pieces[OVERLAP - 1 - n : len(pieces) - n, n] for n in range(OVERLAP)]
    return np.asarray(np.sum(hops, axis=0).ravel() / (_WINDOW @ _WINDOW / HOP), np.float32)


def _ringing(spectra: Spectra) -> Spectra:
    """What each band's past foretells of it: one round of weighted prediction error (WPE).

    Quiet moments count most in the fit, as they hold little else.
    """
    power = _smoothed(_power(spectra), 70)
    heed = 1 / (power + 1e-3 * power.mean(axis=1, keepdims=True) + _TINY)
    delayed = np.pad(spectra, ((0, 0), (LATE + RINGS - 1, 0)))
    past = sliding_window_view(delayed, spectra.shape[1], axis=1)[:, :RINGS].copy()
    weighted = past * heed[:, np.newaxis]
    np.conjugate(weighted, out=weighted)
    likeness = weighted @ past.mT
    slack = RESTRAINT * likeness.trace(axis1=1, axis2=2) / RINGS + _TINY
    likeness += slack[:, np.newaxis, np.newaxis] * np.eye(RINGS, dtype=np.float32)
    shares = np.linalg.solve(likeness, weighted @ spectra[..., np.newaxis])
    return np.asarray((shares.mT @ past)[:, 0], np.complex64)


def _hushing(power: Floats) -> Floats:
    """A gain for each band and moment."""
    loudness = power.sum(axis=0)
    steady = power[:, loudness <= np.percentile(loudness, BACKGROUND)].mean(axis=1, keepdims=True)
    gains: Floats = (1 - _smoothed(steady, 250) / (_smoothed(power, 100) + _TINY)).clip(FLOOR)
    return gains


def _evening(power: Floats) -> Floats:
    """A gain for each band."""
    usual = 1 / (1 + (_HERTZ / KNEE) ** SLOPE)
    lack = 10 * np.log10(usual / (_smoothed(power.mean(axis=1), 640) + _TINY))
    gains: Floats = 10 ** (EVENED * (lack - np.median(lack)).clip(-MOST, MOST) / 20)
    return gains[:, np.newaxis]


def _power(spectra: Spectra) -> Floats:
    return spectra.real**2 + spectra.imag**2


def _smoothed(bands: Floats, hertz: int) -> Floats:
    """The mean of each band and its neighbours, over about so wide a range."""
    reach = round(hertz / _HERTZ[1]) // 2
    padded = bands.take(np.arange(-reach, len(bands) + reach), axis=0, mode="clip")
    total = padded[: len(bands)].copy()
    for shift in range(1, 2 * reach + 1):
        total += padded[shift : shift + len(bands)]
    return total / np.float32(2 * reach + 1)
