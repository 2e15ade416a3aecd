"""`iris play`: the game."""

import argparse
from pathlib import Path

from iris import paths
from iris.cli.channels import Channels
from iris.cli.wiring import switched_on
from iris.spark.ship import CREW_SIZES, Difficulty


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "She asks aloud for the mission, the riders and the difficulty, unless they are given. "
        "With both --mission and --riders, the difficulty defaults to normal."
    )
    parser.add_argument("--mission", metavar="ID", help="one of `iris missions`, even if locked")
    parser.add_argument("--riders", type=int, choices=CREW_SIZES, help="how many are playing")
    parser.add_argument("--difficulty", type=str.lower, choices=list(map(str, Difficulty)))
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where the game is saved")
    parser.add_argument("--panel", action="store_true", help="also show the game on a web page")
    Channels.configure(parser)


def run(args: argparse.Namespace) -> int:
    with switched_on(Channels.chosen(args)) as wiring:
        # Imported only once the first light is on.
        from iris.dialogue.riders.game import SparkRiders
        from iris.dialogue.riders.menu import Presets
        from iris.library import load_library
        from iris.referees.referee import referees
        from iris.store.store import Store

        difficulty = args.difficulty and Difficulty(args.difficulty)
        unlock_all = wiring.settings.unlock_all
        presets = Presets(args.mission, args.riders, difficulty, args.seed, unlock_all)
        store = wiring.parts.enter_context(Store(args.state_dir or paths.state_dir()))
        spark = SparkRiders(load_library(), store, presets)
        on_panel = spark if args.panel or wiring.settings.panel else None
        wiring.run(wiring.lay_table([spark, *referees(args.seed)], store, on_panel))
    return 0
