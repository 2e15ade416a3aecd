"""Removes an echo whose delay is known.

WebRTC's canceller leaves nothing of her voice, but it ducks the crew's too, and the recognizer
loses their words. Subtraction spares the crew, but leaves a faint echo. So the echo is subtracted,
and WebRTC's canceller says whether anything but echo remains.
"""

from typing import NamedTuple

import numpy as np

from iris.audio.room_filter import RoomFilter
from iris.audio.samples import HEARING_RATE, Samples, from_pcm, to_pcm

_WEBRTC_FRAME = HEARING_RATE // 100  # the only size that it takes


class Cancelled(NamedTuple):
    subtracted: Samples
    suppressed: Samples


class Canceller:
    def __init__(self, gain: float) -> None:
        """`gain` is roughly the echo's power over that of what was played."""
        from livekit import rtc

        self._frame = rtc.AudioFrame
        self._webrtc = rtc.AudioProcessingModule(echo_cancellation=True)
        self.room = RoomFilter(gain)

    def cancel(self, heard: Samples, played: Samples) -> Cancelled:
        """One of the room filter's frames of `heard`, without the echo of `played`."""
        subtracted = self.room.subtract(heard, played)
        halves = (side.reshape(-1, _WEBRTC_FRAME) for side in (subtracted, played))
        suppressed = [self._suppress(*pair) for pair in zip(*halves, strict=True)]
        return Cancelled(subtracted, np.concatenate(suppressed))

    def _suppress(self, heard: Samples, played: Samples) -> Samples:
        near, far = (
            self._frame(bytearray(to_pcm(side)), HEARING_RATE, 1, _WEBRTC_FRAME)
            for side in (heard, played)
        )
        self._webrtc.process_reverse_stream(far)
        self._webrtc.process_stream(near)
        return from_pcm(near.data.tobytes())
