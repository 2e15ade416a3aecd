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
MAX_POWER = 3  # of an enemy ship
MAX_ARMOR = 5  # of an enemy ship
MIN_RIDERS = 2  # one player runs two
MAX_RIDERS = 4
CREW_SIZES = range(1, MAX_RIDERS + 1)  # in players

CODES = tuple(Code)  # by damage
AIRLOCK_ROOMS = (Room.DECK, Room.BRIDGE)  # losing one opens emergency airlocks
THRUSTER_ROOMS = {Side.LEFT: Room.ENGINE_ROOM, Side.RIGHT: Room.CARGO_BAY}
THRUSTER_SIDES = {room: side for side, room in THRUSTER_ROOMS.items()}
ZONES = {Side.LEFT: Zone.LEFT, Side.RIGHT: Zone.RIGHT}
ACROSS = {Zone.LEFT: Zone.RIGHT, Zone.RIGHT: Zone.LEFT}

# Front, middle and rear: a shot hits the first room, or the second if the first is gone.
LINES_OF_FIRE = {
    Zone.LEFT: (
        (Room.OBSERVATORY, Room.COCKPIT),
        (Room.DECK, Room.NEXUS),
        (Room.ENGINE_ROOM, Room.CARGO_BAY),
    ),
    Zone.RIGHT: (
        (Room.ARMORY, Room.COCKPIT),
        (Room.BRIDGE, Room.NEXUS),
        (Room.CARGO_BAY, Room.ENGINE_ROOM),
    ),
}
BEHIND = {first: second for lines in LINES_OF_FIRE.values() for first, second in lines}
