"""The pieces that IRIS never sees, and the rules that move them without a decision."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from iris.simulation.layout import TURRET_SLOTS, walks
from iris.spark import events
from iris.spark.board import Volley
from iris.spark.effects import Construction
from iris.spark.engine import Step
from iris.spark.rules import Skill
from iris.spark.ship import ZONES, Code, Environment, Room, Zone
from iris.spark.state import Enemy, State

NEXUS_LIMIT = 10
MOVES = 3


@dataclass(slots=True)
class Rider:
    skill: Skill | None
    room: Room = Room.NEXUS
    moves: int = MOVES
    acted: bool = False
    helped: bool = False
    items: int = 0  # the real cards are not public: each stands for one more symbol, once


@dataclass(slots=True)
class Turret:
    zone: Zone
    dice: int = 1
    laser: bool = False
    used: bool = False


@dataclass(slots=True)
class Work:
    construction: Construction
    tokens: int


class Table:
    def __init__(self, state: State) -> None:
        setup, start = state.setup, state.setup.mission.start
        self.state = state
        self.rules = setup.rules.table
        self.dice = Random(setup.seed)
        crew = self.dice.sample(setup.rules.crew, setup.riders)
        self.riders = [Rider(self.rules.skills.get(name)) for name in crew]
        self.armor = dict.fromkeys(Room, start.armor)
        self.force_fields: dict[Room, int] = {}
        self.turrets: dict[Room, Turret] = {}
        self.works: dict[Room, Work] = {}
        self.enemy_armor: dict[str, int] = {}
        self.components = start.components
        self.credits = 0
        self._lay_out_rooms()
        for side in start.turrets:
            if room := self.free_slot(ZONES[side]):
                self.turrets[room] = Turret(ZONES[side])

    @property
    def in_storm(self) -> bool:
        return self.state.sky.environment is Environment.SOLAR_STORM

    @property
    def in_fog(self) -> bool:
        return self.state.sky.environment is Environment.MICROPARTICLE_FOG

    def roll(self, die: Sequence[int]) -> int:
        return die[int(self.dice.random() * len(die))]

    def free_slot(self, zone: Zone) -> Room | None:
        free = (room for room in TURRET_SLOTS[zone] if room not in self.turrets)
        return next((room for room in free if room in self.armor), None)

    def has(self, construction: Construction) -> bool:
        turrets = self.turrets.values()
        match construction:
            case Construction.TURRET:
                return len(turrets) > len(self.state.setup.mission.start.turrets)
            case Construction.DOUBLE_CANNON:
                return any(turret.dice > 1 for turret in turrets)
            case Construction.LASER:
                return any(turret.laser for turret in turrets)
            case Construction.SHIELD_GENERATOR:
                return bool(self.force_fields)

    def targets(self, turret: Turret) -> list[Enemy]:
        pierces = turret.laser or self.in_storm
        enemies = self.state.fleet.enemies
        return [e for e in enemies if e.zone is turret.zone and (pierces or not e.card.shield)]

    def follow(self, step: Step) -> None:
        """Do what she tells the crew to do."""
        for event, self.state in zip(step.events, step.states, strict=True):
            match event:
                case events.RoomChanged(after=Code.DESTROYED):
                    self._lay_out_rooms()
                case events.EnemyMoved(rapid_fire=True):
                    self._rapid_fire(event.color, event.zone)
                case events.EnemyArrived():
                    self.enemy_armor[event.enemy.color] = event.enemy.armor
                case events.EnemyLeft():
                    self._stow(event.salvage)
                case events.BossRearmed():
                    self.enemy_armor[event.enemy.color] = event.enemy.armor
                    self._stow(event.salvage)
                case events.ComponentsGained():
                    self._stow(event.components)
        self.state = step.state

    def defend(self, room: Room, volley: Volley) -> int:
        """The hits that get through."""
        shots = volley.total
        if room in self.force_fields and not self.in_storm:
            absorbed = min(self.force_fields[room], shots - volley.laser_shots)
            shots -= absorbed
            self.force_fields[room] -= absorbed
            if not self.force_fields[room]:
                del self.force_fields[room]
        if not self.armor[room]:
            return shots
        hits = 0
        for cracks in sorted(self.roll(self.rules.armor_die) for _ in range(shots)):
            hits += bool(cracks and not self.armor[room])
            self.armor[room] = max(self.armor[room] - cracks, 0)
        return hits

    def strip(self, color: str, dice: int) -> int:
        """Roll orange dice, which only ever remove armor. Gives the credit faces rolled."""
        faces = [self.roll(self.rules.orange_die) for _ in range(dice)]
        self.enemy_armor[color] = max(self.enemy_armor[color] - sum(faces), 0)
        return faces.count(0)

    def earn(self, credits: int) -> None:
        slots = self.state.setup.dispenser
        self.credits += credits
        if self.in_storm:
            self.credits = min(self.credits, slots)
        elif self.credits >= slots:
            self.credits -= slots
            for rider in self.riders:
                rider.items += 1

    def end_turn(self) -> None:
        for turret in self.turrets.values():
            armored = [e.color for e in self.targets(turret) if self.enemy_armor[e.color]]
            if armored and not turret.used:
                self.strip(min(armored, key=self.enemy_armor.__getitem__), turret.dice)
            turret.used = False
        for rider in self.riders:
            rider.moves, rider.acted, rider.helped = MOVES, False, False

    def _rapid_fire(self, color: str, zone: Zone) -> None:
        for room, turret in self.turrets.items():
            if turret.zone is not zone or not self.enemy_armor[color]:
                continue
            manned = any(rider.room is room for rider in self.riders)
            if manned and any(enemy.color == color for enemy in self.targets(turret)):
                self.earn(self.strip(color, turret.dice))

    def _stow(self, components: int) -> None:
        self.components = min(self.components + components, NEXUS_LIMIT)

    def _lay_out_rooms(self) -> None:
        rooms = self.state.ship.rooms
        destroyed = frozenset(room for room in rooms if rooms[room] is Code.DESTROYED)
        self.walks = walks(destroyed)
        for room in destroyed:
            for pieces in (self.armor, self.force_fields, self.turrets, self.works):
                pieces.pop(room, None)
        for rider in self.riders:
            if rider.room in destroyed:
                doors = walks(destroyed - {rider.room})[rider.room]
                rider.room = min(self.armor, key=doors.__getitem__)
