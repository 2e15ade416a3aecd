"""Looking up the rules and lists that templates use, and refusing those that cannot work."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from iris.errors import FileError, Finding
from iris.files.document import Document, suggestion
from iris.files.syntax import Place
from iris.language.notation import Measured, NotationError, check_depth, read_template
from iris.language.numbers import LARGEST, is_english, spoken
from iris.language.patterns import Pattern, Slot, Text, Values, slots_in
from iris.language.schema import Definitions, ListEntry
from iris.language.utterance import SlotValue
from iris.language.words import split_words

MAX_GRAMMAR_PARTS = 200_000
MAX_FOREIGN_RANGE = 1_000  # only English numbers have an automaton; the others are listed

_INLINE_RANGE = re.compile(r"(\d+)\.\.(\d+)(?:,(\d+))?")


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
        self._rules: dict[tuple[Scope, str], Measured] = {}
        self._lists: dict[tuple[Scope, str], Values | range] = {}
        self._open: list[str] = []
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

    def _parse(self, text: str, scope: Scope, source: Source) -> Measured:
        try:
            check_depth(len(self._open))
            return read_template(text, partial(self._look_up, scope, source))
        except NotationError as error:
            raise source.error(*error.args) from None

    def _look_up(self, scope: Scope, source: Source, reference: str) -> Measured:
        if reference.startswith("<"):
            return self._rule(reference[1:-1], scope, source)
        # To hassil, "@" marks a slot that is only for the response.
        name, _, slot = reference[1:-1].replace("@", "").partition(":")
        return Measured(Slot(slot or name, self._source_of(name, scope, source)))

    def _rule(self, name: str, scope: Scope, source: Source) -> Measured:
        scopes = (scope, *scope.outer)
        home = next((s for s in scopes if name in s.definitions.expansion_rules), None)
        if home is None:
            guess = suggestion(name, (n for s in scopes for n in s.definitions.expansion_rules))
            raise source.error(f"no rule <{name}>", guess or "Add it under expansion_rules.")
        if (home, name) not in self._rules:
            with self._inside(f"<{name}>", source):
                text = home.definitions.expansion_rules[name]
                place = home.source.at("expansion_rules", name)
                self._rules[home, name] = self._parse(text, home, place)
        return self._rules[home, name]

    def _source_of(self, name: str, scope: Scope, source: Source) -> Values | range:
        if not (inline := _INLINE_RANGE.fullmatch(name)):
            return self._list(name, scope, source)
        first, last, step = map(int, inline.groups("1"))
        if not (first <= last <= LARGEST and step):
            fix = f"Count upwards, to at most {LARGEST:,}."
            raise source.error(f"{{{name:.60}}} is not a usable range", fix)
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
            with self._inside(f"{{{name}}}", source):
                entry, place = home.definitions.lists[name], home.source.at("lists", name)
                self._lists[home, name] = self._values(entry, home, place)
        return self._lists[home, name]

    def _values(self, entry: ListEntry, scope: Scope, source: Source) -> Values | range:
        if entry.range:
            return self._numbers(entry.range.numbers, source)
        entries = []
        for index, value in enumerate(entry.values or ()):
            place = source.at("values", index)
            pattern = self.template(value.spoken, scope, place)
            if slots_in(pattern):
                raise place.error("a list's value uses a list", "Use a rule instead.")
            if value.out is None and not isinstance(pattern, Text):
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

    @contextmanager
    def _inside(self, name: str, source: Source) -> Iterator[None]:
        if name in self._open:
            loop = " -> ".join([*self._open[self._open.index(name) :], name])
            raise source.error(f"{name} uses itself: {loop}", "Break the loop.")
        self._open.append(name)
        try:
            yield
        finally:
            self._open.pop()
