"""What may be said to her, read from one or more grammar files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from iris.errors import FileError, Finding
from iris.files.document import MAX_FINDINGS, Document, read_document, suggestion
from iris.language.numbers import is_english
from iris.language.patterns import Pattern, slots_in
from iris.language.schema import Address, BlockEntry, GrammarFile
from iris.language.templates import Resolver, Scope, Source
from iris.language.utterance import SlotValue
from iris.paths import GRAMMARS

ADDRESS = GRAMMARS / "address.yaml"
MOST_LISTED = 100


@dataclass(frozen=True, eq=False)
class Block:
    """Templates that share an intent, fixed slots and metadata."""

    intent: str
    templates: tuple[Pattern, ...]
    slots: Mapping[str, SlotValue]
    examples: tuple[str, ...]
    answer: bool  # counts only just after her question
    named: bool  # a closing word alone does not address it to her
    courtesy: bool  # its words are also openers or fillers, and are taken as those if they can be
    sequel: bool  # counts only after a whole callout of its intent, in the same breath
    missing: str | None  # the slot that these partial forms lack
    details: tuple[Pattern, ...]  # may stand before or after a template, in any order
    source: Source


@dataclass(frozen=True, eq=False)
class Grammar:
    language: str
    blocks: tuple[Block, ...]
    address: Address
    usual: Mapping[str, range]  # the numbers that a `slot`, or an `intent.slot`, mostly holds

    @cached_property
    def intents(self) -> frozenset[str]:
        return frozenset(block.intent for block in self.blocks)

    def examples(self, intent: str) -> tuple[str, ...]:
        """Whole callouts, without her name or a closing word. The plainest comes first."""
        blocks = (b for b in self.blocks if b.intent == intent and not (b.missing or b.sequel))
        return tuple(example for block in blocks for example in block.examples)

    def values(self, intent: str) -> dict[str, Sequence[SlotValue]]:
        """The values that each slot of an intent can take, in the order that they were written."""
        found: dict[str, list[Sequence[SlotValue]]] = {}
        for block in (block for block in self.blocks if block.intent == intent):
            slots = (slot for each in block.templates + block.details for slot in slots_in(each))
            for name, source in dict.fromkeys((slot.name, slot.source) for slot in slots):
                values = source if isinstance(source, range) else [v for _, v in source.entries]
                found.setdefault(name, []).append(values)
            for name, value in block.slots.items():
                found.setdefault(name, []).append([value])
        return {name: _union(sources) for name, sources in found.items()}


def _union(sources: list[Sequence[SlotValue]]) -> Sequence[SlotValue]:
    """A wide range that holds all the others stays a range: listed, it takes most of a megabyte."""
    widest = max(sources, key=len)
    others = (value for source in sources if source != widest for value in source)
    if isinstance(widest, range) and len(widest) > MOST_LISTED and all(v in widest for v in others):
        return widest
    return tuple(dict.fromkeys(value for source in sources for value in source))


def load_grammar(
    path: Path, *more: Path, lists: Mapping[str, Mapping[str, SlotValue]] | None = None
) -> Grammar:
    """Merge grammar files. `lists` maps the spoken words to the value of lists made at run time."""
    documents, files = zip(*(read for each in (path, *more) for read in _read(each)), strict=True)
    scopes: list[Scope] = []
    scopes += [Scope(Source(d, ()), f, scopes) for d, f in zip(documents, files, strict=True)]
    language = files[0].language
    resolver = Resolver(language, lists or {})
    blocks = _gather(
        step
        for scope, file in zip(scopes, files, strict=True)
        for step in _steps(file, scope, resolver)
    )
    if not blocks and "address" not in files[0].model_fields_set:
        raise scopes[0].source.error("no intents", "Add 'intents', with sentences under each.")
    usual = {slot: span.numbers for file in files for slot, span in file.usual.items()}
    grammar = Grammar(language, blocks, _address(files), usual)
    _check_partial_forms(grammar)
    for scope, file in zip(scopes, files, strict=True):
        _check_usual(grammar, file, scope.source)
    return grammar


def _read(path: Path) -> Iterator[tuple[Document, GrammarFile]]:
    """A file, and then those that it includes."""
    document = read_document(path)
    file = document.validate(GrammarFile)
    yield document, file
    for name in file.includes:
        included = read_document(path.with_name(name))
        if (shared := included.validate(GrammarFile)).includes:
            source = Source(included, ("includes",))
            raise source.error("an included file includes another", f"Name it in {path.name}.")
        yield included, shared


type _Step = Callable[[], Block | None]


def _steps(file: GrammarFile, scope: Scope, resolver: Resolver) -> Iterator[_Step]:
    yield partial(resolver.check, scope)
    for intent, entry in file.intents.items():
        for index, block in enumerate(entry.data):
            source = scope.source.at("intents", intent, "data", index)
            yield partial(
                _block, intent, block, Scope(source, block, (scope, *scope.outer)), resolver
            )


def _gather(steps: Iterator[_Step]) -> tuple[Block, ...]:
    """Carry on past a faulty block, so that one run shows several faults."""
    blocks = []
    findings: dict[Finding, None] = {}
    for step in steps:
        try:
            if block := step():
                blocks.append(block)
        except FileError as error:
            findings |= dict.fromkeys(error.findings)
            if len(findings) >= MAX_FINDINGS:
                break
    if findings:
        raise FileError(*findings)
    return tuple(blocks)


def _block(intent: str, entry: BlockEntry, scope: Scope, resolver: Resolver) -> Block:
    resolver.check(scope)
    templates = tuple(
        resolver.template(text, scope, scope.source.at("sentences", index))
        for index, text in enumerate(entry.sentences)
    )
    details = tuple(
        resolver.template(text, scope, scope.source.at("metadata", "details", index))
        for index, text in enumerate(entry.metadata.details)
    )
    metadata = dict(entry.metadata) | {"details": details}
    return Block(intent, templates, entry.slots, source=scope.source, **metadata)


def _check_partial_forms(grammar: Grammar) -> None:
    for block in grammar.blocks:
        if block.missing and block.missing not in (slots := grammar.values(block.intent)):
            fix = suggestion(block.missing, slots) or "Name a slot that a whole form fills."
            problem = f"{block.intent} has no slot '{block.missing}'"
            raise block.source.at("metadata", "missing").error(problem, fix)


def _check_usual(grammar: Grammar, file: GrammarFile, source: Source) -> None:
    if file.usual:
        slots = {
            name
            for block in grammar.blocks
            for pattern in block.templates + block.details
            for slot in slots_in(pattern)
            for name in (slot.name, f"{block.intent}.{slot.name}")
        }
        for name in sorted(file.usual.keys() - slots):
            fix = suggestion(name, slots) or "Name a slot that a template fills."
            raise source.at("usual", name).error(f"no slot '{name}'", fix)


def _address(files: Sequence[GrammarFile]) -> Address:
    address = read_document(ADDRESS).validate(GrammarFile).address
    if not is_english(files[0].language):
        address = Address(names=address.names)
    for file in files:
        own = {key: getattr(file.address, key) for key in file.address.model_fields_set}
        address = address.model_copy(update=own)
    skipped = (words for file in files for words in file.skip_words)
    return address.model_copy(update={"fillers": (*address.fillers, *skipped)})
