"""Typed lines in place of speech. The same rules decide what is addressed to her."""

import os
import queue
import threading
from collections.abc import Sequence

from iris.language.parser import parser_of
from iris.language.utterance import Utterance, Verdict
from iris.lights.attention import Attention
from iris.lights.button import Gesture
from iris.table.seats import Moment

WAIT_SECONDS = 0.02  # then the panel and the button get their turn


class Keyboard:
    flowing = False
    problem = None

    def __init__(self, descriptor: int) -> None:
        self.patient = not os.isatty(descriptor)
        self.ignored = 0  # lines that she took as table talk
        self._typed: queue.Queue[str | None] = queue.Queue(maxsize=100)
        threading.Thread(target=self._read, args=(descriptor,), daemon=True).start()

    def attention(self, speaking: bool) -> Attention:
        return Attention.SPEAKING if speaking else Attention.LISTENING

    def listen(self, moment: Moment) -> Sequence[Utterance] | None:
        try:
            line = self._typed.get(timeout=WAIT_SECONDS)
        except queue.Empty:
            return ()
        if line is None:
            return None
        utterance = parser_of(moment.grammar).parse(line, moment.expectation)
        self.ignored += utterance.verdict is Verdict.IGNORE
        return (utterance,)

    def press(self, gesture: Gesture) -> Sequence[Utterance]:
        return ()

    def _read(self, descriptor: int) -> None:
        try:
            with open(descriptor, encoding="utf-8-sig", errors="replace", closefd=False) as lines:
                for line in lines:
                    self._typed.put(line)
        finally:
            self._typed.put(None)
