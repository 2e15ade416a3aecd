"""Measure how well IRIS hears and how soon she answers, beside stock engines."""

import argparse
import os
import platform
import re
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# Before numpy loads, as in the product.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bench import report
from bench.corpus.recordings import Recordings
from bench.corpus.scenes import Corpus
from bench.corpus.split import CACHE, Split
from bench.measures import MEASURES
from bench.results import Record, Results
from bench.run import Run
from iris.errors import IrisError

DOCS = Path(__file__).parent.parent / "docs" / "benchmarks"
WORKERS = 2


def main() -> int:
    args = _arguments()
    folder = args.out or (DOCS if args.split is Split.HELD_OUT else CACHE / "tuning")
    path = folder / "results.json"
    results = Results.load(path)
    try:
        if args.speech:
            results = _measure(args, results, path)
        elif not results.root:
            raise IrisError(f"There are no results in {folder}. Name the folder of recordings.")
    except IrisError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    report.publish(results, folder)
    print(report.table(results), report.costs(results), sep="\n\n")
    return 0


def _measure(args: argparse.Namespace, results: Results, path: Path) -> Results:
    corpus = Corpus(Recordings(args.speech.resolve(), args.split))
    conditions = f"The {args.split} split on {_machine()}"
    for name in args.only:
        started = time.monotonic()
        # Fresh workers for each measure, so that none is left over to disturb a timing.
        with ProcessPoolExecutor(WORKERS) as workers:
            outcome = MEASURES[name](Run(corpus, workers, args.size, args.baselines, args.vosk))
        seconds = time.monotonic() - started
        print(f"{name} took {seconds:.0f} s", file=sys.stderr)
        records = results.root | {
            name: Record(outcome=outcome, conditions=conditions, seconds=seconds)
        }
        results = Results({name: records[name] for name in MEASURES if name in records})
        results.save(path)
    return results


def _machine() -> str:
    listing = subprocess.check_output(["lscpu"], text=True, env=os.environ | {"LC_ALL": "C"})
    model = re.search(r"Model name:\s*(.+)", listing)
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


def _share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError("give a share between 0 and 1")
    return float(text)


def _arguments() -> argparse.Namespace:
    measures = "\n".join(f"  {name:9} {measure.__doc__}" for name, measure in MEASURES.items())
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description=__doc__,
        epilog=f"measures:\n{measures}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("speech", nargs="?", type=Path, help="the recordings; without, saved results are redrawn")
    add("--only", nargs="+", choices=MEASURES, default=list(MEASURES), metavar="MEASURE")
    add("--size", type=_share, default=1.0, help="share of the cases to run (1)")
    add("--baselines", type=_share, default=0.1, help="share of those for the baselines (0.1)")
    add("--split", type=Split, choices=list(Split), default=Split.HELD_OUT)
    add("--vosk", type=Path, default=os.environ.get("IRIS_VOSK_MODEL"), help="an English model")
    add("--out", type=Path, help="folder for results and plots (held-out: docs/benchmarks)")
    args = parser.parse_args()
    if not args.size:
        parser.error("--size must be more than 0")
    return args


if __name__ == "__main__":
    raise SystemExit(main())
