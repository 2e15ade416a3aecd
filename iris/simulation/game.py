"""One simulated game."""

from collections.abc import Iterator
from enum import auto

from iris.files.schema import Named
from iris.simulation.crew import choose, take_actions
from iris.simulation.table import Table
from iris.spark import commands as do
from iris.spark.engine import Step, start, step
from iris.spark.mission import Mission
from iris.spark.record import open_question
from iris.spark.refusals import Refusal
from iris.spark.rules import Rules
from iris.spark.ship import Difficulty


class Crew(Named):
    SENSIBLE = auto()
    IDLE = auto()  # rolls its defence, reports the hits, and does nothing else


def play(
    mission: Mission,
    rules: Rules,
    riders: int,
    difficulty: Difficulty,
    seed: int,
    crew: Crew = Crew.SENSIBLE,
) -> Iterator[tuple[do.Command, Step]]:
    """Each thing that the crew tells her, and what came of it, up to the end of the game."""
    table = Table(start(mission, rules, riders, difficulty, seed).state)
    for command in _commands(table, crew):
        result = step(table.state, command)
        if isinstance(result, Refusal):
            raise AssertionError(f"the simulated crew was refused {command}: {result}")
        yield command, result
        if result.state.outcome:
            return
        table.follow(result)


def _commands(table: Table, crew: Crew) -> Iterator[do.Command]:
    while True:
        yield do.NewTurn()
        for room, volley in table.state.this_turn.fire.items():
            if hits := table.defend(room, volley):
                yield do.Hit(room, hits)
        if table.state.this_turn.awaiting:
            yield do.AllClear()
        if crew is Crew.SENSIBLE:
            while question := open_question(table.state):
                yield do.Answer(choose(table, question))
            yield from take_actions(table)
            table.end_turn()
