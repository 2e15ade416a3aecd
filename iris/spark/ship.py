"""The Spark's rooms and what surrounds them, in the rulebook's words."""

from enum import auto

from iris.files.schema import Named


class Room(Named):
    COCKPIT = auto()
    NEXUS = auto()
    OBSERVATORY = auto()
    ARMORY = auto()
    DECK = auto()
    BRIDGE = auto()
    ENGINE_ROOM = auto()
    CARGO_BAY = auto()


class Code(Named):
    """A room's state, from no damage to three."""

    INTACT = auto()
    ORANGE = auto()
    RED = auto()
    DESTROYED = auto()


class Side(Named):
    LEFT = auto()
    RIGHT = auto()


class Zone(Named):
    APPROACH = auto()
    LEFT = auto()
    RIGHT = auto()


class Environment(Named):
    SPACE = auto()
    ASTEROID_FIELD = auto()
    SOLAR_STORM = auto()
    MICROPARTICLE_FOG = auto()


class Phase(Named):
    SET_UP = auto()
    IRIS = auto()
    ENEMY = auto()
    CREW = auto()
    WON = auto()
    LOST = auto()


class Difficulty(Named):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


FULL_POWER = 3  # of one thruster
