"""A rig's wiring picture, as SVG."""

from collections.abc import Iterator, Sequence
from html import escape

from iris.lights.legend import ENEMY_COLORS
from iris.lights.picture import labels
from iris.lights.rig import Rig
from iris.lights.wiring import HEADER, SHIFTER_GROUNDS, Part, Wire, has_own_supply, wires

WIDTH = 900
MIDDLE = WIDTH // 2
TOP = 100  # of the header's first row
ROW = 28
BOTTOM = TOP + 20 * ROW
RAIL = 290  # from the middle to each ground rail
PIXELS_PER_ROW = 21
PIXEL_ROW = 130

INK, FAINT, LAMP, CHIP = "#222", "#777", "#ffd54a", "#eee"
SIGNAL = "#1565c0"
_WIRE_COLORS = {"Data": "#2e7d32", "Clock": "#b26a00", "5 V": "#c62828", "Ground": INK}


def diagram(rig: Rig) -> str:
    shapes = [
        _text(MIDDLE, 30, rig.title, size=20),
        _text(MIDDLE, 58, "The header from above. Pin 1 is at the SD card's end.", color=FAINT),
        *_header(rig),
    ]
    height = BOTTOM + 30
    if rig.strip:
        shapes += _shifter(height + 30, rig)
        shapes += _pixels(height + 300, rig.strip.pixels)
        height += 295 + PIXEL_ROW * -(-len(rig.strip.pixels) // PIXELS_PER_ROW)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
            f'width="{WIDTH}" font-family="sans-serif">',
            _box(0, 0, WIDTH, height, "white"),
            *shapes,
            "</svg>\n",
        ]
    )


def _header(rig: Rig) -> Iterator[str]:
    used = {wire.place: wire for wire in wires(rig)}
    yield _box(MIDDLE - 30, TOP - 18, 60, 20 * ROW + 8, INK)
    yield from _ground_rails(list(used.values()))
    for place, name in HEADER.items():
        side, y = _position(place)
        if wire := used.get(place):
            yield from _wire(wire, rig)
        yield _dot(MIDDLE + side * 14, y, 11, LAMP if wire else "#ccc")
        yield _text(MIDDLE + side * 14, y, str(place), size=11)
        color = INK if wire else FAINT
        yield _text(MIDDLE + side * 38, y - 9 * bool(wire), name, side, 11, color)


def _position(place: int) -> tuple[int, int]:
    """The side, -1 for left, and the height of a pin."""
    return (-1 if place % 2 else 1), TOP + (place - 1) // 2 * ROW


def _ground_rails(used: Sequence[Wire]) -> Iterator[str]:
    grounded = [_position(wire.place) for wire in used if wire.part is not Part.STRIP]
    for side in (-1, 1):
        if heights := [y for on, y in grounded if on == side]:
            x = MIDDLE + side * RAIL
            yield _line(INK, (x, min(heights)), (x, BOTTOM + 8), (MIDDLE, BOTTOM + 8))
    yield _line(INK, (MIDDLE, BOTTOM + 8), (MIDDLE, BOTTOM + 16))
    for step in range(3):
        y, half = BOTTOM + 16 + 4 * step, 12 - 4 * step
        yield _line(INK, (MIDDLE - half, y), (MIDDLE + half, y))


def _wire(wire: Wire, rig: Rig) -> Iterator[str]:
    side, y = _position(wire.place)

    def at(out: int, down: int = 0) -> tuple[int, int]:
        return MIDDLE + side * out, y + down

    color = _WIRE_COLORS.get(wire.label, SIGNAL)
    if wire.part is Part.STRIP:
        yield _line(color, at(14), at(130))
        yield _text(*at(136), f"{wire.label}: see below", side, color=color)
        return
    yield _line(color, at(14), at(205))
    yield _line(INK, at(230 if wire.part is Part.BUTTON else 205), at(RAIL))
    yield _dot(*at(RAIL), 3.5, INK)
    yield _text(*at(RAIL + 12), wire.label, side)
    if wire.part is Part.BUTTON:
        yield _line(INK, at(205), at(228, -11))
    elif wire.part is Part.LED:
        yield _box(at(145)[0] - 28, y - 9, 56, 18, "#f0dfc0")
        yield _text(*at(145), f"{rig.resistor_ohms} Ω", size=11)
        yield _line(INK, at(205, -9), at(205, 9), at(222), at(205, -9), fill=LAMP)
        yield _line(INK, at(222, -9), at(222, 9))
        yield _text(*at(197, -9), "+", size=11)


def _shifter(top: int, rig: Rig) -> Iterator[str]:
    """The Pi's 3.3 V signals are raised to the 5 V that the strip expects."""
    sources = {wire.label: f"Pi pin {wire.place}" for wire in wires(rig)}
    if has_own_supply(rig):
        sources["5 V"] = "Own supply"
        sources["Ground"] += " and supply"
    rows = {
        "5 V": (top, "5V"),
        "Data": (top + 80, "DI"),
        "Clock": (top + 120, "CI"),
        "Ground": (top + 200, "GND"),
    }
    yield _box(680, top - 20, 150, 240, CHIP)
    yield _text(780, top + 90, "Strip,")
    yield _text(780, top + 110, "input end")
    for label, (y, pad) in rows.items():
        color = _WIRE_COLORS[label]
        yield _line(color, (230, y), (680, y))
        yield _text(222, y, f"{label}: {sources[label]}", -1, color=color)
        yield _text(688, y, pad, 1)
        if label in ("5 V", "Ground"):
            yield _line(color, (MIDDLE, y), (MIDDLE, top + 100))
            yield _dot(MIDDLE, y, 3.5, color)
    yield _box(MIDDLE - 90, top + 40, 180, 120, CHIP)
    yield _text(MIDDLE, top + 100, "74AHCT125")
    legs = [(0, 52, "14"), (-78, 80, "2"), (78, 80, "3"), (-78, 120, "5"), (78, 120, "6")]
    for across, down, numbers in [*legs, (0, 148, SHIFTER_GROUNDS)]:
        yield _text(MIDDLE + across, top + down, numbers, size=12)


def _pixels(top: int, pixels: Sequence[str]) -> Iterator[str]:
    for place, (pixel, label) in enumerate(zip(pixels, labels(pixels), strict=True)):
        row, column = divmod(place, PIXELS_PER_ROW)
        x, y = 50 + 40 * column, top + PIXEL_ROW * row
        yield _box(x - 20, y - 16, 40, 32, INK)
        yield _dot(x, y, 14, ENEMY_COLORS.get(pixel.partition("_")[0], INK))
        yield _dot(x, y, 10, "white")
        yield _text(x, y, str(place + 1), size=11)
        name = _text(x, y + 24, label, -1, 11)
        yield f'<g transform="rotate(-70 {x} {y + 24})">{name}</g>'


def _text(x: int, y: int, text: str, side: int = 0, size: int = 14, color: str = INK) -> str:
    """`side` says which way the text runs from x: left (-1), both (0) or right (1)."""
    anchor = ("end", "middle", "start")[side + 1]
    return (
        f'<text x="{x}" y="{y + size // 3 + 1}" text-anchor="{anchor}" font-size="{size}" '
        f'fill="{color}">{escape(text)}</text>'
    )


def _line(color: str, *points: tuple[int, int], fill: str = "none") -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return f'<polyline points="{path}" fill="{fill}" stroke="{color}" stroke-width="2"/>'


def _box(x: int, y: int, width: int, height: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" stroke="#555"/>'


def _dot(x: int, y: int, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'
