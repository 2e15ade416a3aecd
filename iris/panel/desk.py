"""The panel's only contact with the table: errands go in by a queue, and snapshots come out."""

import queue
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from enum import StrEnum, auto

from iris.dialogue.floor import RESUME
from iris.dialogue.reply import Line, Reply
from iris.dialogue.riders.game import SparkRiders
from iris.language.utterance import Callout, Utterance
from iris.lights.button import Gesture
from iris.panel.snapshot import Prompt, Snapshot, Status
from iris.table.keyboard import Keyboard
from iris.table.table import Table
from iris.table.transcript import Remark

MAX_ERRANDS = 16
MAX_BACKLOG = 3  # replies to taps that may wait to be spoken
HOLD_SECONDS = 3.0  # a phone renews its hold, so one that vanishes lets go of the microphone
REMEMBERED_TAPS = 256


class Outcome(StrEnum):
    DONE = auto()
    REPEATED = auto()  # a retry, or two people with one thought
    OVERTAKEN = auto()  # someone else spoke first, which may have changed its meaning
    PAUSED = auto()


type Errand = Callable[[], Outcome]


class Desk:
    """The server may use `send`, `notice` and `snapshot`. The rest runs on the table's thread."""

    def __init__(self, table: Table, spark: SparkRiders) -> None:
        self._table, self._spark = table, spark
        self._errands: queue.Queue[tuple[Errand, Future[Outcome]]] = queue.Queue(MAX_ERRANDS)
        self._notices: dict[str, str] = {}
        self._taken: dict[tuple[Callout, ...], int] = {}  # to its number in the transcript
        self._backlog = 0
        self._held_until: float | None = None
        self.snapshot: Snapshot | None = None
        table.controls.append(self._control)
        table.displays.append(self._display)

    def send(self, errand: Errand) -> Future[Outcome]:
        """Raises queue.Full, and never waits."""
        outcome: Future[Outcome] = Future()
        self._errands.put_nowait((errand, outcome))
        return outcome

    def notice(self, topic: str, text: str) -> None:
        """For her to say once she has nothing else to say. It replaces any on the same topic."""
        self._notices[topic] = text

    def tap(self, utterance: Utterance, seen: int) -> Outcome:
        """`seen` is the number of the last remark that the phone had shown."""
        table, callouts = self._table, utterance.callouts
        if self._taken.get(callouts, 0) > seen:
            return Outcome.REPEATED
        # "Yes" and "undo" take their meaning from the moment. "Deck, two hits" does not.
        spoken_since = any(remark.by_crew for remark in table.transcript.since(seen))
        if spoken_since and not all(callout.slots for callout in callouts):
            return Outcome.OVERTAKEN
        if table.conversation.paused and RESUME not in callouts:
            return Outcome.PAUSED
        if self._backlog >= MAX_BACKLOG:
            self.hush()
        self._backlog += 1
        self._remember(callouts)
        table.hear(replace(utterance, text=utterance.text or self._words_for(callouts[0])))
        if table.mouth.problem:
            self.hush()  # or the transcript would wait for the speaker
        return Outcome.DONE

    def hush(self) -> Outcome:
        self._backlog = 0
        self._table.press(Gesture.INTERRUPT)
        return Outcome.DONE

    def hold(self) -> Outcome:
        if self._held_until is None:
            self._table.press(Gesture.INTERRUPT, Gesture.TALK)
        self._held_until = time.monotonic() + HOLD_SECONDS
        return Outcome.DONE

    def release(self) -> Outcome:
        if self._held_until is not None:
            self._held_until = None
            self._table.press(Gesture.OVER)
        return Outcome.DONE

    def prefer(self, choices: dict[str, str | None]) -> Outcome:
        self._table.deliver(self._table.conversation.prefer(**choices))
        return Outcome.DONE

    def _remember(self, callouts: tuple[Callout, ...]) -> None:
        self._taken.pop(callouts, None)
        self._taken[callouts] = self._table.transcript.count + 1
        if len(self._taken) > REMEMBERED_TAPS:
            del self._taken[next(iter(self._taken))]

    def _words_for(self, callout: Callout) -> str:
        question = self.snapshot.prompt.question if self.snapshot else None
        labels = {answer.callout: answer.label for answer in question.answers} if question else {}
        return labels.get(callout) or self._table.conversation.describe(callout)

    def _control(self, table: Table) -> None:
        """One errand a pass, so that the microphone always gets its turn."""
        if self._held_until is not None and time.monotonic() > self._held_until:
            self.release()
        if not table.mouth.busy:
            self._backlog = 0
            if self._notices and self._held_until is None:
                table.deliver(Reply((Line(self._notices.pop(min(self._notices))),)))
        if not self._errands.empty():
            errand, outcome = self._errands.get_nowait()
            if outcome.set_running_or_notify_cancel():
                outcome.set_result(errand())

    def _display(self, table: Table) -> None:
        problem = table.crew.problem or table.mouth.problem
        status = Status(table.attention, not isinstance(table.crew, Keyboard), problem)
        preferences = table.conversation.preferences
        self.snapshot = Snapshot(status, table.board, self._remarks(), preferences, self._prompt())

    def _remarks(self) -> tuple[Remark, ...]:
        shown = self.snapshot.transcript if self.snapshot else ()
        if shown and shown[-1].number == self._table.transcript.count:
            return shown
        return tuple(self._table.transcript.since(0))

    def _prompt(self) -> Prompt:
        """Wording a question is too much for every pass. Each reply brings a new expectation."""
        conversation = self._table.conversation
        expectation = conversation.expectation
        if self.snapshot and self.snapshot.prompt.expectation is expectation:
            return self.snapshot.prompt
        missions = self._spark.missions
        return Prompt(conversation.question, missions, conversation.grammar, expectation)
