"""`iris missions`: what there is to play."""

import json
import sys
from argparse import ArgumentParser, Namespace

from iris.library import load_library
from iris.spark.generator import MAX_SEED


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(args: Namespace) -> int:
    library = load_library()
    for error in library.broken:
        print(f"iris: skipped {error}", file=sys.stderr)
    if args.json:
        fields = {"id", "title", "summary", "distance", "stars_needed"}
        print(json.dumps([mission.model_dump(include=fields) for mission in library.missions]))
        return 0
    width = max(len(mission.id) for mission in library.missions)
    for mission in library.missions:
        stars = mission.stars_needed
        lock = f", opens at {stars} star{'s' * (stars > 1)}" if stars else ""
        print(f"{mission.id:{width}}  {mission.title} ({mission.distance:,} AU{lock})")
        print(f"{'':{width}}    {mission.summary}")
    print(f"\nAlso random-short-N, random-medium-N and random-long-N, for N from 1 to {MAX_SEED}.")
    return 0
