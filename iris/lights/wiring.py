"""A rig as someone builds it: the parts to buy, and what goes on each pin of the header."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gpiozero.pins.pi import PiBoardInfo

from iris.lights.picture import labels
from iris.lights.rig import HEADER_REVISION, STRIP_CLOCK, STRIP_DATA, Rig

HEADER: dict[int, str] = {
    place: pin.name
    for place, pin in PiBoardInfo.from_revision(HEADER_REVISION).headers["J8"].pins.items()
}
"""The name of the pin at each place: 7 is "GPIO4"."""

HEADER_SUPPLY_MILLIAMPS = 500  # what we take from the Pi's own 5 V, beside a USB speakerphone
SHIFTER_GROUNDS = "1, 4, 7, 9, 10, 12, 13"  # ground itself, the enables and the spare inputs
_FIVE_VOLTS, _GROUND = 2, 39
_PLACES = {name: place for place, name in HEADER.items()}


class Part(Enum):
    LED = auto()
    BUTTON = auto()
    STRIP = auto()
    GROUND = auto()


@dataclass(frozen=True)
class Wire:
    place: int
    part: Part
    label: str


def wires(rig: Rig) -> list[Wire]:
    """In the order of the header."""
    names = labels([light for light, _ in rig.leds.wires])
    found = [Wire(_GROUND, Part.GROUND, "Ground")]
    found += [
        Wire(_place(pin), Part.LED, name)
        for name, (_, pin) in zip(names, rig.leds.wires, strict=True)
    ]
    if rig.button:
        found.append(Wire(_place(rig.button), Part.BUTTON, "Button"))
    if rig.strip:
        found.append(Wire(_place(STRIP_DATA), Part.STRIP, "Data"))
        found.append(Wire(_place(STRIP_CLOCK), Part.STRIP, "Clock"))
        if not has_own_supply(rig):
            found.append(Wire(_FIVE_VOLTS, Part.STRIP, "5 V"))
    return sorted(found, key=lambda wire: wire.place)


def has_own_supply(rig: Rig) -> bool:
    return rig.strip is not None and rig.strip.milliamps > HEADER_SUPPLY_MILLIAMPS


def sheet(rig: Rig, name: str) -> str:
    """The parts list and the tables, as Markdown."""
    lines = [
        f"# {rig.title}",
        "",
        f"Made from `{name}.toml` by `iris lights table {name}`. Wire it with the Pi unplugged.",
        "",
        f"![Wiring]({name}.svg)",
        *_table("Parts", ("How many", "Part"), [(n, part) for part, n in _parts(rig).items()]),
        *_table(
            "Pins",
            ("Header pin", "Name", "Goes to"),
            [(wire.place, HEADER[wire.place], _destination(wire)) for wire in wires(rig)],
        ),
    ]
    if count := len(rig.leds.wires):
        each = rig.led_milliamps
        lines += [
            "",
            "Each LED has a resistor between its pin and its long leg, and its short leg on the",
            f"ground rail. One draws at most {each:.1f} mA: {count * each:.0f} mA in all.",
        ]
    if rig.strip:
        grounded = f"The strip's GND and pins {SHIFTER_GROUNDS} of the 74AHCT125"
        lines += ["", f"{grounded} go to the ground rail."]
        lines += _table("Pixels", ("Pixel", "Shows"), list(enumerate(labels(rig.strip.pixels), 1)))
    return "\n".join(lines) + "\n"


def _place(gpio: int) -> int:
    return _PLACES[f"GPIO{gpio}"]


def _parts(rig: Rig) -> Counter[str]:
    leds = len(rig.leds.wires)
    parts = Counter(
        {
            "LED: red, orange or yellow (blue and white are dim at 3.3 V)": leds,
            f"{rig.resistor_ohms} Ω resistor": leds,
            "Push button, normally open": int(bool(rig.button)),
        }
    )
    if rig.strip:
        parts[f"5 V APA102 or SK9822 strip of {len(rig.strip.pixels)} pixels (not WS2812)"] = 1
        parts["74AHCT125 level shifter"] = 1
        parts[f"5 V supply for {rig.strip.milliamps} mA or more"] = int(has_own_supply(rig))
    parts["Jumper wire, female to male"] = len(wires(rig))
    parts["Breadboard, with short wires"] = 1
    return +parts


def _destination(wire: Wire) -> str:
    match wire.part, wire.label:
        case Part.LED, _:
            return f"{wire.label} LED"
        case Part.BUTTON, _:
            return "One side of the button. Its other side to ground"
        case Part.GROUND, _:
            return "The breadboard's ground rail"
        case _, "Data":
            return "74AHCT125 pin 2. Its pin 3 to the strip's DI"
        case _, "Clock":
            return "74AHCT125 pin 5. Its pin 6 to the strip's CI"
        case _:
            return "74AHCT125 pin 14, and the strip's 5V"


def _table(title: str, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [heads, ("---",) * len(heads), *rows]
    return ["", f"## {title}", "", *(f"| {' | '.join(map(str, row))} |" for row in cells)]
