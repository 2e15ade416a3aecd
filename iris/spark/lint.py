"""Mistakes in a mission that no single value shows: dangling names and dead ends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from iris.files.document import suggestion
from iris.files.syntax import Place
from iris.spark.effects import Effects
from iris.spark.mission import Goal, Mission, Trigger
from iris.spark.rules import Rules
from iris.spark.ship import THRUSTER_ROOMS, Code, Room

# Words that she would take for a callout, or for the end of one.
RESERVED_WORDS = frozenset(
    {"iris", "over", "done", "undo", "repeat", "status", "ready", "pause", "resume", "stop"}
    | {"wait", "skip", "help", "new turn", "all clear", "no damage"}
)
_BEST_PILOTING = 5  # a level that a crew might keep up


@dataclass(frozen=True)
class Problem:
    place: Place
    problem: str
    fix: str


def problems_in(mission: Mission, rules: Rules) -> list[Problem]:
    if dangling := list(_dangling(mission)):
        return dangling  # the other checks follow names
    return [*_lost_at_start(mission), *_words(mission), *_dead_ends(mission, rules)]


def _all_effects(mission: Mission, beats: Iterable[int]) -> Iterator[tuple[Place, Effects]]:
    for index in beats:
        beat = mission.story[index]
        yield ("story", index), beat
        for number, option in enumerate(beat.ask.options if beat.ask else ()):
            yield ("story", index, "ask", "options", number), option


def _dangling(mission: Mission) -> Iterator[Problem]:
    words = {word for question in mission.questions for word in question.words}
    known = {"boss": set(mission.bosses), "goal": set(mission.goals), "option": words}
    uses: list[tuple[Place, str, str | None]] = []
    for place, effects in _all_effects(mission, range(len(mission.story))):
        uses.append(((*place, "boss"), "boss", effects.boss))
        uses += [((*place, k), "goal", getattr(effects, k)) for k in ("reveal", "complete", "fail")]
    for index, beat in enumerate(mission.story):
        kinds = {"chose": "option", "defeated": "boss", "met": "goal", "failed": "goal"}
        uses += [(("story", index, "when", k), kinds[k], getattr(beat.when, k)) for k in kinds]
    for key, goal in mission.goals.items():
        uses.append((("goals", key, "defeat"), "boss", goal.defeat))
        if goal.escort and not mission.escort:
            yield Problem(("goals", key, "escort"), "there is no escort", "Add 'escort'.")
        if goal.uncaught and not mission.pursuer:
            yield Problem(("goals", key, "uncaught"), "there is no pursuer", "Add 'pursuer'.")
    for place, kind, name in uses:
        if name and name not in known[kind]:
            fix = suggestion(name, known[kind]) or f"Add that {kind}, or remove this."
            yield Problem(place, f"there is no {kind} '{name}'", fix)


def _lost_at_start(mission: Mission) -> Iterator[Problem]:
    gone = {room for room, code in mission.start.rooms.items() if code is Code.DESTROYED}
    if gone & {Room.COCKPIT, Room.NEXUS} or gone >= set(THRUSTER_ROOMS.values()):
        fix = "Keep the Cockpit, the Nexus and one thruster room."
        yield Problem(("start", "rooms"), "the mission is lost before it starts", fix)
    for key, goal in mission.goals.items():
        if goal.keep in gone:
            yield Problem(("goals", key, "keep"), "that room starts destroyed", "Pick another.")


def _words(mission: Mission) -> Iterator[Problem]:
    for index, beat in enumerate(mission.story):
        for number, word in enumerate(beat.ask.words if beat.ask else ()):
            if word in RESERVED_WORDS:
                place = ("story", index, "ask", "options", number, "word")
                yield Problem(place, f"'{word}' already means something to her", "Pick another.")


@dataclass(frozen=True)
class _Reach:
    """What some game of a mission could come to, given the beats that can play."""

    mission: Mission
    rules: Rules
    beats: frozenset[int]

    @cached_property
    def effects(self) -> list[Effects]:
        return [effects for _, effects in _all_effects(self.mission, self.beats)]

    def meets(self, when: Trigger) -> bool:
        story, effects = self.mission.story, self.effects
        asked = {word for i in self.beats if (ask := story[i].ask) for word in ask.words}
        longest = self.mission.distance + sum(e.detour for e in effects)
        # Only a required goal keeps the Spark at its destination.
        waits = any(goal.required for goal in self.mission.goals.values())
        return (
            when.distance < longest + waits
            and when.turn <= longest / (self.rules.thrusters.full_speed / 2) + self.rules.overtime
            and (not when.chose or when.chose in asked)
            and (not when.defeated or when.defeated in {e.boss for e in effects})
            and (not when.met or not self.obstacle(when.met))
        )

    def obstacle(self, key: str) -> tuple[str, str] | None:
        """Why a goal can never be met, and the fix."""
        goal, effects = self.mission.goals[key], self.effects
        completed = any(e.complete == key for e in effects)
        if completed:
            return None
        if goal.hidden and not any(e.reveal == key for e in effects):
            return "it is never revealed", f"Add 'reveal: {key}' to the story."
        if not goal.tests:
            return "nothing completes it", f"Give it a test, or add 'complete: {key}' to the story."
        if goal.defeat and not any(e.boss == goal.defeat for e in effects):
            return "its boss never arrives", f"Add 'boss: {goal.defeat}' to the story."
        raiders = self.mission.raiders
        ships = sum(len(e.enemies) + bool(e.boss) for e in effects)
        if goal.kills and goal.kills > ships and not (raiders.threat or raiders.tuned):
            return f"only {ships} ships arrive", "Add enemies or raiders, or lower 'kills'."
        return None


def _dead_ends(mission: Mission, rules: Rules) -> Iterator[Problem]:
    reach = _Reach(mission, rules, frozenset())
    while more := {
        index
        for index, beat in enumerate(mission.story)
        if index not in reach.beats and reach.meets(beat.when)
    }:
        reach = _Reach(mission, rules, reach.beats | more)
    for key, goal in mission.goals.items():
        if obstacle := reach.obstacle(key) or _too_soon(goal, reach, rules):
            verdict = "the mission cannot be won" if goal.required else "it cannot be met"
            yield Problem(("goals", key), f"goal '{key}': {verdict}, as {obstacle[0]}", obstacle[1])
    for index in sorted(set(range(len(mission.story))) - reach.beats):
        fix = "Keep its turn and distance within the journey, and wait only for what can happen."
        yield Problem(("story", index, "when"), "the mission ends before this beat can play", fix)


def _too_soon(goal: Goal, reach: _Reach, rules: Rules) -> tuple[str, str] | None:
    speed = rules.thrusters.full_speed
    piloted = speed * (100 + rules.piloting.boost_per_level * _BEST_PILOTING) // 100
    shortest = reach.mission.distance - sum(effects.shortcut for effects in reach.effects)
    if goal.by_turn and speed + piloted * (goal.by_turn - 1) < shortest:
        return f"the Spark cannot arrive by turn {goal.by_turn}", "Allow more turns."
    return None
