"""Making one voice sound like many."""

import numpy as np
from scipy.signal import istft, stft

from iris.audio.samples import HEARING_RATE, Samples, resample

WINDOW = 512  # samples
SMOOTH = 32  # cepstral terms: enough for the formants, and too few for a child's pitch
KNOTS = np.array([0, 500, 1500, 2500, 4000, 8000])  # Hz


def another_throat(samples: Samples, random: np.random.Generator) -> Samples:
    """Larger or smaller, and half the time of another shape."""
    samples = resample(samples, HEARING_RATE * random.triangular(0.78, 0.95, 1.2), HEARING_RATE)
    return (
        _reshaped(samples, random) if len(samples) > WINDOW and random.random() < 0.5 else samples
    )


def _reshaped(samples: Samples, random: np.random.Generator) -> Samples:
    """Each formant moves a little by itself, and the pitch stays."""
    pitches, _, spectra = stft(samples, HEARING_RATE, nperseg=WINDOW, noverlap=WINDOW * 3 // 4)
    cepstra = np.fft.irfft(np.log(np.abs(spectra) + 1e-4 * np.abs(spectra).max()), axis=0)
    moves = np.exp(random.normal(0, 0.07) + random.normal(0, 0.07, len(KNOTS)))
    sources = np.interp(pitches, KNOTS, KNOTS * moves)
    turns = 2 * np.pi * np.arange(SMOOTH) / HEARING_RATE
    change = 2 * (np.cos(np.outer(sources, turns)) - np.cos(np.outer(pitches, turns)))
    moved = spectra * np.exp(change @ cepstra[:SMOOTH])
    return np.float32(istft(moved, nperseg=WINDOW, noverlap=WINDOW * 3 // 4)[1][: len(samples)])
