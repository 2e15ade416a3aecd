"""The keys. The grammar decides which of them exist, and what each one goes on to ask."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from iris.language.grammar import Grammar
from iris.language.utterance import SlotValue
from iris.spark.ship import CODES

MAX_CHOICES = 20  # more numbers than this are typed
ROUND_NUMBERS = range(50, 1001, 50)

GROUPS = {
    "Report": {
        "hit": "Room hit",
        "no_damage": "No damage",
        "all_clear": "All clear",
        "neutralized": "Neutralized",
        "speed": "Speed piloting",
        "offensive": "Offensive piloting",
        "repair": "Room repaired",
        "thruster": "Thruster repaired",
        "play_card": "Prosperity card",
    },
    "Correct": {
        "set_room": "Room code",
        "set_thruster": "Thruster power",
        "move_ship": "Move ship",
        "put_back": "Put ship back",
        "remove_ship": "Remove ship",
        "add_distance": "Add distance",
        "take_distance": "Subtract distance",
    },
    "Ask": {
        "what_now": "What now?",
        "status": "Status",
        "board_check": "Board check",
        "repeat_shots": "Shots again",
        "repeat_message": "Message again",
        "objective": "Objectives",
        "score": "Score",
        "rule": "Rules",
        "help": "What can I say?",
    },
    "Game": {
        "pause": "Pause",
        "restart": "Restart",
        "abandon": "Abandon",
        "switch_game": "Other games",
        "shut_down": "Shut down",
    },
}


@dataclass(frozen=True)
class Step:
    """One slot, filled by one tap."""

    slot: str
    choices: tuple[SlotValue, ...]
    limits: tuple[int, int] | None  # of a number that may be typed instead


@dataclass(frozen=True)
class Key:
    intent: str
    label: str
    steps: tuple[Step, ...]


@lru_cache(maxsize=4)
def keypad_of(grammar: Grammar) -> dict[str, list[Key]]:
    groups = {
        title: [key for intent, label in labels.items() if (key := _key(grammar, intent, label))]
        for title, labels in GROUPS.items()
    }
    return {title: keys for title, keys in groups.items() if keys}


def _key(grammar: Grammar, intent: str, label: str) -> Key | None:
    steps = tuple(_step(slot, values) for slot, values in grammar.values(intent).items())
    usable = intent in grammar.intents and all(step.choices for step in steps)
    return Key(intent, label, steps) if usable else None


def _step(slot: str, values: Sequence[SlotValue]) -> Step:
    numbers = sorted(value for value in values if isinstance(value, int))
    if len(numbers) > MAX_CHOICES:
        round_ones = tuple(number for number in ROUND_NUMBERS if number in numbers)
        return Step(slot, round_ones, (numbers[0], numbers[-1]))
    in_order = map(str, CODES) if slot == "code" else numbers or values
    return Step(slot, tuple(in_order), None)
