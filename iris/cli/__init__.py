"""The `iris` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from iris.errors import IrisError

COMMANDS = {
    "play": "play a mission by voice",
    "demo": "listen to a synthesized crew play a short mission",
    "status": "show the saved game",
    "missions": "list the missions",
    "check": "find mistakes in missions, grammars, rigs, cards and settings",
    "simulate": "play a mission many times with a simulated crew",
    "parse": "show what she makes of each typed line",
    "hear": "show what she hears in audio files",
    "doctor": "check this machine and its microphone",
    "models": "fetch an optional voice or recognizer",
    "lights": "test or draw a rig of lights",
    "referee": "answer questions about another game",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # Her arrays are small, so BLAS threads would only cost memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has every letter
    parser = argparse.ArgumentParser(
        prog="iris", description="The ship's computer for Spark Riders 3000."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        # Import only the command that was asked for: a Pi is slow to start.
        if argv and argv[0] == name:
            module = importlib.import_module(f"iris.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except IrisError as error:
        print(f"iris: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Otherwise Python complains again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
