"""Giving memory back while the table is quiet, so that it does not pile up over a long day."""

import ctypes
import gc
import math

LULL = 20.0  # seconds


class Tidier:
    def __init__(self) -> None:
        self._last_busy = math.inf

    def note(self, busy: bool, now: float) -> None:
        if busy:
            self._last_busy = now
        elif now - self._last_busy > LULL:
            self._last_busy = math.inf
            gc.collect()  # a grammar is full of cycles, so the last one lingers
            ctypes.CDLL(None).malloc_trim(0)  # or libc keeps what the longest clip needed
