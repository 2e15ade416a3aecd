import os

import pytest

from iris import paths
from iris.audio.devices import Device
from iris.doctor import devices, software
from iris.doctor.checkup import checkup
from iris.doctor.unit import Unit
from iris.models import MODELS
from iris.settings import Settings, settings_path
from tests.support.command import iris
from tests.support.sound_card import sound_card  # noqa: F401

RUNNING = {
    "LoadState": "loaded",
    "UnitFileState": "enabled",
    "StatusText": "Listening",
    "NRestarts": "0",
    "MainPID": "612",
}


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """A systemctl that only shows the properties that it is given."""

    def showing(**properties):
        program = tmp_path / "bin" / "systemctl"
        program.parent.mkdir(exist_ok=True)
        shown = "\n".join(f"{name}={value}" for name, value in properties.items())
        program.write_text(f"#!/bin/sh\ncat <<'END'\n{shown}\nEND\n")
        program.chmod(0o755)

    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    showing(LoadState="not-found", MainPID=0)
    return showing


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def faults(results):
    return {result.topic: result.text for result in results if result.health == "FAULT"}


@pytest.mark.usefixtures("sound_card", "systemctl")
def test_a_sound_machine_passes_and_nothing_is_left_on_it(home):
    result = iris("doctor")
    assert (result.returncode, result.stderr) == (0, "")
    passed = {line.split()[1] for line in result.stdout.splitlines() if line.startswith("ok")}
    assert passed >= {"settings", "missions", "saves", "recognizer", "microphone", "speaker"}
    assert passed >= {"microphones", "speakers"}
    assert list(home.glob("*/iris/**")) == []


@pytest.mark.usefixtures("sound_card", "systemctl")
def test_every_fault_is_reported_at_once_each_with_its_fix():
    settings = 'recognizer = "vosk"\nvoice = "piper"\nmicrophone = "Jabra"\nrig = "stripe"'
    write(settings_path(), settings)
    write(paths.config_dir() / "missions" / "mine.yaml", "title: [")
    write(paths.cache_dir(), "a file where the folder should be")
    found = faults(checkup())
    fixes = {
        "missions": "mine.yaml:",
        "cache": "Check that it is a folder",
        "recognizer": "iris models fetch vosk",
        "voice": "iris models fetch piper",
        "microphone": "set microphone to",
        "lights": "Did you mean 'strip'?",
    }
    assert found.keys() == fixes.keys()
    for topic, fix in fixes.items():
        assert fix in found[topic]


def test_every_device_is_listed_by_the_name_that_the_settings_take(systemctl, monkeypatch):
    systemctl(**RUNNING)
    plugged_in = [
        Device("Headphones: - (hw:0,0)", 0, 2, 44_100),
        Device("Jabra SPEAK 410: USB Audio (hw:1,0)", 1, 2, 48_000),
    ]
    monkeypatch.setattr(devices, "list_devices", lambda: plugged_in)
    assert (
        "ok    microphones Jabra SPEAK 410: USB Audio\n"
        "ok    speakers    Headphones: -\n"
        "                  Jabra SPEAK 410: USB Audio\n"
    ) in "\n".join(map(str, checkup()))


def test_broken_settings_do_not_end_the_checkup_and_a_running_service_keeps_its_devices(systemctl):
    systemctl(**RUNNING)
    write(settings_path(), "\nvoise = 1")
    results = list(checkup())
    assert list(faults(results)) == ["settings"]
    assert "settings.toml:2: unknown key 'voise'. Did you mean 'voice'?" in results[0].text
    assert str(results[-1]) == "ok    service     listening"
    assert not {"microphone", "lights"} & {result.topic for result in results}


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"MainPID": "0"}, "FAULT service     Not running. Run: sudo systemctl restart iris"),
        ({"StatusText": ""}, "note  service     Still starting."),
        ({"StatusText": "No speaker.\x1b[2J"}, "FAULT service     No speaker. [2J"),
        ({"UnitFileState": "disabled"}, "sudo systemctl enable iris"),
        ({"NRestarts": "3"}, "Restarts since boot: 3."),
    ],
)
def test_the_service_is_judged_by_what_systemd_shows(systemctl, changes, line):
    systemctl(**RUNNING | changes)
    assert line in "\n".join(map(str, Unit.ask().results()))


def test_a_machine_without_systemd_is_not_at_fault(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert [result.health for result in Unit.ask().results()] == ["ok"]


def test_closed_sound_cards_name_the_group(tmp_path):
    assert list(devices.sound_permission(tmp_path)) == []
    (tmp_path / "pcmC0D0c").symlink_to("nowhere")  # closed even to root
    assert "adduser $USER audio" in faults(devices.sound_permission(tmp_path))["permission"]


def test_a_damaged_natural_voice_is_found_by_using_it():
    for part in MODELS["piper"].parts:
        write(MODELS["piper"].folder / part, "{}")
    assert "--force" in faults(software.voice(Settings()))["voice"]
