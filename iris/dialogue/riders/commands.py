"""Callouts as the engine's commands."""

from collections.abc import Sequence

from iris.dialogue.riders.defence import NO_DAMAGE, called_rooms
from iris.language.utterance import Callout
from iris.spark import commands as do
from iris.spark.effects import Card
from iris.spark.ship import Code, Room, Side, Zone
from iris.spark.state import Piloting, State

REPORTS = frozenset(
    {"new_turn", "hit", "no_damage", "all_clear", "neutralized", "speed", "offensive", "repair"}
    | {"thruster", "choose", "play_card", "set_room", "set_thruster", "put_back", "move_ship"}
    | {"remove_ship", "add_distance", "take_distance"}
)


def commands_for(
    callout: Callout, state: State, cards: Sequence[Card], brief: bool
) -> tuple[do.Command, ...]:
    """Empty if the callout is no report. Only "no damage" can stand for several commands."""
    if callout == NO_DAMAGE:
        return tuple(do.Hit(room, 0) for room in called_rooms(state, brief)) or (do.AllClear(),)
    command = _report(callout, cards) or _correction(callout)
    return (command,) if command else ()


def callout_for(action: do.RepairRoom | do.RepairThruster | Piloting) -> Callout:
    match action:
        case do.RepairRoom(room, level):
            return Callout("repair", {"room": room.value, "level": level})
        case do.RepairThruster(side, level):
            return Callout("thruster", {"side": side.value, "level": level})
        case Piloting(maneuver, level):
            return Callout(maneuver.value, {"level": level})


def _report(callout: Callout, cards: Sequence[Card]) -> do.Command | None:
    match callout.intent, callout.slots:
        case "new_turn", _:
            return do.NewTurn()
        case "hit", {"room": str(room), "count": int(count)}:
            return do.Hit(Room(room), count)
        case "no_damage", {"room": str(room)}:
            return do.Hit(Room(room), 0)
        case "all_clear", _:
            return do.AllClear()
        case "neutralized", {"color": str(color)}:
            return do.Neutralized(color)
        case "speed", {"level": int(level)}:
            return do.SpeedPiloting(level)
        case "offensive", {"level": int(level)}:
            return do.OffensivePiloting(level)
        case "repair", {"room": str(room), "level": int(level)}:
            return do.RepairRoom(Room(room), level)
        case "thruster", {"side": str(side), "level": int(level)}:
            return do.RepairThruster(Side(side), level)
        case "choose", {"choice": str(word)}:
            return do.Answer(word)
        case "play_card", {"card": phrase}:
            return next((do.PlayCard(card) for card in cards if card.phrase == phrase), None)
    return None


def _correction(callout: Callout) -> do.Adjustment | None:
    match callout.intent, callout.slots:
        case "set_room", {"room": str(room), "code": str(code)}:
            return do.SetRoom(Room(room), Code(code))
        case "set_thruster", {"side": str(side), "power": int(power)}:
            return do.SetThruster(Side(side), power)
        case "put_back", {"color": str(color)}:
            return do.PutBack(color)
        case "move_ship", {"color": str(color), "zone": str(zone)}:
            return do.MoveShip(color, Zone(zone))
        case "remove_ship", {"color": str(color)}:
            return do.RemoveShip(color)
        case "add_distance", {"distance": int(distance)}:
            return do.AddDistance(distance)
        case "take_distance", {"distance": int(distance)}:
            return do.AddDistance(-distance)
    return None
