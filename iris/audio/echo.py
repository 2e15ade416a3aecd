"""Keeps her own voice from her ears, while letting the crew talk over her where that is safe.

She starts out taking turns: the microphone is blanked whenever her voice could be in it. She
listens through her own speech only once she has seen that no echo comes back, or that the
canceller removes it, and she goes back to taking turns as soon as some gets through.
"""

from collections import deque

import numpy as np

from iris.audio.canceller import Canceller
from iris.audio.echo_path import MAX_DELAY, WINDOW, History, find_delay, likeness
from iris.audio.room_filter import FRAME
from iris.audio.samples import HEARING_RATE, NOTHING, Samples, power
from iris.audio.streams import Block

# Lengths, in samples.
TAIL = round(0.3 * HEARING_RATE)  # for the room to stop ringing
HEAD_START = FRAME  # the canceller must be shown each sound before its echo
CHECK = 5 * FRAME
HOLD = round(0.4 * HEARING_RATE)  # a voice may be faint for this long between words
PROOF = round(1.2 * HEARING_RATE)  # of her speech, with none of it heard, before she trusts that
MAX_PROOF = 16 * PROOF

LEAK_LIKENESS = 0.36  # another voice comes this close about once in a thousand checks
FAINT = 0.025  # of the echo's power. What is left below this is its remains, and not a voice
NOTICEABLE = 3  # times the power of the quiet room
_SOUND = 0.001


class Trust:
    """Earned slowly and lost at once. Each time that it is misplaced, it takes longer to earn."""

    def __init__(self) -> None:
        self.proof = 0
        self._needed = PROOF

    def __bool__(self) -> bool:
        return self.proof >= self._needed

    def betray(self) -> None:
        if self:
            self._needed = min(2 * self._needed, MAX_PROOF)
        self.proof = 0

    def weigh(self, in_favour: bool) -> None:
        """Once it is earned, doubt does not count: that is how the crew's voices look."""
        if in_favour:
            self.proof += CHECK
        elif not self:
            self.proof = max(self.proof - CHECK, 0)
        if self.proof > 2 * MAX_PROOF:
            self._needed = PROOF


class Echo:
    def __init__(self) -> None:
        self.audible = False
        """Whether her voice may be reaching the microphone."""
        self._played, self._heard, self._left = History(8), History(1), History(1)
        self._partial_frame = NOTHING
        self._last_sound = -2 * MAX_DELAY
        self._canceller: Canceller | None = None
        self._offset = 0  # from a place in `_heard` to its source in `_played`
        self._head_start = 0
        self._voice_until = 0
        self._trust = Trust()
        self._leaked = False
        self._room_tones: deque[float] = deque(maxlen=100)
        self._hiss = np.random.default_rng(0)

    @property
    def deaf(self) -> bool:
        """Whether she is taking turns, and it is hers."""
        return self.audible and not self._trust

    def clean(self, block: Block, played: Samples) -> Block:
        """The block as the listener should hear it. `played` is what was sounded meanwhile."""
        if block.gap:
            self._canceller, self._trust.proof = None, 0
        self._played.add(played)
        if _sounds(played):
            self._last_sound = self._played.end
        if not len(block.samples):
            self.audible = False
        heard = np.concatenate([self._partial_frame, block.samples])
        whole = len(heard) // FRAME * FRAME
        self._partial_frame = heard[whole:]
        self._leaked = False
        frames = [
            self._clean_frame(heard[end - FRAME : end], self._played.end - len(heard) + end)
            for end in range(FRAME, whole + 1, FRAME)
        ]
        samples = np.concatenate([NOTHING, *frames])
        # The gap makes the listener forget the little of her voice that it was given.
        return Block(self._blank(whole), True) if self._leaked else Block(samples, block.gap)

    def _clean_frame(self, heard: Samples, now: int) -> Samples:
        """`now` is how far the speaker had got when the microphone got to the end of `heard`."""
        self._heard.add(heard)
        if self._due(CHECK):
            self._room_tones.append(power(self._heard.last(CHECK)))
        if now - self._last_sound > MAX_DELAY + TAIL:
            self.audible = False
            return heard
        if self._due(2 * CHECK) and not self._subtracting():
            self._locate(now)
        left = self._cancel(self._canceller, heard) if self._canceller else self._wait(heard, now)
        return self._blank(FRAME) if self.deaf else left

    def _locate(self, now: int) -> None:
        here = now - self._heard.end
        expected = here - self._offset if self._canceller else None
        heard = self._heard.last(WINDOW)
        delay = find_delay(heard, self._played.before(now, MAX_DELAY + WINDOW), expected)
        if delay is None or delay == expected:
            return
        source = self._played.before(now - delay, WINDOW)
        # The onset of any voice can match the edge of hers, and must not cost the crew a callout.
        if self._trust and likeness(heard, source) < LEAK_LIKENESS:
            return
        self._offset, self._head_start = here - delay, min(HEAD_START, delay // 2)
        self._canceller = Canceller(power(heard) / (power(source) + _SOUND**2))
        self._distrust()

    def _wait(self, heard: Samples, now: int) -> Samples:
        """No echo has been found. Each sound of hers that is too old to return is proof."""
        if self._due(CHECK) and _sounds(self._played.before(now - MAX_DELAY, CHECK)):
            self._trust.weigh(True)
        self.audible = not self._trust and _sounds(self._played.before(now, MAX_DELAY + TAIL))
        return heard

    def _cancel(self, canceller: Canceller, heard: Samples) -> Samples:
        end = self._heard.end + self._offset + self._head_start
        played = self._played.before(end, HEAD_START + FRAME + TAIL)
        self.audible = _sounds(played)
        if not self.audible:
            self._left.add(heard)
            return heard
        left, unlike_echo = canceller.cancel(heard, played[-FRAME:])
        self._left.add(left)
        if not self._faint(unlike_echo, self._heard.last(TAIL)):
            self._voice_until = self._heard.end + HOLD
        passing = self._heard.end < self._voice_until
        if self._due(CHECK):
            self._judge(canceller, passing)
        return left if passing else self._blank(FRAME)

    def _judge(self, canceller: Canceller, passing: bool) -> None:
        source = self._played.before(self._heard.end + self._offset, WINDOW)
        left = self._left.last(WINDOW)
        faint = self._faint(left[-TAIL:], self._heard.last(TAIL))
        hers = not faint and likeness(left, source) > LEAK_LIKENESS
        if hers and not self._subtracting():
            canceller.room.relearn()
        if hers and passing:
            self._distrust()
        elif _sounds(source[-CHECK:]):
            self._trust.weigh(faint)

    def _subtracting(self) -> bool:
        """Whether most of what was just heard is an echo that has been accounted for."""
        left, heard = self._left.last(WINDOW), self._heard.last(WINDOW)
        return bool(self._canceller and self.audible and power(left) < power(heard) / 8)

    def _faint(self, left: Samples, heard: Samples) -> bool:
        return power(left) <= FAINT * power(heard) + NOTICEABLE * self._room_tone

    def _distrust(self) -> None:
        self._leaked |= not self.deaf
        self._trust.betray()

    def _due(self, interval: int) -> bool:
        return self._heard.end % interval == 0

    @property
    def _room_tone(self) -> float:
        return min(self._room_tones, default=0.0)

    def _blank(self, size: int) -> Samples:
        """As loud as the quiet room. After true silence the listener would take that for speech."""
        return self._hiss.standard_normal(size, np.float32) * np.float32(self._room_tone**0.5)


def _sounds(samples: Samples) -> bool:
    return bool(np.abs(samples).max(initial=0) > _SOUND)
