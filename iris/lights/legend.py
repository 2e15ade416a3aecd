"""What every light means. The rigs, the terminal and the printed card all read it here."""

from collections.abc import Mapping
from dataclasses import dataclass

from iris.lights.attention import Attention
from iris.lights.glow import (
    BLINK,
    BLIP,
    BLUE,
    CYAN,
    DARK,
    DOUBLE,
    GRAY,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    WHITE,
    WINK,
    YELLOW,
    Glow,
)
from iris.spark.ship import Code, Environment, Phase


@dataclass(frozen=True)
class Entry:
    meaning: str
    glow: Glow


@dataclass(frozen=True)
class Topic:
    title: str
    entries: tuple[Entry, ...]


ATTENTION = {
    Attention.LISTENING: Entry("listening", Glow(GREEN)),
    Attention.SPEAKING: Entry("speaking", Glow(BLUE, BLINK)),
    Attention.PAUSED: Entry("paused", Glow(YELLOW, BLIP)),
    Attention.MUTED: Entry("muted", Glow(RED, DOUBLE)),
    Attention.STARTING: Entry("starting", Glow(WHITE, WINK)),
}
PHASES = {
    Phase.CREW: Entry("crew phase", Glow(GREEN)),
    Phase.ENEMY: Entry("enemy phase", Glow(RED, BLINK)),
    Phase.IRIS: Entry("IRIS phase", Glow(BLUE, BLIP)),
    Phase.SET_UP: Entry("set-up", Glow(WHITE, WINK)),
    Phase.WON: Entry("mission won", Glow(YELLOW, DOUBLE)),
    Phase.LOST: Entry("mission lost", DARK),
}
ENVIRONMENTS = {
    Environment.SPACE: Entry("space", Glow(BLUE)),
    Environment.ASTEROID_FIELD: Entry("asteroid field", Glow(ORANGE, BLINK)),
    Environment.SOLAR_STORM: Entry("solar storm", Glow(YELLOW, DOUBLE)),
    Environment.MICROPARTICLE_FOG: Entry("microparticle fog", Glow(WHITE, WINK)),
}
# Rooms and thrusters share one rule: the longer a light is dark, the worse the news.
CODES = {
    Code.INTACT: Entry("intact", Glow(GREEN)),
    Code.ORANGE: Entry("code orange", Glow(ORANGE, WINK)),
    Code.RED: Entry("code red", Glow(RED, BLINK)),
    Code.DESTROYED: Entry("destroyed", DARK),
}
POWERS = {
    3: Entry("full power", Glow(CYAN)),
    2: Entry("power two", Glow(ORANGE, WINK)),
    1: Entry("power one", Glow(RED, BLINK)),
    0: Entry("out of service", DARK),
}
CROWDS = {
    0: Entry("no enemy there", DARK),
    1: Entry("one enemy there", Glow(RED)),
    2: Entry("several enemies there", Glow(RED, BLINK)),
}
HALVES_FLOWN = {
    2: Entry("stretch flown", Glow(CYAN)),
    1: Entry("stretch more than half flown", Glow(CYAN, WINK)),
    0: Entry("stretch begun", Glow(CYAN, BLIP)),
}
# Each colour has its own labelled places on a rig, so the place alone tells who is where.
ENEMY_COLORS = {
    "red": RED,
    "blue": BLUE,
    "green": GREEN,
    "yellow": YELLOW,
    "purple": PURPLE,
    "gray": GRAY,
}


def _topic[K](title: str, entries: Mapping[K, Entry]) -> Topic:
    return Topic(title, tuple(entries.values()))


LEGEND = (
    _topic("Status", ATTENTION),
    _topic("Phase", PHASES),
    _topic("Environment", ENVIRONMENTS),
    _topic("Rooms", CODES),
    _topic("Thrusters", POWERS),
    _topic("Enemies in a zone", CROWDS),
    _topic("Distance", HALVES_FLOWN),
)
