"""Spark Riders: the offer to resume, the menu, and the flight."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import override

from iris.dialogue.clarifying import yes_or_no
from iris.dialogue.game import Game
from iris.dialogue.phrasebook import Phrasebook
from iris.dialogue.question import Confirmation, Gap, Question, Response, saying
from iris.dialogue.riders import anticipation, asides, queries
from iris.dialogue.riders.commands import REPORTS
from iris.dialogue.riders.context import Context
from iris.dialogue.riders.flight import NEW_TURN, Flight
from iris.dialogue.riders.menu import Menu, MissionCard, Plan, Presets
from iris.dialogue.riders.narration import narrate
from iris.dialogue.vocabulary import spark_grammar
from iris.language.grammar import Grammar
from iris.language.utterance import Callout
from iris.library import Library
from iris.spark.board import Board
from iris.spark.record import board_of
from iris.spark.ship import Phase
from iris.spark.state import Outcome
from iris.store.store import Store
from iris.voice.speech import Cue

_MISSION_CHOICES = ("choose_mission", "random_mission", "restart")
_CREW_CHOICES = ("riders", "difficulty")
_NO_PRESETS = Presets()


class Stage(Enum):
    OFFER = auto()  # an unfinished game was found
    MENU = auto()
    FLIGHT = auto()


class SparkRiders(Game):
    id = "spark-riders"

    def __init__(self, library: Library, store: Store, presets: Presets = _NO_PRESETS) -> None:
        self._context = Context(library, store, presets.unlock_all)
        self._menu = Menu(self._context, presets)
        self._flight = Flight(self._context)
        self._entered = Stage.OFFER if self._context.unfinished else Stage.MENU
        self._greeted = False

    @cached_property
    def grammar(self) -> Grammar:
        state = self._context.state
        asked = state.setup.mission.questions if state else ()
        choices = [word for each in asked if not each.is_yes_or_no for word in each.words]
        return spark_grammar(self._context.library, choices)

    @property
    @override
    def phrases(self) -> Phrasebook:
        return self._context.say

    @property
    def missions(self) -> tuple[MissionCard, ...]:
        return self._menu.cards

    @property
    @override
    def board(self) -> Board | None:
        state = self._context.state
        shown = self._stage is not Stage.MENU or self._fresh_outcome
        return board_of(state) if state and shown else None

    @property
    def _fresh_outcome(self) -> Outcome | None:
        """Of the mission that has just ended, until another is chosen."""
        state, fresh = self._context.state, self._flight.flown and not self._menu.plan.mission
        return state.outcome if state and fresh else None

    @property
    @override
    def question(self) -> Question | None:
        if self._stage is not Stage.OFFER:
            return (self._menu if self._stage is Stage.MENU else self._flight).question
        say, state = self.phrases, self._flight.state
        key = "offer.set_up" if state.phase is Phase.SET_UP else "offer.turn"
        text = f"{say(key, title=state.setup.mission.title, turn=state.turn)} {say('offer.ask')}"
        return Question(text, yes_or_no(self), frozenset({"yes", "no", "resume"}), say("offer.ask"))

    @property
    @override
    def likely(self) -> tuple[Callout, ...]:
        if (outcome := self._fresh_outcome) and not outcome.won:
            return (Callout("undo"),)  # she has offered it
        # A doubtful hearing is never tipped towards ending the turn.
        reports = (each.callout if isinstance(each, Gap) else each for each in self._next_reports)
        return tuple(report for report in reports if report != NEW_TURN)

    @property
    @override
    def awaited(self) -> tuple[Callout, ...]:
        if self._stage is not Stage.FLIGHT:
            return ()
        return anticipation.awaited_reports(self._flight.state, self._context.brief)

    @override
    def guesses(self) -> Sequence[Callout | Gap]:
        return super().guesses() or self._next_reports

    @override
    def ahead(self) -> Iterable[str]:
        for report in self._next_reports:
            yield from map(self._flight.acknowledgement, anticipation.at_usual_levels(report))
        for key in ("set_up.good", "set_up.launch", "menu.chosen", "undo.done", "refusal.opening"):
            yield self.phrases(key)
        if self._stage is Stage.FLIGHT:
            for callout in anticipation.worth_rehearsing(self._flight.question, self._next_reports):
                yield from self._flight.rehearse(callout)
        elif self._stage is Stage.MENU:
            yield from self._menu.likely_briefing()

    @override
    def suggested(self) -> Sequence[str]:
        if self._stage is Stage.FLIGHT:
            return anticipation.suggestions(self._flight.state)
        missions = ("choose_mission", "random_mission", "list_missions")
        return (*missions, "rule", "switch_game", "louder", "shut_down")

    @override
    def is_aside(self, callout: Callout) -> bool:
        return callout.intent in asides.INTENTS or callout.intent == "list_missions"

    @override
    def what_now(self) -> Response | None:
        return self._flight.what_now() if self._stage is Stage.FLIGHT else None

    @override
    def open(self) -> Response:
        script = self._context.script()
        script.say("greeting.back" if self._greeted else "greeting.first", cue=Cue.READY)
        if not self._greeted:
            asides.name_broken_files(script, self._context.library)
        self._greeted = True
        greeting = script.response()
        if self._stage is Stage.FLIGHT:
            return greeting + self._resume()
        if self._stage is Stage.MENU:
            return self._launch_if_ready(greeting + self._menu.introduction())
        return greeting

    @override
    def handle(self, callout: Callout) -> Response | None:
        if callout.intent == "list_missions":
            return self._menu.listing()
        if self.is_aside(callout):
            return asides.answer(self._context, callout)
        if self._stage is Stage.MENU:
            return self._in_menu(callout)
        if callout.intent in (*_MISSION_CHOICES, "abandon"):
            return self._menu.refusal(callout) or self._confirm_abandoning(callout)
        return self._in_offer(callout) if self._stage is Stage.OFFER else self._in_flight(callout)

    @property
    def _stage(self) -> Stage:
        """A mission that ends, in whatever way, leads back to the menu."""
        return self._entered if self._context.unfinished else Stage.MENU

    @property
    def _next_reports(self) -> list[Callout | Gap]:
        if self._stage is not Stage.FLIGHT:
            return []
        return anticipation.next_reports(self._flight.state, self._context.brief)

    def _in_offer(self, callout: Callout) -> Response | None:
        intent = callout.intent
        if intent in ("yes", "resume", "ready"):
            return self._resume()
        if intent in (*REPORTS, "undo"):
            return replace(self._resume(), then=(callout,))
        if intent == "no":
            self._entered = Stage.MENU
            declined = saying(self.phrases("offer.declined"))
            return self._launch_if_ready(declined + self._menu.introduction())
        return self._menu.choose(callout) if intent in _CREW_CHOICES else None

    def _in_menu(self, callout: Callout) -> Response | None:
        menu, intent, state = self._menu, callout.intent, self._context.state
        if intent in (*_MISSION_CHOICES, *_CREW_CHOICES):
            return self._launch_if_ready(menu.choose(callout))
        if intent == "resume" and self._context.unfinished:
            return self._resume()
        if intent in ("yes", "ready") and not menu.plan.mission:
            return self._launch_if_ready(menu.take_suggestion())
        if intent in ("undo", "abandon", "never_mind") and menu.plan.mission:
            menu.reset()
            return saying(self.phrases("menu.reset"))
        if intent == "undo" and state and state.outcome:
            self._entered = Stage.FLIGHT
            return self._in_flight(callout)
        if intent in REPORTS and menu.plan.mission:
            return replace(self._launch_if_ready(menu.assume_the_rest()), then=(callout,))
        if intent in (*REPORTS, "undo"):
            over = state and state.outcome and self._flight.flown
            return self._context.refuse("refusal.game_is_over" if over else "refusal.no_mission")
        return None

    def _in_flight(self, callout: Callout) -> Response | None:
        state = self._flight.state
        if callout.intent not in _CREW_CHOICES:
            return self._flight.handle(callout)
        if state.phase is not Phase.SET_UP:
            return self._context.refuse("refusal.under_way")
        # Nothing has happened yet, so a misheard choice is mended without a second briefing.
        self._menu.plan = Plan.of(state.setup)
        response = self._menu.choose(callout)
        self._flight.begin(self._menu.launch(state.setup.seed))
        return response

    def _confirm_abandoning(self, callout: Callout) -> Response:
        say = self.phrases

        def abandon() -> Response:
            self._entered = Stage.MENU
            if callout.intent != "abandon":
                return Response(then=(callout,))
            self._context.store.clear_game()
            return self._launch_if_ready(saying(say("menu.abandoned")))

        key = "menu.restart" if callout.intent == "restart" else "menu.abandon"
        text = say(key, title=self._flight.state.setup.mission.title)
        return Response(pending=Confirmation(text, abandon, lambda: saying(say("menu.kept"))))

    def _launch_if_ready(self, response: Response) -> Response:
        if self._menu.question:
            return response
        briefing = self._menu.launch()
        self._flight.begin(briefing)
        self._entered = Stage.FLIGHT
        script = self._context.script()
        narrate(script, briefing)
        return response + script.response()

    def _resume(self) -> Response:
        self._entered = Stage.FLIGHT
        self._menu.reset()
        script = self._context.script()
        script.say("offer.resuming")
        queries.recap(script, self._flight.state)
        if not self._flight.question:
            script.say("phase.crew", cue=Cue.CREW_PHASE)
        return script.response()
