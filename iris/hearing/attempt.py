"""Speech that may be a callout, followed from one possible beginning."""

from dataclasses import dataclass, field

import numpy as np

from iris.audio.samples import Samples
from iris.hearing.activity import Activity, Span, frames
from iris.hearing.judge import Judgement
from iris.hearing.pitch import two_voices
from iris.language.utterance import Doubt, Verdict

# Lengths of quiet.
PAUSE = frames(0.1)  # she listens to what has been said so far
BREAK = frames(0.16)  # a callout may begin after this, or have ended before it
PARTED = frames(0.26)  # too long to lie within a phrase
BREATH = frames(0.3)  # what may have been a closing word was one
ANSWERED = frames(0.4)  # a bare answer is over
SETTLED = frames(0.7)  # so is a whole callout with no closing word
FAINT = frames(1)  # a word that noise has hidden would have been said by now
HESITATION = frames(2.1)  # and so is half of one
MARGIN = frames(0.36)  # is kept around speech, as faint sounds may hide in it

# Lengths of speech.
TELLING = frames(1.5)  # less than this can sound like talk and still open a callout
BRIEF = frames(1.5)  # less than this can be imagined in the tail of any sentence
WORD = frames(0.7)  # less than this, beside a break, is at most her name or a closing word
LONGEST = frames(15)

SUBSTANTIAL = 6  # sounds or letters: fewer could begin a callout by chance

_LACKING = (Doubt.MISSING, Doubt.UNCLOSED, Doubt.NOT_UNDERSTOOD)


@dataclass(eq=False)
class Attempt:
    lead_in: int
    start: int
    end: int
    alone: bool = True  # or else it may be the tail of a sentence, and so no bare answer
    judgement: Judgement = field(default_factory=Judgement)
    heard_to: int = 0  # where the speech ended when it was judged
    reviewed: bool = False
    strained: bool = False  # she has listened to the quiet after it
    shorter: Attempt | None = None  # as it stood when it was a callout, before more speech came

    @property
    def verdict(self) -> Verdict:
        return self.judgement.utterance.verdict

    @property
    def outcome(self) -> Attempt:
        """What came after a whole callout is other talk, unless it corrects or adds to it."""
        if not self.shorter or self.verdict is Verdict.ACCEPT:
            return self
        callouts, before = self.judgement.utterance.callouts, self.shorter.judgement.utterance
        another = callouts and callouts[0] != before.callouts[0]
        if another and self.whole and not self.shorter.judgement.closed:
            return self  # it only began like another
        corrects = [each.intent for each in callouts] == [each.intent for each in before.callouts]
        return self if corrects and callouts != before.callouts else self.shorter

    @property
    def scrap(self) -> bool:
        return not self.alone and self.heard_to - self.start < BRIEF

    @property
    def worth(self) -> tuple[bool, bool]:
        """For choosing which to give up."""
        return self.outcome.verdict is Verdict.ACCEPT, self.judgement.promising

    @property
    def whole(self) -> bool:
        """She would answer it, and nothing more is due."""
        lacking = self.judgement.utterance.doubt in _LACKING and not self.judgement.closed
        return self.verdict is not Verdict.IGNORE and not lacking

    @property
    def hopeless(self) -> bool:
        """Enough has been heard to take it for talk."""
        hope = self.judgement.promising or self.outcome.verdict is not Verdict.IGNORE
        return not hope and self.heard_to - self.start >= TELLING

    @property
    def wanting(self) -> bool:
        """It is much of a callout, and the rest has not been heard."""
        begun = self.judgement.promising and self.judgement.length >= SUBSTANTIAL
        return begun and not self.outcome.whole and not self.strained

    @property
    def spent(self) -> bool:
        """It plainly ended in a closing word, and was talk all the same."""
        closed = self.judgement.closed and self.judgement.crisp
        return closed and self.outcome.verdict is Verdict.IGNORE

    @property
    def patience(self) -> int:
        """How much quiet must follow before the verdict stands."""
        if self.whole and self.judgement.closed and self.judgement.unfinished:
            return SETTLED
        if self.verdict is Verdict.ACCEPT and self.judgement.closed:
            return 0 if self.judgement.crisp else BREATH
        if self.whole and self.judgement.closed and self.judgement.crisp:
            return BREATH
        if self.verdict is Verdict.ACCEPT and self.judgement.answers:
            return ANSWERED
        finished = self.whole and not self.judgement.unfinished
        return SETTLED if finished or self.hopeless else HESITATION

    def stands_alone(self, gap: int) -> bool:
        """Whether it is still a callout, if other talk follows after this much quiet."""
        detailed = any(callout.slots for callout in self.judgement.utterance.callouts)
        # A faint sound passes for a break, as in "Iris helps a lot".
        parted = gap >= PARTED or detailed or self.judgement.closed
        return self.whole and self.judgement.separable and parted

    def sound(self, activity: Activity, tail: int = MARGIN) -> Samples:
        """Everything since the start, with long hesitations cut short."""
        speech = activity.speech(self.start, 2 * MARGIN)
        starts = [self.lead_in, *(span.start - MARGIN for span in speech[1:])]
        ends = [*(span.end + MARGIN for span in speech[:-1]), activity.last_loud + tail]
        return np.concatenate([activity.sound(Span(*s)) for s in zip(starts, ends, strict=True)])

    def changes_voice(self, activity: Activity) -> bool:
        """Whether someone else takes over at a break. Anyone may add the closing word."""
        speech = activity.speech(self.start, BREAK)
        if self.judgement.closed and speech and speech[-1].end - speech[-1].start < WORD:
            speech.pop()
        if self.judgement.named and speech and speech[0].end - speech[0].start < WORD:
            speech.pop(0)  # a name is called out at any pitch
        parts = [activity.sound(span) for span in speech]
        return any(
            two_voices(np.concatenate(parts[:at]), np.concatenate(parts[at:]))
            for at in range(1, len(parts))
        )
