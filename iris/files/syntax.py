"""YAML and TOML text as plain data, with the line of every value."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import yaml

from iris.errors import FileError, Finding

MAX_DEPTH = 20
MAX_VALUES = 50_000  # counted with aliases expanded
MAX_TOML_LINE = 4000  # characters: reading a dotted key takes the square of its length

type Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

type Lines = dict[Place, int]

_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_NUMBER = re.compile(r"[-+]?(\d{1,18}|\d*(?P<fraction>\.\d+))", re.ASCII)
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_TOML_TABLE = re.compile(r"\s*(\[\[?)([^\[\]=,]+)\]\]?\s*(#.*)?$")
_TOML_KEY = re.compile(r"""\s*+([\w."' \t-]++)=""")
_SPACED_KEY = re.compile(r"\s*+\w++(?:[ \t]++\w++)++\s*+=")


def parse_yaml(path: Path, text: str) -> tuple[object, Lines]:
    try:
        _refuse_deep_nesting(path, text)
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", error)
        fix = "Check the indentation, and quote text that has a colon or starts with a bracket."
        line = "".join(text.splitlines()[mark.line : mark.line + 1]) if mark else ""
        if "\t" in line:
            problem, fix = "it has a tab", "Indent with spaces."
        elif line.startswith("```"):
            problem, fix = "it has a Markdown fence", "Remove the lines of backticks."
        raise FileError(
            Finding(path, mark.line + 1 if mark else None, f"not valid YAML: {problem}", fix)
        ) from None
    tree = _YamlTree(path)
    return (tree.value(root, ()) if root else {}), tree.lines


def _refuse_deep_nesting(path: Path, text: str) -> None:
    # Checked on the event stream, as composing recurses in C and would crash.
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise FileError(Finding(path, event.start_mark.line + 1, _TOO_DEEP, "Flatten it."))


class _YamlTree:
    """Builds data from nodes. Unlike YAML 1.1, it keeps "no", "on" and "1:30" as text."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: Lines = {}

    def value(self, node: yaml.Node, place: Place) -> object:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > MAX_DEPTH:
            raise self._refusal(node, _TOO_DEEP, "Remove the alias that leads there.")
        if len(self.lines) > MAX_VALUES:
            problem = f"more than {MAX_VALUES:,} values once aliases are expanded"
            raise self._refusal(node, problem, "Shorten the file or use fewer aliases.")
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        return _scalar(node)

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._refusal(key, "a key must be a word", "Quote text that has braces.")
            if key.value in mapping:
                raise self._refusal(key, f"'{key.value}' is given twice", "Keep only one.")
            self.lines[*place, key.value] = key.start_mark.line + 1
            mapping[key.value] = self.value(value, (*place, key.value))
        return mapping

    def _refusal(self, node: yaml.Node, problem: str, fix: str) -> FileError:
        return FileError(Finding(self.path, node.start_mark.line + 1, problem, fix))


def _scalar(node: yaml.Node) -> object:
    text: str = node.value
    if getattr(node, "style", None):  # quoted, or a block
        return text
    if number := _NUMBER.fullmatch(text):
        return float(text) if number["fraction"] else int(text)
    return _CONSTANTS.get(text.lower(), text)


def parse_toml(path: Path, text: str) -> tuple[object, Lines]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_TOML_LINE:
            problem = f"the line is longer than {MAX_TOML_LINE:,} characters"
            raise FileError(Finding(path, number, problem, "Shorten it."))
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        fix = 'Write each setting as key = value, with text in "straight quotes".'
        if _SPACED_KEY.match(text.split("\n")[error.lineno - 1]):
            fix = "Join the words of the key with underscores."
        raise FileError(Finding(path, error.lineno, f"not valid TOML: {error.msg}", fix)) from None
    except RecursionError:
        raise FileError(Finding(path, None, _TOO_DEEP, "Flatten it.")) from None
    if _is_deeper(data, MAX_DEPTH):
        raise FileError(Finding(path, None, _TOO_DEEP, "Flatten it."))
    return data, _toml_lines(text)


def _is_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    children = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_is_deeper(child, levels - 1) for child in children)


def _toml_lines(text: str) -> Lines:
    # tomllib keeps no positions, so find the lines that open a table or set a key.
    lines: Lines = {}
    table: Place = ()
    entries: Counter[Place] = Counter()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _TOML_TABLE.match(line):
            table = _dotted(header[2])
            if header[1] == "[[":
                entries[table] += 1
                table = (*table, entries[table] - 1)
            lines[table] = number
        elif key := _TOML_KEY.match(line):
            lines[*table, *_dotted(key[1])] = number
    return lines


def _dotted(keys: str) -> Place:
    return tuple(key.strip(" \t\"'") for key in keys.split("."))
