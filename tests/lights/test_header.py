"""Our pin factory under the real gpiozero and gpiod, with only gpiod's C layer stood in for."""

import fcntl
import os
import struct
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiod import EdgeEvent, _ext
from gpiod.chip_info import ChipInfo
from gpiod.line import Bias, Direction, Edge, Value

from iris.errors import DeviceError
from iris.lights.attention import Attention
from iris.lights.header import HeaderFactory, find_chip
from iris.lights.lights import Lights
from tests.support.rig import Clock, board


class Line:
    """One requested line, which keeps all that is done to it."""

    chip_name = "gpiochip"

    def __init__(self, config):
        self.offsets, self.settings, self.values = config.offsets, [config.settings], []
        self.fd, self.wire = os.pipe()
        self.released = False

    def reconfigure_lines(self, config):
        self.settings.append(config.settings)

    def set_values(self, values):
        assert self.settings[-1]["direction"] == Direction.OUTPUT.value
        self.values += [value.value for value in values.values()]

    def get_values(self, offsets, into):
        into[0] = Value(self.settings[-1]["bias"] == Bias.PULL_UP.value)

    def read_edge_events(self, _):
        return [EdgeEvent(kind, 0, self.offsets[0], 0, 0) for kind in os.read(self.fd, 99)]

    def release(self):
        self.released = True
        os.close(self.fd)
        os.close(self.wire)


class Config:
    def add_line_settings(self, offsets, settings):
        self.offsets, self.settings = offsets, settings


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """Each gpiochip file in `kernel.dev` holds its label."""
    kernel = SimpleNamespace(dev=tmp_path, lines={}, taken={}, ioctls=[])

    class Chip:
        def __init__(self, path):
            self.label = Path(path).read_text()
            if self.label == "forbidden":
                raise PermissionError(13, "Permission denied")

        def get_info(self):
            return ChipInfo("gpiochip", self.label, 54)

        def get_line_name(self, offset):
            return f"GPIO{offset}"

        def get_line_info(self, offset, watch):
            return SimpleNamespace(used=offset in kernel.taken, consumer=kernel.taken.get(offset))

        def request_lines(self, config, consumer, buffer_size):
            assert (self.label, consumer) == ("pinctrl-rp1", "iris")
            return kernel.lines.setdefault(config.offsets[0], Line(config))

        def close(self):
            pass

    monkeypatch.setattr(_ext, "Chip", Chip)
    monkeypatch.setattr(_ext, "LineConfig", Config)
    monkeypatch.setattr(_ext, "LineSettings", dict)
    monkeypatch.setattr(fcntl, "ioctl", lambda _, *call: kernel.ioctls.append(call))
    (tmp_path / "gpiochip15").write_text("pinctrl-rp1")
    return kernel


@pytest.mark.parametrize(
    ("others", "header", "label"),
    [
        ([1], 0, "pinctrl-bcm2711"),
        ([0, 1, 2, 3], 4, "pinctrl-rp1"),
        ([11, 12, 13, 14], 15, "pinctrl-rp1"),
    ],
)
def test_the_chip_is_found_by_label_whatever_its_number(kernel, others, header, label):
    (kernel.dev / "gpiochip15").unlink()
    for number in others:
        (kernel.dev / f"gpiochip{number}").write_text("gpio-brcmstb@107d508500")
    with pytest.raises(DeviceError, match="no Raspberry Pi header"):
        find_chip(kernel.dev)
    (kernel.dev / f"gpiochip{header}").write_text(label)
    assert find_chip(kernel.dev).name == f"gpiochip{header}"


def test_a_missing_permission_names_the_group(kernel):
    (kernel.dev / "gpiochip15").write_text("forbidden")
    with pytest.raises(DeviceError, match=r"adduser \$USER gpio"):
        find_chip(kernel.dev)


def test_leds_are_driven_then_darkened_and_released(kernel):
    with Lights("leds", HeaderFactory(kernel.dev), Clock()) as lights:
        lights.show(board(), Attention.LISTENING)
    assert lights.fault is None
    deck = kernel.lines[5]
    assert deck.values == [0, 0, 1, 0]
    directions = [Direction(settings["direction"]).name for settings in deck.settings]
    assert directions == ["INPUT", "OUTPUT", "INPUT"]
    assert [line.released for line in kernel.lines.values()] == [True] * 18


def test_the_button_is_pulled_up_debounced_and_heard(kernel):
    with Lights("leds", HeaderFactory(kernel.dev), Clock()) as lights:
        button = kernel.lines[17]
        settings = button.settings[-1]
        assert (Bias(settings["bias"]), Edge(settings["edge_detection"])) == (
            Bias.PULL_UP,
            Edge.BOTH,
        )
        assert settings["debounce_period"] == 20_000
        tap = [EdgeEvent.Type.FALLING_EDGE.value, EdgeEvent.Type.RISING_EDGE.value]
        os.write(button.wire, bytes(tap * 2))
        heard, deadline = [], time.monotonic() + 20
        while len(heard) < 2 and time.monotonic() < deadline:
            heard += lights.gestures()
    assert heard == ["interrupt", "mute"]


@pytest.mark.parametrize(
    ("consumer", "fix"),
    [("spi0 CS0", "Turn SPI off"), ("iris", "systemctl stop iris"), ("", "by the kernel")],
)
def test_a_pin_in_use_is_named_with_its_user(kernel, consumer, fix):
    kernel.taken[8] = consumer
    with Lights("leds", HeaderFactory(kernel.dev), Clock()) as lights:
        assert lights.fault.startswith("GPIO 8 is in use by")
        assert fix in lights.fault
        assert [pin for pin, line in kernel.lines.items() if not line.released] == [17]


def test_frames_go_to_spidev_at_one_megahertz(kernel):
    (kernel.dev / "spidev0.0").touch()
    Lights("strip", HeaderFactory(kernel.dev), Clock()).close()
    assert kernel.ioctls == [(0x40046B04, struct.pack("I", 1_000_000))]
    dark = "e5000000"
    frames = [f"00000000{first}{dark * 40}{'00' * 7}" for first in ("e5ffffff", dark)]
    assert (kernel.dev / "spidev0.0").read_bytes().hex() == "".join(frames)


def test_with_spi_off_the_fix_is_named_and_the_button_still_opens(kernel):
    with Lights("strip", HeaderFactory(kernel.dev), Clock()) as lights:
        assert "do_spi 0" in lights.fault
        assert not kernel.lines[17].released
