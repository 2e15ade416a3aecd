"""Shots and impacts, pooled by room."""

from collections import Counter
from dataclasses import replace

from iris.spark import events
from iris.spark.board import Volley
from iris.spark.play import Play
from iris.spark.record import alongside
from iris.spark.rolls import pick
from iris.spark.ship import LINES_OF_FIRE, Code, Room

# The order in which she calls the rooms.
_FRONT_TO_REAR = (
    *(Room.OBSERVATORY, Room.COCKPIT, Room.ARMORY),
    *(Room.DECK, Room.NEXUS, Room.BRIDGE),
    *(Room.ENGINE_ROOM, Room.CARGO_BAY),
)
_HULL = tuple(line for lines in LINES_OF_FIRE.values() for line in lines)
_NO_FIRE = Volley()


def _first_standing(play: Play, line: tuple[Room, Room]) -> Room:
    return line[1] if play.state.ship.rooms[line[0]] is Code.DESTROYED else line[0]


def land_impacts(play: Play, count: int, aim: Room | None, purpose: str) -> dict[Room, int]:
    """Add impacts to this turn's defence, on the hull at large unless `aim` is standing."""
    if aim and play.state.ship.rooms[aim] is not Code.DESTROYED:
        rooms = Counter([aim] * count)
    else:
        lines = (pick(_HULL, play.roll(f"{purpose}/{index}")) for index in range(count))
        rooms = Counter(_first_standing(play, line) for line in lines)
    fire = dict(play.state.this_turn.fire)
    for room, impacts in rooms.items():
        fire[room] = Volley(impacts=fire.get(room, _NO_FIRE).impacts + impacts)
    play.set_this_turn(replace(play.state.this_turn, fire=fire))
    return {room: rooms[room] for room in _FRONT_TO_REAR if room in rooms}


def open_fire(play: Play) -> None:
    shots = _aim(play)
    impacts = play.state.this_turn.fire
    fire = {
        room: Volley(shots.count((room, False)), shots.count((room, True)), before.impacts)
        for room in _FRONT_TO_REAR
        if (before := impacts.get(room, _NO_FIRE)).impacts
        or (room, False) in shots
        or (room, True) in shots
    }
    if fire:
        play.set_this_turn(replace(play.state.this_turn, fire=fire, awaiting=tuple(fire)))
        play.tell(events.DefenceBegan(fire))


def _aim(play: Play) -> list[tuple[Room, bool]]:
    """The room that each shot meets, and whether it is a laser's."""
    enemies = alongside(play.state)
    if play.state.fleet.ceasefire:
        play.set_fleet(replace(play.state.fleet, ceasefire=False))
        if enemies:
            play.tell(events.Ceasefire(begins=False))
        return []
    shots = []
    for enemy in enemies:
        for shot in range(enemy.card.power):
            line = pick(LINES_OF_FIRE[enemy.zone], play.roll(f"shot/{enemy.color}/{shot}"))
            shots.append((_first_standing(play, line), enemy.card.laser))
    return shots
