"""Synthesize the corpus ahead of a run: python -m bench.corpus SPLIT..."""

import argparse

from tqdm import tqdm

from bench.corpus.rooms import ROOMS, seats
from bench.corpus.scenes import parts_of
from bench.corpus.split import Split

parser = argparse.ArgumentParser(prog="python -m bench.corpus", description=__doc__)
parser.add_argument("splits", nargs="+", type=Split, choices=list(Split))
for split in parser.parse_args().splits:
    for room in range(ROOMS):
        seats(split, room)
    for part in tqdm(parts_of(split), desc=split):
        part.rehearse()
