"""Saying again what is past. Rolls are fixed by the state, so a turn replays exactly."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from iris.dialogue.riders.commands import commands_for
from iris.dialogue.riders.narration import narrate
from iris.dialogue.riders.script import Script
from iris.dialogue.riders.set_up import briefing_of
from iris.spark.engine import Step, step
from iris.spark.events import Message
from iris.spark.state import State
from iris.store.moment import Moment


def last_report(script: Script, history: Sequence[Moment]) -> None:
    if report := history[-1].report:
        script.say("query.last_report", callout=script.phrases.describe(report))
    else:
        script.say("query.no_report")


def repeat_turn(script: Script, history: Sequence[Moment]) -> None:
    script.say("query.again")
    retelling = Script(script.phrases, brief=True)
    narrate(retelling, next(_turns(history))[0])
    # The lights stay as they are now.
    for line in retelling.lines:
        script.quote(line.text, caller=line.caller)


def repeat_message(script: Script, history: Sequence[Moment]) -> None:
    """All those of the last turn that had any: a report can bring one, as a new turn can."""
    for turn in _turns(history):
        if messages := [e for each in turn for e in each.events if isinstance(e, Message)]:
            script.say("query.again")
            for message in messages:
                script.quote(message.text, caller=message.caller)
            return
    script.say("query.no_message")


def _turns(history: Sequence[Moment]) -> Iterator[list[Step]]:
    """The steps of each turn, from the present one back to the briefing."""
    steps: list[Step] = []
    for later, earlier in pairwise(reversed(history)):
        steps[:0] = _replay(earlier.state, later)
        if steps and later.report and later.report.intent == "new_turn":
            yield steps
            steps = []
    yield [briefing_of(history[-1].state), *steps]


def _replay(state: State, moment: Moment) -> Iterator[Step]:
    # With no cards, as the card file may have changed since. "No damage" stood for every room
    # if none was left to report.
    every_room = not moment.state.this_turn.awaiting
    for command in commands_for(moment.report, state, (), every_room) if moment.report else ():
        if isinstance(outcome := step(state, command), Step):
            state = outcome.state
            yield outcome


RECALLS: dict[str, Callable[[Script, Sequence[Moment]], None]] = {
    recall.__name__: recall for recall in (last_report, repeat_turn, repeat_message)
}
