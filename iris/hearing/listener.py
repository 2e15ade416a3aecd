"""The open microphone: a stream of samples in, utterances out.

At every short pause she listens again from each place where a callout may have begun. A callout
with its closing word is taken at once. Anything less waits to see whether more follows.
"""

from dataclasses import dataclass, field

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.activity import FRAME, FRAME_RATE, Activity, Span, frames
from iris.hearing.judge import Judge, Judgement
from iris.hearing.recognition import Recognizer
from iris.language.grammar import Grammar
from iris.language.utterance import (
    NOTHING_EXPECTED,
    TABLE_TALK,
    Doubt,
    Expectation,
    Utterance,
    Verdict,
)

# Lengths of quiet.
PAUSE = frames(0.1)  # she listens to what has been said so far
BREAK = frames(0.16)  # a callout may begin after this, or have ended before it
SETTLED = frames(0.7)  # a whole callout with no closing word is over
HESITATION = frames(2.1)  # and so is half of one

# Lengths of speech.
SHORTEST_ANSWER = frames(0.1)
SHORTEST_CALLOUT = frames(0.4)
TELLING = frames(1.5)  # less than this can sound like talk and still open a callout
LONGEST = frames(15)

MARGIN = frames(0.36)  # of quiet around the speech, in case faint sounds hide in it
MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Heard:
    utterance: Utterance
    start: float  # seconds into the stream
    end: float


@dataclass(eq=False)
class _Attempt:
    """Speech that may be a callout, from one possible beginning."""

    lead_in: int
    start: int
    end: int
    judgement: Judgement = field(default_factory=Judgement)
    reviewed: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.judgement.utterance.verdict

    @property
    def whole(self) -> bool:
        """Nothing is known to be missing."""
        doubt = self.judgement.utterance.doubt
        lacking = doubt in (Doubt.MISSING, Doubt.UNCLOSED, Doubt.NOT_UNDERSTOOD)
        return self.verdict is not Verdict.IGNORE and (self.judgement.closed or not lacking)

    @property
    def patience(self) -> int:
        if self.verdict is Verdict.ACCEPT and self.judgement.closed:
            return 0
        return SETTLED if self.whole else HESITATION


class Listener:
    """It has no threads and no clock, so a file is heard just as the microphone is."""

    def __init__(self, recognizer: Recognizer, grammar: Grammar) -> None:
        self._recognizer = recognizer
        self._activity = Activity()
        self._spare: Samples = np.zeros(0, np.float32)
        self._attempts: list[_Attempt] = []
        self._heard: list[Heard] = []
        self._talk: Span | None = None
        self._examined = 0  # the speech before this frame has been listened to
        self._settled = 0  # and the sound before this one is done with
        self.use(grammar)

    def use(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._judge = Judge(grammar)

    @property
    def seconds(self) -> float:
        """How much has been fed."""
        return (self._activity.now * FRAME + len(self._spare)) / HEARING_RATE

    @property
    def busy(self) -> bool:
        """Whether speech is under way or awaits its verdict."""
        return bool(self._attempts) or self._activity.last_loud > self._examined

    def feed(self, samples: Samples, expectation: Expectation = NOTHING_EXPECTED) -> list[Heard]:
        """While the talk button is held, nothing is decided until `flush`."""
        samples = np.concatenate((self._spare, samples), dtype=np.float32)
        whole = len(samples) - len(samples) % FRAME
        self._spare = samples[whole:].copy()
        for frame in samples[:whole].reshape(-1, FRAME):
            self._activity.push(frame.copy())
            if not expectation.addressed and self._activity.now - self._activity.last_loud >= PAUSE:
                self._in_pause(expectation)
        return self._collect()

    def flush(self, expectation: Expectation = NOTHING_EXPECTED) -> list[Heard]:
        """The sound has ended: decide whatever is still open."""
        if expectation.addressed:
            self._hear_all(expectation)
        else:
            self._in_pause(expectation)
            self._conclude(expectation, waited=HESITATION)
        self.reset()
        return self._collect()

    def reset(self) -> None:
        """Forget whatever has not been decided. The stream's time runs on."""
        self._attempts.clear()
        self._talk = None
        self._activity.forget()
        self._examined = self._settled = self._activity.now

    def _collect(self) -> list[Heard]:
        heard, self._heard = self._heard, []
        return heard

    def _hear_all(self, expectation: Expectation) -> None:
        if speech := self._activity.speech(self._settled, BREAK):
            attempt = _Attempt(speech[0].start - MARGIN, speech[0].start, speech[-1].end)
            attempt.judgement = self._listen(attempt, expectation)
            self._announce(attempt)

    def _in_pause(self, expectation: Expectation) -> None:
        if self._activity.last_loud > self._examined:
            self._examine(expectation)
        self._conclude(expectation, waited=0)

    def _examine(self, expectation: Expectation) -> None:
        """Take in the speech since the last pause."""
        since = max(self._settled, self._examined - SETTLED, self._activity.now - LONGEST)
        speech = self._activity.speech(since, BREAK)
        before = self._settled
        for span in speech:
            if span.start >= self._examined:
                lead_in = max(span.start - MARGIN, min(before + PAUSE, span.start))
                self._attempts.append(_Attempt(lead_in, span.start, span.start))
            before = span.end
        breaks = [span.start for span in speech]
        self._examined = self._activity.last_loud
        while len(self._attempts) > MOST_ATTEMPTS:
            self._drop(min(self._attempts[:-1], key=lambda attempt: attempt.judgement.promising))
        for attempt in list(self._attempts):
            if attempt in self._attempts:
                self._extend(attempt, expectation, any(at > attempt.end for at in breaks))
                if not attempt.patience:
                    return

    def _extend(self, attempt: _Attempt, expectation: Expectation, after_break: bool) -> None:
        end = self._activity.last_loud
        if end - attempt.start < (SHORTEST_ANSWER if expectation.answers else SHORTEST_CALLOUT):
            attempt.end = end
            return
        too_long = end - attempt.start > LONGEST
        judgement = Judgement() if too_long else self._listen(attempt, expectation)
        if attempt.whole and after_break and not judgement.promising:
            self._announce(attempt)  # what followed it was other talk
            return
        if not judgement.words or judgement.words != attempt.judgement.words:
            attempt.end, attempt.reviewed = end, False
        attempt.judgement = judgement
        if not judgement.promising and attempt.verdict is Verdict.IGNORE:
            if end - attempt.start >= TELLING:
                self._drop(attempt)

    def _conclude(self, expectation: Expectation, waited: int) -> None:
        """Settle the attempts that have waited long enough, earliest first."""
        now = self._activity.now + waited
        for attempt in list(self._attempts):
            if attempt not in self._attempts:
                continue
            quiet = now - attempt.end
            doubtful = attempt.judgement.promising and attempt.verdict is not Verdict.ACCEPT
            if doubtful and quiet >= SETTLED and not attempt.reviewed:
                attempt.judgement, attempt.reviewed = self._listen(attempt, expectation), True
            if quiet < attempt.patience:
                continue
            if attempt.verdict is Verdict.IGNORE:
                self._drop(attempt)
            else:
                self._announce(attempt)
        if self._talk and not self._attempts and now - self._examined >= HESITATION:
            self._report_talk(self._talk.end)

    def _listen(self, attempt: _Attempt, expectation: Expectation) -> Judgement:
        """Hear everything from the attempt's start, with long hesitations cut short."""
        speech = self._activity.speech(attempt.start, 2 * MARGIN)
        starts = [attempt.lead_in, *(span.start - MARGIN for span in speech[1:])]
        ends = [*(span.end + MARGIN for span in speech[:-1]), self._activity.last_loud + MARGIN]
        clip = np.concatenate([self._activity.sound(Span(*s)) for s in zip(starts, ends)])
        recognition = self._recognizer.recognize(clip, self._grammar, expectation)
        return self._judge.judge(recognition, expectation)

    def _drop(self, attempt: _Attempt) -> None:
        self._attempts.remove(attempt)
        if attempt.end - attempt.start >= SHORTEST_CALLOUT:
            start, end = self._talk or (attempt.start, attempt.end)
            self._talk = Span(min(start, attempt.start), max(end, attempt.end))

    def _announce(self, attempt: _Attempt) -> None:
        for earlier in [other for other in self._attempts if other.start < attempt.start]:
            self._drop(earlier)
        self._report_talk(attempt.start - BREAK)
        self._report(attempt.judgement.utterance, Span(attempt.start, attempt.end))
        self._attempts = [other for other in self._attempts if other.start >= attempt.end]
        self._settled = attempt.end

    def _report_talk(self, until: int) -> None:
        if self._talk and min(self._talk.end, until) - self._talk.start >= SHORTEST_CALLOUT:
            self._report(TABLE_TALK, Span(self._talk.start, min(self._talk.end, until)))
        self._talk = None

    def _report(self, utterance: Utterance, span: Span) -> None:
        self._heard.append(Heard(utterance, span.start / FRAME_RATE, span.end / FRAME_RATE))
