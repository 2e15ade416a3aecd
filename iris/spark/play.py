"""One step while it is being worked out."""

from dataclasses import dataclass, replace

from iris.spark.effects import Lines
from iris.spark.events import Event, Message
from iris.spark.rolls import pick, roll
from iris.spark.state import Fleet, Sky, State, Story, ThisTurn


@dataclass(frozen=True)
class Step:
    state: State
    events: tuple[Event, ...]
    states: tuple[State, ...]  # just after each event, so that lights can keep pace with words


class Play:
    """Each rule changes `state`, then tells what it did."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.mission = state.setup.mission
        self.rules = state.setup.rules
        self._events: list[Event] = []
        self._states: list[State] = []

    def tell(self, event: Event) -> None:
        self._events.append(event)
        self._states.append(self.state)

    def say(self, lines: Lines) -> None:
        for line in lines:
            self.tell(Message(pick(line.text, self.roll(line.text[0])), line.caller))

    def roll(self, purpose: str) -> float:
        return roll(self.state.setup.seed, self.state.turn, purpose)

    def chance(self, percent: int, purpose: str) -> bool:
        return self.roll(purpose) * 100 < percent

    def set_fleet(self, fleet: Fleet) -> None:
        self.state = replace(self.state, fleet=fleet)

    def set_sky(self, sky: Sky) -> None:
        self.state = replace(self.state, sky=sky)

    def set_story(self, story: Story) -> None:
        self.state = replace(self.state, story=story)

    def set_this_turn(self, this_turn: ThisTurn) -> None:
        self.state = replace(self.state, this_turn=this_turn)

    def finish(self) -> Step:
        return Step(self.state, tuple(self._events), tuple(self._states))
