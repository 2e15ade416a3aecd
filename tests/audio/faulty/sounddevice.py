"""Stands in for sounddevice in the PortAudio process, with the faults that real devices have.

The folder in FAULTY_CARD holds devices.json, which a test may change at any time, and a
recording of each speaker. Every microphone hears a 440 Hz tone.
"""

import atexit
import json
import math
import os
import threading
import time
from array import array
from pathlib import Path
from types import SimpleNamespace

FOLDER = Path(os.environ["FAULTY_CARD"])


def _plugged():
    return json.loads((FOLDER / "devices.json").read_text())


_DEVICES = _plugged()  # like PortAudio's, this list never changes
default = SimpleNamespace(device=(-1, 0))
atexit.register(threading.Event().wait)  # closing hangs


class PortAudioError(Exception):
    pass


def query_devices():
    if any(device.get("fault") == "hangs" for device in _DEVICES):
        threading.Event().wait()
    return [
        {
            "name": f"{device['name']} (hw:{index},0)",
            "max_input_channels": device["inputs"],
            "max_output_channels": device["outputs"],
            "default_samplerate": 22_050.0,  # which none of them really takes
        }
        for index, device in enumerate(_DEVICES)
    ]


class _Stream:
    def __init__(self, device, samplerate, channels, blocksize, callback, **_):
        self.device = _DEVICES[device]
        if samplerate != self.device["rate"] or channels != self.device[self.side]:
            raise PortAudioError("Invalid sample rate")
        self.rate, self.channels, self.frames = samplerate, channels, blocksize
        self.callback = callback
        self.latency = self.device.get("latency", 0.01)

    def start(self):
        threading.Thread(target=self._run, daemon=True).start()

    def close(self):
        threading.Event().wait()

    def _run(self):
        self.position = 0
        while True:
            now = [each for each in _plugged() if each["name"] == self.device["name"]]
            fault = now[0].get("fault") if now else "stalls"
            if fault == "aborts":
                os._exit(134)
            if fault == "stalls" or (fault == "goes deaf" and self.side == "inputs"):
                return
            self.pass_buffer()
            self.position += self.frames
            time.sleep(self.frames / self.rate)


class RawInputStream(_Stream):
    side = "inputs"

    def pass_buffer(self):
        places = range(self.position, self.position + self.frames)
        tone = (round(8000 * math.sin(2 * math.pi * 440 * place / self.rate)) for place in places)
        frames = array("h", (value for value in tone for _ in range(self.channels)))
        overflow = self.device.get("fault") == "overflows"
        self.callback(frames.tobytes(), self.frames, None, SimpleNamespace(input_overflow=overflow))


class RawOutputStream(_Stream):
    side = "outputs"
    awake_for = 0.0

    def pass_buffer(self):
        buffer = bytearray(2 * self.frames * self.channels)
        untimed = SimpleNamespace(outputBufferDacTime=0, currentTime=0)
        self.callback(buffer, self.frames, untimed, None)
        # It dozes off in digital silence, and loses whatever comes while it wakes.
        self.awake_for = self.awake_for + self.frames / self.rate if any(buffer) else 0
        if self.awake_for > self.device.get("wakes_in", 0):
            with (FOLDER / f"{self.device['name']}.raw").open("ab") as recording:
                recording.write(array("h", buffer)[:: self.channels])
