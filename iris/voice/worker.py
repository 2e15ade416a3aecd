"""Keeps one synthesizer's process alive."""

import threading
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

from iris.audio.child import Child
from iris.errors import ModelError

ATTEMPTS = 2
BUILTIN_SECONDS = 4.0
PIPER_SECONDS = 25.0  # a Pi may have to load the model from its SD card first


class Lane(IntEnum):
    URGENT = 0
    BACKGROUND = 1


class Worker:
    """Runs Piper with the given model, or else pyttsx3. Starts when it is first needed."""

    def __init__(self, model: Path | None = None) -> None:
        self._model = model
        self._child: Child | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._lanes = {lane: threading.Lock() for lane in Lane}

    def render(self, text: str, accent: str, pace: float, lane: Lane) -> bytes:
        timeout = PIPER_SECONDS if self._model else BUILTIN_SECONDS
        with self._lanes[lane]:
            for _ in range(ATTEMPTS):
                child = self.start()
                link = child.links[lane]
                with suppress(EOFError, OSError):
                    link.send((text, accent, pace))
                    if child.answers(link, timeout):
                        answer: bytes | str = link.recv()
                        if isinstance(answer, str):
                            raise ModelError(answer)
                        return answer
                self._discard(child)
        raise ModelError("it keeps stopping")

    def start(self) -> Child:
        with self._lock:
            if self._closed:
                raise ModelError("it was closed")
            if self._child is None:
                self._child = Child("iris.voice.synthesizers", len(Lane))
                with suppress(OSError):
                    self._child.links[Lane.URGENT].send(self._model)
            return self._child

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if child := self._child:
            self._discard(child)

    def _discard(self, child: Child) -> None:
        with self._lock:
            if self._child is child:
                self._child = None
        child.kill()
