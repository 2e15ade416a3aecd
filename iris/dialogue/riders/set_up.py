"""Laying out the table, one task at a time."""

from dataclasses import dataclass

from iris.dialogue.phrasebook import Phrasebook
from iris.spark.engine import Step, start
from iris.spark.events import SetUp
from iris.spark.ship import FULL_POWER, Code, Side
from iris.spark.state import State


@dataclass(frozen=True)
class Task:
    text: str
    essential: bool  # it differs between missions, so even a crew in a hurry must hear it


def briefing_of(state: State) -> Step:
    setup = state.setup
    return start(setup.mission, setup.rules, setup.riders, setup.difficulty, setup.seed)


def tasks_for(say: Phrasebook, state: State) -> tuple[Task, ...]:
    event = next(event for event in briefing_of(state).events if isinstance(event, SetUp))
    return (
        Task(say("set_up.rooms"), essential=False),
        Task(_fittings(say, event), essential=True),
        Task(_damage(say, state, event), essential=True),
        Task(say("set_up.cards", credits=event.dispenser), essential=False),
    )


def _fittings(say: Phrasebook, event: SetUp) -> str:
    fittings = event.start
    turrets = [
        say.part("set_up.turrets_on", count=count, side=side)
        for side in Side
        if (count := fittings.turrets.count(side))
    ]
    return " ".join(
        (
            say("set_up.armor" if fittings.armor else "set_up.no_armor", count=fittings.armor),
            say("set_up.turrets", turrets=turrets) if turrets else say("set_up.no_turrets"),
        )
    )


def _damage(say: Phrasebook, state: State, event: SetUp) -> str:
    powers = {side: thruster.power for side, thruster in state.ship.thrusters.items()}
    sentences = [
        say(f"set_up.{code}", rooms=rooms)
        for code in (Code.ORANGE, Code.RED, Code.DESTROYED)
        if (rooms := [room for room, state in state.ship.rooms.items() if state is code])
    ]
    if set(powers.values()) == {FULL_POWER}:
        sentences.append(say("set_up.full_thrusters", power=FULL_POWER))
    else:
        sentences.append(say("set_up.thrusters", left=powers[Side.LEFT], right=powers[Side.RIGHT]))
    if components := event.start.components:
        sentences.append(say("set_up.components", count=components))
    return " ".join(sentences)
