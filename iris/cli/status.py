"""`iris status`: the saved game, even while it is being played."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from iris import paths
from iris.errors import IrisError
from iris.spark.record import board_of
from iris.spark.score import score_of
from iris.spark.state import State
from iris.store.database import FILE_NAME
from iris.store.saved import read_saved


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where the game is saved")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: Namespace) -> int:
    folder = args.state_dir or paths.state_dir()
    saved = read_saved(folder)
    if not saved.whole:
        raise IrisError(
            f"{folder / FILE_NAME} is damaged. `iris play` will set it aside and start afresh."
        )
    state = saved.moments[max(saved.moments)].state if saved.moments else None
    if args.json:
        print(
            json.dumps(_fields(state) if state else dict.fromkeys(("mission", "turn", "distance")))
        )
    else:
        print(_summary(state) if state else f"No saved game in {folder}.")
    return 0


def _fields(state: State) -> dict[str, object]:
    setup, score = state.setup, score_of(state)
    return asdict(board_of(state)) | {
        "mission": setup.mission.id,
        "title": setup.mission.title,
        "riders": setup.riders,
        "difficulty": setup.difficulty,
        "seed": setup.seed,
        "score": score.points,
        "stars": len(score.stars),
    }


def _summary(state: State) -> str:
    from iris.dialogue.riders import queries
    from iris.dialogue.riders.script import riders_phrases

    return "\n".join(queries.summary(riders_phrases(), state))
