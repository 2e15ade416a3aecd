"""Reading one template in hassil's notation, and measuring what it would expand to.

hassil's own reader would double the time that a grammar takes to load. The tests compare the two.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from iris.language.patterns import AnyOrder, Choice, Pattern, Series, Text
from iris.language.words import split_digits, split_words

MAX_LENGTH = 1_000  # characters in one template
MAX_DEPTH = 30  # of groups, with rules expanded
MAX_PARTS = 5_000  # in one template, with rules and permutations expanded
MAX_JOINED = 1_000  # spellings of one word, as in neutrali(s|z)ed
MAX_PERMUTED = 6

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_NAME = r"[^()\[\]{}<>]+"
_TOKEN = re.compile(rf"\{{{_NAME}\}}|<{_NAME}>|(?:[^\\()\[\]{{}}<>|;]+|\\.?)+|.", re.DOTALL)


class NotationError(Exception):
    """Its arguments are the problem and the fix."""


class Measured(NamedTuple):
    pattern: Pattern
    parts: int = 1
    depth: int = 0
    joined: int = 1
    optional: bool = False


type LookUp = Callable[[str], Measured]
"""Gives the meaning of a "<rule>" or a "{list}"."""

type _Ways = list[list[list[Measured]]]
"""A group's items, split at each | and then at each ;."""


def read_template(text: str, look_up: LookUp) -> Measured:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"a template is longer than {MAX_LENGTH:,} characters", "Split it.")
    opened: list[tuple[str, _Ways]] = []  # each open bracket, and the group around it
    ways: _Ways = [[[]]]
    for token in _TOKEN.findall(text):
        if token in _CLOSERS:
            opened.append((token, ways))
            check_depth(len(opened))
            ways = [[[]]]
        elif token == "|":
            ways.append([[]])
        elif token == ";":
            ways[-1].append([])
        elif token in _CLOSERS.values():
            if not opened or _CLOSERS[opened[-1][0]] != token:
                raise NotationError(f"'{text:.60}' has a stray '{token}'", "Pair up its brackets.")
            if token in "}>" or ways == [[[]]]:
                fix = "Put words in every ( ) and [ ], and just a name in every { } and < >."
                raise NotationError(f"'{text:.60}' is not a valid template", fix)
            group = _either(ways if token == ")" else [*ways, [[]]])
            _, ways = opened.pop()
            ways[-1][-1].append(group)
        else:
            ways[-1][-1].append(look_up(token) if token[0] in "{<" else _words(token))
    if opened:
        bracket, _ = opened[-1]
        problem = f"'{text:.60}' never closes its '{bracket}'"
        raise NotationError(problem, f"Add '{_CLOSERS[bracket]}'.")
    return _either(ways)


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise NotationError(f"groups and rules nest more than {MAX_DEPTH} deep", "Flatten them.")


@lru_cache(maxsize=1024)  # "the" and " " are most of a grammar
def _words(token: str) -> Measured:
    text = re.sub(r"\\(.)", r"\1", token) if "\\" in token else token
    words = split_words(text)
    parts = sum(len(split_digits(word)) for word in words)
    return Measured(Text(text), max(parts, 1), optional=not words)


def _either(ways: _Ways) -> Measured:
    items = [_any_order(way) if len(way) > 1 else _series(way[0]) for way in ways]
    if len(items) == 1:
        return items[0]
    patterns, parts, depths, joined, optional = zip(*items, strict=True)
    return _checked(Choice(patterns), sum(parts), max(depths), sum(joined), any(optional))


def _any_order(runs: list[list[Measured]]) -> Measured:
    if len(runs) > MAX_PERMUTED:
        problem = f"more than {MAX_PERMUTED} items in one permutation"
        raise NotationError(problem, "Fix the order of some of them.")
    items = (_series([_words(" "), *run, _words(" ")]) for run in runs)
    patterns, parts, depths, _, optional = zip(*items, strict=True)
    return _checked(AnyOrder(patterns), sum(parts) << len(runs) - 1, max(depths), 1, all(optional))


def _series(items: list[Measured]) -> Measured:
    if len(items) < 2:
        return items[0] if items else _words("")
    patterns, parts, depths, _, optional = zip(*items, strict=True)
    return _checked(Series(patterns), sum(parts), max(depths), _most_joined(items), all(optional))


def _most_joined(items: Sequence[Measured]) -> int:
    """The most spellings among runs of groups that have no space between them."""
    most = ways = 1
    for item in items:
        spaced = isinstance(item.pattern, Text) and " " in item.pattern.text
        ways = 1 if spaced else ways * item.joined
        most = max(most, ways)
    return most


def _checked(group: Pattern, parts: int, depth: int, joined: int, optional: bool) -> Measured:
    """`parts` and `depth` are those of the group's items."""
    check_depth(depth + 1)
    if parts >= MAX_PARTS:
        problem = f"this expands to more than {MAX_PARTS:,} parts"
        raise NotationError(problem, "Use fewer rules and permutations, or move words to a list.")
    if joined > MAX_JOINED:
        problem = f"one word here has more than {MAX_JOINED:,} spellings"
        raise NotationError(problem, "Put spaces between its groups.")
    return Measured(group, parts + 1, depth + 1, joined, optional)
