"""What the crew can tell her."""

from dataclasses import dataclass

from iris.spark.effects import Card
from iris.spark.ship import Code, Room, Side, Zone


@dataclass(frozen=True)
class NewTurn:
    """Also ends the set-up."""


@dataclass(frozen=True)
class Hit:
    room: Room
    count: int  # none closes the room's defence with no damage


@dataclass(frozen=True)
class AllClear:
    """Nothing got through in any room that has yet to report."""


@dataclass(frozen=True)
class Neutralized:
    color: str


@dataclass(frozen=True)
class SpeedPiloting:
    level: int


@dataclass(frozen=True)
class OffensivePiloting:
    level: int


@dataclass(frozen=True)
class RepairRoom:
    room: Room
    level: int


@dataclass(frozen=True)
class RepairThruster:
    side: Side
    level: int


@dataclass(frozen=True)
class Answer:
    word: str


@dataclass(frozen=True)
class PlayCard:
    card: Card


@dataclass(frozen=True)
class SetRoom:
    room: Room
    code: Code


@dataclass(frozen=True)
class SetThruster:
    side: Side
    power: int


@dataclass(frozen=True)
class PutBack:
    """The last ship of this colour is still on the table."""

    color: str


@dataclass(frozen=True)
class MoveShip:
    color: str
    zone: Zone


@dataclass(frozen=True)
class RemoveShip:
    """It leaves with no salvage and no points."""

    color: str


@dataclass(frozen=True)
class AddDistance:
    distance: int  # AU; negative takes some back


type Adjustment = SetRoom | SetThruster | PutBack | MoveShip | RemoveShip | AddDistance
type Command = (
    NewTurn
    | Hit
    | AllClear
    | Neutralized
    | SpeedPiloting
    | OffensivePiloting
    | RepairRoom
    | RepairThruster
    | Answer
    | PlayCard
    | Adjustment
)
