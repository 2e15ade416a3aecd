"""The options that every talking command shares."""

import argparse
from dataclasses import dataclass
from pathlib import Path

from iris.errors import IrisError
from iris.settings import RecognizerName


def add_recognizer_option(parser: argparse.ArgumentParser) -> None:
    names = list(map(str, RecognizerName))
    parser.add_argument("--recognizer", type=str.lower, choices=names, help="default: moonshine")


def add_audio_out_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--audio-out", type=Path, metavar="FILE", help="speak into a file, not the speaker"
    )


@dataclass(frozen=True)
class Channels:
    """What the command line puts in place of the microphone and the speaker."""

    text: bool = False
    audio_in: Path | None = None
    audio_out: Path | None = None
    recognizer: str | None = None

    def __post_init__(self) -> None:
        if self.audio_in and self.audio_out and self.audio_in.resolve() == self.audio_out.resolve():
            raise IrisError(f"{self.audio_in} would be overwritten. Give --audio-out another name.")

    @staticmethod
    def configure(parser: argparse.ArgumentParser) -> None:
        crew = parser.add_mutually_exclusive_group()
        crew.add_argument("--text", action="store_true", help="type and read, with no sound")
        crew.add_argument(
            "--audio-in", type=Path, metavar="FILE", help="hear a recording, not the microphone"
        )
        add_audio_out_option(parser)
        add_recognizer_option(parser)

    @classmethod
    def chosen(cls, args: argparse.Namespace) -> Channels:
        return cls(args.text, args.audio_in, args.audio_out, args.recognizer)
