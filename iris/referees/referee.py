"""Puts the players' questions to a game's rules, and says the rulings."""

import importlib
import inspect
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import ModuleType
from typing import override

from iris import paths
from iris.dialogue.clarifying import yes_or_no
from iris.dialogue.game import Game
from iris.dialogue.question import Question, Response, saying
from iris.dialogue.slots import values_of
from iris.dialogue.vocabulary import game_grammar
from iris.language.grammar import Grammar
from iris.language.utterance import Callout, SlotValue
from iris.referees import GAMES, dice
from iris.referees.ruling import BreachError, LackingError, Point, Ruling
from iris.referees.wording import Wording

GRAMMARS = paths.GRAMMARS / "referees"

EXAMPLES = 6  # more would be a lecture

_ROLL = "roll"
_YES_OR_NO = {"yes": 1, "no": 0}

type Slots = Mapping[str, SlotValue]


def referees(seed: int | None = None, aboard: bool = True) -> list[Referee]:
    """One for each game. None reads its files or its rules until it is entered."""
    return [Referee(game, seed, aboard) for game in GAMES]


@dataclass(frozen=True)
class _Case:
    """The latest question, which the players may add to or change."""

    callout: Callout
    lacking: str | None = None
    answered: bool = False

    def amended(self, slots: Slots, replaces: Mapping[str, str]) -> Callout:
        """`replaces` has patterns for new slots, each with one for the old slots that it ousts."""
        old = self.callout.slots
        if self.lacking and len(slots) == 1:
            # Asked for a fragment's power, "power five" does not change its parent's.
            [(slot, value)] = slots.items()
            if slot in old and slot.partition("_")[0] == self.lacking.partition("_")[0]:
                slots = {self.lacking: value}
        ousting = (new for new in replaces if any(re.fullmatch(new, slot) for slot in slots))
        patterns = [replaces[new] for new in ousting]
        kept = {s: v for s, v in old.items() if not any(re.fullmatch(p, s) for p in patterns)}
        now = {**kept, **slots}
        changed = any(now.get(s) != v for s, v in old.items() if not s.startswith(_ROLL))
        if (changed and self.answered) or (_ROLL in slots and not self.lacking):
            # The dice belonged to the question as it was.
            now = {s: v for s, v in now.items() if s in slots or not s.startswith(_ROLL)}
        return replace(self.callout, slots=now)


class Referee(Game):
    """An intent is answered by the function of that name in the game's module.

    Its slots are the function's arguments, and she asks for any that has no default.
    """

    def __init__(self, game: str, seed: int | None = None, aboard: bool = True) -> None:
        """`aboard`: there is a Spark to return to."""
        self.id = game
        self._ways_out = ("switch_game",) if aboard else ()
        self._chance = random.Random(seed)
        self._throw = 0.0  # seeds her dice, so they fall the same until she is told to roll again
        self._case: _Case | None = None

    @cached_property
    def grammar(self) -> Grammar:
        return game_grammar(GRAMMARS / f"{self.id}.yaml")

    @cached_property
    def phrases(self) -> Wording:
        return Wording(self.id)

    @override
    def open(self) -> Response:
        self._case = None
        return saying(self.phrases("referee.open"))

    @override
    def suggested(self) -> Sequence[str]:
        return (*list(self._rules)[:EXAMPLES], *self._ways_out)

    @property
    @override
    def question(self) -> Question | None:
        if not (self._case and (slot := self._case.lacking)):
            return None
        text = self.phrases.ask(self._case.callout.intent, slot)
        answers = yes_or_no(self) if self._is_yes_or_no(self._case.callout.intent, slot) else ()
        bare = {"number", "details", "never_mind", *(answer.callout.intent for answer in answers)}
        return Question(text, answers, frozenset(bare), reminder=text)

    @property
    @override
    def likely(self) -> tuple[Callout, ...]:
        """At any other time "six, over" and "roll it over" are table talk."""
        if not self._case:
            return ()
        intents = ["number", "details"] if self._case.lacking else []
        if self._takes(self._case.callout.intent, {_ROLL: 1}):
            intents.append("roll_dice")
        return tuple(map(Callout, intents))

    @override
    def handle(self, callout: Callout) -> Response | None:
        intent, slots = callout.intent, callout.slots
        if intent == "roll_dice" or _ROLL in slots:
            self._throw = self._chance.random()
        if intent == "missing_table":
            self._case = None
            return saying(self.phrases("referee.missing_table", **slots))
        if intent == "details" or (intent == "roll_dice" and not slots):
            return self._amend(slots or {_ROLL: 1})
        if intent in self._rules:
            return self._rule_on(callout)
        return self._take_answer(callout)

    @cached_property
    def _module(self) -> ModuleType:
        return importlib.import_module(f"iris.referees.{self.id.replace('-', '_')}")

    @cached_property
    def _rules(self) -> dict[str, Callable[..., Ruling]]:
        known = vars(self._module) | {"roll_dice": dice.roll_dice}
        return {b.intent: known[b.intent] for b in self.grammar.blocks if b.intent in known}

    def _take_answer(self, answer: Callout) -> Response | None:
        if measure := self._measure(answer):
            return self._amend(measure)
        if not (self._case and (slot := self._case.lacking)):
            return saying(self.phrases("referee.nothing_asked"))
        intent = self._case.callout.intent
        if answer.intent in _YES_OR_NO and self._is_yes_or_no(intent, slot):
            return self._amend({slot: _YES_OR_NO[answer.intent]})
        if answer.intent in ("never_mind", "no"):
            self._case = None
            return saying(self.phrases("referee.dropped"))
        if answer.intent != "number":
            return None
        if (number := answer.slots["number"]) in values_of(self.grammar, intent, slot):
            return self._amend({slot: number})
        return saying(self.phrases("manners.out_of_range"))

    def _measure(self, answer: Callout) -> Slots:
        """A number whose unit names its slot, as in "900 points", unless it answers her."""
        if not (self._case and "unit" in answer.slots):
            return {}
        intent, number = self._case.callout.intent, answer.slots["number"]
        slots = {str(answer.slots["unit"]): number}
        asked_for = number in values_of(self.grammar, intent, self._case.lacking or "")
        return slots if self._takes(intent, slots) and not asked_for else {}

    def _amend(self, slots: Slots) -> Response:
        """More for the latest question or, if it has no use for them, the first one that has."""
        if self._case and self._takes(self._case.callout.intent, slots):
            replaces = getattr(self._module, "REPLACES", {})
            return self._rule_on(self._case.amended(slots, replaces))
        if slots.keys() == {_ROLL}:
            plain = Callout("roll_dice")
            last = self._case.callout if self._case and self._case.answered else plain
            return self._rule_on(last if last.fits(plain) else plain)
        if intent := next((each for each in self._rules if self._takes(each, slots)), None):
            return self._rule_on(Callout(intent, slots))
        return saying(self.phrases("referee.nothing_asked"))

    def _takes(self, intent: str, slots: Slots) -> bool:
        return all(values_of(self.grammar, intent, slot) for slot in slots)

    def _is_yes_or_no(self, intent: str, slot: str) -> bool:
        values = values_of(self.grammar, intent, slot)
        return len(values) == 2 and all(value in values for value in _YES_OR_NO.values())

    def _rule_on(self, callout: Callout) -> Response:
        points: list[Point] = []
        try:
            points.extend(self._ruling(callout))
            self._case = _Case(callout, answered=True)
        except BreachError as breach:
            self._case = _Case(callout)
            points = [breach.point]
        except LackingError as lack:
            self._case = _Case(callout, lack.slot)
        say = self.phrases
        read_back = say("ack.any", callout=say.describe(callout))
        return saying(read_back, *(say(point.key, **point.values) for point in points))

    def _ruling(self, callout: Callout) -> Ruling:
        rule = self._rules[callout.intent]
        arguments: dict[str, object] = dict(callout.slots)
        if _ROLL in arguments or rule is dice.roll_dice:
            arguments[_ROLL] = dice.seeded(self._throw)
        for name, parameter in inspect.signature(rule).parameters.items():
            optional = parameter.default is not parameter.empty
            if not (name in arguments or optional or parameter.kind is parameter.VAR_KEYWORD):
                raise LackingError(name)
        return rule(**arguments)
