"""Undoing what a room does to a voice: its ringing, its noise and its colour."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.recognizers.moonshine.network import Floats

type Spectra = NDArray[np.complex64]  # a row for each pitch, and a column for each hop
type Sieve = Callable[[Floats], Floats]  # from `levels` to the share of each band that is the voice

HOP, OVERLAP = 256, 4  # samples, and hops to a window

LATE, RINGS = 2, 10  # hops: when a sound's ringing begins, and how much of it is foretold
RINGS_BELOW = 4500  # Hz: higher pitches cost as much, and gain nothing
RESTRAINT = 0.01  # or a short clip's own vowels would pass for ringing

BANDS, WIDENING = 144, 2.3  # for the sieve: how many, and how fast they widen, as an exponent
STRENGTH = 1.25  # the power of a share that is its gain. At 2.5 only the voice would be left

KNEE, SLOPE = 600, 2.7  # a usual voice's power falls away above so many Hz, by this exponent
EVENED, MOST = 0.42, 15  # the share of a difference from that which is undone, of at most these dB

_WINDOW = np.hanning(OVERLAP * HOP + 1)[:-1].astype(np.float32)
_HERTZ = np.fft.rfftfreq(len(_WINDOW), 1 / HEARING_RATE).astype(np.float32)
_TINY = 1e-12


def _bank() -> Floats:
    """A row for each band: how much of each pitch falls in it."""
    places = np.expm1(np.linspace(0, WIDENING, BANDS)) / np.expm1(WIDENING)
    centres = np.maximum(places * _HERTZ[-1], _HERTZ[:BANDS])
    return np.array([np.interp(_HERTZ, centres, row) for row in np.eye(BANDS)], np.float32)


BANK = _bank()


def cleaned(samples: Samples, sieve: Sieve) -> Samples:
    spectra = unrung(samples)
    spectra *= (sieve(levels(in_bands(spectra))) ** STRENGTH @ BANK).T
    return samples_of(spectra * _evening(_power(spectra)))[: len(samples)]


def unrung(samples: Samples) -> Spectra:
    spectra = spectra_of(samples)
    low = spectra[: np.searchsorted(_HERTZ, RINGS_BELOW)]
    low -= _ringing(low)
    return spectra


def in_bands(spectra: Spectra) -> Floats:
    """Their power, with a row for each hop."""
    return (BANK @ _power(spectra)).T


def levels(bands: Floats) -> Floats:
    """What the sieve goes by: each band against its usual level, and against its loud one."""
    power = bands + 1e-7 * bands.max() + _TINY
    logs = np.log(power)
    usual, loud = logs.mean(axis=0), np.log(power.mean(axis=0))
    # So that they lie about zero, and mostly within one of it.
    return np.asarray(np.hstack([logs - usual, logs - loud + 1.5]) / 3, np.float32)


def spectra_of(samples: Samples) -> Spectra:
    padded = np.pad(samples, (len(_WINDOW) - HOP, len(_WINDOW)), mode="wrap")
    windows = sliding_window_view(padded, len(_WINDOW))[::HOP] * _WINDOW
    return np.ascontiguousarray(np.fft.rfft(windows).T, np.complex64)


def samples_of(spectra: Spectra) -> Samples:
    fft = spectra.__array_namespace__().fft  # jax's in training
    pieces = (fft.irfft(spectra.T) * _WINDOW).reshape(-1, OVERLAP, HOP)
    hops = [pieces[OVERLAP - 1 - n : len(pieces) - n, n] for n in range(OVERLAP)]
    samples: Samples = sum(hops).ravel() / (_WINDOW @ _WINDOW / HOP)
    return samples


def _ringing(spectra: Spectra) -> Spectra:
    """What each pitch's past foretells of it: one round of weighted prediction error (WPE).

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


def _evening(power: Floats) -> Floats:
    """A gain for each pitch."""
    usual = 1 / (1 + (_HERTZ / KNEE) ** SLOPE)
    lack = 10 * np.log10(usual / (_smoothed(power.mean(axis=1), 640) + _TINY))
    gains: Floats = 10 ** (EVENED * (lack - np.median(lack)).clip(-MOST, MOST) / 20)
    return gains[:, np.newaxis]


def _power(spectra: Spectra) -> Floats:
    return spectra.real**2 + spectra.imag**2


def _smoothed(rows: Floats, hertz: int) -> Floats:
    """The mean of each pitch and its neighbours, over about so wide a range."""
    reach = round(hertz / _HERTZ[1]) // 2
    padded = rows.take(np.arange(-reach, len(rows) + reach), axis=0, mode="clip")
    total = padded[: len(rows)].copy()
    for shift in range(1, 2 * reach + 1):
        total += padded[shift : shift + len(rows)]
    return total / np.float32(2 * reach + 1)
