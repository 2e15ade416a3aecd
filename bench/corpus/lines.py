"""What the crew says: callouts with their meaning, and table talk that means nothing to her."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import RootModel

from bench.corpus.split import Split, chance, pick, shuffled, split_of
from iris.files.document import read_document
from iris.language.numbers import spoken
from iris.language.utterance import Callout, SlotValue
from iris.spark.ship import Room, Side

SENTENCES = Path(__file__).parent / "sentences"
CALLOUTS_BY_KIND = {"rulebook": 120, "variant": 110, "filler": 40, "correction": 30}

# Repeats make a value as common as it is at the table.
_VALUES: dict[str, list[SlotValue]] = {
    "room": [room.value for room in Room],
    "side": [side.value for side in Side],
    "color": ["red", "green", "blue", "yellow", "purple", "gray"],
    "count": [1, 1, 2, 2, 3, 3, 4, 5],
    "level": [1, 2, 3, 4],
}


@dataclass(frozen=True)
class Line:
    text: str
    meaning: tuple[Callout, ...] = ()
    kind: str = "talk"


class _Forms(RootModel[dict[str, dict[str, list[str]]]]):
    """Sentence forms by kind and intent."""


@cache
def table_talk_lines(split: Split) -> tuple[Line, ...]:
    return tuple(shuffled(talk_in(f"talk-{split}.txt"), "talk", split))


def talk_in(name: str) -> list[Line]:
    text = (SENTENCES / name).read_text(encoding="utf-8")
    return [Line(line) for line in text.splitlines() if line and not line.startswith("#")]


@cache
def callout_lines(split: Split) -> tuple[Line, ...]:
    """The rulebook has few sentences, so one may come twice, for different voices to say."""
    random = chance("callouts", split)
    lines: list[Line] = []
    for kind, intents in read_document(SENTENCES / "callouts.yaml").validate(_Forms).root.items():
        forms = [(intent, form) for intent, written in intents.items() for form in written]
        wanted = len(lines) + CALLOUTS_BY_KIND[kind]
        while len(lines) < wanted:
            line = _fill(kind, *pick(random, forms), random)
            if split_of(bare_words(line.text)) is split:
                lines.append(line)
    return tuple(shuffled(lines, "callouts", split))


def bare_words(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.lower()))


def _fill(kind: str, intent: str, form: str, random: np.random.Generator) -> Line:
    meant = {slot: pick(random, values) for slot, values in _VALUES.items()}
    slips = {
        slot: pick(random, [value for value in values if value != meant[slot]])
        for slot, values in _VALUES.items()
    }
    words = _spoken(meant) | {f"not_{name}": word for name, word in _spoken(slips).items()}
    text = form.format(over=pick(random, ["over", "over", "over", "done"]), **words)
    text = re.sub(r"(^|\. )\w", lambda start: start[0].upper(), text)
    named = re.findall(r"{(\w+)}", re.sub(r"{(times|hits)}", "{count}", form))
    slots = {slot: value for slot, value in meant.items() if slot in named}
    return Line(text, (Callout(intent, slots),), kind)


def _spoken(slots: dict[str, SlotValue]) -> dict[str, str]:
    words = {
        slot: spoken(value) if isinstance(value, int) else value.replace("_", " ")
        for slot, value in slots.items()
    }
    count = words["count"]
    return words | {
        "times": {"one": "once", "two": "twice"}.get(count, f"{count} times"),
        "hits": "one hit" if count == "one" else f"{count} hits",
    }
