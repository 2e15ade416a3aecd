"""What a sound card and a file have in common."""

from dataclasses import dataclass
from typing import Protocol

from iris.audio.samples import Samples


@dataclass(frozen=True)
class Block:
    samples: Samples  # at HEARING_RATE; empty when no audio flows
    gap: bool = False  # audio was lost before this, so a half-heard callout must be forgotten


class Source(Protocol):
    @property
    def live(self) -> bool:
        """Whether it runs in real time."""

    @property
    def problem(self) -> str | None:
        """Why nothing can be heard, and the fix."""

    def read(self) -> Block | None:
        """Whatever came since the last call, within 0.15 s. None at the end."""


class Sink(Protocol):
    @property
    def live(self) -> bool:
        """Whether it runs in real time."""

    @property
    def problem(self) -> str | None:
        """Why nothing can be played, and the fix."""

    @property
    def begun(self) -> int:
        """The highest line that has begun to sound."""

    @property
    def idle(self) -> bool:
        """Whether everything has finished sounding."""

    def play(self, samples: Samples, line: int = 0) -> None:
        """Queue samples at VOICE_RATE. A line that a fault cuts off is played again, whole."""

    def stop(self) -> None:
        """Drop whatever has not sounded yet."""

    def sounded(self) -> Samples:
        """What went to the speaker since the last call, silence included, at HEARING_RATE."""
