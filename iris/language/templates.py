"""Turning hassil's templates into patterns, and refusing those that cannot work."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import hassil
from hassil.parser import ParseError

from iris.errors import FileError, Finding
from iris.files.document import Document, suggestion
from iris.files.syntax import Place
from iris.language.numbers import LARGEST, is_english, spoken
from iris.language.patterns import AnyOrder, Choice, Pattern, Series, Slot, Text, Values, slots_in
from iris.language.schema import Definitions, ListEntry
from iris.language.utterance import SlotValue
from iris.language.words import split_words

MAX_LENGTH = 1_000  # characters in one template
MAX_DEPTH = 30  # of groups, with rules expanded
MAX_PARTS = 5_000  # in one template, with rules and permutations expanded
MAX_GRAMMAR_PARTS = 200_000
MAX_JOINED = 1_000  # spellings of one word, as in neutrali(s|z)ed
MAX_PERMUTED = 6
MAX_FOREIGN_RANGE = 1_000  # only English numbers have an automaton; the others are listed

_BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_ESCAPED = re.compile(r"\\.")


@dataclass(frozen=True)
class Source:
    """A place in a grammar file."""

    document: Document
    place: Place

    def at(self, *steps: str | int) -> Source:
        return Source(self.document, (*self.place, *steps))

    def finding(self, problem: str, fix: str) -> Finding:
        return self.document.finding(self.place, problem, fix)

    def error(self, problem: str, fix: str) -> FileError:
        return FileError(self.finding(problem, fix))


@dataclass(frozen=True, eq=False)
class Scope:
    """The rules and lists of one block or file, and the scopes to look in after it."""

    source: Source
    definitions: Definitions
    outer: Sequence[Scope]


@dataclass(frozen=True)
class _Measured:
    pattern: Pattern
    parts: int = 1
    depth: int = 1
    joined: int = 1
    optional: bool = False


class Resolver:
    """Looks up rules and lists, once each."""

    def __init__(self, language: str, given: Mapping[str, Mapping[str, SlotValue]]) -> None:
        self._language = language
        self._given = {
            name: Values(
                tuple((Text(s), v) for s, v in values.items() if split_words(s)), given=True
            )
            for name, values in given.items()
        }
        self._rules: dict[tuple[Scope, str], _Measured] = {}
        self._lists: dict[tuple[Scope, str], Values | range] = {}
        self._open: list[str] = []
        self._depth = 0
        self._parts = 0

    def template(self, text: str, scope: Scope, source: Source) -> Pattern:
        """A sentence, or one way to say a list's value."""
        measured = self._parse(text, scope, source)
        if measured.optional:
            raise source.error(f"'{text:.60}' can match silence", "Make one word required.")
        self._parts += measured.parts
        if self._parts > MAX_GRAMMAR_PARTS:
            problem = f"the grammar expands to more than {MAX_GRAMMAR_PARTS:,} parts"
            raise source.error(problem, "Use fewer or simpler templates.")
        return measured.pattern

    def check(self, scope: Scope) -> None:
        """Find faults even in rules and lists that no sentence uses."""
        for name in scope.definitions.expansion_rules:
            self._rule(name, scope, scope.source)
        for name in scope.definitions.lists:
            self._list(name, scope, scope.source)

    def _parse(self, text: str, scope: Scope, source: Source) -> _Measured:
        _check_brackets(text, source)
        try:
            expression = hassil.parse_sentence(text).expression
        except ParseError, AssertionError:
            fix = "Put words in every bracket, and do not mix | and ; in one group."
            raise source.error(f"'{text:.60}' is not a valid template", fix) from None
        return self._measure(expression, scope, source)

    def _measure(self, expression: hassil.Expression, scope: Scope, source: Source) -> _Measured:
        match expression:
            case hassil.TextChunk(text=text):
                return _Measured(Text(text), optional=not split_words(text))
            case hassil.RuleReference(rule_name=name):
                return self._rule(name, scope, source)
            case hassil.ListReference():
                return _Measured(Slot(expression.slot_name, self._slot(expression, scope, source)))
        assert isinstance(expression, hassil.Group)
        self._depth += 1
        try:
            _check_depth(self._depth, source)
            items = [self._measure(item, scope, source) for item in expression.items]
        finally:
            self._depth -= 1
        return _check_size(_group(expression, items, source), source)

    def _rule(self, name: str, scope: Scope, source: Source) -> _Measured:
        scopes = (scope, *scope.outer)
        home = next((s for s in scopes if name in s.definitions.expansion_rules), None)
        if home is None:
            guess = suggestion(name, (n for s in scopes for n in s.definitions.expansion_rules))
            raise source.error(f"no rule <{name}>", guess or "Add it under expansion_rules.")
        if (home, name) not in self._rules:
            self._enter(f"<{name}>", source)
            try:
                text = home.definitions.expansion_rules[name]
                place = home.source.at("expansion_rules", name)
                self._rules[home, name] = self._parse(text, home, place)
            finally:
                self._open.pop()
        return self._rules[home, name]

    def _slot(self, slot: hassil.ListReference, scope: Scope, source: Source) -> Values | range:
        if not slot.is_inline_range:
            return self._list(slot.list_name, scope, source)
        first, last, step = slot.get_inline_range() or (0, 0, 0)
        if not (first <= last <= LARGEST and step):
            fix = f"Count upwards, to at most {LARGEST:,}."
            raise source.error(f"{{{slot.list_name:.60}}} is not a usable range", fix)
        return self._numbers(range(first, last + 1, step), source)

    def _list(self, name: str, scope: Scope, source: Source) -> Values | range:
        if name in self._given:
            return self._given[name]
        scopes = (scope, *scope.outer)
        home = next((s for s in scopes if name in s.definitions.lists), None)
        if home is None:
            known = (*self._given, *(n for s in scopes for n in s.definitions.lists))
            fix = suggestion(name, known) or "Add it under lists."
            raise source.error(f"no list {{{name}}}", fix)
        if (home, name) not in self._lists:
            self._enter(f"{{{name}}}", source)
            try:
                entry, place = home.definitions.lists[name], home.source.at("lists", name)
                self._lists[home, name] = self._values(entry, home, place)
            finally:
                self._open.pop()
        return self._lists[home, name]

    def _values(self, entry: ListEntry, scope: Scope, source: Source) -> Values | range:
        if span := entry.range:
            return self._numbers(range(span.first, span.last + 1, span.step), source)
        entries = []
        for index, value in enumerate(entry.values or ()):
            place = source.at("values", index)
            pattern = self.template(value.spoken, scope, place)
            if slots_in(pattern):
                raise place.error("a list's value uses a list", "Use a rule instead.")
            if value.out is None and hassil.is_template(value.spoken):
                raise place.error("a template needs a value", "Write it with 'in' and 'out'.")
            entries.append((pattern, value.spoken if value.out is None else value.out))
        return Values(tuple(entries))

    def _numbers(self, span: range, source: Source) -> Values | range:
        if is_english(self._language):
            return span
        if len(span) > MAX_FOREIGN_RANGE:
            problem = f"outside English a range holds at most {MAX_FOREIGN_RANGE:,} numbers"
            raise source.error(problem, "Shorten it.")
        try:
            ways = [(way, n) for n in span for way in (spoken(n, self._language), f"{n}")]
        except ValueError:
            problem = f"no number words are known for the language '{self._language}'"
            raise source.error(problem, "List the numbers as values.") from None
        return Values(tuple((Text(way), n) for way, n in ways if not way.startswith("-")))

    def _enter(self, name: str, source: Source) -> None:
        if name in self._open:
            loop = " -> ".join([*self._open[self._open.index(name) :], name])
            raise source.error(f"{name} uses itself: {loop}", "Break the loop.")
        self._open.append(name)


def _group(group: hassil.Group, items: list[_Measured], source: Source) -> _Measured:
    patterns = tuple(item.pattern for item in items)
    parts = 1 + sum(item.parts for item in items)
    depth = 1 + max((item.depth for item in items), default=0)
    if isinstance(group, hassil.Alternative):
        joined = sum(item.joined for item in items)
        return _Measured(Choice(patterns), parts, depth, joined, any(i.optional for i in items))
    optional = all(item.optional for item in items)
    if isinstance(group, hassil.Permutation):
        if len(items) > MAX_PERMUTED:
            problem = f"more than {MAX_PERMUTED} items in one permutation"
            raise source.error(problem, "Fix the order of some of them.")
        return _Measured(AnyOrder(patterns), parts << len(items) - 1, depth, 1, optional)
    return _Measured(Series(patterns), parts, depth, _most_joined(items), optional)


def _most_joined(items: list[_Measured]) -> int:
    """The most spellings among runs of groups that have no space between them."""

    def extend(ways: int, item: _Measured) -> int:
        spaced = isinstance(item.pattern, Text) and " " in item.pattern.text
        return 1 if spaced else ways * item.joined

    return max(accumulate(items, extend, initial=1))


def _check_size(measured: _Measured, source: Source) -> _Measured:
    _check_depth(measured.depth, source)
    if measured.parts > MAX_PARTS:
        problem = f"this expands to more than {MAX_PARTS:,} parts"
        raise source.error(problem, "Use fewer rules and permutations, or move words to a list.")
    if measured.joined > MAX_JOINED:
        problem = f"one word here has more than {MAX_JOINED:,} spellings"
        raise source.error(problem, "Put spaces between its groups.")
    return measured


def _check_depth(depth: int, source: Source) -> None:
    if depth > MAX_DEPTH:
        raise source.error(f"groups and rules nest more than {MAX_DEPTH} deep", "Flatten them.")


def _check_brackets(text: str, source: Source) -> None:
    # hassil reads a stray closing bracket as text, and recurses on opening ones.
    if len(text) > MAX_LENGTH:
        raise source.error(f"a template is longer than {MAX_LENGTH:,} characters", "Split it.")
    opened: list[str] = []
    for char in _ESCAPED.sub("", text):
        if char in _BRACKETS:
            opened.append(char)
            _check_depth(len(opened), source)
        elif char in _BRACKETS.values() and (not opened or _BRACKETS[opened.pop()] != char):
            raise source.error(f"'{text:.60}' has a stray '{char}'", "Pair up its brackets.")
    if opened:
        problem = f"'{text:.60}' never closes its '{opened[-1]}'"
        raise source.error(problem, f"Add '{_BRACKETS[opened[-1]]}'.")
