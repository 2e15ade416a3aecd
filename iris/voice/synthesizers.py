"""The process that turns text into samples, with pyttsx3 or with Piper.

It answers on two links: one for what she must say now, and one, at low priority, for what she
may say later. With the built-in voice it leaves out numpy to stay small.
"""

import ctypes
import json
import os
import tempfile
import threading
import wave
from pathlib import Path
from typing import Protocol

from iris.audio.child import Link, parent_links

WORDS_PER_MINUTE = 155
BACKGROUND_NICENESS = 10


class Synthesizer(Protocol):
    def render(self, text: str, accent: str, pace: float) -> bytes | str:
        """16-bit mono at 22,050 Hz, or the reason why there is none."""


class Espeak:
    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init("espeak")
        self._libc = ctypes.CDLL(None)
        self._lock = threading.Lock()
        # pyttsx3 renders only to a file. This one is in memory, to spare the SD card.
        self._file = tempfile.TemporaryFile(dir="/dev/shm")  # noqa: SIM115

    def render(self, text: str, accent: str, pace: float) -> bytes:
        path = f"/proc/self/fd/{self._file.fileno()}"
        with self._lock:
            self._file.truncate(0)
            self._engine.setProperty("voice", accent)
            self._engine.setProperty("rate", round(WORDS_PER_MINUTE * pace))
            self._engine.save_to_file(text, path)
            # espeak-ng seeds its breath noise from the clock, and a demonstration should repeat.
            self._libc.srand(1)
            # The first runAndWait can return before the file is written. This loop waits for it.
            self._engine.startLoop()
            self._engine.endLoop()
            with wave.open(path) as speech:
                return bytes(speech.readframes(speech.getnframes()))


class Piper:
    def __init__(self, model: Path) -> None:
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        # PiperVoice.load would take every core from the recognizer.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        onnxruntime.set_seed(0)
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._voice = PiperVoice(session, config)

    def render(self, text: str, accent: str, pace: float) -> bytes:
        from piper import SynthesisConfig

        # Less noise than the voice's default makes short sentences come out clearly every time.
        config = SynthesisConfig(length_scale=1 / pace, noise_scale=0.4, noise_w_scale=0.3)
        return b"".join(chunk.audio_int16_bytes for chunk in self._voice.synthesize(text, config))


class Broken:
    """Stands in for a synthesizer that would not load."""

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def render(self, text: str, accent: str, pace: float) -> str:
        return self._reason


def _answer(link: Link, synthesizer: Synthesizer, niceness: int) -> None:
    try:
        os.nice(niceness)  # on Linux, of this thread alone
        while True:
            link.send(synthesizer.render(*link.recv()))
    finally:
        os._exit(0)  # IRIS has gone, or will start another


def _serve(urgent: Link, background: Link) -> None:
    model: Path | None = urgent.recv()
    try:
        synthesizer: Synthesizer = Piper(model) if model else Espeak()
    except Exception as error:
        synthesizer = Broken(str(error))
    threading.Thread(target=_answer, args=(background, synthesizer, BACKGROUND_NICENESS)).start()
    _answer(urgent, synthesizer, 0)


if __name__ == "__main__":
    _serve(*parent_links())
