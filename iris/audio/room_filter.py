"""Learns how the room carries her voice to the microphone, and subtracts it.

This is a frequency-domain Kalman filter (Enzner and Vary, 2006) in partitions of one frame. It
slows its own learning while the crew talks, and it takes nothing away from their voices.
"""

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples, power

FRAME = HEARING_RATE // 50
PARTITIONS = 20  # 0.4 s of ringing
FADE = 0.62  # a room's response keeps about this share of its power in each later partition
STRIDE = 1.3  # a little bolder than theory, since neighbouring partitions overlap
RESTLESSNESS = 0.0002  # how much of that response is expected to change in each frame


class RoomFilter:
    def __init__(self, gain: float) -> None:
        """`gain` is roughly the echo's power over that of what was played."""
        shape = (PARTITIONS, FRAME + 1)
        self._played = np.zeros(shape, np.complex64)  # spectra, the latest first
        self._response = np.zeros(shape, np.complex64)
        self._first_doubt = np.ones(shape, np.float32)
        self._first_doubt *= gain * FADE ** np.maximum(np.arange(PARTITIONS) - 2, 0)[:, None]
        self._doubt = self._first_doubt.copy()
        self._other_sound = np.zeros(FRAME + 1, np.float32)
        self._previous = np.zeros(FRAME, np.float32)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """One frame of `heard`, less the echo of `played` and of the frames before it."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played
        echo = np.fft.irfft((self._played * self._response).sum(axis=0))[FRAME:]
        left: Samples = (heard - echo).astype(np.float32)
        self._learn(left)
        # When an expected echo fails to come, subtracting it would put her voice in.
        return heard if power(left) > 4 * power(heard) else left

    def relearn(self) -> None:
        """The speaker was moved or turned up, so learn as fast as at first."""
        self._doubt = self._first_doubt.copy()

    def _learn(self, left: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(left), left]))
        self._other_sound += 0.5 * (np.abs(error) ** 2 - self._other_sound)
        unexplained = self._doubt * np.abs(self._played) ** 2
        spread = unexplained.sum(axis=0) + 2 * self._other_sound + 1e-10
        step = np.fft.irfft(self._doubt * self._played.conj() * (STRIDE * error / spread))
        # The second half of each partition would wrap around in time.
        self._response += np.fft.rfft(step[:, :FRAME], 2 * FRAME)
        self._doubt *= 1 - 0.5 * unexplained / spread
        self._doubt += RESTLESSNESS * (np.abs(self._response) ** 2 - self._doubt)
