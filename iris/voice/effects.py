"""What is done to speech between the synthesizer and the speaker."""

import numpy as np

from iris.audio.samples import NOTHING, VOICE_RATE, Samples

LOUDNESS = 0.12  # root mean square of the parts that are not silence
PEAK = 0.95
RADIO_BAND = (280, 3800)
_FRAME = VOICE_RATE // 200
_QUIET = 0.01  # of the loudest frame: low enough to keep the "f" of "four"
_KNEE = 0.7


def trimmed(samples: Samples) -> Samples:
    """Without the silence at either end, which would only delay her."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = np.abs(frames).max(axis=1)
    loud = np.flatnonzero(levels > _QUIET * levels.max(initial=0))
    return frames[max(loud[0] - 1, 0) : loud[-1] + 3].ravel() if len(loud) else NOTHING


def levelled(samples: Samples) -> Samples:
    """At the one loudness that every voice and phrase shares."""
    voiced = samples[np.abs(samples) > _QUIET * np.abs(samples).max(initial=0)]
    if not len(voiced):
        return samples
    return amplified(samples, LOUDNESS / float(np.sqrt(np.mean(voiced**2))))


def amplified(samples: Samples, gain: float) -> Samples:
    """Peaks that would clip are rounded off."""
    louder = samples * np.float32(gain)
    over = np.abs(louder) > _KNEE
    room = PEAK - _KNEE
    rounded = _KNEE + room * np.tanh((np.abs(louder[over]) - _KNEE) / room)
    louder[over] = np.copysign(rounded, louder[over])
    return louder


def over_radio(samples: Samples) -> Samples:
    """Narrow, a little overdriven, and with a breath of static."""
    if not len(samples):
        return samples
    static = np.random.default_rng(0).normal(0, 0.012, len(samples))
    driven = np.tanh(2.5 * levelled(samples)) + static
    size = 1 << len(driven).bit_length()
    frequencies = np.fft.rfftfreq(size, 1 / VOICE_RATE) + 1
    low, high = RADIO_BAND
    response = 1 / np.sqrt((1 + (low / frequencies) ** 6) * (1 + (frequencies / high) ** 12))
    return np.fft.irfft(np.fft.rfft(driven, size) * response)[: len(samples)].astype(np.float32)
