"""A sensible crew's phase: moving, helping, rolling, and reporting to IRIS."""

from collections.abc import Iterator, Sequence

from iris.simulation.judgement import Job, Task, tasks, worth_of_shooting
from iris.simulation.layout import TURRET_SLOTS
from iris.simulation.table import Rider, Table, Turret, Work
from iris.spark import commands as do
from iris.spark.effects import Construction, Question
from iris.spark.rules import Skill
from iris.spark.ship import CODES, FULL_POWER, THRUSTER_SIDES, Room

_SKILLS = {Job.SHOOT: Skill.SHOOTING, Job.SPEED: Skill.PILOTING, Job.OFFENSIVE: Skill.PILOTING}
_GOOD_ROLL = 2


def choose(table: Table, question: Question) -> str:
    """The truth about what is built. Otherwise any option, so that every route is tried."""
    if question.built:
        return "yes" if table.has(question.built) else "no"
    return table.dice.choice(question.words)


def take_actions(table: Table) -> Iterator[do.Command]:
    """The table must follow each command before the next is asked for."""
    while assignment := _assign(table):
        rider, task = assignment
        _walk(table, rider, task.room)
        rider.acted = True
        yield from _act(table, rider, task)


def _assign(table: Table) -> tuple[Rider, Task] | None:
    if not (free := [rider for rider in table.riders if not rider.acted]):
        return None
    for task in tasks(table):
        moves, skill = table.walks[task.room], _SKILLS.get(task.job, Skill.TINKERING)
        if able := [rider for rider in free if moves[rider.room] <= rider.moves]:
            return min(able, key=lambda r: (r.skill is not skill, moves[r.room])), task
    return None


def _walk(table: Table, rider: Rider, room: Room) -> None:
    rider.moves -= table.walks[rider.room][room]
    rider.room = room


def _act(table: Table, rider: Rider, task: Task) -> Iterator[do.Command]:
    room, ship = task.room, table.state.ship
    match task.job:
        case Job.SHOOT:
            yield from _shoot(table, rider, table.turrets[room])
        case Job.SPEED | Job.OFFENSIVE:
            bonus = int(rider.skill is Skill.PILOTING)
            level = _roll(table, rider, table.rules.piloting_die, 1, bonus, _GOOD_ROLL)
            yield do.SpeedPiloting(level) if task.job is Job.SPEED else do.OffensivePiloting(level)
        case Job.REPAIR:
            if level := _tinker(table, rider, CODES.index(ship.rooms[room])):
                yield do.RepairRoom(room, level)
        case Job.THRUSTER:
            side = THRUSTER_SIDES[room]
            if level := _tinker(table, rider, FULL_POWER - ship.thrusters[side].power):
                yield do.RepairThruster(side, level)
        case Job.ARMOR:
            space = table.rules.room_armor - table.armor[room]
            wrenches = _tinker(table, rider, space)
            table.armor[room] += min(wrenches, space)
            table.earn(wrenches > space)
        case Job.BUILD if task.construction:
            _build(table, rider, room, task.construction)


def _roll(table: Table, rider: Rider, die: Sequence[int], dice: int, bonus: int, want: int) -> int:
    """One action's roll, with a friend's reroll and an item if it falls short of `want`."""
    faces = sorted(table.roll(die) for _ in range(dice))
    if sum(faces) + bonus < want and faces[0] < sum(die) / len(die) and _helped(table, rider):
        faces[0] = table.roll(die)
    table.earn(faces.count(0))
    total = sum(faces) + bonus
    if total < want and rider.items:
        rider.items -= 1
        total += 1
    return total


def _helped(table: Table, rider: Rider) -> bool:
    """A friend in the room gives up a help token, as does one who can still step in."""
    for friend in table.riders:
        detour = table.walks[friend.room][rider.room]
        if friend is not rider and not friend.helped and detour <= min(friend.moves, 1):
            if detour and friend.acted:
                continue  # an action ends a rider's movement
            _walk(table, friend, rider.room)
            friend.helped = True
            return True
    return False


def _tinker(table: Table, rider: Rider, needed: int) -> int:
    bonus = (rider.skill is Skill.TINKERING) + table.in_fog
    return _roll(table, rider, table.rules.tinkering_die, 1, bonus, min(needed, _GOOD_ROLL))


def _shoot(table: Table, rider: Rider, turret: Turret) -> Iterator[do.Command]:
    turret.used = True
    targets = table.targets(turret)
    targets.sort(key=lambda enemy: -worth_of_shooting(table, enemy, turret.dice))
    if table.in_storm:
        table.earn(table.strip(targets[0].color, 1))
    bonus = int(rider.skill is Skill.SHOOTING)
    want = table.enemy_armor[targets[0].color] + 1
    hits = _roll(table, rider, table.rules.shooting_die, turret.dice, bonus, want)
    for enemy in targets:
        armor = table.enemy_armor[enemy.color]
        table.enemy_armor[enemy.color] = max(armor - hits, 0)
        hits -= armor + 1
        if hits < 0:
            return
        yield do.Neutralized(enemy.color)


def _build(table: Table, rider: Rider, room: Room, construction: Construction) -> None:
    if room not in table.works:
        table.components -= table.rules.costs[construction]
        table.works[room] = Work(construction, table.rules.costs[construction])
    work = table.works[room]
    work.tokens -= _tinker(table, rider, work.tokens)
    if work.tokens > 0:
        return
    table.earn(work.tokens < 0)
    del table.works[room]
    match construction:
        case Construction.TURRET:
            table.turrets[room] = Turret(next(z for z in TURRET_SLOTS if room in TURRET_SLOTS[z]))
        case Construction.DOUBLE_CANNON:
            table.turrets[room].dice = 2
        case Construction.LASER:
            table.turrets[room].laser = True
        case Construction.SHIELD_GENERATOR:
            table.force_fields[room] = table.rules.force_field_shots
