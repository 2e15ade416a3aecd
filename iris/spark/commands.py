"""What the crew can tell her."""

from dataclasses import dataclass

from iris.spark.effects import Card
from iris.spark.ship import Code, Room, Side, Zone


@dataclass
class NewTurn:
    """Also ends the set-up."""


@dataclass
class Hit:
    room: Room
    count: int  # none closes the room's defence with no damage


@dataclass
class AllClear:
    """Nothing got through in any room that has yet to report."""


@dataclass
class Neutralized:
    color: str


@dataclass
class SpeedPiloting:
    level: int


@dataclass
class OffensivePiloting:
    level: int


@dataclass
class RepairRoom:
    room: Room
    level: int


@dataclass
class RepairThruster:
    side: Side
    level: int


@dataclass
class Answer:
    word: str


@dataclass
class PlayCard:
    card: Card


@dataclass
class SetRoom:
    room: Room
    code: Code


@dataclass
class SetThruster:
    side: Side
    power: int


@dataclass
class PutBack:
    """The last ship of this colour is still on the table."""

    color: str


@dataclass
class MoveShip:
    color: str
    zone: Zone


@dataclass
class RemoveShip:
    """It leaves with no salvage and no points."""

    color: str


@dataclass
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
