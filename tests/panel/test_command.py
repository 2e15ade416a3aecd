"""`iris play --panel`, as an owner runs it."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import soundfile

from iris import settings
from tests.support.command import IRIS, iris
from tests.support.panel import PATIENCE, Phone
from tests.support.speech import silence

TUTORIAL = ("--mission", "tutorial", "--riders", "2")


def configure(text):
    settings.settings_path().parent.mkdir(parents=True)
    settings.settings_path().write_text(text)


@contextmanager
def playing(*options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([*IRIS, "play", *TUTORIAL, *options], text=True, **pipes) as process:
        try:
            line = process.stderr.readline()
            port = re.fullmatch(r"iris: the panel is at http://127\.0\.0\.1:(\d+)/\n", line)[1]
            yield process, Phone(int(port))
        finally:
            process.terminate()


def test_the_setting_serves_it_beside_a_keyboard_until_she_is_shut_down_from_it():
    configure("panel = true\npanel_port = 0")
    with playing("--text") as (process, phone), phone.feed() as feed:
        assert phone.tap(phone.seen(), "shut_down") == "done"
        phone.look(lambda state: "shut down?" in state["transcript"][-1]["text"])
        assert phone.tap(phone.seen(), "yes") == "done"
        assert b"Goodbye" in feed.read()
        assert process.wait(PATIENCE) == 0
        assert process.stderr.read() == ""


def test_a_tap_counts_while_she_listens_to_a_recording(tmp_path):
    configure("panel_port = 0")
    with soundfile.SoundFile(tmp_path / "quiet.flac", "w", 16_000, 1) as recording:
        for _ in range(30):
            recording.write(silence(60))
    files = ("--audio-in", tmp_path / "quiet.flac", "--audio-out", tmp_path / "her.wav")
    with playing("--panel", *files) as (_, phone):
        assert phone.tap(phone.seen(), "new_turn") == "done"
        assert phone.look(lambda state: state["board"]["turn"] == 1)


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        configure(f"panel_port = {port}")
        result = iris("play", "--text", "--panel")
    fix = f"Choose another with panel_port in {settings.settings_path()}."
    assert result.stderr == f"iris: the panel's port, {port}, is in use. {fix}\n"
    assert result.returncode == 1


def test_play_without_it_loads_no_server():
    script = "import sys, iris.cli; iris.cli.main(['play', '--text']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], input="", text=True).split()
    assert "iris.table.table" in modules
    assert not {"iris.panel", "starlette", "uvicorn"} & set(modules)
