"""The crew's speech, less her own voice, and only while she is allowed to listen."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from iris.audio.echo import Echo
from iris.audio.samples import HEARING_RATE, NOTHING, Samples
from iris.audio.streams import Sink, Source
from iris.hearing.listener import Heard, Listener
from iris.hearing.recognition import Recognizer
from iris.language.grammar import Grammar
from iris.language.utterance import NOTHING_EXPECTED, Expectation, Utterance
from iris.lights.attention import Attention
from iris.lights.button import HOLD, Gesture
from iris.table.own_voice import OwnVoice
from iris.table.seats import Moment
from iris.table.tidying import Tidier

ANSWER_SECONDS = 15.0  # after her question, a bare "yes" is table talk again
RUN_UP = int((HOLD + 0.2) * HEARING_RATE)  # people start to talk before a press becomes a hold


class Ear:
    """It keeps time by the samples that it hears, so a recording behaves like a microphone."""

    def __init__(
        self,
        source: Source,
        sink: Sink | None,
        recognizer: Recognizer,
        grammar: Grammar,
        push_to_talk: bool = False,
    ) -> None:
        self.patient = not source.live
        self.flowing = False
        self._source, self._speaker = source, sink if source.live and sink and sink.live else None
        self._echo = Echo()
        self._listener, self._grammar = Listener(recognizer, grammar), grammar
        self._push_to_talk = push_to_talk
        self._muted = self._held = self._ended = False
        self._run_up: deque[Samples] = deque()
        self._expectation = NOTHING_EXPECTED
        self._now = 0.0
        self._own_voice, self._tidier = OwnVoice(), Tidier()

    @property
    def problem(self) -> str | None:
        return self._source.problem

    def attention(self, speaking: bool) -> Attention:
        if self._muted or (self._push_to_talk and not self._held and not speaking):
            return Attention.MUTED
        return Attention.SPEAKING if speaking or self._echo.deaf else Attention.LISTENING

    def listen(self, moment: Moment) -> Sequence[Utterance] | None:
        if self._ended:
            return None
        if moment.grammar is not self._grammar:
            self._grammar = moment.grammar
            self._listener.use(moment.grammar)
        block = self._source.read()
        self._expectation = self._expected(moment)
        if block is None:
            self._ended = True
            return self._from_the_crew(self._listener.flush(self._expectation))
        self.flowing = len(block.samples) > 0
        if self._speaker:
            block = self._echo.clean(block, self._speaker.sounded())
        if block.gap:
            self._listener.reset()
        self._now += len(block.samples) / HEARING_RATE
        self._tidier.note(self._listener.busy or moment.speaking, self._now)
        return self._from_the_crew(self._feed(NOTHING if self._muted else block.samples))

    def press(self, gesture: Gesture) -> Sequence[Utterance]:
        match gesture:
            case Gesture.MUTE:
                self._muted, self._held = not self._muted, False
                self._listener.reset()
                self._run_up.clear()
            case Gesture.TALK if not self._muted and not self._held:
                self._held = True
                self._listener.reset()
                for samples in self._run_up:
                    self._listener.feed(samples, self._addressed())
            case Gesture.OVER if self._held:
                self._held = False
                return self._from_the_crew(self._listener.flush(self._addressed()))
        return ()

    def _feed(self, samples: Samples) -> list[Heard]:
        if not len(samples):
            return []
        if self._held:
            return self._listener.feed(samples, self._addressed())
        self._run_up.append(samples)
        while sum(map(len, self._run_up)) - len(self._run_up[0]) >= RUN_UP:
            self._run_up.popleft()
        return [] if self._push_to_talk else self._listener.feed(samples, self._expectation)

    def _addressed(self) -> Expectation:
        return replace(self._expectation, addressed=True)

    def _expected(self, moment: Moment) -> Expectation:
        self._own_voice.note(moment.last_said, moment.speaking or self._echo.audible, self._now)
        if self._now - self._own_voice.last_heard > ANSWER_SECONDS:
            return replace(moment.expectation, answers=frozenset())
        return moment.expectation

    def _from_the_crew(self, heard: list[Heard]) -> list[Utterance]:
        # The listener's clock stands still while she is muted.
        lag = self._now - self._listener.seconds
        return [
            each.utterance
            for each in heard
            if not (self._speaker and self._own_voice.said(each.utterance.text, each.start + lag))
        ]
