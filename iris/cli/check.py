"""`iris check`: find mistakes in the files that people write."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from iris import library, paths
from iris.dialogue.phrasebook import SAYS, Phrasebook
from iris.dialogue.vocabulary import game_grammar, spark_grammar
from iris.errors import FileError, Finding, IrisError
from iris.files.document import read_document
from iris.files.schema import Written, fold
from iris.language.examples import example_findings
from iris.language.grammar import Grammar, load_grammar
from iris.language.schema import GrammarFile
from iris.lights.rig import Rig, read_rig, rig_files
from iris.settings import Settings, settings_path
from iris.spark.effects import Card
from iris.spark.generator import Kit
from iris.spark.mission import Mission
from iris.spark.rules import Rules

# A file is of the kind with which it shares most keys; the first of them, if it is a tie.
_YAML_KINDS: dict[str, type[Written]] = {
    "mission": Mission,
    "grammar": GrammarFile,
    "cards": library.CardFile,
    "house rules": Rules,
    "random missions": Kit,
}
_TOML_KINDS: dict[str, type[Written]] = {"settings": Settings, "rig": Rig}
_KINDS_BY_NAME = {library.CARDS_FILE: "cards", library.RULES_FILE: "house rules"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="files or folders; with none, everything shipped and everything of yours",
    )


def run(args: Namespace) -> int:
    checker, faulty = _Checker(), 0
    files = [file for path in args.files for file in _within(path)] or list(_everything())
    for path in files:
        try:
            print(f"{path}: ok ({checker.check(path)})")
        except FileError as error:
            faulty += 1
            print(error, file=sys.stderr)
    if faulty and len(files) > 1:
        print(f"iris: mistakes in {faulty} of {len(files)} files.", file=sys.stderr)
    return int(bool(faulty))


def _within(path: Path) -> list[Path]:
    suffixes = (*library.SUFFIXES, ".toml")
    files = [file for file in sorted(path.rglob("[!.]*")) if file.suffix.lower() in suffixes]
    if path.is_dir() and not files:
        raise IrisError(f"{path} has no YAML or TOML files. Name a file, or another folder.")
    return files or [path]


def _everything() -> Iterator[Path]:
    yield from _within(paths.MISSIONS)
    yield from _within(paths.GRAMMARS)
    yield from rig_files().values()
    yield from library.user_files()
    if settings_path().exists():
        yield settings_path()


def _kind_of(path: Path) -> str:
    if path.resolve().is_relative_to(SAYS.resolve()):
        return "phrases"
    data = read_document(path).data
    keys = {fold(key) for key in data} if isinstance(data, dict) else set()
    kinds = _TOML_KINDS if path.suffix.lower() == ".toml" else _YAML_KINDS
    best = max(kinds, key=lambda kind: len(keys & kinds[kind].model_fields.keys()))
    return _KINDS_BY_NAME.get(path.name, best)


class _Checker:
    def check(self, path: Path) -> str:
        """Load a file as the game would, and say what kind it is."""
        loaders: dict[str, Callable[[Path], object]] = {
            "mission": self._mission,
            "grammar": self._grammar,
            "phrases": Phrasebook,
            "cards": library.load_cards,
            "house rules": library.load_rules,
            "random missions": library.load_kit,
            "settings": lambda path: read_document(path).validate(Settings),
            "rig": read_rig,
        }
        kind = _kind_of(path)
        loaders[kind](path)
        return kind

    @cached_property
    def _library(self) -> library.Library:
        return library.load_library()

    @cached_property
    def _game_findings(self) -> list[Finding]:
        # The templates for cards fit no example until there is a card.
        cards = (Card(phrase="play dead", ceasefire=True),)
        return example_findings(spark_grammar(replace(self._library, cards=cards)))

    def _mission(self, path: Path) -> None:
        library.load_mission(path, self._library.rules)
        # A mission that is sound by itself may still clash with the others in its folder.
        for error in self._library.broken:
            if error.findings[0].path.resolve() == path.resolve():
                raise error

    def _grammar(self, path: Path) -> None:
        if path.resolve().parent == paths.GRAMMARS.resolve():
            # These files lean on each other's lists.
            findings = [f for f in self._game_findings if f.path.name == path.name]
        else:
            shipped = path.resolve().is_relative_to(paths.GRAMMARS.resolve())
            findings = _if_it_has_examples(game_grammar(path) if shipped else load_grammar(path))
        if findings:
            raise FileError(*findings)


def _if_it_has_examples(grammar: Grammar) -> list[Finding]:
    """Plain hassil files have none, and work without."""
    return example_findings(grammar) if any(block.examples for block in grammar.blocks) else []
