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
from iris.spark.state import Loss, State

BANDS = {
    Difficulty.EASY: (0.85, 0.97),
    Difficulty.NORMAL: (0.60, 0.80),
    Difficulty.HARD: (0.30, 0.55),
}
"""The win rates that a mission should give the sensible crew."""


@dataclass
class Tally:
    mission: Mission
    riders: int
    difficulty: Difficulty
    crew: Crew
    endings: list[tuple[int, Loss | None]] = field(default_factory=list)  # each game's last turn
    stars: Counter[int] = field(default_factory=Counter)
    goals: Counter[str] = field(default_factory=Counter)  # games in which each was met
    choices: Counter[str] = field(default_factory=Counter)
    wins_by_choice: Counter[str] = field(default_factory=Counter)

    def add(self, end: State) -> None:
        loss = end.outcome.loss if end.outcome else None
        self.endings.append((end.turn, loss))
        self.stars[len(score_of(end).stars)] += 1
        self.goals.update(key for key, met in end.story.goals.items() if met)
        self.choices.update(set(end.story.chosen))
        if not loss:
            self.wins_by_choice.update(set(end.story.chosen))

    @property
    def games(self) -> int:
        return len(self.endings)

    @property
    def losses(self) -> Counter[Loss]:
        return Counter(loss for _, loss in self.endings if loss)

    @property
    def win_rate(self) -> float:
        return (self.games - self.losses.total()) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The win rate's 95% Wilson interval."""
        n, p, z = self.games, self.win_rate, 1.96
        middle = (p + z**2 / (2 * n)) / (1 + z**2 / n)
        half = z * math.sqrt(p * (1 - p) / n + z**2 / (4 * n**2)) / (1 + z**2 / n)
        return max(middle - half, 0), min(middle + half, 1)

    @property
    def median_turns(self) -> float:
        return statistics.median(turn for turn, _ in self.endings)


def simulate(
    mission: Mission,
    rules: Rules,
    riders: int,
    difficulty: Difficulty,
    seeds: Iterable[int],
    crew: Crew = Crew.SENSIBLE,
) -> Tally:
    tally = Tally(mission, riders, difficulty, crew)
    for seed in seeds:
        [(_, last)] = deque(play(mission, rules, riders, difficulty, seed, crew), maxlen=1)
        tally.add(last.state)
    return tally
