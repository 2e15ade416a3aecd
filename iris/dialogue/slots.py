"""What a grammar says about the slots of its intents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from iris.language.grammar import Grammar
from iris.language.patterns import Choice, Pattern, Slot, Text
from iris.language.utterance import Callout, SlotValue


@dataclass(frozen=True)
class _Slots:
    values: Mapping[str, Sequence[SlotValue]]
    required: frozenset[str]


def values_of(grammar: Grammar, intent: str, slot: str) -> Sequence[SlotValue]:
    return _slots(grammar, intent).values.get(slot, ())


def is_whole(grammar: Grammar, callout: Callout, but_for: str | None = None) -> bool:
    """Whether the grammar could have made it: nothing holds a keypad to the grammar."""
    if callout.intent not in grammar.intents:
        return False
    return _slots(grammar, callout.intent).required <= {*callout.slots, but_for} and all(
        type(value) in (str, int) and value in values_of(grammar, callout.intent, slot)
        for slot, value in callout.slots.items()
    )


@lru_cache(maxsize=256)
def _slots(grammar: Grammar, intent: str) -> _Slots:
    forms = [
        _always_filled(template).union(block.slots)
        for block in grammar.blocks
        if block.intent == intent and not block.missing
        for template in block.templates
    ]
    return _Slots(grammar.values(intent), frozenset.intersection(*forms or [frozenset()]))


def _always_filled(pattern: Pattern) -> frozenset[str]:
    match pattern:
        case Text():
            return frozenset()
        case Slot(name):
            return frozenset({name})
        case Choice(parts) if parts:
            return frozenset.intersection(*map(_always_filled, parts))
        case _:
            return frozenset[str]().union(*map(_always_filled, pattern.parts))
