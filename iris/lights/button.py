"""What the one button means, from when it went down and came up."""

from enum import StrEnum, auto

HOLD = 0.3  # seconds; anything shorter is a tap
TAP_GAP = 0.4  # the most between the two taps of a mute
LONG_PRESS = 10.0  # longer than any callout, so that talking never shuts her down

MANUAL = {
    "Press": "She stops speaking",
    "Hold and speak": "She takes it as meant for her, with no “Iris” or “over”",
    "Tap twice": "Mutes the microphone, or unmutes it",
    f"Hold for {LONG_PRESS:.0f} seconds": "Shuts down",
}


class Gesture(StrEnum):
    INTERRUPT = auto()
    TALK = auto()
    OVER = auto()
    MUTE = auto()
    SHUT_DOWN = auto()


class GestureReader:
    """A button already down at the start means nothing, so a stuck one cannot shut her down."""

    def __init__(self) -> None:
        self._pressed_at: float | None = None
        self._tapped_at: float | None = None
        self._talking = False

    def press(self, now: float) -> list[Gesture]:
        if self._tapped_at is not None and now - self._tapped_at > TAP_GAP:
            self._tapped_at = None
        self._pressed_at = now
        return [Gesture.INTERRUPT] if self._tapped_at is None else []

    def wait(self, now: float) -> list[Gesture]:
        """The gestures that come from holding on until `now`."""
        if self._pressed_at is None:
            return []
        held = now - self._pressed_at
        gestures = []
        if held >= HOLD and not self._talking:
            self._talking, self._tapped_at = True, None
            gestures.append(Gesture.TALK)
        if held >= LONG_PRESS:
            self._talking, self._pressed_at = False, None
            gestures += [Gesture.OVER, Gesture.SHUT_DOWN]
        return gestures

    def release(self, now: float) -> list[Gesture]:
        gestures = self.wait(now)
        if self._talking:
            gestures.append(Gesture.OVER)
        elif self._tapped_at is not None:
            gestures.append(Gesture.MUTE)
            self._tapped_at = None
        elif self._pressed_at is not None:
            self._tapped_at = now
        self._talking, self._pressed_at = False, None
        return gestures
