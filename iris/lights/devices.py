"""The parts of a rig, driven through gpiozero."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from gpiozero import LED, DigitalInputDevice, Factory

from iris.lights.button import Gesture, GestureReader
from iris.lights.glow import BLACK, channels
from iris.lights.rig import Leds, Strip

BOUNCE = 0.02  # seconds for a switch's contacts to settle
# Colours are given as a screen shows them, but an LED is linear.
_LINEAR = bytes(round(255 * (level / 255) ** 2.2) for level in range(256))


class LedBank:
    def __init__(self, leds: Leds, pins: Factory) -> None:
        self.lights = [light for light, _ in leds.wires]
        with ExitStack() as opened:
            self._leds = [opened.enter_context(LED(pin, pin_factory=pins)) for _, pin in leds.wires]
            self._opened = opened.pop_all()

    def paint(self, colors: Sequence[str]) -> None:
        for led, color in zip(self._leds, colors, strict=True):
            led.value = color != BLACK

    def close(self) -> None:
        self._opened.close()


class PixelStrip:
    """APA102 or SK9822 pixels on the first SPI bus."""

    def __init__(self, strip: Strip, pins: Factory) -> None:
        self.lights = list(strip.pixels)
        self._header = bytes([0xE0 | strip.brightness])
        self._spi = pins.spi(port=0, device=0)

    def paint(self, colors: Sequence[str]) -> None:
        pixels = (self._header + channels(color).translate(_LINEAR)[::-1] for color in colors)
        # An SK9822 latches on four zero bytes, and each pixel delays the data by half a clock.
        end = bytes(4 + math.ceil(len(colors) / 16))
        self._spi.write(bytes(4) + b"".join(pixels) + end)

    def close(self) -> None:
        self._spi.close()


class Button:
    """A switch between a pin and ground. Edges keep their time, however late they are read."""

    def __init__(self, pin: int, pins: Factory, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._reader = reader = GestureReader()
        self._edges: deque[tuple[Callable[[float], list[Gesture]], float]] = deque()
        self._switch = DigitalInputDevice(pin, pull_up=True, bounce_time=BOUNCE, pin_factory=pins)
        self._switch.when_activated = lambda: self._edges.append((reader.press, clock()))
        self._switch.when_deactivated = lambda: self._edges.append((reader.release, clock()))

    def gestures(self) -> list[Gesture]:
        now = self._clock()
        gestures = []
        while self._edges:
            read, time = self._edges.popleft()
            gestures += read(time)
        return gestures + self._reader.wait(now)

    def close(self) -> None:
        self._switch.close()
