"""A Pi's header for tests: gpiozero's mock pins, and an SPI bus that keeps what it is sent.

pins = Pins()
lights = Lights("leds", pins, clock=Clock())    # a still clock: whatever is not dark is lit
pins.lit("leds")                                # {"status"}
"""

from gpiozero.pins.mock import MockFactory

from iris.lights.rig import find_rig
from iris.spark.board import Board, EnemyCard
from iris.spark.ship import Code, Environment, Phase, Room, Side, Zone


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class Bus:
    def __init__(self):
        self.frames = []
        self.closed = False

    def write(self, data):
        assert not self.closed
        self.frames.append(bytes(data))

    def close(self):
        self.closed = True


class Pins(MockFactory):
    def __init__(self):
        super().__init__()
        self.bus = Bus()

    def spi(self, *, port, device):
        assert (port, device) == (0, 0)
        return self.bus

    def close(self):
        """Keep the pins, so that their histories can be read afterwards."""

    def history(self, number):
        return [int(state.state) for state in self.pin(number).states]

    def lit(self, rig):
        return {light for light, number in find_rig(rig).leds.wires if self.pin(number).state}


def enemy(color, zone):
    return EnemyCard(color, Zone(zone), power=1, armor=1, shield=False, laser=False)


def board(rooms=None, **changes):
    """A sound ship a quarter of the way there, but for the changes."""
    fields = {
        "mission": "First Flight",
        "turn": 4,
        "phase": Phase.CREW,
        "distance": 1000,
        "destination": 4000,
        "speed": 300,
        "environment": Environment.SPACE,
        "forecast": None,
        "rooms": dict.fromkeys(Room, Code.INTACT) | (rooms or {}),
        "thrusters": dict.fromkeys(Side, 3),
        "enemies": (),
        "under_fire": {},
        "goals": (),
    }
    return Board(**fields | changes)
