"""What goes on the printed card: callouts from the grammar, and the lights that the rig has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from iris.language.grammar import Grammar
from iris.lights.button import MANUAL
from iris.lights.legend import LEGEND, Topic
from iris.lights.picture import DISTANCE, ROOM_LIGHTS, SHIP_LIGHTS, THRUSTER_LIGHTS, ZONE_LIGHTS
from iris.lights.rig import Rig

CALLOUTS = {
    "Report": (
        *("hit", "no_damage", "all_clear", "neutralized", "speed", "offensive", "repair"),
        *("thruster", "new_turn"),
    ),
    "Put right": (
        *("undo", "set_room", "set_thruster", "put_back", "move_ship", "remove_ship"),
        *("add_distance", "take_distance"),
    ),
    "Ask": (
        *("what_now", "repeat", "repeat_shots", "status", "enemies", "distance", "objective"),
        *("board_check", "rule", "help"),
    ),
    "Tell her": (
        *("wait", "skip", "pause", "resume", "louder", "quieter", "slower", "brief_mode"),
        *("list_missions", "shut_down"),
    ),
}
_CLOSED = "Report"  # shown with a closing word; her name works for every callout

_LIGHTS_OF = {
    "Status": {"status"},
    "Phase": {"phase"},
    "Environment": {"environment"},
    "Rooms": set(ROOM_LIGHTS),
    "Thrusters": set(THRUSTER_LIGHTS),
    "Enemies in a zone": set(ZONE_LIGHTS),
    "Distance": {DISTANCE},
}


@dataclass(frozen=True)
class Card:
    name: str
    closing: str
    callouts: Mapping[str, list[str]]
    rig: str | None
    lights: tuple[Topic, ...]
    colored: bool  # a plain LED has only its rhythm
    ship_lights: bool  # one for each enemy colour in each zone
    button: Mapping[str, str]


def card_of(grammar: Grammar, rig: Rig | None) -> Card:
    """With no rig, it explains every light that one could have."""
    pixels = rig.strip.pixels if rig and rig.strip else ()
    wired = {*pixels, *dict(rig.leds.wires)} if rig else set()
    name, closing = grammar.address.names[0].capitalize(), grammar.address.closings[0].capitalize()
    return Card(
        name,
        closing,
        callouts={title: list(_examples(grammar, title, name, closing)) for title in CALLOUTS},
        rig=rig.title if rig else None,
        lights=tuple(topic for topic in LEGEND if not rig or wired & _LIGHTS_OF[topic.title]),
        colored=not rig or bool(pixels),
        ship_lights=not wired.isdisjoint(SHIP_LIGHTS),
        button=MANUAL if not rig or rig.button else {},
    )


def _examples(grammar: Grammar, title: str, name: str, closing: str) -> Iterator[str]:
    for intent in CALLOUTS[title]:
        for example in grammar.examples(intent)[:1]:
            if title == _CLOSED:
                yield f"{example}. {closing}."
            else:
                mark = "?" if example.startswith(("What", "How")) else "."
                yield f"{name}, {example[0].lower()}{example[1:].rstrip('?.')}{mark}"
