"""What was said to her, and what she was ready to hear."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

type SlotValue = str | int


@dataclass(frozen=True)
class Callout:
    """One thing that the crew asks or reports, such as `hit(room="deck", count=2)`."""

    intent: str
    slots: Mapping[str, SlotValue] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.intent, frozenset(self.slots.items())))

    def fits(self, pattern: Callout) -> bool:
        """Whether this has the pattern's intent and every slot that the pattern names."""
        return self.intent == pattern.intent and pattern.slots.items() <= self.slots.items()


class Verdict(StrEnum):
    ACCEPT = auto()
    ASK = auto()
    IGNORE = auto()


class Doubt(StrEnum):
    """Why she has to ask."""

    NOT_UNDERSTOOD = auto()  # addressed to her, but no callout
    MISSING = auto()  # the last callout lacks `slot`
    SLOT = auto()  # the last callout's `slot` is only her best guess
    WHOLE = auto()  # the callouts are her best guess, or may not have been meant for her
    UNCLOSED = auto()  # a callout that she was waiting for, with no name or closing word
    CROWDED = auto()  # two people spoke at once


@dataclass(frozen=True)
class Utterance:
    """One stretch of speech or one typed line. Table talk keeps no text."""

    verdict: Verdict
    text: str = ""
    callouts: tuple[Callout, ...] = ()
    doubt: Doubt | None = None
    slot: str | None = None
    awkward: bool = field(default=False, compare=False)
    """Its details came first, or it has a correction that takes nothing back."""


TABLE_TALK = Utterance(Verdict.IGNORE)


@dataclass(frozen=True)
class Expectation:
    """What the moment makes likely. The default expects nothing."""

    answers: frozenset[str] = frozenset()
    """Intents that need no name or closing word, because she has just asked."""

    likely: tuple[Callout, ...] = ()
    """Patterns that may tip a doubtful hearing, such as a hit on a room under fire.

    For these intents a closing word will do, even where the grammar asks for her name.
    """

    awaited: tuple[Callout, ...] = ()
    """Patterns that she asks about even when the closing word is missing."""

    addressed: bool = False
    """Whatever is said is meant for her, as when the talk button is held."""

    def answered_by(self, callouts: tuple[Callout, ...]) -> bool:
        return all(callout.intent in self.answers for callout in callouts)


NOTHING_EXPECTED = Expectation()


def as_json(utterance: Utterance) -> dict[str, object]:
    """The record that `iris parse` and `iris hear` print."""
    commands = [{"intent": c.intent, "slots": dict(c.slots)} for c in utterance.callouts]
    record = {"text": utterance.text, "verdict": utterance.verdict, "commands": commands}
    why = {"doubt": utterance.doubt, "slot": utterance.slot}
    return {**record, **{key: value for key, value in why.items() if value}}


def describe(utterance: Utterance) -> str:
    """One line for people, such as "ask     hit(room=deck) [missing: count]"."""
    parts = [
        f"{c.intent}({', '.join(f'{slot}={value}' for slot, value in c.slots.items())})"
        for c in utterance.callouts
    ]
    if utterance.doubt:
        doubt = utterance.doubt.replace("_", " ")
        parts.append(f"[{doubt}: {utterance.slot}]" if utterance.slot else f"[{doubt}]")
    return f"{utterance.verdict:7} {' '.join(parts)}".rstrip()
