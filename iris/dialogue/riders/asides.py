"""What she says that changes nothing in the game."""

from iris.dialogue.question import Response, saying
from iris.dialogue.riders.context import Context
from iris.dialogue.riders.queries import QUERIES
from iris.dialogue.riders.recalling import RECALLS
from iris.dialogue.riders.script import Script
from iris.language.utterance import Callout
from iris.library import Library

_FIXED_ANSWERS = ("table_only", "unknown_card")
INTENTS = frozenset({*QUERIES, *RECALLS, *_FIXED_ANSWERS, "rule"})
_MOST_FILES_NAMED = 5


def answer(context: Context, callout: Callout) -> Response:
    say, intent, state = context.say, callout.intent, context.state
    if intent == "rule":
        return saying(say(f"rule.{callout.slots['topic']}"))
    if intent in _FIXED_ANSWERS:
        return saying(say(f"query.{intent}"))
    script = context.script()
    if state and intent in QUERIES:
        QUERIES[intent](script, state)
    elif state:
        RECALLS[intent](script, context.store.history)
    elif intent != "score":
        script.say("refusal.no_mission")
    if intent == "score" and not context.unfinished:
        script.say("score.in_all", count=context.stars)
    return script.response()


def name_broken_files(script: Script, library: Library) -> None:
    for error in library.broken[:_MOST_FILES_NAMED]:
        name = "".join(filter(str.isprintable, error.findings[0].path.name))
        script.say("greeting.broken_file", name=name)
    if more := library.broken[_MOST_FILES_NAMED:]:
        script.say("greeting.more_broken_files", count=len(more))
    if library.broken:
        script.say("greeting.check_files")
