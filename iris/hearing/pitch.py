"""How high a voice is."""

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples

WINDOW = 640  # samples: three periods of the deepest voice
LOWEST, HIGHEST = 70, 500  # Hz
VOWEL = 0.15  # of the loudest window's energy

FEWEST = 6  # windows from which a voice can be judged
APART = 1.5  # the ratio of two voices' middle pitches
CLEAR = 1.4  # and of the nearer edges of their ranges


def pitches(samples: Samples) -> Samples:
    """In Hz, for each loud window."""
    samples = np.pad(samples, (0, max(0, WINDOW - len(samples))))
    windows = np.lib.stride_tricks.sliding_window_view(samples, WINDOW)[:: WINDOW // 2]
    energy = np.square(windows).sum(axis=1)
    vowels = windows[energy >= VOWEL * energy.max()] * np.hanning(WINDOW)
    # Magnitudes, not powers, so that one strong harmonic does not pass for the pitch.
    likeness = np.fft.irfft(np.abs(np.fft.rfft(vowels, 1024)))
    shortest, longest = HEARING_RATE // HIGHEST, HEARING_RATE // LOWEST
    periods = shortest + likeness[:, shortest:longest].argmax(axis=1)
    return np.divide(HEARING_RATE, periods, dtype=np.float32)


def two_voices(first: Samples, second: Samples) -> bool:
    """Whether these lie too far apart in pitch for one person. Like voices cannot be told."""
    both = pitches(first), pitches(second)
    if min(map(len, both)) < FEWEST:
        return False
    low, high = sorted((np.percentile(each, (25, 50, 75)) for each in both), key=lambda q: q[1])
    return bool(high[1] > APART * low[1] and high[0] > CLEAR * low[2])
