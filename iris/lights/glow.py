"""What one light does: a colour, and a rhythm that says the same without the colour."""

from dataclasses import dataclass

BEAT = 0.25  # seconds; so no light can flash more than twice a second


@dataclass(frozen=True)
class Rhythm:
    value: str  # in words
    beats: str  # "#" is lit, "." is dark; repeats for ever

    def is_lit(self, beat: int) -> bool:
        return self.beats[beat % len(self.beats)] == "#"

    @property
    def moves(self) -> bool:
        return len(set(self.beats)) > 1


STEADY = Rhythm("steady", "########")
WINK = Rhythm("mostly on", "######..")
BLINK = Rhythm("blinking", "##..##..")
DOUBLE = Rhythm("two blips", "#.#.....")
BLIP = Rhythm("one blip", "#.......")
OFF = Rhythm("dark", "........")


def counted(blinks: int) -> Rhythm:
    """Slow enough to count, with a long gap before it starts again."""
    return Rhythm(f"{blinks} blinks", "##.." * blinks + "." * 8)


RED = "#ff0000"
ORANGE = "#ff6000"
YELLOW = "#ffd000"
GREEN = "#00ff30"
CYAN = "#00d0ff"
BLUE = "#2050ff"
PURPLE = "#b020ff"
GRAY = "#909090"
WHITE = "#ffffff"
BLACK = "#000000"


def channels(color: str) -> bytes:
    """Red, green and blue."""
    return bytes.fromhex(color.removeprefix("#"))


@dataclass(frozen=True)
class Glow:
    color: str
    rhythm: Rhythm = STEADY

    def at(self, beat: int) -> str:
        return self.color if self.rhythm.is_lit(beat) else BLACK


DARK = Glow(BLACK, OFF)
