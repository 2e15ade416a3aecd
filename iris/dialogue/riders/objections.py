"""Why she refuses a report, or wants to hear a yes first."""

import re

from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.riders.commands import callout_for
from iris.language.utterance import Callout
from iris.spark import doubts, refusals


def refusal_key(refusal: refusals.Refusal) -> str:
    match refusal:
        case refusals.RoomIsGone(behind=None):
            return "refusal.last_room_is_gone"
        case refusals.NotInPlay(in_play=()):
            return "refusal.none_in_play"
        case refusals.NotAnOption(words=()):
            return "refusal.nothing_asked"
    return f"refusal.{phrase_name(type(refusal))}"


def doubt_text(say: Phrasebook, doubt: doubts.Doubt, callout: Callout) -> str:
    values = vars(doubt) | {"callout": say.describe(callout)}
    match doubt:
        case doubts.MeantTheOther(instead):
            values["instead"] = say.describe(callout_for(instead))
        case doubts.SecondPiloting(first):
            values["first"] = say.describe(callout_for(first))
        case doubts.QuestionUnanswered(question):
            values["word"] = question.words[-1]
    return say(f"doubt.{phrase_name(type(doubt))}", **values)


def declined_text(say: Phrasebook, doubt: doubts.Doubt) -> str:
    return say(say.first_of(f"declined.{phrase_name(type(doubt))}", "manners.dropped"))


def phrase_name(objection: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", objection.__name__).lower()
