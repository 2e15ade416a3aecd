import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from iris import paths
from iris.appliance import faults
from iris.appliance.faults import Fault, diagnose, report
from iris.appliance.service import Service
from iris.cli.channels import Channels
from iris.cli.wiring import switched_on
from iris.errors import FileError, Finding, ModelError
from iris.lights.glow import BEAT
from iris.lights.lights import Lights
from iris.settings import settings_path
from tests.support.command import IRIS
from tests.support.rig import Clock, Pins
from tests.support.sound_card import eventually, sound_card  # noqa: F401

SLIP = FileError(Finding(Path("/etc/iris/settings.toml"), 3, "unknown key", "Remove it."))


@pytest.mark.parametrize(
    ("error", "blinks", "words"),
    [
        (ModelError("gone"), 4, "Run the installer again."),
        (SLIP, 5, "Look at settings, line 3."),
        (KeyError("bug"), 6, "The doctor command will tell you why."),
    ],
)
def test_each_fault_has_its_count_and_its_words(systemd, monkeypatch, error, blinks, words):
    assert diagnose(error)[1].endswith(words)
    monkeypatch.setattr(faults, "RETRY_SECONDS", 0)
    service, pins, clock = Service(), Pins(), Clock()
    service.is_news(f"fault-{blinks}")  # so it is not spoken again
    with Lights("leds", pins, clock) as lights:
        report(error, lights, service)
        for _ in range(4 * blinks + 7):
            clock.now += BEAT
            lights.repaint()
    assert pins.history(5) == [0, *[1, 0] * blinks]
    assert systemd.told() == [f"STATUS={error}"]


def test_broken_settings_are_blinked_on_the_rig_of_the_last_start(systemd, monkeypatch):
    monkeypatch.setattr(faults, "RETRY_SECONDS", 0)
    monkeypatch.setattr("iris.lights.lights._header", lambda: pins)
    Service().is_news(f"fault-{Fault.FILE}")
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text('rig = "leds"')
    pins = Pins()
    with switched_on(Channels()):
        pass
    settings_path().write_text('rig = "leds')
    pins = Pins()
    with pytest.raises(FileError), switched_on(Channels()):
        pass
    assert pins.history(5) == [0, 1, 0]


def test_a_fault_in_play_is_not_dwelt_on(systemd):
    service = Service()
    service.ready()
    report(KeyError("bug"), Lights(None), service)
    assert systemd.told() == ["READY=1\nSTATUS=Listening"]


def test_the_manual_lists_every_code():
    manual = (paths.HARDWARE.parent / "docs" / "raspberry-pi.md").read_text()
    for fault in set(Fault) - {Fault.LIGHTS}:
        assert f"| {fault} | " in manual


@contextmanager
def service_running():
    nothing = subprocess.DEVNULL
    with subprocess.Popen([*IRIS, "play"], stdin=nothing, stdout=nothing) as iris:
        del os.environ["NOTIFY_SOCKET"]  # or PulseAudio would report that it is ready too
        try:
            yield iris
        finally:
            iris.kill()


def test_broken_settings_are_spoken_and_mending_them_ends_the_wait(sound_card, systemd):  # noqa: F811
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text("voise = 1")
    with sound_card.recording() as tape, service_running() as iris:
        assert "unknown key 'voise'" in systemd.next()
        eventually(lambda: (abs(tape.samples()) > 0.05).sum() > 16_000)
        assert iris.poll() is None
        settings_path().write_text("")
        assert iris.wait(60) == 1
    assert systemd.told() == []


def test_she_feeds_the_watchdog_only_while_there_is_a_microphone(sound_card, systemd, monkeypatch):  # noqa: F811
    def until(start):
        eventually(lambda: systemd.next().startswith(start))

    monkeypatch.setenv("WATCHDOG_USEC", "400000")
    sound_card.unplug()
    with service_running() as iris:
        assert systemd.next().startswith("STATUS=No microphone")
        sound_card.plug()
        until("READY=1")
        until("WATCHDOG=1")
        sound_card.unplug()
        until("STATUS=")
        with pytest.raises(subprocess.TimeoutExpired):
            iris.wait(1)
        assert all(message.startswith("STATUS=") for message in systemd.told())
        iris.terminate()
        assert iris.wait(60) == 0
    assert not (systemd.runtime / "power-off").exists()
