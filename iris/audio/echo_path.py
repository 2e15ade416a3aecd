"""Finds her own voice in what the microphone hears."""

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples

MAX_DELAY = round(2.3 * HEARING_RATE)  # Bluetooth and network speakers can be two seconds late
WINDOW = HEARING_RATE // 2
PROMINENCE = 9.0  # standard deviations; chance reaches about six
SAME_PLACE = HEARING_RATE // 50
_FFT = 1 << 16
_BAND = slice(_FFT * 200 // HEARING_RATE, _FFT * 4000 // HEARING_RATE)
_FADE = np.minimum(np.minimum(np.arange(WINDOW), np.arange(WINDOW)[::-1]) / 160, 1, dtype="f4")

_SLICE = 320
_HANN = np.hanning(_SLICE).astype(np.float32)
_EDGES = np.array([4, 6, 8, 11, 14, 18, 23, 29, 36, 44, 53, 64, 77, 92])  # in steps of 50 Hz


class History:
    """The last few seconds of a stream, addressed by samples since its start."""

    def __init__(self, seconds: float) -> None:
        self.end = 0
        self._ring = np.zeros(round(seconds * HEARING_RATE), np.float32)

    def add(self, samples: Samples) -> None:
        self.end += len(samples)
        kept = samples[-len(self._ring) :]
        start = (self.end - len(kept)) % len(self._ring)
        head, tail = kept[: len(self._ring) - start], kept[len(self._ring) - start :]
        self._ring[start : start + len(head)] = head
        self._ring[: len(tail)] = tail

    def before(self, end: int, size: int) -> Samples:
        """Silence stands in for whatever is too old, or yet to come."""
        samples = np.zeros(size, np.float32)
        start = end - size
        first, last = max(start, self.end - len(self._ring)), min(end, self.end)
        if first < last:
            rolled = first % len(self._ring)
            head = self._ring[rolled : rolled + last - first]
            tail = self._ring[: last - first - len(head)]
            samples[first - start : last - start] = np.concatenate([head, tail])
        return samples

    def last(self, size: int) -> Samples:
        return self.before(self.end, size)


def find_delay(heard: Samples, played: Samples, expected: int | None) -> int | None:
    """How long before the end of `played` the sound in `heard` was played, if it was.

    `heard` is WINDOW long, and `played` MAX_DELAY longer. This is cross-correlation with the
    phase transform, whose peak survives reverberation and distortion.
    """
    cross = np.fft.rfft(played, _FFT) * np.fft.rfft(heard * _FADE, _FFT).conj()
    phases = np.zeros_like(cross)
    phases[_BAND] = cross[_BAND] / (np.abs(cross[_BAND]) + 1e-12)
    match = np.abs(np.fft.irfft(phases)[MAX_DELAY::-1])
    best = int(match.argmax())
    # Chance matches are larger wherever she was loud, so compare the peak with its neighbours.
    around = match[max(best - WINDOW // 4, 0) : best + WINDOW // 4]
    if match[best] <= PROMINENCE * 1.48 * np.median(around):
        return None
    # A wall's reflection, or the same phrase said twice, is no reason to move.
    if expected is not None and 0 <= expected <= MAX_DELAY:
        nearby = match[max(expected - SAME_PLACE, 0) : expected + SAME_PLACE]
        if nearby.max() > 0.5 * match[best]:
            return expected
    return best


def likeness(left: Samples, played: Samples) -> float:
    """From -1 to 1: how closely two sounds rise and fall together, band by band.

    Unlike waveforms, these shapes survive a distorting speaker, as the words do.
    """
    ours, theirs = _contours(left), _contours(played)
    return float((ours * theirs).sum() / (np.linalg.norm(ours) * np.linalg.norm(theirs) + 1e-9))


def _contours(samples: Samples) -> Samples:
    power = np.abs(np.fft.rfft(samples.reshape(-1, _SLICE) * _HANN)) ** 2
    bands: Samples = np.sqrt(np.sqrt(np.add.reduceat(power, _EDGES, axis=1, dtype=np.float32)))
    bands = bands[:, :-1]
    bands /= bands.std(axis=0) + 1e-6
    # Any two voices are alike in being loud for a while, and in starting in all bands at once.
    changes: Samples = bands[2:] - bands[:-2]
    changes -= 0.6 * changes.mean(axis=1, keepdims=True)
    return changes
