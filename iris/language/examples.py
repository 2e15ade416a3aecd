"""Checking that every template has an example, and that every example works."""

from collections.abc import Iterator

from iris.errors import Finding
from iris.language.grammar import Block, Grammar
from iris.language.graph import Builder, either
from iris.language.marks import Reading, Said
from iris.language.matcher import Match
from iris.language.numbers import number_graph
from iris.language.parser import Parser
from iris.language.patterns import Pattern, Values, slots_in
from iris.language.utterance import Doubt, Expectation
from iris.language.walk import Walker
from iris.language.words import split_words


def example_findings(grammar: Grammar) -> list[Finding]:
    parser = Parser(grammar)
    walker = Walker(either(), grammar.address.spellings)
    builder = Builder(number_graph, grammar.address.links)
    return [
        finding
        for block in grammar.blocks
        for finding in (*_unmatched(block, walker, builder), *_misread(block, grammar, parser))
    ]


def _unmatched(block: Block, walker: Walker, builder: Builder) -> Iterator[Finding]:
    for index, template in enumerate(block.templates):
        if not block.examples and _uses_given_list(template):
            continue
        graph = builder.among(block.details, template)
        start = Match(walker, [((graph,), Reading((Said(block),)))])
        if not any(start.then(*split_words(text)).readings() for text in block.examples):
            source = block.source.at("sentences", index)
            yield source.finding("no example fits this template", "Add one to metadata.examples.")


def _uses_given_list(template: Pattern) -> bool:
    return any(isinstance(s.source, Values) and s.source.given for s in slots_in(template))


def _misread(block: Block, grammar: Grammar, parser: Parser) -> Iterator[Finding]:
    expectation = Expectation(frozenset([block.intent] if block.answer else []), addressed=True)
    before = grammar.examples(block.intent)[:1] if block.sequel else ()
    for index, text in enumerate(block.examples):
        utterance = parser.read(" ".join((*before, text)), expectation)
        intents = [callout.intent for callout in utterance.callouts[len(before) :]]
        if intents != [block.intent]:
            problem = (
                f"'{text}' is read as {' and '.join(intents) or 'nothing'}, not {block.intent}"
            )
        elif utterance.doubt is Doubt.WHOLE:
            problem = f"'{text}' has two meanings"
        elif utterance.slot != block.missing:
            problem = f"'{text}' is read as lacking {utterance.slot or 'nothing'}"
        else:
            continue
        source = block.source.at("metadata", "examples", index)
        yield source.finding(problem, "Change the example, or the templates that it fits.")
