"""Questions from the crew, which change nothing."""

from iris.dialogue.question import Response, saying
from iris.dialogue.riders.context import Context
from iris.dialogue.riders.queries import QUERIES
from iris.dialogue.riders.recalling import RECALLS
from iris.language.utterance import Callout

_FIXED_ANSWERS = ("table_only", "unknown_card")
INTENTS = frozenset({*QUERIES, *RECALLS, *_FIXED_ANSWERS, "rule"})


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
