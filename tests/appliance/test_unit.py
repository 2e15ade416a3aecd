import re
import shlex
import subprocess
import sys

import pytest

from iris import paths
from iris.appliance.service import Service

FOLDER = paths.HARDWARE.parent / "systemd"
UNIT = (FOLDER / "iris.service").read_text()


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


def setting(name):
    return " ".join(re.findall(rf"^{name}=(.*)", UNIT, re.MULTILINE))


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    # It insists that the program exists.
    (tmp_path / "iris.service").write_text(UNIT.replace("/opt/iris/current", sys.prefix))
    result = run("systemd-analyze", "verify", tmp_path / "iris.service")
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


def test_systemd_rates_its_exposure_at_four_or_less():
    result = run("systemd-analyze", "security", "--offline=true", FOLDER / "iris.service")
    assert float(re.search(r"level for iris.service: ([\d.]+)", result.stdout)[1]) <= 4.0


def test_no_hardening_that_breaks_sound_or_pins_and_no_wait_for_a_network():
    for harmful in ("PrivateDevices", "MemoryDenyWriteExecute", "ProcSubset", "PrivateUsers"):
        assert not setting(harmful)
    assert setting("DeviceAllow").split()[::2] == ["char-alsa", "char-gpiochip", "char-spi"]
    assert "network" not in setting("(?:After|Wants|Requires)")


def test_her_folders_are_the_ones_that_the_unit_lets_her_write(monkeypatch):
    for name, value in re.findall(r"^(\w+)=(.*)", (FOLDER / "iris.env").read_text(), re.MULTILINE):
        monkeypatch.setenv(name, value)
    assert str(paths.state_dir()) == f"/var/lib/{setting('StateDirectory')}"
    assert str(paths.cache_dir()) == f"/var/cache/{setting('CacheDirectory')}"
    assert f"IRIS_APPLIANCE=/run/{setting('RuntimeDirectory')}" in setting("Environment").split()


def test_the_unit_powers_off_once_and_only_when_she_has_asked(systemd):
    *shell, script = shlex.split(setting("ExecStopPost").removeprefix("+"))
    assert script.count("systemctl") == 1
    harmless = script.replace("/run/iris", str(systemd.runtime)).replace("systemctl", "echo")
    said = [run(*shell, harmless).stdout]
    Service().power_off()
    said += [run(*shell, harmless).stdout, run(*shell, harmless).stdout]
    assert said == ["", "--no-block poweroff\n", ""]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--rig", ""], "--rig needs a rig's name"),
        (["--rig", 'my "rig"'], "--rig needs a rig's name"),
        (["--python", "no-such-python"], "--python needs the path"),
        (["--lights", "strip"], "There is no option --lights"),
    ],
)
def test_the_installer_refuses_bad_options_before_it_does_anything(arguments, message):
    # The closing --help keeps a regression from installing anything on this machine.
    result = run(FOLDER / "install", *arguments, "--help")
    assert result.returncode == 1
    assert message in result.stderr
