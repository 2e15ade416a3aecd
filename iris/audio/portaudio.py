"""The process that holds the sound card.

PortAudio lists devices only as it starts, and can hang or abort when one is unplugged. A process
of its own is cured of both by being replaced, and its callbacks never wait for the recognizer.
It leaves out numpy to stay small.
"""

import os
import random
import threading
from array import array
from collections import deque
from queue import Full, Queue
from types import ModuleType
from typing import Any

from iris.audio.child import Link, parent_links
from iris.audio.devices import Device, Missing, Opened, Passed, Role, choose, without_number

BUFFER_SECONDS = 0.032
LATENCY_SECONDS = 0.064  # two buffers, so that one late callback is not heard
OUTBOX_BUFFERS = 200
# Waking IRIS costs more than the audio does, so in a lull the buffers go in bundles.
LULL_BUFFERS = 100
BUNDLES = {Role.MICROPHONE: 3, Role.SPEAKER: 12}
USUAL_RATES = (48_000, 44_100, 16_000, 32_000, 8_000)


class Outlet:
    """Passes on the buffers of one device without ever blocking."""

    def __init__(self, outbox: Queue[Passed], bundle: int) -> None:
        self._outbox, self._bundle = outbox, bundle
        self._held: list[bytes] = []
        self._lull = 0
        self._gap = False

    def post(self, passed: Passed, quiet: bool) -> None:
        self._held.append(passed.pcm)
        self._gap |= passed.gap
        self._lull = self._lull + 1 if quiet else 0
        if self._lull > LULL_BUFFERS and len(self._held) < self._bundle:
            return
        bundle = passed._replace(pcm=b"".join(self._held), gap=self._gap)
        self._held.clear()
        try:
            self._outbox.put_nowait(bundle)
            self._gap = False
        except Full:
            self._gap = True


class Streams:
    def __init__(self, sounddevice: ModuleType) -> None:
        self._sounddevice = sounddevice
        self._open: list[Any] = []  # a stream that is collected takes its callback with it
        self._clips: deque[tuple[int, memoryview]] = deque()
        self._lock = threading.Lock()
        self._started = self._finished = 0
        self._peaks: deque[int] = deque(maxlen=LULL_BUFFERS)
        self._latency = 0.0
        self._hiss = b""
        self.outbox: Queue[Passed] = Queue(OUTBOX_BUFFERS)
        self._outlets = {role: Outlet(self.outbox, size) for role, size in BUNDLES.items()}
        self.devices = [
            Device(
                info["name"],
                info["max_input_channels"],
                info["max_output_channels"],
                round(info["default_samplerate"]),
            )
            for info in sounddevice.query_devices()
        ]

    def open(self, role: Role, name: str | None) -> Opened | Missing:
        default = self._sounddevice.default.device[role is Role.SPEAKER]
        index = choose(self.devices, role, name, default)
        if index is None:
            return Missing(role, self._absence(role, name))
        device = self.devices[index]
        most = device.channels(role)
        # Stereo first: a microphone may be wired to either side.
        for channels in dict.fromkeys((min(2, most), 1, most)):
            for rate in dict.fromkeys((device.rate, *USUAL_RATES)):
                try:
                    self._start(role, index, rate, channels)
                    return Opened(role, device, rate, channels)
                except self._sounddevice.PortAudioError as error:
                    refusal = error.args[0]
        problem = f'The {role} "{without_number(device.name)}" will not open ({refusal}).'
        return Missing(role, f"{problem} Close other programs that use it, or plug it in again.")

    def play(self, number: int, pcm: bytes) -> None:
        with self._lock:
            self._clips.append((number, memoryview(pcm)))

    def stop(self) -> None:
        with self._lock:
            self._clips.clear()

    def _absence(self, role: Role, name: str | None) -> str:
        others = [f'"{without_number(each.name)}"' for each in self.devices if each.channels(role)]
        if not others:
            return f"No {role} was found. Plug one in."
        return f'No {role} is called "{name}". Plug it in, or set {role} to {" or ".join(others)}.'

    def _start(self, role: Role, index: int, rate: int, channels: int) -> None:
        if role is Role.MICROPHONE:
            kind, callback = self._sounddevice.RawInputStream, self._capture
        else:
            kind, callback = self._sounddevice.RawOutputStream, self._fill
            # Some speakers doze off in digital silence, and lose the next word. This is -84 dB.
            self._hiss = array("h", random.choices(range(-3, 4), k=rate * channels // 4)).tobytes()
        stream = kind(
            device=index,
            samplerate=rate,
            channels=channels,
            dtype="int16",
            blocksize=round(rate * BUFFER_SECONDS),
            latency=LATENCY_SECONDS,
            callback=callback,
        )
        self._open.append(stream)
        if role is Role.SPEAKER:
            self._latency = stream.latency
        stream.start()

    def _capture(self, buffer: Any, _frames: int, _time: Any, status: Any, /) -> None:
        pcm = bytes(buffer)
        # An odd stride visits every channel.
        self._peaks.append(peak := max(map(abs, memoryview(pcm).cast("h")[::23])))
        passed = Passed(Role.MICROPHONE, pcm, status.input_overflow)
        self._outlets[Role.MICROPHONE].post(passed, quiet=peak <= 3 * min(self._peaks) + 3)

    def _fill(self, buffer: Any, _frames: int, time: Any, _status: Any, /) -> None:
        pcm = self._take(len(buffer))
        hiss_from = 2 * random.randrange((len(self._hiss) - len(buffer)) // 2)
        buffer[:] = pcm + self._hiss[hiss_from : hiss_from + len(buffer) - len(pcm)]
        # Not every driver fills in these times.
        ahead = time.outputBufferDacTime - time.currentTime
        latency = ahead if time.currentTime and 0 < ahead < 5 else self._latency
        whole = pcm.ljust(len(buffer), b"\0")
        passed = Passed(Role.SPEAKER, whole, False, self._started, self._finished, latency)
        self._outlets[Role.SPEAKER].post(passed, quiet=not pcm)

    def _take(self, size: int) -> bytes:
        pcm = b""
        with self._lock:
            while self._clips and (room := size - len(pcm)):
                self._started, clip = self._clips.popleft()
                pcm += clip[:room]
                if len(clip) > room:
                    self._clips.appendleft((self._started, clip[room:]))
                else:
                    self._finished = self._started
        return pcm


def _forward(outbox: Queue[Passed], link: Link) -> None:
    while True:
        link.send(outbox.get())


def _serve(link: Link) -> None:
    """Takes the wanted names by role, sends the device list, and then plays clips until the end."""
    wanted: dict[Role, str | None] = link.recv()
    try:
        import sounddevice
    except Exception as error:  # OSError, or PortAudio's own error, which cannot be imported
        link.send(f"PortAudio will not start ({error}). Install or mend libportaudio2.")
        return
    streams = Streams(sounddevice)
    link.send(streams.devices)
    link.send([streams.open(role, name) for role, name in wanted.items()])
    threading.Thread(target=_forward, args=(streams.outbox, link), daemon=True).start()
    while True:
        if clip := link.recv():
            streams.play(*clip)
        else:
            streams.stop()


if __name__ == "__main__":
    try:
        _serve(*parent_links())
    finally:
        os._exit(0)  # an orderly exit would close the streams, which is what hangs
