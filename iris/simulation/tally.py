"""Many simulated games, summed up."""

import math
import statistics
from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from iris.simulation.game import Crew, play
from iris.spark.mission import Mission
from iris.spark.rules import Rules
from iris.spark.score import score_of
from iris.spark.ship import Difficulty
from iris.spark.state import State

BANDS = {
    Difficulty.EASY: (0.85, 0.97),
    Difficulty.NORMAL: (0.60, 0.80),
    Difficulty.HARD: (0.30, 0.55),
}
"""The win rates that a mission should give the sensible crew."""


@dataclass
class Tally:
    turns: list[int] = field(default_factory=list)  # of each game
    stars: Counter[int] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)
    goals: Counter[str] = field(default_factory=Counter)  # games in which each was met
    choices: Counter[str] = field(default_factory=Counter)
    wins_by_choice: Counter[str] = field(default_factory=Counter)

    def add(self, end: State) -> None:
        self.turns.append(end.turn)
        self.stars[len(score_of(end).stars)] += 1
        self.goals.update({key: int(bool(met)) for key, met in end.story.goals.items()})
        chosen = dict.fromkeys(end.story.chosen).keys()
        self.choices.update(chosen)
        if end.outcome and end.outcome.loss:
            self.losses[end.outcome.loss.value] += 1
        else:
            self.wins_by_choice.update(chosen)

    @property
    def games(self) -> int:
        return len(self.turns)

    @property
    def win_rate(self) -> float:
        return 1 - self.losses.total() / self.games

    @property
    def margin(self) -> float:
        """Half the width of the win rate's 95% Wilson interval."""
        z, n, p = 1.96, self.games, self.win_rate
        return z * math.sqrt(p * (1 - p) / n + z**2 / (4 * n**2)) / (1 + z**2 / n)

    @property
    def median_turns(self) -> float:
        return statistics.median(self.turns)


def simulate(
    mission: Mission,
    rules: Rules,
    riders: int,
    difficulty: Difficulty,
    seeds: Iterable[int],
    crew: Crew = Crew.SENSIBLE,
) -> Tally:
    tally = Tally()
    for seed in seeds:
        [(_, last)] = deque(play(mission, rules, riders, difficulty, seed, crew), maxlen=1)
        tally.add(last.state)
    return tally
