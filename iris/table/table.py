"""The loop that passes what the crew says to the conversation, and her replies back."""

from collections.abc import Callable
from dataclasses import replace

from iris.dialogue.conversation import Conversation
from iris.dialogue.reply import Ending, Line, Reply
from iris.language.utterance import Utterance, Verdict
from iris.lights.attention import Attention
from iris.lights.button import Gesture
from iris.spark.board import Board
from iris.table.seats import Crew, Moment, Mouth
from iris.table.transcript import Transcript


class Table:
    """One thread runs all of this. Displays and controls are called from it, and must not block."""

    def __init__(self, conversation: Conversation, crew: Crew, mouth: Mouth) -> None:
        self.conversation = conversation
        self.crew = crew
        self.mouth = mouth
        self.displays: list[Callable[[Table], None]] = []  # after every pass and every line
        self.controls: list[Callable[[Table], None]] = []  # once a pass
        self.transcript = Transcript()
        self.board: Board | None = None  # as far as she has announced it
        self._unspoken = 0  # lines that have yet to begin
        self.ending: Ending | None = None

    @property
    def attention(self) -> Attention:
        attention = self.crew.attention(self.mouth.busy)
        paused = self.conversation.paused and attention is Attention.LISTENING
        return Attention.PAUSED if paused else attention

    def run(self) -> None:
        """Play until the input ends or the crew tells her to stop."""
        self.deliver(self.conversation.open())
        while not self.ending:
            self._follow(to_the_end=self.crew.patient)
            if (utterances := self.crew.listen(self._moment())) is None:
                break
            for utterance in utterances:
                self.hear(utterance)
            for control in self.controls:
                control(self)
        self._follow(to_the_end=True)

    def hear(self, utterance: Utterance) -> None:
        if utterance.verdict is Verdict.IGNORE or self.ending:
            return
        reply = self.conversation.hear(utterance)
        # While paused she takes almost nothing as addressed to her, and so keeps none of it.
        if utterance.text and reply != Reply():
            self.transcript.crew_said(utterance.text)
        self.deliver(reply)

    def press(self, *gestures: Gesture) -> None:
        """The button, on a rig or on the panel."""
        if Gesture.INTERRUPT in gestures:
            self._cut_off()
        heard = [utterance for gesture in gestures for utterance in self.crew.press(gesture)]
        # A long press that carried a callout was only a slow talker.
        if Gesture.SHUT_DOWN in gestures and all(u.verdict is not Verdict.ACCEPT for u in heard):
            self.deliver(self.conversation.shut_down())
        for utterance in heard:
            self.hear(utterance)

    def deliver(self, reply: Reply) -> None:
        if reply.interrupts:
            self._cut_off()
        preferences = self.conversation.preferences
        self.mouth.adjust(preferences.volume, preferences.pace)
        self._unspoken += len(reply.lines)
        self.mouth.say(reply.lines)
        self.mouth.prepare(map(Line, self.conversation.ahead))
        self.ending = self.ending or reply.ending

    def _moment(self) -> Moment:
        expectation = self.conversation.expectation
        if self._unspoken:
            # A bare "yes" cannot answer a question that she has yet to ask.
            expectation = replace(expectation, answers=frozenset())
        last_said = self.transcript.her_last
        return Moment(self.conversation.grammar, expectation, self.mouth.busy, last_said)

    def _cut_off(self) -> None:
        # What she never got to say is still true, so the transcript and the lights catch up.
        for line in self.mouth.stop():
            self._begin(line)

    def _follow(self, to_the_end: bool) -> None:
        """Keep the displays in step with what can be heard."""
        while True:
            finished = not self.mouth.busy
            for line in self.mouth.poll():
                self._begin(line)
            if not self._unspoken:
                self.board = self.conversation.board
            self._show()
            if finished or not to_the_end or self.mouth.problem:
                return
            self.mouth.wait(0.05)

    def _begin(self, line: Line) -> None:
        self._unspoken -= 1
        self.board = line.board or self.board
        if line.text:
            self.transcript.she_said(line.text, line.caller)
        self._show()

    def _show(self) -> None:
        for display in self.displays:
            display(self)
