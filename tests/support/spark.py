"""Small games for testing the rules."""

from functools import cache

from iris import paths
from iris.library import RULES_FILE, load_rules
from iris.spark import commands as do
from iris.spark.engine import Step, board_of, start, step
from iris.spark.mission import Mission
from iris.spark.rules import Rules
from iris.spark.ship import Difficulty

# With these, nothing happens that a test has not asked for.
CALM = {"rooms": {"self_repair": 0}, "thrusters": {"wear": 0}, "enemies": {"switch": 0}}


@cache
def house_rules():
    return load_rules(paths.MISSIONS / RULES_FILE)


def rules_with(changes):
    data = house_rules().model_dump()
    for layer in (CALM, changes):
        for section, values in layer.items():
            data[section] |= values
    return Rules.model_validate(data)


def mission_with(**keys):
    return Mission.model_validate({"title": "Test", "summary": "A test.", "distance": 6000} | keys)


class Game:
    """A game in its first turn, which remembers the events of its last step."""

    def __init__(self, rules=None, difficulty=Difficulty.NORMAL, seed=1, **mission):
        self.state = start(
            mission_with(**mission), rules_with(rules or {}), 3, difficulty, seed
        ).state
        self.turn()

    def tell(self, *commands):
        for command in commands:
            result = step(self.state, command)
            assert isinstance(result, Step), result
            self.state, self.events = result.state, result.events
        return self

    def turn(self, count=1):
        return self.tell(*[do.NewTurn()] * count)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def board(self):
        return board_of(self.state)

    @property
    def colors(self):
        return [enemy.color for enemy in self.board.enemies]


def under_attack(*ships, **keys):
    """A game in its second turn, with these ships alongside and firing."""
    story = [{"when": {"turn": 1}, "enemies": list(ships)}, *keys.pop("story", ())]
    return Game(story=story, **keys).turn()
