"""WebRTC's echo canceller, as livekit ships it."""

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples, from_pcm, to_pcm

FRAME = HEARING_RATE // 100  # the only size that it takes


class Canceller:
    def __init__(self) -> None:
        from livekit import rtc

        self._frame = rtc.AudioFrame
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """`heard` without the echo of `played`. Both are a whole number of frames."""
        left = []
        for near, far in zip(heard.reshape(-1, FRAME), played.reshape(-1, FRAME), strict=True):
            near_frame, far_frame = (
                self._frame(bytearray(to_pcm(side)), HEARING_RATE, 1, FRAME) for side in (near, far)
            )
            self._module.process_reverse_stream(far_frame)
            self._module.process_stream(near_frame)
            left.append(from_pcm(near_frame.data.tobytes()))
        return np.concatenate(left)
