"""A gpiozero pin factory for the Pi's header, on the kernel's GPIO and SPI devices.

gpiozero's own factories guess the chip's number, which moves between kernels, and need
modules that have no Python 3.14 wheel. This one does just what a rig asks for.
"""

import fcntl
import struct
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import SPI, PinInfo
from gpiozero.pins.pi import PiFactory, PiPin

from iris.errors import DeviceError
from iris.lights.rig import HEADER_REVISION

CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # Pi 5, Pi 4, earlier
SPI_HERTZ = 1_000_000
SPI_IOC_WR_MAX_SPEED_HZ = 0x40046B04  # from linux/spi/spidev.h
WATCH_SECONDS = 0.25  # how long closing the button can take

_DIRECTIONS = {"input": Direction.INPUT, "output": Direction.OUTPUT}
_PULLS = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}


def find_chip(devices: Path) -> Path:
    for path in sorted(devices.glob("gpiochip*")):
        with _explained(path, "gpio"), gpiod.Chip(str(path)) as chip:
            if chip.get_info().label in CHIP_LABELS:
                return path
    raise DeviceError("this computer has no Raspberry Pi header. Remove `rig` from the settings.")


@contextmanager
def _explained(path: Path, group: str) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        fix = f"Run `sudo adduser $USER {group}` and log in again."
        raise DeviceError(f"no permission to use {path}. {fix}") from None


class HeaderFactory(PiFactory):  # type: ignore[misc]
    def __init__(self, devices: Path = Path("/dev")) -> None:
        super().__init__()
        self.pin_class = HeaderPin
        self.chip = find_chip(devices)
        self._devices = devices

    def _get_revision(self) -> int:
        return HEADER_REVISION

    def spi(self, *, port: int, device: int) -> HeaderSpi:
        # The inherited method would hide a fault by falling back to software SPI.
        return HeaderSpi(self._devices / f"spidev{port}.{device}", self)

    def ticks(self) -> float:
        return time.monotonic()

    def ticks_diff(self, later: float, earlier: float) -> float:
        return later - earlier


class HeaderPin(PiPin):  # type: ignore[misc]
    def __init__(self, factory: HeaderFactory, info: PinInfo) -> None:
        super().__init__(factory, info)
        self._settings = gpiod.LineSettings(direction=Direction.INPUT, bias=Bias.DISABLED)
        self._bounce: float | None = None
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="button", daemon=True)
        with gpiod.Chip(str(factory.chip)) as chip:
            if (line := chip.get_line_info(self._number)).used:
                raise DeviceError(_in_use(self._number, line.consumer))
            self._line = chip.request_lines({self._number: self._settings}, consumer="iris")

    def close(self) -> None:
        if self._line:
            self.when_changed = None
            with self._line:
                self.function = "input"

    def _configure(self, settings: gpiod.LineSettings) -> None:
        self._line.reconfigure_lines({self._number: settings})
        self._settings = settings

    def _get_function(self) -> str:
        return self._settings.direction.name.lower()

    def _set_function(self, value: str) -> None:
        self._configure(replace(self._settings, direction=_DIRECTIONS[value]))

    def _get_state(self) -> bool:
        return self._line.get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: bool) -> None:
        self._line.set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_pull(self) -> str:
        return next(pull for pull, bias in _PULLS.items() if bias is self._settings.bias)

    def _set_pull(self, value: str) -> None:
        self._configure(replace(self._settings, bias=_PULLS[value]))

    def _set_bounce(self, value: float | None) -> None:
        self._bounce = value

    def _set_edges(self, value: str) -> None:
        """gpiozero's input devices always ask for both."""

    def _enable_event_detect(self) -> None:
        bounce = timedelta(seconds=self._bounce or 0)
        self._configure(replace(self._settings, edge_detection=Edge.BOTH, debounce_period=bounce))
        self._watcher.start()

    def _disable_event_detect(self) -> None:
        self._closing.set()
        self._watcher.join()

    def _watch(self) -> None:
        while not self._closing.is_set():
            if self._line.wait_edge_events(WATCH_SECONDS):
                for event in self._line.read_edge_events():
                    rose = event.event_type is event.Type.RISING_EDGE
                    self._call_when_changed(event.timestamp_ns / 1e9, rose)


def _in_use(pin: int, consumer: str) -> str:
    if consumer == "iris":
        fix = "Stop the other copy, with `sudo systemctl stop iris` if it is the service."
    elif consumer.startswith("spi"):
        fix = "Turn SPI off with `sudo raspi-config nonint do_spi 1`, and restart the Pi."
    else:
        fix = "Stop that, or move the wire to a free pin."
    return f"GPIO {pin} is in use by {consumer or 'the kernel'}. {fix}"


class HeaderSpi(SPI):  # type: ignore[misc]
    """Write-only, as a strip never answers."""

    def __init__(self, path: Path, factory: HeaderFactory) -> None:
        self._bus = None
        super().__init__(pin_factory=factory)
        if not path.exists():
            fix = "Run `sudo raspi-config nonint do_spi 0`, and restart the Pi."
            raise DeviceError(f"SPI is off: there is no {path}. {fix}")
        with _explained(path, "spi"):
            self._bus = path.open("r+b", buffering=0)
        fcntl.ioctl(self._bus, SPI_IOC_WR_MAX_SPEED_HZ, struct.pack("I", SPI_HERTZ))

    def write(self, data: bytes) -> int:
        assert self._bus
        return self._bus.write(data)

    def close(self) -> None:
        if self._bus:
            self._bus.close()
