"""What `iris play` itself costs, with all of its processes, on a virtual sound card."""

import inspect
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import numpy as np
import pytest

from bench.corpus.mixing import length_of
from bench.corpus.scenes import REMIX_SECONDS
from bench.corpus.split import chance
from bench.measures.stamina import QUIET_LEVEL, own_row
from bench.processes import cpu_seconds, megabytes
from bench.results import Engine, Figure, Outcome, Row
from bench.run import Run
from iris.audio.samples import Samples
from iris.errors import IrisError
from iris.hearing.recognizers.moonshine.network import DECODER, ear_in, model_folder
from tests.support.sound_card import VirtualCard, sound_card

STARTS = 21
QUIET_SECONDS = 20
AUDIBLE = 0.05
PATIENCE = 60  # seconds
LOAD_MODEL = """
import sys, onnxruntime
sessions = [onnxruntime.InferenceSession(path) for path in sys.argv[1:]]
print(flush=True)
"""


def startup(run: Run) -> Outcome:
    """From process start to listening, against loading the model alone."""
    ours, alone = [], []
    with _card():
        # One more than is counted, since the first start has to read the disk.
        for _ in range(run.count(STARTS) + 1):
            began = time.perf_counter()
            with _playing():
                ours.append(time.perf_counter() - began)
            alone.append(_model_alone())
    times = {
        "Start to listening": ours[1:],
        "Importing onnxruntime and loading the model": alone[1:],
    }
    rows = [
        Row(label=label, unit="s", figures={Engine.IRIS: Figure(value=median(s), cases=len(s))})
        for label, s in times.items()
    ]
    ratio = median(ours[1:]) / median(alone[1:])
    return Outcome(rows=[*rows, own_row("Start against the model alone", ratio, "x", at_most=1.5)])


def load(run: Run) -> Outcome:
    """CPU and memory in a quiet room and under constant talk."""
    hiss = chance("quiet").normal(0, QUIET_LEVEL, length_of(run.count(QUIET_SECONDS)))
    talk = run.corpus.remix(1)[0].sound()[: length_of(run.count(REMIX_SECONDS))]
    with _card() as card, _playing() as pid:
        _wait_until_she_has_spoken(card)
        quiet, talking = (_cpu(pid, card, sound) for sound in (hiss.astype(np.float32), talk))
        for scene in run.corpus.callouts(24)[:2]:
            card.say(scene.sound())
        peak = megabytes(pid, "VmHWM")
    return Outcome(
        rows=[
            own_row("CPU in a quiet room", quiet, "%", at_most=3),
            own_row("CPU under constant talk", talking, "%", at_most=10),
            own_row("Peak memory, built-in voice, all processes", peak, "MB", at_most=300),
        ]
    )


@contextmanager
def _card() -> Iterator[VirtualCard]:
    with pytest.MonkeyPatch.context() as patch:
        yield from inspect.unwrap(sound_card)(patch)


@contextmanager
def _playing() -> Iterator[int]:
    """A new IRIS with default settings. Entered once she tells systemd that she is listening."""
    systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    with systemd, tempfile.TemporaryDirectory() as home:
        notify = f"{home}/notify"
        systemd.bind(notify)
        systemd.settimeout(PATIENCE)
        own = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE", "DATA", "CACHE")}
        with subprocess.Popen(
            [sys.executable, "-m", "iris", "play"],
            # Python keeps her bytecode, as it does for a user.
            env=os.environ | own | {"NOTIFY_SOCKET": notify, "PYTHONDONTWRITEBYTECODE": ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        ) as iris:
            try:
                while b"READY=1" not in systemd.recv(4096):
                    pass
                yield iris.pid
            finally:
                iris.terminate()


def _model_alone() -> float:
    files = [ear_in(None), model_folder(None) / DECODER]
    command, began = [sys.executable, "-c", LOAD_MODEL, *files], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as loader:
        assert loader.stdout
        loader.stdout.readline()
        return time.perf_counter() - began


def _wait_until_she_has_spoken(card: VirtualCard) -> None:
    with card.recording() as tape:
        for _ in range(PATIENCE):
            time.sleep(1)
            level = np.abs(tape.samples())
            if level.max(initial=0) > AUDIBLE > level[-length_of(4) :].max(initial=0):
                return
    raise IrisError("She never finished her greeting on the virtual sound card.")


def _cpu(pid: int, card: VirtualCard, sound: Samples) -> float:
    used, began = cpu_seconds(pid), time.perf_counter()
    card.say(sound)
    return 100 * (cpu_seconds(pid) - used) / (time.perf_counter() - began)
