"""A mission under way, from its set-up to its score."""

from collections.abc import Iterable
from dataclasses import replace

from iris.dialogue.floor import RESUME
from iris.dialogue.question import NO, YES, Answer, Confirmation, Question, Response, saying
from iris.dialogue.riders import objections
from iris.dialogue.riders.commands import callout_for, commands_for
from iris.dialogue.riders.context import Context
from iris.dialogue.riders.crowding import is_crowded
from iris.dialogue.riders.defence import ALL_CLEAR, NO_DAMAGE, called_rooms, defence_question
from iris.dialogue.riders.narration import narrate
from iris.dialogue.riders.script import HANDS, Script
from iris.dialogue.riders.set_up import Task, tasks_for
from iris.dialogue.riders.undoing import tell_undone
from iris.language.utterance import Callout
from iris.spark import commands as do
from iris.spark import doubts, events
from iris.spark.engine import Step, step
from iris.spark.record import board_of, open_question
from iris.spark.refusals import NothingToDefend, NotStarted, Refusal
from iris.spark.ship import Phase
from iris.spark.state import State
from iris.store.moment import Moment
from iris.store.saved import Record

NEW_TURN = Callout("new_turn")
READY = Callout("ready")

# Saying these a second time is what a crew does when it thinks that she has not heard.
_NEVER_BY_INSISTENCE = (doubts.Fatal, doubts.SameHitAgain)


class Flight:
    """The game itself is the store's history. This adds only what is not worth saving."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._say = context.say
        self._tasks_done = 0
        self._turn_queried: tuple[int, type] | None = None  # each doubt holds up a turn once
        self._crowded_turn: int | None = None
        self.flown = False  # in this sitting

    @property
    def state(self) -> State:
        return self._context.store.history[-1].state

    @property
    def _tasks(self) -> tuple[Task, ...]:
        return tasks_for(self._say, self.state)

    def begin(self, briefing: Step) -> None:
        self._context.store.clear_game()
        self._context.store.push(Moment.of(briefing.state))
        self._tasks_done, self._turn_queried, self._crowded_turn = 0, None, None

    def what_now(self) -> Response:
        state = self.state
        if state.phase is Phase.SET_UP:
            return saying(self._say("what_now.set_up"))
        return saying(
            self._say("what_now.defence" if state.this_turn.awaiting else "what_now.crew")
        )

    @property
    def question(self) -> Question | None:
        state, say = self.state, self._say
        if state.phase is Phase.SET_UP:
            return self._task_question()
        if state.this_turn.awaiting:
            return defence_question(self._script(), state)
        if not (asked := open_question(state)):
            return None
        answers = tuple(
            Answer(say("label.any", text=word), _answer_with(word)) for word in asked.words
        )
        bare = frozenset(answer.callout.intent for answer in answers)
        return Question(asked.text, answers, bare, topic=(state.turn, asked.text))

    def handle(self, callout: Callout) -> Response | None:
        state, self.flown = self.state, True
        if callout.intent == "undo":
            return self._undo()
        if state.phase is Phase.SET_UP and callout in (READY, YES, RESUME):
            return self._next_task()
        if callout == READY and not self.question:
            return self._offer_new_turn()
        if callout in (YES, NO) and (asked := open_question(state)) and asked.is_yes_or_no:
            callout = Callout("choose", {"choice": callout.intent})
        commands = commands_for(callout, state, self._context.library.cards, self._context.brief)
        return self._consider(callout, commands) if commands else None

    def acknowledgement(self, callout: Callout) -> str:
        """The first sentence of her reply to a report that she accepts."""
        say, state = self._say, self.state
        if callout.intent == "new_turn":
            return say("phase.turn", turn=state.turn + 1)
        if callout == ALL_CLEAR and not state.this_turn.hits:
            return say("ack.no_damage")
        rooms = called_rooms(state, self._context.brief)
        if callout == NO_DAMAGE and len(rooms) == 1:
            callout = Callout("no_damage", {"room": rooms[0].value})
        exact = "_".join((callout.intent, *callout.slots))
        key = say.first_of(f"ack.{exact}", f"ack.{callout.intent}", "ack.any")
        return say(key, callout=say.describe(callout), **callout.slots)

    def rehearse(self, callout: Callout) -> list[str]:
        """All that she herself would say to this callout. No roll depends on having asked."""
        understudy = Flight(self._context.for_rehearsal())
        understudy._tasks_done, understudy._crowded_turn = self._tasks_done, self._crowded_turn
        response = understudy.handle(callout) or Response()
        question = understudy.question
        own = [line.text for line in response.lines if not line.caller]
        return [*own, question.text] if question else own

    def _script(self) -> Script:
        """A crowded turn stays terse until the crew's move."""
        state = self.state
        return self._context.script(state.turn == self._crowded_turn and state.phase is Phase.ENEMY)

    def _task_question(self) -> Question:
        say, tasks = self._say, self._tasks
        task = tasks[self._tasks_done]
        key = "last" if task is tasks[-1] else "first" if task is tasks[0] else None
        return Question(
            f"{task.text} {say(f'set_up.{key}')}" if key else task.text,
            (Answer(say("label.ready"), READY), Answer(say("label.skip_set_up"), NEW_TURN)),
            bare=frozenset({"ready", "yes"}),
            reminder=say("set_up.waiting"),
        )

    def _next_task(self) -> Response:
        if self._tasks_done + 1 == len(self._tasks):
            return Response(then=(NEW_TURN,))
        self._tasks_done += 1
        return saying(self._say("set_up.good"))

    def _offer_new_turn(self) -> Response:
        """Only the callout itself ends a turn unasked."""
        return Response(
            pending=Confirmation(
                self._say("ask.new_turn"),
                yes=lambda: Response(then=(NEW_TURN,)),
                no=lambda: saying(self._say("declined.new_turn")),
            )
        )

    def _consider(self, callout: Callout, commands: tuple[do.Command, ...]) -> Response:
        state, command = self.state, commands[0]
        match command:
            case do.Hit(room, 0) if room in state.this_turn.hits:
                return self._context.refuse("refusal.already_hit", room=room)
        doubt = doubts.doubt_of(state, command)
        if isinstance(doubt, doubts.SecondPiloting) and callout_for(doubt.first) == callout:
            return self._context.refuse("refusal.same_piloting")
        query = state.turn, type(doubt)
        if not doubt or (callout == NEW_TURN and self._turn_queried == query):
            return self._apply(callout, commands)
        if callout == NEW_TURN:
            self._turn_queried = query

        def go_ahead() -> Response:
            if isinstance(doubt, doubts.MeantTheOther):
                return self._apply(callout_for(doubt.instead), (doubt.instead,))
            return self._apply(callout, commands)

        return Response(
            pending=Confirmation(
                objections.doubt_text(self._say, doubt, callout),
                yes=go_ahead,
                no=lambda: saying(objections.declined_text(self._say, doubt)),
                about=(callout,),
                insistence_confirms=not isinstance(doubt, _NEVER_BY_INSISTENCE),
            )
        )

    def _apply(self, callout: Callout, commands: Iterable[do.Command]) -> Response:
        state, steps = self.state, []
        for command in commands:
            outcome = step(state, command)
            if isinstance(outcome, Refusal):
                return self._refused(callout, outcome)
            steps.append(outcome)
            state = outcome.state
        context, script = self._context, self._script()
        if callout == NEW_TURN:
            self._finish_set_up(script)
            script.crowded = is_crowded(script, steps[0])
            self._crowded_turn = state.turn if script.crowded else None
        else:
            script.board = board_of(steps[0].states[0] if steps[0].states else state)
            script.quote(self.acknowledgement(callout))
        for each in steps:
            narrate(script, each)
        best, unlocked = context.store.records.get(state.setup.mission.id), context.unlocked
        context.store.push(Moment.of(state, callout, sum(map(_components_in, steps))))
        if state.outcome:
            self._debrief(script, best, {mission.id for mission in unlocked})
        return script.response()

    def _refused(self, callout: Callout, refusal: Refusal) -> Response:
        if isinstance(refusal, NotStarted) and callout.intent not in ("no_damage", "all_clear"):
            # A crew that is already reporting has finished its set-up.
            return Response(then=(NEW_TURN, callout))
        if isinstance(refusal, NothingToDefend):  # harmless, so it gets no apology
            return saying(self._say("query.nothing_to_defend"))
        return self._context.refuse(objections.refusal_key(refusal), **vars(refusal))

    def _finish_set_up(self, script: Script) -> None:
        if self.state.phase is not Phase.SET_UP:
            return
        script.board = board_of(self.state)
        skipped = [task for task in self._tasks[self._tasks_done + 1 :] if task.essential]
        if skipped:
            script.say("set_up.hurry")
        for task in skipped:
            script.quote(task.text)
            script.pause(2 * HANDS)
        script.say("set_up.launch")

    def _debrief(self, script: Script, best: Record | None, unlocked: set[str]) -> None:
        context, state = self._context, self.state
        if state.outcome and not state.outcome.won:
            script.say("outcome.can_undo")
        elif best and context.store.records[state.setup.mission.id].score > best.score:
            script.say("score.best", old=best.score)
        known = {*unlocked, *context.store.records}
        if titles := [each.title for each in context.unlocked if each.id not in known]:
            script.say("score.unlocked", titles=titles)

    def _undo(self) -> Response:
        store = self._context.store
        if len(store.history) < 2 and self._tasks_done:
            self._tasks_done -= 1
            return saying(self._say("set_up.back"))
        if len(store.history) < 2:
            return self._context.refuse("refusal.nothing_to_undo")
        script = self._context.script()
        *_, restored, undone = store.history
        store.pop()
        tell_undone(script, undone, restored)
        self._turn_queried = None
        if undone.report == NEW_TURN:  # back in the set-up, if at all, only the launch is left
            self._tasks_done = len(self._tasks) - 1
        return replace(script.response(), interrupts=True)


def _answer_with(word: str) -> Callout:
    return Callout(word) if word in ("yes", "no") else Callout("choose", {"choice": word})


def _components_in(step: Step) -> int:
    total = 0
    for event in step.events:
        match event:
            case events.EnemyLeft() | events.BossRearmed():
                total += event.salvage
            case events.ComponentsGained(components):
                total += components
            case events.EnemyReturned():
                total -= event.salvage
    return total
