"""Whether she can hear the crew just now."""

from enum import StrEnum, auto


class Attention(StrEnum):
    STARTING = auto()
    LISTENING = auto()
    SPEAKING = auto()
    PAUSED = auto()
    MUTED = auto()
