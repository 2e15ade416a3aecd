"""Choosing a mission, the riders and the difficulty."""

import random
from dataclasses import dataclass, replace
from typing import Any, Self

from iris.dialogue.question import Answer, Question, Response, saying
from iris.dialogue.riders.context import Context
from iris.dialogue.riders.narration import TUTORIAL, narrate
from iris.dialogue.riders.script import Script
from iris.language.utterance import Callout
from iris.spark.engine import Step, check_riders, start
from iris.spark.generator import MAX_SEED, Length, parse_id, seed_of
from iris.spark.mission import Mission
from iris.spark.ship import CREW_SIZES, MIN_RIDERS, Difficulty
from iris.spark.state import Setup

_GAME_SEEDS = 10**9


@dataclass(frozen=True)
class Presets:
    """What was settled before she started, and so is not asked."""

    mission: str | None = None
    riders: int | None = None
    difficulty: Difficulty | None = None
    seed: int | None = None
    unlock_all: bool = False


@dataclass(frozen=True)
class MissionCard:
    id: str
    title: str
    stars: int
    best_score: int | None
    locked: bool


@dataclass(frozen=True)
class Plan:
    """The next game, as far as it has been chosen."""

    mission: Mission | None = None
    riders: int | None = None
    difficulty: Difficulty | None = None

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return cls(setup.mission, setup.riders, setup.difficulty)


class Menu:
    def __init__(self, context: Context, presets: Presets) -> None:
        if presets.riders is not None:
            check_riders(presets.riders)
        self._context = context
        self._say = context.say
        self._presets = presets
        self._random = random.Random(presets.seed)
        mission = context.library.mission(presets.mission) if presets.mission is not None else None
        difficulty = Difficulty(presets.difficulty) if presets.difficulty else None
        self._blank = Plan(None, presets.riders, difficulty)
        self.plan = replace(self._blank, mission=mission)
        if mission and presets.riders:
            self._choose(difficulty=difficulty or Difficulty.NORMAL)

    @property
    def cards(self) -> tuple[MissionCard, ...]:
        context = self._context
        records, unlocked = context.store.records, {each.id for each in context.unlocked}
        return tuple(
            MissionCard(
                mission.id,
                mission.title,
                stars=record.stars if (record := records.get(mission.id)) else 0,
                best_score=record.score if record else None,
                locked=mission.id not in unlocked,
            )
            for mission in context.library.missions
        )

    @property
    def question(self) -> Question | None:
        """None once the plan is complete."""
        plan = self.plan
        if not plan.mission:
            return self._which_mission()
        if not plan.riders:
            return self._which("riders", CREW_SIZES)
        if not plan.difficulty and plan.mission.id != TUTORIAL:
            return self._which("difficulty", [each.value for each in Difficulty])
        return None

    def reset(self) -> None:
        self.plan = self._blank

    def assume_the_rest(self) -> Response:
        """For a crew that starts playing without answering."""
        riders, difficulty = (
            self.plan.riders or MIN_RIDERS,
            self.plan.difficulty or Difficulty.NORMAL,
        )
        self._choose(riders=riders, difficulty=difficulty)
        return saying(self._say("menu.assumed", riders=riders, difficulty=difficulty))

    def launch(self, seed: int | None = None) -> Step:
        """Start the plan, and forget it."""
        plan, rules = self.plan, self._context.library.rules
        assert plan.mission
        assert plan.riders
        self.reset()
        # A random mission's own seed rolls its dice too, so that friends get the same game.
        seeds = (seed, self._presets.seed, seed_of(plan.mission.id))
        seed = next(
            (each for each in seeds if each is not None), self._random.randrange(_GAME_SEEDS)
        )
        return start(plan.mission, rules, plan.riders, plan.difficulty or Difficulty.NORMAL, seed)

    def choose(self, callout: Callout) -> Response:
        slots, library = callout.slots, self._context.library
        match callout.intent:
            case "riders":
                self._choose(riders=slots["riders"])
            case "difficulty":
                self._choose(difficulty=Difficulty(str(slots["difficulty"])))
            case "random_mission":
                length = Length(str(slots.get("length", Length.MEDIUM)))
                seed = int(slots.get("seed") or self._random.randint(1, MAX_SEED))
                return self._take(library.random_mission(length, seed))
            case "restart" if state := self._context.state:
                self.plan = Plan.of(state.setup)
                return self._take(state.setup.mission)
            case "restart":
                return self._context.refuse("refusal.no_mission")
            case _:
                return self.refusal(callout) or self._take(library.mission(str(slots["mission"])))
        return saying(self._say("ack.any", callout=self._say.describe(callout)))

    def refusal(self, callout: Callout) -> Response | None:
        """Why this mission cannot be chosen, if it cannot."""
        context = self._context
        if callout.intent != "choose_mission":
            return None
        mission = context.library.mission(str(callout.slots["mission"]))
        if any(each is mission for each in context.unlocked):
            return None
        values = {"title": mission.title, "needed": mission.stars_needed, "stars": context.stars}
        return context.refuse(f"menu.locked{'' if context.stars else '_to_newcomers'}", **values)

    def introduction(self) -> Response:
        """Names the chosen mission, if there is one."""
        if not (mission := self.plan.mission):
            return Response()
        say, recipe = self._say, parse_id(mission.id)
        if recipe:
            return saying(say("menu.random", length=recipe[0], seed=recipe[1]))
        return saying(say("menu.title", title=mission.title))

    def listing(self) -> Response:
        say, cards = self._say, self.cards
        lines = [
            say(
                "menu.entry" if number else "menu.first_entry",
                number=number,
                title=card.title,
                stars=say.part("menu.stars" if card.stars else "menu.not_won", count=card.stars),
            )
            for number, card in enumerate(cards)
            if not card.locked
        ]
        if locked := sum(card.locked for card in cards):
            lines.append(say("menu.more", count=locked, stars=self._context.stars))
        return saying(say("menu.listing"), *lines)

    def likely_briefing(self) -> list[str]:
        """Her own lines for the mission that is chosen so far, or else for her suggestion."""
        mission = self.plan.mission or self._suggested
        script = Script(self._say.fork())
        script.say("menu.title", title=mission.title)
        rules = self._context.library.rules
        narrate(script, start(mission, rules, MIN_RIDERS, Difficulty.NORMAL, seed=0))
        script.say("set_up.rooms")
        return [line.text for line in script.lines if not line.caller]

    def take_suggestion(self) -> Response:
        return self._take(self._suggested)

    @property
    def _suggested(self) -> Mission:
        """The mission that was just lost, or else the open one with fewest stars."""
        context, records = self._context, self._context.store.records
        if (state := context.state) and state.outcome and not state.outcome.won:
            return state.setup.mission

        def staleness(mission: Mission) -> tuple[bool, int]:
            record = records.get(mission.id)
            return bool(records) and mission.id == TUTORIAL, record.stars if record else 0

        return min(context.unlocked, key=staleness)

    def _take(self, mission: Mission) -> Response:
        self._choose(mission=mission)
        return saying(self._say("menu.chosen")) + self.introduction()

    def _choose(self, **choices: Any) -> None:
        self.plan = replace(self.plan, **choices)

    def _which_mission(self) -> Question:
        say = self._say
        cards = [card for card in self.cards if not card.locked]
        suggested = self._suggested
        key = "menu.first_mission" if suggested.id == TUTORIAL else "menu.mission"
        missions = [Answer(c.title, Callout("choose_mission", {"mission": c.id})) for c in cards]
        randoms = [
            Answer(say("label.random", length=n), Callout("random_mission", {"length": n.value}))
            for n in Length
        ]
        return Question(
            say(key, title=suggested.title),
            (*missions, *randoms),
            bare=frozenset({"choose_mission", "random_mission", "list_missions", "yes"}),
            reminder=say("menu.mission_again"),
        )

    def _which(self, intent: str, values: range | list[str]) -> Question:
        say = self._say
        callouts = (Callout(intent, {intent: value}) for value in values)
        answers = tuple(Answer(say("label.any", text=say.describe(c)), c) for c in callouts)
        text = say(f"menu.{intent}")
        return Question(text, answers, bare=frozenset({intent}), reminder=text)
