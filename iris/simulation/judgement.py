"""What a sensible crew thinks is worth doing.

It sees what players see: the table and what IRIS has announced. The worths are rules of thumb,
on a scale where stopping one shot for a turn is about one.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from iris.simulation.layout import TURRET_SLOTS
from iris.simulation.table import Table
from iris.spark.effects import Construction
from iris.spark.record import dodgeable, loss_without, remaining, speed_of, turns_to_go
from iris.spark.ship import (
    ACROSS,
    BEHIND,
    FULL_POWER,
    LINES_OF_FIRE,
    THRUSTER_ROOMS,
    ZONES,
    Code,
    Room,
    Zone,
)
from iris.spark.state import Enemy, State

_THRUSTER_WORTH = (22, 5, 1.5)  # by power


class Job(Enum):
    SHOOT = auto()
    SPEED = auto()
    OFFENSIVE = auto()
    REPAIR = auto()
    THRUSTER = auto()
    ARMOR = auto()
    BUILD = auto()


class Task(NamedTuple):
    worth: float
    job: Job
    room: Room
    construction: Construction | None = None


def tasks(table: Table) -> list[Task]:
    """Everything worth doing, best first."""
    exposure, haste = _exposure(table), _haste(table.state)
    found = [
        *_shooting(table),
        *_piloting(table, haste),
        *_mending(table, exposure, haste),
        *_building(table),
    ]
    return sorted(found, key=lambda task: -task.worth)


def worth_of_shooting(table: Table, enemy: Enemy, dice: int) -> float:
    state = table.state
    menace = 3 + 2.5 * enemy.card.power + 5 * bool(enemy.boss) + 4 * _menaces_escort(state, enemy)
    return menace * min(1, (dice + 0.6) / (table.enemy_armor[enemy.color] + 1))


def _menaces_escort(state: State, enemy: Enemy) -> bool:
    escort = state.setup.mission.escort
    return bool(escort and state.story.escort_hull and enemy.zone is ZONES[escort.side])


def _exposure(table: Table) -> dict[Room, float]:
    """The shots that each room can expect next turn."""
    power = {Zone.LEFT: 0.6, Zone.RIGHT: 0.6, Zone.APPROACH: 0.0}
    for enemy in table.state.fleet.enemies:
        power[enemy.zone] += enemy.card.power
    exposure = dict.fromkeys(table.armor, 0.0)
    for zone, lines in LINES_OF_FIRE.items():
        for first, second in lines:
            room = first if first in exposure else second
            exposure[room] += (power[zone] + power[Zone.APPROACH] / 2) / len(lines)
    for danger in table.state.sky.dangers:
        if danger.room and danger.room in exposure:
            exposure[danger.room] += danger.impacts
    return exposure


def _haste(state: State) -> float:
    """What speed is worth beyond the usual. Less than nothing while a boss must be beaten."""
    mission, haste = state.setup.mission, 0.0
    for key, met in state.story.goals.items():
        goal = mission.goals[key]
        if met is not None:
            continue
        if goal.by_turn and state.turn + turns_to_go(state) >= goal.by_turn:
            haste += 8 if goal.required else 2
        elif goal.required and (goal.defeat or goal.kills):
            haste -= 2.5
    if pursuer := mission.pursuer:
        gap = state.distance + speed_of(state) - state.story.pursuer_at - pursuer.speed
        haste += 7 if gap <= 0 else 3 if gap < pursuer.speed / 2 else 0
    return haste


def _shooting(table: Table) -> Iterator[Task]:
    for room, turret in table.turrets.items():
        if not turret.used and (targets := table.targets(turret)):
            worth = max(worth_of_shooting(table, enemy, turret.dice) for enemy in targets)
            yield Task(worth, Job.SHOOT, room)


def _piloting(table: Table, haste: float) -> Iterator[Task]:
    state = table.state
    if table.in_fog or state.this_turn.piloting:
        return
    dodging = sum(2 * min(impacts, 2) for impacts in dodgeable(state))
    short = remaining(state) - speed_of(state)
    if short > 0 or dodging:
        last_stretch = 0 < short <= speed_of(state) * 0.4 and haste >= 0
        worth = 3 + haste + dodging + 2 * len(state.fleet.enemies) * last_stretch
        yield Task(worth, Job.SPEED, Room.COCKPIT)
    armed = {turret.zone for turret in table.turrets.values()}
    gain = 0.0
    for enemy in state.fleet.enemies:
        if enemy.zone in ACROSS:
            gain += 4 * ((ACROSS[enemy.zone] in armed) - (enemy.zone in armed))
            if state.story.escort_hull:
                gain += 3.5 if _menaces_escort(state, enemy) else -3.5
    if gain > 0:
        yield Task(gain + dodging, Job.OFFENSIVE, Room.COCKPIT)


def _mending(table: Table, exposure: dict[Room, float], haste: float) -> Iterator[Task]:
    state = table.state
    for room, armor in table.armor.items():
        stake = 1.0 + 0.6 * (room in table.turrets) + 0.6 * (room in THRUSTER_ROOMS.values())
        if room not in BEHIND or loss_without(state, room):
            stake = 4
        code = state.ship.rooms[room]
        if code is Code.RED:
            yield Task(11 * stake, Job.REPAIR, room)
        elif code is Code.ORANGE:
            yield Task(stake * (1 + 1.2 * exposure[room] / (armor + 1)), Job.REPAIR, room)
        if armor < table.rules.room_armor and exposure[room]:
            yield Task(stake * 2.2 * min(exposure[room], 2.5) / (armor + 1), Job.ARMOR, room)
    for side, room in THRUSTER_ROOMS.items():
        power = state.ship.thrusters[side].power
        if power < FULL_POWER and room in table.armor:
            vital = not power and loss_without(state, room)
            worth = _THRUSTER_WORTH[power] + 30 * bool(vital) + haste * (FULL_POWER - power) / 4
            yield Task(worth, Job.THRUSTER, room)


def _building(table: Table) -> Iterator[Task]:
    # Building pays only over the turns that are left.
    future = min(1, remaining(table.state) / 1200 + 0.2)
    for worth, room, construction in _projects(table):
        if work := table.works.get(room):
            if work.construction is construction:
                yield Task(future * (worth + 2), Job.BUILD, room, construction)
        elif table.components >= table.rules.costs[construction]:
            yield Task(future * worth, Job.BUILD, room, construction)


def _projects(table: Table) -> Iterator[tuple[float, Room, Construction]]:
    fleet = table.state.fleet
    shields = [enemy.zone for enemy in fleet.enemies if enemy.card.shield]
    forewarned = any(ship.card.shield for ship in fleet.incoming) or Zone.APPROACH in shields
    for zone in TURRET_SLOTS:
        turrets = {room: turret for room, turret in table.turrets.items() if turret.zone is zone}
        if slot := table.free_slot(zone):
            yield (1.2 * len(table.riders) if turrets else 12), slot, Construction.TURRET
        pierces = any(turret.laser for turret in turrets.values())
        for room, turret in turrets.items():
            if turret.dice == 1:
                yield 7, room, Construction.DOUBLE_CANNON
            if not pierces:
                yield (16 if zone in shields else 8 * forewarned), room, Construction.LASER
    generator = Construction.SHIELD_GENERATOR
    asked_for = any(q.built is generator for q in table.state.setup.mission.questions)
    for room in THRUSTER_ROOMS.values():
        if room in table.armor and room not in table.force_fields:
            yield (3 if table.force_fields else 4.5 + 3 * asked_for), room, generator
