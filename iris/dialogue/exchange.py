"""One utterance and her reply to it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from iris.dialogue import clarifying
from iris.dialogue.floor import Floor
from iris.dialogue.manners import Manners
from iris.dialogue.question import NO, YES, Confirmation, Gap, Pending, Response, saying
from iris.dialogue.reply import Ending, Line, Reply
from iris.dialogue.slots import is_whole
from iris.language.utterance import Callout, Doubt, Utterance, Verdict
from iris.voice.speech import Cue

PATIENCE = 2  # failures before she falls back to yes and no

_ANSWERS = ("yes", "no")


class Exchange:
    """Works through the callouts of one breath, and leaves the next `floor`."""

    def __init__(self, floor: Floor, manners: Manners) -> None:
        self.floor = floor
        self._manners = manners
        self._to_do: list[Callout | Pending] = []
        self._lines: list[Line] = []
        self._news: list[Line] = []  # those of the lines that are worth repeating
        self._interrupts = False
        self._ending: Ending | None = None

    def hear(self, utterance: Utterance) -> None:
        floor = self.floor
        self._set(nudged=floor.nudged or utterance.doubt is Doubt.UNCLOSED)
        items = clarifying.understand(floor.game, utterance)
        if not items:
            self._fail("crowded" if utterance.doubt is Doubt.CROWDED else "not_understood")
        elif utterance.verdict is Verdict.ASK and self._is_doubtful_answer(utterance, items[-1]):
            self._fail("not_understood")
        else:
            self._set(failures=int(isinstance(items[-1], Gap)))
            self.follow(Response(then=tuple(items)))

    def follow(self, response: Response) -> None:
        """Carry on until the breath is used up, or she has to ask about part of it."""
        self._add(response)
        while self._to_do and not self._ending:
            self._take(self._to_do.pop(0))

    def reply(self, notices: Iterable[Line]) -> Reply:
        """Whatever she is waiting for comes last, so that the crew can answer it."""
        if self._news:
            self._set(last=tuple(self._news))
        question = self._question() if not (self._ending or self.floor.hold) else ""
        self._set(just_asked=bool(question))
        self._speak((*notices, *saying(question).lines))
        return Reply(tuple(self._lines), self._interrupts, self._ending)

    def _take(self, item: Callout | Pending) -> None:
        floor = self.floor
        if isinstance(item, Callout) and self._manners.covers(item):
            self.floor, response = self._manners.respond(floor, item)
            self._add(response)
            return
        self._set(hold=None)
        if isinstance(item, Callout) and floor.game.is_aside(item):
            self._add(floor.game.handle(item) or Response())
        elif floor.pending:
            self._settle(floor.pending, item)
        elif isinstance(item, Callout):
            self._set(nudged=False)
            self.floor, response = self._manners.obey(self.floor, item)
            self._add(response)
        else:
            self._add(Response(pending=item))

    def _settle(self, pending: Pending, item: Callout | Pending) -> None:
        """Her question is answered, or else it lapses. Nothing queued behind it is lost."""
        queued = [each for each in self.floor.queued if each not in (item, *self._to_do)]
        self._set(pending=None, queued=())
        if isinstance(item, Callout) and (response := self._answer(pending, item)):
            self._to_do[:0] = queued
            self._add(response)
            return
        said = (item,) if isinstance(item, Callout) else item.about
        rephrased = any(old.intent == new.intent for old in pending.about for new in said)
        self._to_do[:0] = [item, *queued] if rephrased else [*queued, item]
        say = self.floor.game.phrases
        if isinstance(pending, Gap):
            self._add(saying("" if rephrased else say("manners.unfinished")))
            return
        for old in pending.about:
            if old not in (*said, *self._to_do):
                key = say.first_of(f"lapsed.{old.intent}", "lapsed.any")
                self._add(saying(say(key, callout=say.describe(old))))

    def _answer(self, pending: Pending, callout: Callout) -> Response | None:
        game = self.floor.game
        if isinstance(pending, Confirmation):
            if callout == YES or (pending.insistence_confirms and callout in pending.about):
                return pending.yes()
            if callout == NO:
                return pending.no()
        elif whole := clarifying.filled(game, pending, callout):
            if is_whole(game.grammar, whole):
                return Response(then=(whole,))
            return replace(saying(game.phrases("manners.out_of_range")), pending=pending)
        if callout.intent == "undo":  # the crew must not think that an earlier report has gone
            return saying(game.phrases("manners.withdrawn"))
        if callout.intent in ("no", "never_mind"):
            return saying(game.phrases("manners.dropped"))
        return None

    def _is_doubtful_answer(self, utterance: Utterance, last: Callout | Pending) -> bool:
        """Asking about an answer would stack question on question. It sharpens her guess."""
        pending, heard = self.floor.pending, utterance.callouts[-1]
        if len(utterance.callouts) > 1:
            return False
        if not isinstance(pending, Gap):
            return pending is not None and heard.intent in _ANSWERS
        game = self.floor.game
        if (guess := clarifying.filled(game, pending, heard)) and is_whole(game.grammar, guess):
            self._set(pending=Gap(guess, pending.slot))
        elif isinstance(last, Gap) and heard.intent == pending.callout.intent:
            self._set(pending=last)
        else:
            return heard.intent in clarifying.question_of(game, pending).bare
        return True

    def _fail(self, reason: str) -> None:
        game, pending = self.floor.game, self.floor.pending
        say = game.phrases
        self._set(hold=None, failures=self.floor.failures + 1)
        self._speak([Line(say(f"manners.{reason}"), Cue.NOT_UNDERSTOOD)])
        if self.floor.failures < PATIENCE:
            return
        if isinstance(pending, Confirmation):
            self._speak([Line(say("manners.yes_or_no"))])
        elif guesses := clarifying.fillings(game, pending) if pending else game.guesses():
            self._speak([Line(say("manners.fallback"))])
            self._set(pending=clarifying.guessing(game, guesses).pending, failures=0)
        elif not pending:
            self._speak([Line(say("manners.hint"))])

    def _question(self) -> str:
        question = self.floor.question
        if self.floor.pending and question:
            return question.text
        is_new = question and question.key != self.floor.asked
        self._set(asked=question.key if question else None)
        return (question.text if is_new else question.reminder) if question else ""

    def _add(self, response: Response) -> None:
        self._speak(response.lines)
        if not response.fleeting:
            self._news += (replace(line, board=None) for line in response.lines)
        self._interrupts |= response.interrupts
        self._ending = response.ending
        self._to_do[:0] = response.then
        if response.pending:
            self._set(pending=response.pending, queued=tuple(self._to_do))
            self._to_do = []

    def _speak(self, lines: Iterable[Line]) -> None:
        board = self.floor.game.board
        self._lines += (line if line.board else replace(line, board=board) for line in lines)

    def _set(self, **changes: Any) -> None:
        self.floor = replace(self.floor, **changes)
