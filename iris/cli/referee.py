"""`iris referee`: questions about another game."""

import argparse

from iris.cli.channels import Channels
from iris.cli.wiring import switched_on
from iris.referees import GAMES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Ask "Iris, what can I say?" for examples.'
    parser.add_argument(
        "game", type=str.lower, choices=GAMES, metavar="GAME", help=", ".join(GAMES)
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    Channels.configure(parser)


def run(args: argparse.Namespace) -> int:
    with switched_on(Channels.chosen(args)) as wiring:
        # Imported only once the first light is on.
        from iris.referees.referee import referees
        from iris.store.store import Store

        games = sorted(referees(args.seed, aboard=False), key=lambda game: game.id != args.game)
        # Nothing is kept, so this can run beside a mission without touching its save.
        store = wiring.parts.enter_context(Store(None))
        wiring.run(wiring.lay_table(games, store))
    return 0
