"""Requests that mean the same in every game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from iris.dialogue.floor import Floor, Hold
from iris.dialogue.game import Game
from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import COURTESIES, Confirmation, Response, saying
from iris.dialogue.reply import Ending, Line
from iris.language.utterance import Callout
from iris.store.preferences import PACES, VOLUMES
from iris.store.store import Store
from iris.voice.speech import Cue

_DIALS = {
    "louder": ("volume", VOLUMES),
    "quieter": ("volume", VOLUMES[::-1]),
    "faster": ("pace", PACES),
    "slower": ("pace", PACES[::-1]),
}
_MODES = {"brief_mode": True, "full_mode": False}
_HOLDS = {"stop": Hold.WAITING, "wait": Hold.WAITING, "pause": Hold.PAUSED}
_ASIDES = {*_DIALS, *_MODES, *_HOLDS, "resume", "repeat", "skip", "help", "what_now"}


@dataclass(frozen=True)
class Manners:
    games: Mapping[str, Game]
    store: Store
    powers_off: bool  # shutting down turns the whole machine off

    def covers(self, callout: Callout) -> bool:
        """Whether this is about the conversation itself, and so leaves her question open."""
        return callout.intent in _ASIDES or callout.intent in COURTESIES

    def respond(self, floor: Floor, callout: Callout) -> tuple[Floor, Response]:
        say, intent, hold = floor.game.phrases, callout.intent, floor.hold
        if intent in COURTESIES:
            return _in_passing(floor, say(f"manners.{intent}"))
        floor = replace(floor, hold=_HOLDS.get(intent))
        if intent in _HOLDS:
            return floor, replace(saying(say(f"manners.{intent}")), interrupts=True, fleeting=True)
        if intent in _DIALS or intent in _MODES:
            return _in_passing(floor, say(self._adjust(intent)))
        if intent == "help":
            return floor, _examples(floor.game)
        if intent == "repeat" or (intent == "resume" and hold is Hold.WAITING):
            return _repeat(floor)
        if intent == "skip":
            return _skip(floor)
        if intent == "resume" and not (hold or floor.pending):
            return self.obey(floor, callout)
        floor, response = _what_now(floor)
        opening = (Line(say("manners.resume"), Cue.READY),) if hold is Hold.PAUSED else ()
        lines = (*opening, *response.lines)
        return floor, Response(lines, fleeting=intent != "what_now")

    def obey(self, floor: Floor, callout: Callout) -> tuple[Floor, Response]:
        """A callout that moves things on: out of the game, to another, or within it."""
        say = floor.game.phrases
        match callout.intent:
            case "shut_down" | "quit":
                return floor, self._confirm_leaving(say, Ending(callout.intent))
            case "switch_game" if game := self.games.get(str(callout.slots["game"])):
                return Floor(game), game.open()
            case "switch_game":
                return floor, saying(say("manners.no_such_game", **callout.slots))
        response = floor.game.handle(callout)
        return (floor, response) if response else _what_now(floor)

    def farewell(self, say: Phrasebook, ending: Ending) -> Response:
        key = "manners.unplug" if self.powers_off else "manners.goodbye"
        return replace(saying(say(key)), ending=ending, interrupts=True)

    def _confirm_leaving(self, say: Phrasebook, wanted: Ending) -> Response:
        # An appliance that merely quit would be started again at once.
        ending = Ending.SHUT_DOWN if self.powers_off else wanted
        return Response(
            pending=Confirmation(
                say(f"ask.{ending}"),
                yes=lambda: self.farewell(say, ending),
                no=lambda: saying(say("manners.staying")),
            )
        )

    def _adjust(self, intent: str) -> str:
        """Returns the key of her answer."""
        if intent in _MODES:
            self.store.prefer(brief=_MODES[intent])
            return f"adjusted.{intent}"
        dial, steps = _DIALS[intent]
        step = _step_beyond(getattr(self.store.preferences, dial), steps)
        if step is None:
            return f"limit.{intent}"
        self.store.prefer(**{dial: step})
        return f"adjusted.{intent}"


def _step_beyond(value: float, steps: Sequence[float]) -> float | None:
    direction = steps[-1] - steps[0]
    return next((step for step in steps if (step - value) * direction > 0), None)


def _in_passing(floor: Floor, text: str) -> tuple[Floor, Response]:
    """A question that she has just put comes again, so that a bare answer still counts."""
    if floor.just_asked and floor.question and not floor.question.reminder:
        floor = replace(floor, asked=None)
    return floor, replace(saying(text), fleeting=True)


def _repeat(floor: Floor) -> tuple[Floor, Response]:
    question = floor.question
    if question and (question.reminder or floor.just_asked):
        floor = replace(floor, asked=None)
    elif not floor.last:
        return _what_now(floor)
    return floor, Response(() if floor.pending else floor.last, interrupts=True, fleeting=True)


def _skip(floor: Floor) -> tuple[Floor, Response]:
    """Only her question, if she has one: the crew wants less talk."""
    prompt = saying("" if floor.question else floor.game.phrases("manners.skip"))
    return replace(floor, asked=None), replace(prompt, interrupts=True, fleeting=True)


def _what_now(floor: Floor) -> tuple[Floor, Response]:
    """Her question follows in full."""
    game, floor = floor.game, replace(floor, asked=None)
    if floor.pending:
        return floor, Response()
    return floor, game.what_now() or (Response() if game.question else _examples(game))


def _examples(game: Game) -> Response:
    """She gives them bare, so that her own voice never makes a whole callout."""
    say = game.phrases
    firsts = [text for intent in game.suggested() for text in game.grammar.examples(intent)[:1]]
    lines = (Line(text if text.endswith((".", "?")) else f"{text}.", pause=0.3) for text in firsts)
    return Response((Line(say("manners.examples")), *lines, Line(say("manners.addressing"))))
