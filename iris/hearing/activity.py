"""Voice activity: when the nearest voice speaks, and where it pauses.

Loudness is judged against both the room's background and the latest speech. So a pause shows
within a tenth of a second, and shows even while other people talk further off.
"""

from collections import deque
from itertools import islice
from typing import NamedTuple

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples

FRAME = 320  # samples
FRAME_RATE = HEARING_RATE // FRAME


def frames(seconds: float) -> int:
    return round(seconds * FRAME_RATE)


MEMORY = frames(30)
BACKGROUND = frames(6)  # the background is the level of the quietest frames in this long
QUIETEST = 0.15
RECENT = frames(2.5)  # a voice sets the standard of loudness for this long

# In dB.
SILENCE = -100.0
STANDS_OUT = 7.0  # anything nearer to the background than this is part of it
DEPTH = 24.0  # speech fades to this far below its peak, and the room's echo lies lower
SHARE = 0.4  # in noise, the line is this share of the way from background to peak

_WINDOW = np.hanning(2 * FRAME).astype(np.float32)
_PITCHES = np.fft.rfftfreq(len(_WINDOW), 1 / HEARING_RATE)
# Hum and thuds lie below the voice, and most clatter above it.
_VOICE_BAND = ((_PITCHES >= 200) * np.minimum(1, (3000 / (_PITCHES + 1)) ** 2)) / FRAME**2


class Span(NamedTuple):
    """In frames since the stream began."""

    start: int
    end: int


class Activity:
    """The last half minute of sound, held in memory only."""

    def __init__(self) -> None:
        self.now = 0
        self.last_loud = 0
        """Where the latest speech ended, or `now` while it goes on."""
        self._frames: deque[Samples] = deque(maxlen=MEMORY)
        self._levels: deque[float] = deque(maxlen=MEMORY)
        self._background = SILENCE

    @property
    def oldest(self) -> int:
        return self.now - len(self._frames)

    def push(self, frame: Samples) -> None:
        before = self._frames[-1] if self._frames else frame
        spectrum = np.abs(np.fft.rfft(np.concatenate((before, frame)) * _WINDOW))
        level = 10 * float(np.log10(spectrum**2 @ _VOICE_BAND + 10 ** (SILENCE / 10)))
        self._frames.append(frame)
        self._levels.append(level)
        self.now += 1
        if self.now % 5 == 0 or len(self._levels) < BACKGROUND:
            latest = sorted(self._latest(BACKGROUND))
            self._background = latest[int(QUIETEST * len(latest))]
        if level > self._line(max(self._latest(RECENT))):
            self.last_loud = self.now

    def forget(self) -> None:
        """Drop the sound, but keep what was learned of the room."""
        self._frames.clear()

    def speech(self, since: int, gap: int) -> list[Span]:
        """The stretches of speech from `since` on that lie at least `gap` apart."""
        since = max(since, self.oldest)
        levels = np.array(self._latest(self.now - since)[::-1])
        if not len(levels):
            return []
        loud = since + np.flatnonzero(levels > self._line(levels.max()))
        runs = np.split(loud, np.flatnonzero(np.diff(loud) > gap) + 1)
        return [Span(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]

    def sound(self, span: Span) -> Samples:
        first, last = (max(0, edge - self.oldest) for edge in span)
        return np.concatenate([np.zeros(0, np.float32), *islice(self._frames, first, last)])

    def _latest(self, count: int) -> list[float]:
        return list(islice(reversed(self._levels), count))

    def _line(self, peak: float) -> float:
        height = peak - self._background
        if height < STANDS_OUT:
            return np.inf
        return max(peak - DEPTH, self._background + max(SHARE * height, STANDS_OUT - 2))
