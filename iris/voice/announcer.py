"""Says lines in order, and tells when each one really begins to sound."""

import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Self

import numpy as np

from iris.audio.samples import NOTHING, VOICE_RATE, Samples, silence
from iris.audio.streams import Sink
from iris.errors import ModelError
from iris.voice.cues import sound_of
from iris.voice.effects import amplified
from iris.voice.phrases import phrases_of
from iris.voice.speech import Speech
from iris.voice.voice import Voice

MAX_WAITING_LINES = 200  # reached only while there is no speaker
SPEAKER_PATIENCE_SECONDS = 5.0
_POLL_SECONDS = 0.01


@dataclass(frozen=True)
class _Job[S: Speech]:
    number: int
    speech: S
    volume: float
    pace: float


class Announcer[S: Speech]:
    """A thread of its own renders each phrase while the ones before it play."""

    def __init__(self, voice: Voice, sink: Sink) -> None:
        self._voice_problem: str | None = None
        self._voice, self._sink = voice, sink
        self._volume = self._pace = 1.0
        self._likely: list[Speech] = []
        self._numbers = count(sink.begun + 1)
        self._unreported: deque[_Job[S]] = deque()
        self._unrendered: deque[_Job[S]] = deque()
        self._fault: Exception | None = None
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._work, name="announcer", daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._closed = True
            self.stop()

    @property
    def busy(self) -> bool:
        return bool(self._unrendered) or not self._sink.idle

    @property
    def problem(self) -> str | None:
        """Why she cannot be heard, and the fix."""
        return self._sink.problem or self._voice_problem

    def say(self, lines: Iterable[S]) -> None:
        jobs = [_Job(next(self._numbers), line, self._volume, self._pace) for line in lines]
        with self._changed:
            if self._sink.problem and len(self._unreported) > MAX_WAITING_LINES:
                self._drop_all()
                self._unreported.clear()
            self._unreported += jobs
            self._unrendered += jobs
            self._changed.notify_all()

    def poll(self) -> list[S]:
        """The lines that have begun to sound since the last call."""
        if self._fault:
            raise self._fault
        begun = []
        while self._unreported and self._unreported[0].number <= self._sink.begun:
            begun.append(self._unreported.popleft().speech)
        return begun

    def stop(self) -> list[S]:
        """Cut her off. Returns every line that `poll` has not."""
        with self._changed:
            self._drop_all()
            skipped = [job.speech for job in self._unreported]
            self._unreported.clear()
        return skipped

    def wait(self, timeout: float | None = None) -> bool:
        """Whether she finished, before the time ran out or the speaker was given up on."""
        began = working = time.monotonic()
        with self._changed:
            while self.busy:
                now = time.monotonic()
                working = working if self._sink.problem else now
                late = timeout is not None and now - began > timeout
                if late or now - working > SPEAKER_PATIENCE_SECONDS:
                    return False
                self._changed.wait(_POLL_SECONDS)
        return True

    def adjust(self, volume: float = 1.0, pace: float = 1.0) -> None:
        self._volume = volume
        if pace != self._pace:
            self._pace = pace
            self.prepare(self._likely)

    def prepare(self, lines: Iterable[Speech]) -> None:
        """Render these ahead of need, likeliest first."""
        # A file never waits, and espeak-ng's samples depend on what it rendered before.
        if self._sink.live:
            self._likely = list(lines)
            phrases = (phrase for line in self._likely for phrase in phrases_of(line, self._pace))
            self._voice.prepare(phrases)

    def _drop_all(self) -> None:
        self._unrendered.clear()
        self._sink.stop()
        self._changed.notify_all()

    def _work(self) -> None:
        while job := self._next_job():
            try:
                self._perform(job)
            except Exception as error:  # for `poll` to raise, or she would just fall silent
                self._fault = error
            finally:
                with self._changed:
                    if self._is_current(job):
                        self._unrendered.popleft()
                    self._changed.notify_all()

    def _next_job(self) -> _Job[S] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._unrendered or self._closed)
            return None if self._closed else self._unrendered[0]

    def _is_current(self, job: _Job[S]) -> bool:
        return bool(self._unrendered) and self._unrendered[0] is job

    def _perform(self, job: _Job[S]) -> None:
        for samples, rest in self._sounds(job):
            with self._changed:
                if not self._is_current(job):
                    return
                self._sink.play(
                    np.concatenate([amplified(samples, job.volume), silence(rest, VOICE_RATE)]),
                    job.number,
                )

    def _sounds(self, job: _Job[S]) -> Iterator[tuple[Samples, float]]:
        """Each sound of a line, with the seconds of silence after it."""
        if job.speech.cue:
            yield sound_of(job.speech.cue), 0
        try:
            for phrase in phrases_of(job.speech, job.pace):
                yield self._voice.render(phrase), phrase.rest
                self._voice_problem = None
        except ModelError as error:
            self._voice_problem = str(error)
        # Never empty, so that even a line with nothing to say has a beginning.
        yield NOTHING, max(job.speech.pause, 0.001)
