"""Saying again what is past. Rolls are fixed by the state, so a turn replays exactly."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from iris.dialogue.riders.narration import narrate
from iris.dialogue.riders.script import Script
from iris.dialogue.riders.set_up import briefing_of
from iris.spark.commands import NewTurn
from iris.spark.engine import Step, step
from iris.spark.events import Message
from iris.store.moment import Moment


def last_report(script: Script, history: Sequence[Moment]) -> None:
    if report := history[-1].report:
        script.say("query.last_report", callout=script.phrases.describe(report))
    else:
        script.say("query.no_report")


def repeat_turn(script: Script, history: Sequence[Moment]) -> None:
    script.say("query.again")
    retelling = Script(script.phrases, brief=True)
    narrate(retelling, next(_turns(history)))
    # The lights stay as they are now.
    for line in retelling.lines:
        script.quote(line.text, caller=line.caller)


def repeat_message(script: Script, history: Sequence[Moment]) -> None:
    for turn in _turns(history):
        if messages := [event for event in turn.events if isinstance(event, Message)]:
            script.say("query.again")
            for message in messages:
                script.quote(message.text, caller=message.caller)
            return
    script.say("query.no_message")


def _turns(history: Sequence[Moment]) -> Iterator[Step]:
    """The opening of each turn, from the present one back to the briefing."""
    for later, earlier in pairwise(reversed(history)):
        opens_turn = later.report and later.report.intent == "new_turn"
        if opens_turn and isinstance(turn := step(earlier.state, NewTurn()), Step):
            yield turn
    yield briefing_of(history[-1].state)


RECALLS: dict[str, Callable[[Script, Sequence[Moment]], None]] = {
    recall.__name__: recall for recall in (last_report, repeat_turn, repeat_message)
}
