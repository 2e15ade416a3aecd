"""A rig file says which light is wired where. Wiring that could harm a Pi is refused."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from iris import paths
from iris.errors import DeviceError, FileError, Finding
from iris.files.document import Document, read_document, suggestion
from iris.files.schema import Name, Written, as_list, fold
from iris.files.syntax import Place
from iris.lights.picture import LIGHTS, printable

PIN_MILLIAMPS = 8
HEADER_MILLIAMPS = 50
RESISTOR_VOLTS = 3.3 - 1.8  # what a red LED leaves; other colours leave less
PIXEL_MILLIAMPS = 60  # white, at full brightness
BRIGHTNESS_STEPS = 31
MAX_PIXELS = 144

HEADER_REVISION = 0xC03111  # a Pi 4; every Pi that can run IRIS has the same 40 pins
STRIP_DATA, STRIP_CLOCK = 10, 11
SPI_PINS = (7, 8, 9, STRIP_DATA, STRIP_CLOCK)  # turning SPI on takes all five


def _gpio_number(pin: object) -> int:
    found = re.fullmatch(r"(?:(?:gpio|bcm)_?)?([0-9]{1,2})", str(fold(str(pin))))
    if not found or not 2 <= int(found[1]) <= 27:
        raise ValueError("Give a GPIO number from 2 to 27, not a place on the header")
    return int(found[1])


def _known_light(name: str) -> str:
    if name not in LIGHTS:
        raise ValueError(_other_light(name))
    return name


def _other_light(name: str) -> str:
    return suggestion(name, LIGHTS) or f"Choose from {', '.join(LIGHTS)}."


type Pin = Annotated[int, BeforeValidator(_gpio_number)]
type Pins = Annotated[tuple[Pin, ...], BeforeValidator(as_list)]
type Light = Annotated[Name, AfterValidator(_known_light)]


class Leds(Written):
    """Each key is a light, and its value a pin or a list of pins."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Pins] = Field(init=False)

    @property
    def wires(self) -> list[tuple[str, int]]:
        return [(light, pin) for light, pins in self.__pydantic_extra__.items() for pin in pins]


class Strip(Written):
    pixels: tuple[Light, ...] = Field(min_length=1, max_length=MAX_PIXELS)
    milliamps: int = Field(default=400, gt=0, le=10_000)

    @property
    def brightness(self) -> int:
        """The highest step at which an all-white strip stays inside its current."""
        all_white = len(self.pixels) * PIXEL_MILLIAMPS
        return min(BRIGHTNESS_STEPS * self.milliamps // all_white, BRIGHTNESS_STEPS)


class Rig(Written):
    title: Annotated[str, AfterValidator(printable)] = Field(default="My lights", max_length=60)
    button: Pin | None = None
    resistor_ohms: int = Field(default=680, gt=0, le=100_000)
    leds: Leds = Field(default_factory=Leds)
    strip: Strip | None = None

    @property
    def led_milliamps(self) -> float:
        return 1000 * RESISTOR_VOLTS / self.resistor_ohms


def rig_files() -> dict[str, Path]:
    """Rigs by name. The user's own come last, so they replace a shipped one of the same name."""
    return {
        str(fold(path.stem)): path
        for folder in (paths.HARDWARE, paths.config_dir() / "rigs")
        for path in sorted(folder.glob("[!.]*.toml", case_sensitive=False))
    }


def rig_file(name: str) -> Path:
    files = rig_files()
    wanted = str(fold(name)).removesuffix(".toml")
    if wanted not in files:
        own = paths.config_dir() / "rigs"
        fix = suggestion(wanted, files) or f"Choose {' or '.join(files)}, or put yours in {own}."
        raise DeviceError(f"there is no rig called {name!r}. {fix}")
    return files[wanted]


def find_rig(name: str) -> Rig:
    return read_rig(rig_file(name))


def read_rig(path: Path) -> Rig:
    document = read_document(path)
    rig = document.validate(Rig)
    checks = (_missing_parts, _unknown_leds, _clashes, _overloads)
    if findings := [finding for check in checks for finding in check(rig, document)]:
        raise FileError(*findings)
    return rig


def _missing_parts(rig: Rig, document: Document) -> Iterator[Finding]:
    if not (rig.leds.wires or rig.strip or rig.button):
        yield document.finding((), "nothing is wired", "Add a button, [leds] or a [strip].")


def _unknown_leds(rig: Rig, document: Document) -> Iterator[Finding]:
    for light in dict(rig.leds.wires):
        if light in Rig.model_fields:
            yield document.finding(("leds", light), f"{light} is no LED", "Put it above [leds].")
        elif light not in LIGHTS:
            yield document.finding(("leds", light), f"unknown light {light!r}", _other_light(light))


def _clashes(rig: Rig, document: Document) -> Iterator[Finding]:
    users = dict.fromkeys(SPI_PINS if rig.strip else (), "the strip's SPI bus")
    claims: list[tuple[Place, str, int]] = [
        (("leds", light), f"the {light} LED", pin) for light, pin in rig.leds.wires
    ]
    if rig.button:
        claims.insert(0, (("button",), "the button", rig.button))
    for place, user, pin in claims:
        if pin in users:
            problem = f"GPIO {pin} is given to both {users[pin]} and {user}"
            yield document.finding(place, problem, "Move one of them to a free pin.")
        users.setdefault(pin, user)


def _overloads(rig: Rig, document: Document) -> Iterator[Finding]:
    if count := len(rig.leds.wires):
        allowed = min(PIN_MILLIAMPS, HEADER_MILLIAMPS / count)
        if rig.led_milliamps > allowed:
            problem = (
                f"each LED would draw {rig.led_milliamps:.1f} mA, {count * rig.led_milliamps:.0f} "
                f"mA in all; a pin gives {PIN_MILLIAMPS} mA and the header {HEADER_MILLIAMPS} mA"
            )
            fix = f"Use resistors of more than {1000 * RESISTOR_VOLTS / allowed:.0f} ohms."
            yield document.finding(("resistor_ohms",), problem, fix)
    if rig.strip and not rig.strip.brightness:
        problem = f"{rig.strip.milliamps} mA cannot light {len(rig.strip.pixels)} pixels"
        yield document.finding(("strip", "milliamps"), problem, "Allow 2 mA or more for each.")
