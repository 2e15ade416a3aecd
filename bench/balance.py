"""Measure how often simulated crews win, or tune the missions' threat until they win enough.

python bench/balance.py table            the campaign, as in docs/balance.md
python bench/balance.py random           the share of generated missions near their band
python bench/balance.py tune [ID...]     rewrite `tuned` in the campaign's files
python bench/balance.py tune-random      rewrite every threat in missions/random.yaml
"""

import argparse
import itertools
import math
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from iris import paths
from iris.files.document import read_document
from iris.files.syntax import Place
from iris.library import KIT_FILE, Library, load_library, shipped_missions
from iris.simulation.game import Crew
from iris.simulation.tally import BANDS, simulate
from iris.spark.generator import MAX_SEED, Length, parts_of
from iris.spark.mission import MAX_THREAT, Mission
from iris.spark.ship import Difficulty

RIDERS = (2, 3, 4)
CELLS = tuple(itertools.product(Difficulty, RIDERS))
NEAR = 0.10  # how far outside its band a generated mission may fall
TUNING_SEEDS = 1_000_000  # and up, so that no measured game was tuned on
STEEPNESS = 8  # of the log odds of losing against the log of the threat, roughly


def print_table(library: Library, args: argparse.Namespace) -> None:
    seeds = range(args.seed, args.seed + (args.games or 500))
    columns = " | ".join(f"{difficulty.title()} {riders}" for difficulty, riders in CELLS)
    print(f"| Mission | {columns} | Idle | Turns |\n|---|{'--:|' * (len(CELLS) + 2)}")
    for mission in _chosen(library, args.ids):
        tallies = {(d, r): simulate(mission, library.rules, r, d, seeds) for d, r in CELLS}
        idle = max(
            simulate(mission, library.rules, riders, Difficulty.NORMAL, seeds, Crew.IDLE).win_rate
            for riders in RIDERS
        )
        rates = [_cell(mission, d, tally.win_rate) for (d, _), tally in tallies.items()]
        turns = sorted(tally.median_turns for tally in tallies.values())
        row = [mission.title, *rates, f"{idle * 100:.1f}", f"{turns[0]:g}-{turns[-1]:g}"]
        print(f"| {' | '.join(row)} |", flush=True)


def _cell(mission: Mission, difficulty: Difficulty, rate: float) -> str:
    low, high = (0.95, 1) if mission.id == "tutorial" else BANDS[difficulty]
    return f"{rate * 100:.0f}" if low <= rate <= high else f"**{rate * 100:.1f}**"


def print_random(library: Library, args: argparse.Namespace) -> None:
    """Each of the sampled missions is played with one crew size and difficulty, in rotation."""
    games, dice = args.games or 120, Random(args.seed)
    print("| Length | Missions | In the band | Within 10 points |\n|---|--:|--:|--:|")
    for length in Length:
        misses = []
        for (difficulty, riders), seed in zip(
            CELLS * 8, dice.sample(range(1, MAX_SEED), 72), strict=True
        ):
            mission = library.random_mission(length, seed)
            rate = simulate(mission, library.rules, riders, difficulty, range(games)).win_rate
            low, high = BANDS[difficulty]
            misses.append(round(max(low - rate, rate - high, 0), 6))
        near = sum(miss <= NEAR for miss in misses)
        print(f"| {length} | {len(misses)} | {misses.count(0)} | {near} |", flush=True)


def _surplus(
    library: Library, mission: Mission, cell: tuple[Difficulty, int], threat: float, game: int
) -> float:
    """Play one game. On average, the result is the log of how much more threat it should have."""
    difficulty, riders = cell
    tuned = {difficulty: (min(threat, MAX_THREAT),) * len(RIDERS)}
    raiders = mission.raiders.model_copy(update={"tuned": tuned})
    trial = mission.model_copy(update={"raiders": raiders})
    won = simulate(trial, library.rules, riders, difficulty, [TUNING_SEEDS + game]).win_rate
    target = sum(BANDS[difficulty]) / 2
    return (won - target) / (STEEPNESS * target * (1 - target))


def tune_campaign(library: Library, args: argparse.Namespace) -> None:
    """Robbins-Monro search: nudge the threat after every game, by less each time."""
    files = dict(zip((m.id for m in library.missions), shipped_missions(), strict=False))
    for mission in tqdm([m for m in _chosen(library, args.ids) if m.raiders.tuned], disable=None):
        rows: dict[Place, list[float]] = defaultdict(list)
        for cell in CELLS:
            threat = mission.raiders.tuned[cell[0]][RIDERS.index(cell[1])]
            for game in range(args.games or 1000):
                threat *= math.exp(
                    1.2 * _surplus(library, mission, cell, threat, game) / (game + 25)
                )
            rows["raiders", "tuned", cell[0]].append(min(threat, MAX_THREAT))
        _rewrite(files[mission.id], rows)


def tune_kit(library: Library, args: argparse.Namespace) -> None:
    """The same search, in which each game nudges every part that its mission was made of."""
    kit, dice = library.kit, Random(args.seed)
    logs: dict[tuple[Place, int], float] = defaultdict(float)
    visits: dict[tuple[Place, int], int] = defaultdict(int)
    for game in tqdm(range(args.games or 50_000), disable=None):
        length, seed = dice.choice(list(Length)), dice.randint(1, MAX_SEED)
        cell = difficulty, riders = dice.choice(CELLS)
        parts, column = parts_of(kit, length, seed), RIDERS.index(riders)
        knobs: list[tuple[Place, int]] = [
            (("frames", length, "threat", difficulty), column),
            (("twists", parts.twist, "threat", length), column),
            *((("episodes", key, "threat"), 0) for key in parts.episodes),
        ]
        mission = library.random_mission(length, seed)
        threat = mission.raiders.tuned[difficulty][column] * math.exp(sum(logs[k] for k in knobs))
        surplus = _surplus(library, mission, cell, threat, game)
        for knob in knobs:
            visits[knob] += 1
            logs[knob] += surplus / (visits[knob] + 60)
    rows: dict[Place, list[float]] = {}
    for place, _ in logs:
        old: Any = kit.model_dump()
        for key in place:
            old = old[key]
        values = old if isinstance(old, tuple) else (old,)
        rows[place] = [v * math.exp(logs.get((place, n), 0)) for n, v in enumerate(values)]
    _rewrite(paths.MISSIONS / KIT_FILE, rows)


def _rewrite(path: Path, rows: Mapping[Place, list[float]]) -> None:
    """Change just these lines, so that comments and layout survive."""
    document, lines = read_document(path), path.read_text().splitlines()
    for place, values in rows.items():
        number = document.lines[place] - 1
        text = ", ".join(f"{value:.3g}" for value in values)
        key = lines[number].partition(":")[0]
        lines[number] = f"{key}: [{text}]" if len(values) > 1 else f"{key}: {text}"
    path.write_text("\n".join(lines) + "\n")


def _chosen(library: Library, ids: list[str]) -> list[Mission]:
    shipped = library.missions[: len(shipped_missions())]
    return [library.mission(name) for name in ids] or list(shipped)


def main() -> None:
    jobs = {
        "table": print_table,
        "random": print_random,
        "tune": tune_campaign,
        "tune-random": tune_kit,
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument("ids", nargs="*", metavar="ID")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    jobs[args.job](load_library(), args)


if __name__ == "__main__":
    main()
