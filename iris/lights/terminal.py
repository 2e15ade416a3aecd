"""The picture as text, for a table with no rig. Colour only repeats what the words say."""

import re
import unicodedata
from collections.abc import Sequence

from iris.lights import legend
from iris.lights.attention import Attention
from iris.lights.glow import CYAN, DARK, GRAY, RED, channels
from iris.lights.picture import printable
from iris.spark.board import Board
from iris.spark.ship import FULL_POWER, Code, Room, Side, Zone

WIDTH = 43
HEIGHT = 19

_DECKS = (
    (Room.OBSERVATORY, Room.COCKPIT, Room.ARMORY),
    (Room.DECK, Room.NEXUS, Room.BRIDGE),
    (Room.ENGINE_ROOM, Room.CARGO_BAY),
)
_WALLS = (
    "╭─────────────┬─────────────┬─────────────╮",
    "├─────────────┼─────────────┼─────────────┤",
    "├─────────────┴──────┬──────┴─────────────┤",
    "╰──────┬──────┬──────┴──────┬──────┬──────╯",
)
_DAMAGE = {Code.INTACT: "", Code.ORANGE: "orange", Code.RED: "RED", Code.DESTROYED: "destroyed"}
_COLOR_CODE = re.compile("\x1b\\[[0-9;]*m")


def draw(board: Board | None, attention: Attention, color: bool = False) -> list[str]:
    """HEIGHT lines, each WIDTH columns wide."""
    state = legend.ATTENTION[attention]
    lines = [*_journey(board), *_ship(board), *_enemies(board)] if board else []
    lines += [""] * (HEIGHT - 1 - len(lines))
    lines.append(_ink(f"● IRIS is {state.meaning}", state.glow.color))
    lines = [_apart(line, "") for line in lines]
    return lines if color else [_COLOR_CODE.sub("", line) for line in lines]


def _journey(board: Board) -> list[str]:
    turn = f"Turn {board.turn}, {legend.PHASES[board.phase].meaning}"
    flown = min((WIDTH - 1) * board.distance // board.destination, WIDTH - 1)
    weather = legend.ENVIRONMENTS[board.environment]
    outlook = _ink(weather.meaning.capitalize(), weather.glow.color)
    if board.forecast and board.forecast != board.environment:
        outlook += f", then {legend.ENVIRONMENTS[board.forecast].meaning}"
    return [
        _apart(_fitted(board.mission, WIDTH - len(turn) - 2), turn),
        _ink("━" * flown + "►", CYAN) + _ink("┄" * (WIDTH - 1 - flown), GRAY),
        _apart(f"{max(board.destination - board.distance, 0):,} AU to go", f"speed {board.speed}"),
        outlook,
    ]


def _ship(board: Board) -> list[str]:
    lines = []
    for wall, rooms in zip(_WALLS, _DECKS, strict=False):
        names, states = zip(*(_room(board, room) for room in rooms), strict=True)
        lines += [_ink(wall, GRAY), _row(names), _row(states)]
    left, right = (_thruster(board.thrusters[side]) for side in Side)
    return [*lines, _ink(_WALLS[-1], GRAY), f"{' ' * 7}{left}{'thrusters':^13}{right}"]


def _room(board: Board, room: Room) -> tuple[str, str]:
    code = board.rooms[room]
    color = _color(legend.CODES[code])
    state = [_ink(_DAMAGE[code], color)] if _DAMAGE[code] else []
    if code is not Code.DESTROYED and (volley := board.under_fire.get(room)):
        state.append(_ink(f"«{volley.total}»", RED))
    return _ink(room.replace("_", " ").title(), color), " ".join(state)


def _row(cells: Sequence[str]) -> str:
    width = (WIDTH - 1) // len(cells) - 1
    wall = _ink("│", GRAY)
    centred = (f"{cell:^{width + len(cell) - _width(cell)}}" for cell in cells)
    return f"{wall}{wall.join(centred)}{wall}"


def _thruster(power: int) -> str:
    flames = "▼" * power + "·" * (FULL_POWER - power)
    return _ink(f" {flames} {power}  " if power else "  out   ", _color(legend.POWERS[power]))


def _enemies(board: Board) -> list[str]:
    lines = []
    for zone in Zone:
        colors = [enemy.color for enemy in board.enemies if enemy.zone is zone]
        words = _fitted(" ".join(colors), WIDTH - 10).split() or ["·"]
        inked = (_ink(word, legend.ENEMY_COLORS.get(word, GRAY)) for word in words)
        lines.append(f"{zone.capitalize():<10}{' '.join(inked)}")
    return lines


def _color(entry: legend.Entry) -> str:
    return GRAY if entry.glow == DARK else entry.glow.color


def _ink(text: str, color: str) -> str:
    # The 256-colour cube, toned down so that it reads on a light background as on a dark one.
    red, green, blue = (round(level / 255 * 3) + (level > 0) for level in channels(color))
    shade = 244 if red == green == blue else 16 + 36 * red + 6 * green + blue
    return f"\x1b[38;5;{shade}m{text}\x1b[39m"


def _apart(left: str, right: str) -> str:
    return left + " " * (WIDTH - _width(left) - _width(right)) + right


def _fitted(text: str, width: int) -> str:
    text = printable(text[: 2 * WIDTH])
    while _width(text) > width:
        text = text.removesuffix("…")[:-1] + "…"
    return text


def _width(text: str) -> int:
    letters = (c for c in _COLOR_CODE.sub("", text) if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
