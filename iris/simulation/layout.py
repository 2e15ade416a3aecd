"""The Spark's airlocks and slots, as we assume them: the rulebook's text does not list them."""

from functools import cache

from iris.spark.ship import Room, Zone

FAR = 99  # no way through

TURRET_SLOTS = {
    Zone.LEFT: (Room.DECK, Room.OBSERVATORY),
    Zone.RIGHT: (Room.BRIDGE, Room.ARMORY),
}

_AIRLOCKS = (
    (Room.OBSERVATORY, Room.COCKPIT),
    (Room.ARMORY, Room.COCKPIT),
    (Room.COCKPIT, Room.NEXUS),
    (Room.OBSERVATORY, Room.DECK),
    (Room.ARMORY, Room.BRIDGE),
    (Room.DECK, Room.NEXUS),
    (Room.BRIDGE, Room.NEXUS),
    (Room.DECK, Room.ENGINE_ROOM),
    (Room.BRIDGE, Room.CARGO_BAY),
)
_EMERGENCY_AIRLOCKS = {
    Room.DECK: ((Room.NEXUS, Room.OBSERVATORY), (Room.NEXUS, Room.ENGINE_ROOM)),
    Room.BRIDGE: ((Room.NEXUS, Room.ARMORY), (Room.NEXUS, Room.CARGO_BAY)),
}


@cache
def walks(destroyed: frozenset[Room]) -> dict[Room, dict[Room, int]]:
    """The moves between any two rooms."""
    opened = (airlock for room in destroyed for airlock in _EMERGENCY_AIRLOCKS.get(room, ()))
    moves = {start: {end: 0 if start is end else FAR for end in Room} for start in Room}
    for one, other in (*_AIRLOCKS, *opened):
        if destroyed.isdisjoint((one, other)):
            moves[one][other] = moves[other][one] = 1
    for via in Room:
        for start in Room:
            for end in Room:
                moves[start][end] = min(moves[start][end], moves[start][via] + moves[via][end])
    return moves
