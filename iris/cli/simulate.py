"""`iris simulate`: how often a simulated crew wins a mission, and how it loses."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tqdm import tqdm

from iris.library import SUFFIXES, Library, load_library, load_mission
from iris.simulation.game import Crew
from iris.simulation.report import as_json, as_text
from iris.simulation.tally import simulate
from iris.spark.mission import Mission
from iris.spark.ship import CREW_SIZES, MIN_RIDERS, Difficulty

MAX_GAMES = 1_000_000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--mission", required=True, metavar="ID", help="a mission's id, or its YAML file")
    add("--riders", type=int, choices=CREW_SIZES, default=3, help="default: 3")
    add(
        "--difficulty",
        type=str.lower,
        choices=[difficulty.value for difficulty in Difficulty],
        default=Difficulty.NORMAL,
        help="default: normal",
    )
    add("--games", type=_games, default=500, metavar="N", help="default: 500")
    add("--seed", type=int, default=1, metavar="N", help="picks the games; default: 1")
    add(
        "--crew",
        type=str.lower,
        choices=[crew.value for crew in Crew],
        default=Crew.SENSIBLE,
        help="an idle crew only rolls its defence; default: sensible",
    )
    add("--plot", type=Path, metavar="FILE", help="draw wins and losses, as PNG, SVG or PDF")
    add("--json", action="store_true", help="print one JSON object")


def run(args: Namespace) -> int:
    library = load_library()
    mission = _mission(library, args.mission)
    if args.plot:
        from iris.simulation import plot

        plot.prepare(args.plot)
    difficulty, crew = Difficulty(args.difficulty), Crew(args.crew)
    riders = max(args.riders, MIN_RIDERS)
    first = args.seed * MAX_GAMES  # so that two seeds share no game
    seeds = tqdm(range(first, first + args.games), unit="game", leave=False, disable=None)
    tally = simulate(mission, library.rules, riders, difficulty, seeds, crew)
    print(json.dumps(as_json(tally)) if args.json else as_text(tally))
    if args.plot:
        plot.draw(tally, args.plot)
    return 0


def _mission(library: Library, name: str) -> Mission:
    if name.lower().endswith(SUFFIXES):
        return load_mission(Path(name), library.rules)
    return library.mission(name)


def _games(text: str) -> int:
    if not text.isdecimal() or not 1 <= float(text) <= MAX_GAMES:
        raise ArgumentTypeError(f"give a whole number from 1 to {MAX_GAMES}")
    return int(text)
