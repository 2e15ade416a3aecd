"""`iris parse`: what she makes of each typed line."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from iris.language.grammar import Grammar, load_grammar
from iris.language.parser import MAX_CHARACTERS, Parser
from iris.language.utterance import Expectation, as_json, describe


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--grammar", type=Path, metavar="FILE", help="a grammar to use in place of the game's"
    )
    parser.add_argument(
        "--push-to-talk", action="store_true", help="take every line as addressed to her"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line for each line")


def run(args: argparse.Namespace) -> int:
    parser = Parser(chosen_grammar(args.grammar))
    expectation = Expectation(addressed=args.push_to_talk)
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for line in lines:
            text = line.strip()
            # The user typed these lines to see them judged, so even table talk is echoed.
            utterance = replace(parser.parse(text, expectation), text=text[:MAX_CHARACTERS])
            print(json.dumps(as_json(utterance)) if args.json else describe(utterance), flush=True)
    return 0


def chosen_grammar(path: Path | None) -> Grammar:
    """The grammar in `path`, or else the game's own."""
    if path:
        return load_grammar(path)
    from iris.dialogue.vocabulary import spark_grammar
    from iris.library import load_library

    return spark_grammar(load_library())
