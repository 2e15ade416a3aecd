"""Keeps her own voice from her ears, while letting the crew talk over her where that is safe.

She starts out taking turns: the microphone is blanked whenever her voice could be in it. She
listens through her own speech only once she has seen that no echo comes back, or that the
canceller removes it, and she goes back to taking turns as soon as some gets through.
"""

import numpy as np

from iris.audio.canceller import FRAME, Canceller
from iris.audio.echo_path import MAX_DELAY, WINDOW, History, find_delay, likeness
from iris.audio.samples import HEARING_RATE, NOTHING, Samples
from iris.audio.streams import Block

TAIL = round(0.3 * HEARING_RATE)  # for the room to stop ringing
HEAD_START = 3 * FRAME  # the canceller must be shown each sound before its echo
CHECK = HEARING_RATE // 10
PROOF = round(1.2 * HEARING_RATE)  # of her speech, with none of it heard, before she trusts that
MAX_PROOF = 32 * PROOF
FORGET = 120 * HEARING_RATE  # in a longer silence the two devices' clocks can drift apart
LEAK_LIKENESS = 0.5
LEAK_LEVEL = 0.03  # of the echo itself: -30 dB
_SOUND = 0.001


class Echo:
    def __init__(self) -> None:
        self.audible = False
        """Whether her voice may be reaching the microphone."""
        self._played, self._heard, self._left = History(8), History(1), History(1)
        self._partial_frame = NOTHING
        self._last_sound = -FORGET
        self._canceller: Canceller | None = None
        self._offset: int | None = None  # from a place in `_heard` to its source in `_played`
        self._head_start = 0
        self._proven = 0
        self._needed = PROOF
        self._leaked = False

    @property
    def deaf(self) -> bool:
        return self.audible and self._proven < self._needed

    def clean(self, block: Block, played: Samples) -> Block:
        """The block as the listener should hear it. `played` is what was sounded meanwhile."""
        if block.gap or self._played.end - self._last_sound > FORGET:
            self._offset, self._proven = None, 0
        self._played.add(played)
        if len(played) and np.abs(played).max() > _SOUND:
            self._last_sound = self._played.end
        heard = np.concatenate([self._partial_frame, block.samples])
        whole = len(heard) // FRAME * FRAME
        self._partial_frame = heard[whole:]
        self._leaked = False
        cleaned, done = [NOTHING], 0
        while done < whole:
            size = min(whole - done, CHECK - self._heard.end % CHECK)
            done += size
            cleaned.append(self._step(heard[done - size : done], self._played.end - whole + done))
        if not len(block.samples):
            self.audible = False
        samples = np.concatenate(cleaned)
        return Block(np.zeros_like(samples), True) if self._leaked else Block(samples, block.gap)

    def _step(self, heard: Samples, now: int) -> Samples:
        """`now` is how far the speaker had got when the microphone got to the end of `heard`."""
        self._heard.add(heard)
        if now - self._last_sound > MAX_DELAY + TAIL:
            self.audible = False
            self._left.add(heard)
            return heard
        checking = self._heard.end % CHECK == 0
        if self._heard.end % (2 * CHECK) == 0:
            self._locate(now)
        if self._offset is None:
            self._wait_for_echo(now, checking)
            left = heard
        else:
            left = self._cancel(heard, self._heard.end + self._offset)
        self._left.add(left)
        if checking and self.audible and self._offset is not None:
            self._judge(self._heard.end + self._offset)
        return np.zeros_like(left) if self.deaf else left

    def _locate(self, now: int) -> None:
        here = now - self._heard.end
        expected = None if self._offset is None else here - self._offset
        played = self._played.before(now, MAX_DELAY + WINDOW)
        delay = find_delay(self._heard.last(WINDOW), played, expected)
        if delay is not None and delay != expected:
            self._offset = here - delay
            self._head_start = min(HEAD_START, delay // 2)
            self._canceller = Canceller()
            self._distrust()

    def _wait_for_echo(self, now: int, checking: bool) -> None:
        if checking and self._sounded(now - MAX_DELAY, CHECK):
            self._proven += CHECK
        self.audible = self._proven < self._needed and self._sounded(now, MAX_DELAY + TAIL)

    def _cancel(self, heard: Samples, source: int) -> Samples:
        self.audible = self._sounded(source + HEAD_START, HEAD_START + len(heard) + TAIL)
        if not self.audible:
            return heard
        assert self._canceller
        played = self._played.before(source + self._head_start, len(heard))
        return self._canceller.cancel(heard, played)

    def _judge(self, source: int) -> None:
        left, heard = self._left.last(WINDOW), self._heard.last(WINDOW)
        loud = np.linalg.norm(left) > LEAK_LEVEL * np.linalg.norm(heard)
        if loud and likeness(left, self._played.before(source, WINDOW)) > LEAK_LIKENESS:
            if not self.deaf:
                self._needed = min(2 * self._needed, MAX_PROOF)
            self._distrust()
        elif self._sounded(source, CHECK):
            self._proven += CHECK

    def _distrust(self) -> None:
        self._leaked |= self._proven >= self._needed
        self._proven = 0

    def _sounded(self, end: int, size: int) -> bool:
        return bool(np.abs(self._played.before(end, size)).max() > _SOUND)
