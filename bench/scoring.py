"""What became of a scene, judged by its label."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto

from bench.results import Figure
from iris.language.utterance import Callout, Utterance, Verdict


class Fate(StrEnum):
    RIGHT = auto()
    WRONG = auto()  # she acted, without asking, on something that was not said to her
    ASKED = auto()
    IGNORED = auto()


def fate_of(meaning: Sequence[Callout], heard: Sequence[Utterance]) -> Fate:
    accepted = [c for one in heard if one.verdict is Verdict.ACCEPT for c in one.callouts]
    if accepted:
        return Fate.RIGHT if means(accepted, meaning) else Fate.WRONG
    return Fate.ASKED if any(one.verdict is Verdict.ASK for one in heard) else Fate.IGNORED


def means(heard: Sequence[Callout], meaning: Sequence[Callout]) -> bool:
    """As in the published benchmark, the intent and every labelled slot have to match."""
    return len(heard) == len(meaning) and all(map(Callout.fits, heard, meaning, strict=True))


def share(fates: Collection[Fate], *counted: Fate) -> Figure:
    return Figure(value=100 * sum(fate in counted for fate in fates) / len(fates), cases=len(fates))
