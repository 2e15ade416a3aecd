"""From the board to a glow for each light, whatever it is wired to."""

from collections.abc import Iterator, Sequence

from iris.lights import legend
from iris.lights.attention import Attention
from iris.lights.glow import DARK, Glow
from iris.spark.board import Board
from iris.spark.ship import Room, Side, Zone

DISTANCE = "distance"  # repeated, it makes a bar
UNUSED = "unused"

ROOM_LIGHTS = tuple(room.value for room in Room)
THRUSTER_LIGHTS = tuple(f"{side}_thruster" for side in Side)
ZONE_LIGHTS = tuple(f"enemies_{zone}" for zone in Zone)
SHIP_LIGHTS = tuple(f"{color}_{zone}" for color in legend.ENEMY_COLORS for zone in Zone)

LIGHTS = (
    "status",
    "phase",
    "environment",
    *ROOM_LIGHTS,
    *THRUSTER_LIGHTS,
    *ZONE_LIGHTS,
    *SHIP_LIGHTS,
    DISTANCE,
    UNUSED,
)
"""Everything that a rig may give a light to."""


def picture(lights: Sequence[str], board: Board | None, attention: Attention) -> list[Glow]:
    glows = {"status": legend.ATTENTION[attention].glow}
    bar: Iterator[Glow] = iter(())
    if board:
        glows |= _ship(board) | _enemies(board)
        bar = _bar(board, lights.count(DISTANCE))
    return [next(bar, DARK) if light == DISTANCE else glows.get(light, DARK) for light in lights]


def labels(lights: Sequence[str]) -> list[str]:
    """What to call each light: "Engine room", "Distance 2"."""
    return [
        f"Distance {lights[: place + 1].count(light)}"
        if light == DISTANCE
        else light.replace("_", " ").capitalize()
        for place, light in enumerate(lights)
    ]


def printable(text: str) -> str:
    """Someone's own text, with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _ship(board: Board) -> dict[str, Glow]:
    entries = {
        "phase": legend.PHASES[board.phase],
        "environment": legend.ENVIRONMENTS[board.environment],
        **{room.value: legend.CODES[code] for room, code in board.rooms.items()},
        **{f"{side}_thruster": legend.POWERS[power] for side, power in board.thrusters.items()},
    }
    return {light: entry.glow for light, entry in entries.items()}


def _enemies(board: Board) -> dict[str, Glow]:
    zones = [enemy.zone for enemy in board.enemies]
    crowds = {f"enemies_{zone}": legend.CROWDS[min(zones.count(zone), 2)].glow for zone in Zone}
    return crowds | {
        f"{enemy.color}_{enemy.zone}": Glow(legend.ENEMY_COLORS[enemy.color])
        for enemy in board.enemies
        if enemy.color in legend.ENEMY_COLORS
    }


def _bar(board: Board, length: int) -> Iterator[Glow]:
    halves = 2 * length * board.distance // board.destination
    for before in range(0, halves + 1, 2):
        yield legend.HALVES_FLOWN[min(halves - before, 2)].glow
