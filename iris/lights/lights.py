"""The running rig. Whatever goes wrong in it, the game goes on."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Protocol, Self

from iris.errors import DeviceError, IrisError
from iris.lights.attention import Attention
from iris.lights.button import Gesture
from iris.lights.glow import BEAT, BLACK, DARK, ORANGE, WHITE, Glow, counted
from iris.lights.picture import picture
from iris.lights.rig import Rig, find_rig
from iris.spark.board import Board

if TYPE_CHECKING:
    from gpiozero import Factory

    from iris.lights.devices import Button

log = logging.getLogger("iris.lights")
log.addHandler(logging.NullHandler())  # a command that reports `fault` itself says it only once


class Display(Protocol):
    lights: list[str]

    def paint(self, colors: Sequence[str]) -> None: ...

    def close(self) -> None: ...


class Lights:
    """Shows STARTING from the moment that it is made. With no rig it does nothing."""

    def __init__(
        self,
        rig: str | None,
        pins: Factory | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.fault: str | None = None
        self.names: list[str] = []  # every light, the plain LEDs first
        self._clock = clock
        self._start = clock()
        self._glows: list[Glow] = []
        self._displays: dict[Display, slice] = {}  # those that work, and their share of the lights
        self._painted: dict[Display, list[str]] = {}
        self._button: Button | None = None
        self._changed = threading.Condition()
        self._opened = ExitStack()
        if rig:
            with self._surviving():
                self._open(find_rig(rig), pins or _header())
            self.show(None, Attention.STARTING)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def show(self, board: Board | None, attention: Attention) -> None:
        if self._displays:
            with self._surviving():
                self._set(picture(self.names, board, attention))

    def blink(self, code: int) -> None:
        """Count out a fault on every light at once, which no moment of a game looks like."""
        glows = [Glow(ORANGE, counted(code))] * len(self.names)
        if glows != self._glows:
            self._start = self._clock()
            self._set(glows)

    def point_at(self, place: int) -> None:
        """Light only `names[place]`."""
        self._set([Glow(WHITE) if n == place else DARK for n in range(len(self.names))])

    @property
    def has_button(self) -> bool:
        return self._button is not None

    def gestures(self) -> list[Gesture]:
        return self._button.gestures() if self._button else []

    def insist(self) -> None:
        """For when the lights themselves are the point."""
        if self.fault:
            raise DeviceError(self.fault)

    def repaint(self) -> None:
        """Bring the rig up to the clock. Only what has changed is written."""
        with self._changed:
            beat = int((self._clock() - self._start) / BEAT)
            for display, share in list(self._displays.items()):
                colors = [glow.at(beat) for glow in self._glows[share]]
                if colors != self._painted.get(display):
                    del self._displays[display]  # for good, if painting it fails
                    with self._surviving():
                        display.paint(colors)
                        self._displays[display], self._painted[display] = share, colors

    def close(self) -> None:
        with self._changed:
            self._displays.clear()
            self._changed.notify()
        with self._surviving():
            self._opened.close()

    def _open(self, rig: Rig, pins: Factory) -> None:
        from iris.lights.devices import Button, LedBank, PixelStrip

        self._opened.callback(pins.close)
        # Each part stands alone: with SPI off, the button still works.
        if rig.leds.wires:
            with self._surviving():
                self._add(LedBank(rig.leds, pins))
        if rig.strip:
            with self._surviving():
                self._add(PixelStrip(rig.strip, pins))
        if rig.button:
            with self._surviving():
                self._button = Button(rig.button, pins, self._clock)
                self._opened.callback(self._button.close)
        self._glows = [DARK] * len(self.names)
        threading.Thread(target=self._keep_rhythm, name="lights", daemon=True).start()

    def _add(self, display: Display) -> None:
        self._opened.callback(display.close)
        # Pixels hold their colour when nothing drives them.
        self._opened.callback(display.paint, [BLACK] * len(display.lights))
        self._displays[display] = slice(len(self.names), len(self.names) + len(display.lights))
        self.names += display.lights

    def _set(self, glows: list[Glow]) -> None:
        with self._changed:
            if glows != self._glows:
                self._glows = glows
                self.repaint()
                self._changed.notify()

    def _keep_rhythm(self) -> None:
        with self._changed:
            while self._displays:
                moving = any(glow.rhythm.moves for glow in self._glows)
                self._changed.wait(BEAT - (self._clock() - self._start) % BEAT if moving else None)
                if moving:
                    self.repaint()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self.fault:
                self.fault = str(error) if isinstance(error, IrisError) else _unforeseen(error)
                log.warning("The lights are out: %s", self.fault)


def _unforeseen(error: Exception) -> str:
    return f"{type(error).__name__}: {error}. Check the wiring against the rig's pin table."


def _header() -> Factory:
    try:
        from iris.lights.header import HeaderFactory
    except ImportError as error:
        fix = "Install IRIS with its `pi` extra, as systemd/install does."
        raise DeviceError(f"the GPIO library will not load ({error}). {fix}") from None
    return HeaderFactory()
