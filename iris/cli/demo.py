"""`iris demo`: a synthesized crew plays the tutorial through the real recognizer."""

import argparse
import sys

from iris.cli.channels import Channels, add_audio_out_option, add_recognizer_option
from iris.cli.wiring import switched_on
from iris.demo import SynthesizedCrew
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.library import load_library
from iris.lights.terminal import draw
from iris.store.store import Store

SEED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Your saved game and stars are left alone."
    add_audio_out_option(parser)
    add_recognizer_option(parser)


def run(args: argparse.Namespace) -> int:
    with switched_on(Channels(audio_out=args.audio_out, recognizer=args.recognizer)) as wiring:
        store = wiring.parts.enter_context(Store(None))
        spark = SparkRiders(load_library(), store, Presets("tutorial", riders=4, seed=SEED))
        wiring.source = crew = SynthesizedCrew(wiring.voice)
        table = wiring.lay_table([spark], store)
        crew.join(table, wiring.sink, SEED)
        wiring.run(table)
    if not sys.stdout.isatty():  # a terminal has shown it all along
        print("", *draw(table.board, table.attention), sep="\n")
    return 0
