"""`iris models`: list and fetch the optional models."""

import argparse

from iris.models import MODELS, fetch
from iris.voice.voice import piper_problem


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(name=None)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show which models are installed (the default)")
    fetching = actions.add_parser("fetch", help="download a model and check it")
    fetching.add_argument("name", type=str.lower, choices=MODELS)
    fetching.add_argument("--force", action="store_true", help="replace an installed copy")


def run(args: argparse.Namespace) -> int:
    if args.name is None:
        for name, model in MODELS.items():
            megabytes = sum(download.size for download in model.downloads) / 1e6
            state = f"in {model.folder}" if model.installed else "not fetched"
            print(f"{name:6} {model.summary} ({megabytes:.0f} MB): {state}")
        return 0
    model = MODELS[args.name]
    if args.force or not model.installed:
        fetch(model)
    print(f"{args.name}: {model.summary} is in {model.folder}")
    if args.name == "piper" and (problem := piper_problem()):
        print(problem)
    return 0
