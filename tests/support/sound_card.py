"""A private PulseAudio server that stands in for a microphone and a speaker."""

import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from iris.audio.samples import HEARING_RATE, from_pcm, to_pcm

_RAW = ["--raw", "--format=s16le", f"--rate={HEARING_RATE}", "--channels=1", "--latency-msec=30"]


def eventually(condition, timeout=30):
    """Wait for a true value and return it. The timeout only keeps a broken test from hanging."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Tape:
    def __init__(self, path):
        self._path = path

    def samples(self):
        """All that the speaker has played so far, at 16 kHz."""
        pcm = self._path.read_bytes()
        return from_pcm(pcm[: len(pcm) // 2 * 2])


class VirtualCard:
    def __init__(self, folder):
        self._folder = folder
        self._server = None

    def plug(self):
        modules = [
            f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/native",
            # With no rewinds a null sink keeps 50 ms in hand, like a real card, and not 2 s.
            "module-null-sink sink_name=table rate=48000 norewinds=1",
            "module-null-sink sink_name=speaker rate=48000 norewinds=1",
        ]
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            stderr=subprocess.DEVNULL,
        )
        eventually(lambda: "speaker" in _pactl("list", "short", "sinks"))

    def unplug(self):
        self._server.kill()
        self._server.wait()

    def stall(self):
        self._server.send_signal(signal.SIGSTOP)

    def resume(self):
        self._server.send_signal(signal.SIGCONT)

    def echo(self):
        """From here on the microphone hears the speaker."""
        route = ["source=speaker.monitor", "sink=table", "latency_msec=100", "adjust_time=0"]
        assert _pactl("load-module", "module-loopback", *route)

    def say(self, samples):
        """Play 16 kHz samples to the microphone, and return when they are over."""
        subprocess.run(["paplay", "--device=table", *_RAW], input=to_pcm(samples), check=True)

    @contextmanager
    def recording(self):
        path = self._folder / "speaker.raw"
        with path.open("wb") as file:
            recorder = subprocess.Popen(["parec", "--device=speaker.monitor", *_RAW], stdout=file)
        try:
            eventually(lambda: path.stat().st_size)
            yield Tape(path)
        finally:
            recorder.terminate()
            recorder.wait()


def _pactl(*args):
    return subprocess.run(["pactl", *args], capture_output=True, text=True).stdout


@pytest.fixture
def sound_card(monkeypatch):
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory(prefix="iris-card-") as folder:
        # Hide the machine's own cards, so that no test sounds in the room.
        alsa = Path(folder, "alsa.conf")
        alsa.write_text("pcm.pulse { type pulse }\npcm.default { type pulse }\n")
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(alsa))
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/native")
        monkeypatch.setenv("PULSE_SOURCE", "table.monitor")
        monkeypatch.setenv("PULSE_SINK", "speaker")
        card = VirtualCard(Path(folder))
        card.plug()
        try:
            yield card
        finally:
            card.unplug()
