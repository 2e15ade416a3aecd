"""The microphone and the speaker, which outlast any one connection to the sound card."""

import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import numpy as np

from iris.audio.child import Link
from iris.audio.devices import Device, Opened, Passed
from iris.audio.samples import (
    HEARING_RATE,
    NOTHING,
    VOICE_RATE,
    Resampler,
    Samples,
    from_pcm,
    resample,
    to_pcm,
)
from iris.audio.streams import Block

READ_SECONDS = 0.15
STALE_SECONDS = 4.0  # a callout older than this is better missed than obeyed
WAKE_SECONDS = 2.0  # USB speakerphones drop up to this much after they are opened
DOZE_SECONDS = 1.0  # a speaker that was silent for less is taken to be awake still


class Port:
    """Holds the latest sound that passed through a device."""

    live = True

    def __init__(self) -> None:
        self.problem: str | None = None
        self._opened: Opened | None = None
        self._resampler: Resampler | None = None
        self._waiting: list[Samples] = []
        self._gap = self._stalled = False
        self._changed = threading.Condition()

    @property
    def device(self) -> Device | None:
        opened = self._opened
        return opened.device if opened else None

    def connect(self, opened: Opened, link: Link) -> None:
        with self._changed:
            self._opened = opened
            if not self._stalled:  # a stalled device may well open, and must prove itself
                self.problem = None
            self._resampler = Resampler(opened.rate, HEARING_RATE)

    def disconnect(self, problem: str | None) -> None:
        with self._changed:
            self._stalled = self._opened is not None
            self._gap |= self._opened is not None
            self._opened = self._resampler = None
            self.problem = problem
            self._waiting.clear()

    def receive(self, passed: Passed) -> None:
        assert self._opened
        assert self._resampler
        samples = self._resampler.feed(from_pcm(passed.pcm).reshape(-1, self._opened.channels))
        with self._changed:
            self.problem = None
            self._gap |= passed.gap
            if sum(map(len, self._waiting)) > STALE_SECONDS * HEARING_RATE:
                self.discard()
            if len(samples):
                self._waiting.append(samples)
                self._changed.notify()

    def discard(self) -> None:
        """Drop whatever is waiting to be read."""
        with self._changed:
            self._waiting.clear()
            self._gap = True

    def _take(self) -> Block:
        with self._changed:
            block = Block(np.concatenate([NOTHING, *self._waiting]), self._gap)
            self._waiting, self._gap = [], False
        return block


class Microphone(Port):
    def read(self) -> Block:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting, READ_SECONDS)
            return self._take()


@dataclass
class _Clip:
    samples: Samples
    line: int
    number: int = 0  # new each time that it is sent; 0 until then


class Speaker(Port):
    def __init__(self) -> None:
        super().__init__()
        self.begun = 0
        self._link: Link | None = None
        self._clips: deque[_Clip] = deque()
        self._numbers = count(1)
        self._in_flight: deque[tuple[float, Passed]] = deque()
        self._awake_at = self._last_buffer_at = -np.inf
        self._last_device: Device | None = None
        # Apart from the lock on state: a send can block until the child is killed.
        self._sending = threading.Lock()

    @property
    def idle(self) -> bool:
        return not self._clips

    def play(self, samples: Samples, line: int = 0) -> None:
        with self._changed:
            self._clips.append(_Clip(samples, line))
        with self._sending:
            self._send_waiting()

    def stop(self) -> None:
        with self._sending:
            with self._changed:
                self._clips.clear()
            self._send(self._link, None)

    def sounded(self) -> Samples:
        return self._take().samples

    def connect(self, opened: Opened, link: Link) -> None:
        with self._changed:
            super().connect(opened, link)
            now = time.monotonic()
            if opened.device != self._last_device or now - self._last_buffer_at > DOZE_SECONDS:
                self._awake_at = now + WAKE_SECONDS
            self._link, self._last_device = link, opened.device

    def disconnect(self, problem: str | None) -> None:
        with self._changed:
            super().disconnect(problem)
            self._link = None
            self._in_flight.clear()
            for clip in self._clips:
                clip.number = 0

    def receive(self, passed: Passed) -> None:
        super().receive(passed)
        now = self._last_buffer_at = time.monotonic()
        with self._changed:
            self._in_flight.append((now + passed.latency, passed))
            while self._in_flight and self._in_flight[0][0] <= now:
                self._note_sounded(self._in_flight.popleft()[1])
        if self._sending.acquire(blocking=False):
            try:
                self._send_waiting()
            finally:
                self._sending.release()

    def _note_sounded(self, passed: Passed) -> None:
        started = (clip.line for clip in self._clips if 0 < clip.number <= passed.started)
        self.begun = max([self.begun, *started])
        # Keep every clip of an unfinished line, in case it has to be said again.
        unfinished = (clip for clip in self._clips if not 0 < clip.number <= passed.finished)
        line = next((clip.line for clip in unfinished), None)
        while self._clips and self._clips[0].line != line:
            self._clips.popleft()

    def _send_waiting(self) -> None:
        with self._changed:
            link, opened = self._link, self._opened
            if not opened or time.monotonic() < self._awake_at:
                return
            waiting = [clip for clip in self._clips if not clip.number]
            for clip in waiting:
                clip.number = next(self._numbers)
        for clip in waiting:
            frames = resample(clip.samples, VOICE_RATE, opened.rate).repeat(opened.channels)
            self._send(link, (clip.number, to_pcm(frames)))

    @staticmethod
    def _send(link: Link | None, message: tuple[int, bytes] | None) -> None:
        if link:
            with suppress(OSError):  # the card's thread sees the same fault, and mends it
                link.send(message)
