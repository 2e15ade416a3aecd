"""The open microphone: a stream of samples in, utterances out.

At every short pause she listens again from each place where a callout may have begun. A callout
with a crisp closing word is taken at once. Anything less waits to see whether more follows.
"""

from bisect import insort
from dataclasses import dataclass, replace
from operator import attrgetter

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples
from iris.hearing.activity import FRAME, FRAME_RATE, MEMORY, Activity, Span, frames
from iris.hearing.attempt import (
    ANSWERED,
    BREAK,
    BREATH,
    FAINT,
    HESITATION,
    LONGEST,
    MARGIN,
    PAUSE,
    SETTLED,
    Attempt,
)
from iris.hearing.judge import Judge
from iris.hearing.recognition import Recognition, Recognizer
from iris.language.grammar import Grammar
from iris.language.utterance import (
    NOTHING_EXPECTED,
    TABLE_TALK,
    Doubt,
    Expectation,
    Utterance,
    Verdict,
)

SHORTEST_ANSWER = frames(0.1)
SHORTEST_CALLOUT = frames(0.4)
SECOND_CHANCE = frames(6)  # talk this short is heard again whole, in case it only began badly
MOST_ATTEMPTS = 5
LOOK_BACK, MOST_REVIVED = frames(7), 3  # from a closing word


@dataclass(frozen=True)
class Heard:
    utterance: Utterance
    start: float  # seconds into the stream
    end: float


class Listener:
    """It has no threads and no clock, so a file is heard just as the microphone is."""

    def __init__(self, recognizer: Recognizer, grammar: Grammar) -> None:
        self._recognizer = recognizer
        self._activity = Activity()
        self._spare: Samples = np.zeros(0, np.float32)
        self._attempts: list[Attempt] = []
        self._given_up: list[Attempt] = []
        self._heard: list[Heard] = []
        self._talk: Span | None = None
        self._examined = 0  # the speech before this frame has been listened to
        self._settled = 0  # and the sound before this one is done with
        self.use(grammar)

    def use(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._judge = Judge(grammar)
        self._prepared = False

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
            if expectation.addressed:
                self._while_held(expectation)
            elif self._activity.now - self._activity.last_loud >= PAUSE:
                self._in_pause(expectation)
        return self._collect()

    def flush(self, expectation: Expectation = NOTHING_EXPECTED) -> list[Heard]:
        """The sound has ended: decide whatever is still open."""
        if expectation.addressed:
            self._hear_all(expectation)
        else:
            self._in_pause(expectation)
            self._conclude(expectation, self._activity.now + HESITATION)
        self.reset()
        return self._collect()

    def reset(self) -> None:
        """Forget whatever has not been decided. The stream's time runs on."""
        self._attempts.clear()
        self._given_up.clear()
        self._talk = None
        self._activity.forget()
        self._examined = self._settled = self._activity.now

    def _collect(self) -> list[Heard]:
        heard, self._heard = self._heard, []
        return heard

    def _while_held(self, expectation: Expectation) -> None:
        """A button held for longer than she can remember must not lose what was said."""
        now = self._activity.now
        held, quiet = now - self._settled, now - self._activity.last_loud
        if held >= MEMORY or (held >= LONGEST and quiet >= HESITATION):
            self._hear_all(expectation)
            self.reset()

    def _hear_all(self, expectation: Expectation) -> None:
        if speech := self._activity.speech(self._settled, BREAK):
            attempt = Attempt(speech[0].start - MARGIN, speech[0].start, speech[-1].end)
            self._listen(attempt, expectation)
            self._review(attempt, expectation)
            self._announce(attempt)
        elif self._activity.now > self._settled:
            self._report(TABLE_TALK, Span(self._settled, self._activity.now))

    def _in_pause(self, expectation: Expectation) -> None:
        # Only in a lull, or it would hold up her start.
        if not self._prepared and self._activity.now - self._activity.last_loud >= SETTLED:
            self._recognizer.prepare(self._grammar)
            self._prepared = True
        if self._activity.last_loud > self._examined:
            self._take_in()
            self._extend_all(expectation)
            self._look_back(expectation)
        self._conclude(expectation, self._activity.now)

    def _take_in(self) -> None:
        """Start an attempt after each new break."""
        earliest = min([self._examined - SETTLED, *(attempt.start for attempt in self._attempts)])
        speech = self._activity.speech(max(self._settled, earliest), BREAK)
        if speech:
            # What passed for speech may prove to be background, now that a voice stands above it.
            self._attempts = [each for each in self._attempts if each.end > speech[0].start]
        before = self._settled
        for span in speech:
            if span.start >= self._examined:
                lead_in = max(span.start - MARGIN, min(before + PAUSE, span.start))
                alone = before == self._settled or span.start - before >= ANSWERED
                self._attempts.append(Attempt(lead_in, span.start, span.start, alone))
            before = span.end
        self._examined = self._activity.last_loud
        for attempt in [each for each in self._attempts if each.hopeless][1:]:
            self._drop(attempt)
        while len(hopes := [each for each in self._attempts if not each.hopeless]) > MOST_ATTEMPTS:
            self._drop(min(hopes[-2::-1], key=lambda each: each.worth))

    def _extend_all(self, expectation: Expectation) -> None:
        end = self._activity.last_loud
        shortest = SHORTEST_ANSWER if expectation.answers else SHORTEST_CALLOUT
        explained = False  # by an earlier attempt, so that the later ones can wait
        for attempt in list(self._attempts):
            if attempt.hopeless and end - attempt.start > SECOND_CHANCE:
                self._drop(attempt)
            elif explained or attempt.hopeless or end - attempt.start < shortest:
                attempt.end = end
            elif attempt in self._attempts:
                self._extend(attempt, expectation)
                explained = attempt in self._attempts and attempt.judgement.sure
                if not attempt.patience:
                    return

    def _look_back(self, expectation: Expectation) -> None:
        """A closing word with no callout before it may show that she gave one up too soon."""
        end = self._activity.last_loud
        self._given_up = [each for each in self._given_up if end - each.start < LOOK_BACK]
        if not any(each.judgement.signed_off and each.heard_to == end for each in self._attempts):
            return
        lost = [*self._given_up, *(each for each in self._attempts if each.hopeless)]
        self._given_up = []
        unheard = sorted((each for each in lost if each.heard_to < end), key=attrgetter("start"))
        for attempt in reversed(unheard[-MOST_REVIVED:]):
            if any(each.outcome.verdict is Verdict.ACCEPT for each in self._attempts):
                return
            again = Attempt(attempt.lead_in, attempt.start, end, attempt.alone)
            self._attempts = [each for each in self._attempts if each is not attempt]
            insort(self._attempts, again, key=attrgetter("start"))
            self._extend(again, expectation)

    def _extend(self, attempt: Attempt, expectation: Expectation) -> None:
        gaps = [later.start - attempt.end for later in self._attempts if later.start > attempt.end]
        if gaps and attempt.stands_alone(gaps[0]):
            attempt.shorter = replace(attempt, shorter=None)
        elif gaps and attempt.spent:
            self._drop(attempt)  # or it would ride in on the next callout
            return
        before = replace(attempt)
        self._listen(attempt, expectation)
        judgement = attempt.judgement
        if judgement.length > before.judgement.length + 1 or not before.heard_to:
            attempt.end, attempt.reviewed, attempt.strained = attempt.heard_to, False, False
        elif before.verdict is Verdict.ACCEPT or before.judgement.closed:
            attempt.judgement = before.judgement  # a noise is no reason to think again
        if attempt.shorter and not judgement.promising:
            self._announce(attempt)
        elif judgement.closed and not attempt.reviewed:
            self._review(attempt, expectation)  # there is nothing more to wait for

    def _conclude(self, expectation: Expectation, now: int) -> None:
        """Settle the attempts that have waited long enough, earliest first."""
        for attempt in list(self._attempts):
            if attempt not in self._attempts:
                continue
            quiet = now - attempt.end
            if quiet >= BREATH and not attempt.reviewed:
                if attempt.hopeless and attempt.heard_to < attempt.end:
                    self._listen(attempt, expectation)
                self._review(attempt, expectation)
            if quiet >= FAINT and attempt.wanting:
                self._strain(attempt, expectation)
            if quiet < attempt.patience:
                continue
            if attempt.outcome.verdict is Verdict.IGNORE:
                self._drop(attempt)
            else:
                self._announce(attempt)
        if now - self._examined >= HESITATION:
            self._given_up.clear()
            if self._talk and not self._attempts:
                self._report_talk(self._talk.end)

    def _strain(self, attempt: Attempt, expectation: Expectation) -> None:
        """Hear the quiet after it too, as a last word may be too faint to stand out from noise."""
        attempt.strained, before = True, attempt.judgement
        self._listen(attempt, expectation, thorough=True, tail=FAINT)
        if not attempt.whole:
            attempt.judgement = before

    def _review(self, attempt: Attempt, expectation: Expectation) -> None:
        attempt.reviewed = True
        if (first := attempt.judgement).doubtful:
            self._listen(attempt, expectation, thorough=True)
            accepted = first.utterance.verdict is Verdict.ACCEPT
            if accepted and first.certain and not attempt.judgement.sure:
                attempt.judgement = first  # it was heard again only to look for a rival

    def _listen(
        self, attempt: Attempt, expectation: Expectation, thorough: bool = False, tail: int = MARGIN
    ) -> None:
        if not attempt.alone:
            expectation = replace(expectation, answers=frozenset())
        sound = attempt.sound(self._activity, tail)
        recognition = Recognition()
        if len(sound) <= LONGEST * FRAME:
            recognition = self._recognizer.recognize(sound, self._grammar, expectation, thorough)
        attempt.heard_to = self._activity.last_loud
        attempt.judgement = self._judge.judge(recognition, expectation, attempt.scrap)
        utterance = attempt.judgement.utterance
        slots = any(callout.slots for callout in utterance.callouts)
        if slots and not expectation.addressed and attempt.changes_voice(self._activity):
            crowded = Utterance(Verdict.ASK, utterance.text, doubt=Doubt.CROWDED)
            attempt.judgement = replace(
                attempt.judgement, utterance=crowded, sure=False, doubtful=False
            )

    def _drop(self, attempt: Attempt) -> None:
        self._attempts.remove(attempt)
        if not attempt.spent:
            self._given_up.append(attempt)
        if attempt.end - attempt.start >= SHORTEST_CALLOUT:
            start, end = self._talk or (attempt.start, attempt.end)
            self._talk = Span(min(start, attempt.start), max(end, attempt.end))

    def _announce(self, attempt: Attempt) -> None:
        for earlier in [other for other in self._attempts if other.start < attempt.start]:
            self._drop(earlier)
        self._report_talk(attempt.start - BREAK)
        outcome = attempt.outcome
        self._report(outcome.judgement.utterance, Span(outcome.start, outcome.end))
        self._attempts = [other for other in self._attempts if other.start >= outcome.end]
        self._given_up.clear()
        self._settled = outcome.end

    def _report_talk(self, until: int) -> None:
        if self._talk and min(self._talk.end, until) - self._talk.start >= SHORTEST_CALLOUT:
            self._report(TABLE_TALK, Span(self._talk.start, min(self._talk.end, until)))
        self._talk = None

    def _report(self, utterance: Utterance, span: Span) -> None:
        self._heard.append(Heard(utterance, span.start / FRAME_RATE, span.end / FRAME_RATE))
