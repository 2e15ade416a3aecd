"""`iris hear`: stream audio files through the live listener."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from iris.audio.files import read_blocks
from iris.cli.channels import add_recognizer_option
from iris.cli.parse import chosen_grammar
from iris.errors import FileError
from iris.hearing.listener import Heard, Listener
from iris.hearing.recognizers import load_recognizer
from iris.language.utterance import Expectation, as_json, describe
from iris.settings import load_settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, OGG or MP3")
    parser.add_argument("--grammar", type=Path, metavar="FILE", help="instead of the game's own")
    add_recognizer_option(parser)
    parser.add_argument(
        "--push-to-talk",
        action="store_true",
        help="each file is one utterance meant for her, and needs no name or closing word",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON line per utterance")


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    grammar = chosen_grammar(args.grammar)
    name = args.recognizer or settings.recognizer
    recognizer = load_recognizer(name, settings.model_folder(name))
    expectation = Expectation(addressed=args.push_to_talk)
    line = _json_line if args.json else _plain_line
    status = 0
    for file in args.files:
        try:
            for heard in _hear(Path(file), Listener(recognizer, grammar), expectation):
                print(line(file, heard), flush=True)
        except FileError as error:
            print(f"iris: {error}", file=sys.stderr)
            status = 1
    return status


def _hear(path: Path, listener: Listener, expectation: Expectation) -> Iterator[Heard]:
    for block in read_blocks(path):
        yield from listener.feed(block, expectation)
    yield from listener.flush(expectation)


def _json_line(file: str, heard: Heard) -> str:
    place = {"file": file, "start": heard.start, "end": heard.end}
    return json.dumps(as_json(heard.utterance) | place)


def _plain_line(file: str, heard: Heard) -> str:
    name = file if file.isprintable() else ascii(file)
    return f"{name} {heard.start:.2f}-{heard.end:.2f}  {describe(heard.utterance)}"
