"""The Seris Incident: battles in space and on the ground, deployment, and what things cost."""

from collections.abc import Mapping
from math import ceil

from iris.referees.dice import check_total
from iris.referees.ruling import (
    Dice,
    Point,
    Ruling,
    needed,
    none_negative,
    numbered,
    point,
    require,
)

REPLACES = {
    "landing|grounded|marched": "all_landing",
    "all_landing": "landing|grounded|marched",
    "deployed|sectors|each|garrison_1": r"deployed|garrison_\d",
    "deployed|garrison_1": "sectors|each",
}

DAMAGE_A_PIP = 10
LEAST_FORCE, MOST_FORCE = 500, 3000  # points in one sector
REPAIR_A_TURN = 50
PROBE_COST = 25
TABLE_EDGES = 4


def space_battle(targets: int | None = None, roll: Dice | None = None, **fleets: int) -> Ruling:
    """Fleet N has offense_N, ships_N and rolled_N. Fleet 1 asks, and fires at `targets` ships."""
    offense, ships, totals = (numbered(fleets, name) for name in ("offense", "ships", "rolled"))
    for fleet in (1, 2, *ships, *totals):
        needed(offense.get(fleet), f"offense_{fleet}")
    none_negative(*offense.values())
    require(all(n is None or n > 0 for n in (targets, *ships.values())), "ships")
    for fleet, total in totals.items():
        check_total(total, offense[fleet])
    if targets and len(offense) == 2:
        ships[2] = targets
    opposing = {fleet: _opposing_ships(fleet, offense, ships) for fleet in offense}
    opposing[1] = opposing[1] or targets
    if roll:
        # Asked for first, or she would read out every fleet's roll twice.
        needed(opposing[1], "targets")
        totals = {fleet: sum(roll(dice)) for fleet, dice in offense.items()} | totals
    strongest = max(offense.values())
    for fleet, dice in offense.items():
        key = "outgunned" if dice < strongest else "full_strength"
        yield point(key, fleet=fleet, dice=dice, strongest=strongest)
        if fleet in totals:
            damage = DAMAGE_A_PIP * totals[fleet] * dice // (strongest or 1)
            yield point("scored", total=totals[fleet], damage=damage)
            if count := opposing[fleet]:
                yield _shared(damage, count)
    if offense[1]:
        needed(totals.get(1), "rolled_1")
        needed(opposing[1], "targets")


def share_damage(damage: int, targets: int) -> Ruling:
    none_negative(damage)
    require(targets > 0, "ships")
    yield _shared(damage, targets)


def ground_battle(
    landing: int | None = None,
    grounded: int = 0,
    players: int = 2,
    all_landing: bool = False,
    marched: bool = False,
    occupied: bool | None = None,
    superheavy: bool = False,
    **forces: int,
) -> Ruling:
    """`landing` forces come from orbit. The `grounded` were there already, or `marched` in."""
    points = forces.values()
    none_negative(landing, grounded)
    grounded = max(grounded, occupied or 0)
    present = max(grounded, marched)
    require(players >= 2, "players")
    require(all(each >= LEAST_FORCE for each in points), "least_force")
    require(superheavy or all(each <= MOST_FORCE for each in points), "most_force")
    if occupied is not None and not present and landing == 1 and players == 2:
        yield point("unopposed")
        return
    apocalypse = superheavy or MOST_FORCE in points
    if apocalypse:
        yield point("apocalypse")
    players = max(players, len(points), (2 if all_landing else landing or 0) + present)
    if all_landing:
        landing = players - present
    elif landing is None and (marched or grounded >= 2):
        landing = players - grounded if grounded >= 2 else 0
    landing = needed(landing, "landing")
    if players - landing == 1 and not (marched and players == 2):
        yield point("apocalypse_planetstrike" if apocalypse else "planetstrike")
    else:
        if not apocalypse:
            yield point("normal")
        if landing:
            yield point("all_in_reserve" if landing == players else "landers_in_reserve")
    if players > TABLE_EDGES:
        yield point("edges")


def deployment_limits() -> Ruling:
    yield point("limits")


def deploy(
    points: int,
    present: int = 0,
    across: int = 1,
    each_of: int = 1,
    capacity: int | None = None,
    **garrisons: int,
) -> Ruling:
    """The points are shared `across` so many sectors, or go into `each_of` so many.

    `present` points are in the sector already, and are among the garrisons.
    """
    none_negative(points, present)
    require(points + present >= LEAST_FORCE * across, "least_force")
    require(points + present <= MOST_FORCE * across, "most_force")
    if across > 1:
        yield point("deployed_across")
    else:
        yield point("deployed_in_each" if each_of > 1 else "deployed", total=points + present)
    yield from _carried(points * each_of, capacity, max(present, _on_the_ground(garrisons)))


def bolster(
    points: int, present: int | None = None, capacity: int | None = None, **garrisons: int
) -> Ruling:
    """Unless she is told what is `present` in one sector, the points may go to any garrisons."""
    if present is not None:
        yield from deploy(points, present, capacity=capacity, **garrisons)
        return
    none_negative(points)
    sizes = _garrisons(garrisons)
    require(not sizes or points <= sum(MOST_FORCE - size for size in sizes), "most_force")
    yield point("bolstered")
    yield from _carried(points, capacity, _on_the_ground(garrisons))


def spare_capacity(capacity: int, **garrisons: int) -> Ruling:
    """Troops on the ground count against the capacity in orbit."""
    none_negative(capacity)
    spare = max(0, capacity - needed(_on_the_ground(garrisons) if garrisons else None, "deployed"))
    yield point("spare", spare=spare)
    if spare >= LEAST_FORCE:
        yield point("new_force", most=min(spare, MOST_FORCE))
    elif spare:
        yield point("bolster_only")


def survivors(points: int) -> Ruling:
    none_negative(points)
    strength = points // 100 * 100
    yield point("strength" if strength >= LEAST_FORCE else "removed", strength=strength)


def repair(
    points: int | None = None,
    hit_points: int | None = None,
    target: int | None = None,
    stat_line: int | None = None,
    ships: int = 1,
    warped: bool = False,
) -> Ruling:
    """`stat_line` is the hit points at which the ship's better figures come back."""
    if points is None and target is not None:
        points = target - needed(hit_points, "hit_points")
        require(points >= 0, "repair")
    points = needed(points, "points")
    none_negative(points)
    require(ships > 0, "ships")
    require(hit_points is None or hit_points > 0, "destroyed")
    yield point("cost", cost=points * ships)
    if warped:
        yield point("warped")
    elif points > REPAIR_A_TURN:
        yield point("slow_repair", turns=ceil(points / REPAIR_A_TURN))
    if hit_points is not None:
        mended = hit_points + points
        yield point("mended", hit_points=mended)
        if stat_line is not None:
            yield point("line_back" if mended >= stat_line else "line_kept", line=stat_line)


def repair_limit() -> Ruling:
    yield point("repair_limit", most=REPAIR_A_TURN)


def probes(sectors: int = 1) -> Ruling:
    none_negative(sectors)
    yield point("probe" if sectors == 1 else "cost", cost=PROBE_COST * sectors)


def build_superheavy(points: int) -> Ruling:
    none_negative(points)
    yield point("cost", cost=points)
    yield point("superheavy")


def _opposing_ships(fleet: int, offense: Mapping[int, int], ships: Mapping[int, int]) -> int | None:
    others = offense.keys() - {fleet}
    return sum(ships[other] for other in others) if others <= ships.keys() else None


def _shared(damage: int, ships: int) -> Point:
    each, rest = divmod(damage, ships)
    return point("shared_unevenly" if rest else "shared", each=each, ships=ships, rest=rest)


def _carried(points: int, capacity: int | None, on_the_ground: int) -> Ruling:
    if capacity is not None:
        none_negative(capacity)
        spare = max(0, capacity - on_the_ground)
        require(points <= spare, "capacity", spare=spare)
        yield point("spare", spare=spare - points)


def _on_the_ground(garrisons: Mapping[str, int]) -> int:
    """Given as a total, as so many sectors of one size, or sector by sector."""
    total = sum(_garrisons(garrisons)) + garrisons.get("deployed", 0)
    require(total == 0 or total >= LEAST_FORCE, "least_force")
    return total


def _garrisons(garrisons: Mapping[str, int]) -> list[int]:
    none_negative(*garrisons.values())
    sizes = list(numbered(garrisons, "garrison").values())
    if "sectors" in garrisons or "each" in garrisons:
        sectors, each = (needed(garrisons.get(slot), slot) for slot in ("sectors", "each"))
        sizes += [each] * sectors
    require(all(size >= LEAST_FORCE for size in sizes), "least_force")
    require(all(size <= MOST_FORCE for size in sizes), "most_force")
    return sizes
