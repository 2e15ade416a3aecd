"""The Savasku campaign: living ships that grow, split and heal, and their four missions."""

from iris.referees.dice import SIDES, check_total, one_die, throw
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
    "mass_1": r"(count|mass|power)_\d|halved",
    "rolled.*": "rolled.*",
    "wormholes": "traveled|mapped",
}

COST_OF_MASS, COST_OF_POWER = 3, 20
POWER_BEFORE_PODS = 4
BUDGET, FLEETS = 4000, 2
MINOR_BONUS, MAJOR_BONUS = 40, 70
_RANGES = {"basic": 0, "enhanced": 1, "superior": 2, "punitive": 3}  # in hexes


def ship_cost(mass: int, power: int, ships: int = 1) -> Ruling:
    require(mass > 0, "mass")
    none_negative(power, ships)
    yield point("cost", cost=ships * (COST_OF_MASS * mass + COST_OF_POWER * power))


def growth(
    rolled: int | None = None,
    damaged: bool = False,
    new_row: bool = False,
    roll: Dice | None = None,
) -> Ruling:
    require(not damaged, "undamaged")
    if rolled is None and not roll:
        yield point("growth_roll")
    rolled = needed((yield from one_die(rolled, roll)), "rolled")
    if rolled > 2:
        yield point("no_growth")
    else:
        yield point("grows", points=rolled)
        yield point("power_gained" if new_row else "if_new_row")


def spawning_site(rolled: int | None = None, roll: Dice | None = None) -> Ruling:
    if rolled is None and not roll:
        yield point("site_roll")
    rolled = needed((yield from one_die(rolled, roll)), "rolled")
    yield point("site" if rolled == SIDES else "no_site")


def split(mass: int, power: int | None = None, halved: bool = False, **fragments: int) -> Ruling:
    """Kind N of fragment has mass_N and power_N, and there are count_N of it."""
    if halved:
        yield _halves(mass, needed(power, "power"))
        return
    counts, masses, powers = (numbered(fragments, name) for name in ("count", "mass", "power"))
    kinds = {kind: counts.get(kind, 1) for kind in sorted({1, *counts, *masses, *powers})}
    for kind in kinds:
        needed(masses.get(kind), f"mass_{kind}")
    require(min(mass, *masses.values()) > 0, "mass")
    none_negative(power, *fragments.values())
    total = sum(count * masses[kind] for kind, count in kinds.items())
    require(total == mass, "split_mass", total=total, parent=mass)
    power = needed(power, "power")
    total = sum(count * needed(powers.get(kind), f"power_{kind}") for kind, count in kinds.items())
    require(total == power, "split_power", total=total, parent=power)
    yield point("split", mass=mass, power=power)


def regeneration(
    spent: int | None = None,
    power: int | None = None,
    rolled_sixes: int | None = None,
    new_row: bool = False,
    roll: Dice | None = None,
    **dice: int,
) -> Ruling:
    """With only its `power` given, the ship spends all of it. `dice` are the player's."""
    sixes = rolled_sixes
    none_negative(spent, power, sixes)
    require(spent is None or power is None or spent <= power, "self_repair", power=power)
    spent = power if spent is None else spent
    if faces := list(dice.values()):
        for face in faces:
            check_total(face, 1)
        sixes = faces.count(SIDES)
    if sixes is None:
        spent = needed(spent, "spent")
        yield point("repair_roll", count=spent)
        if not (roll and spent):
            return
        sixes = (yield from throw(roll, spent)).count(SIDES)
    require(spent is None or max(sixes, len(faces)) <= spent, "repair_dice", count=spent)
    yield point("healed", points=sixes)
    if sixes:
        yield point("power_restored" if new_row else "if_row_restored")


def dronepods(power: int, pods: int | None = None) -> Ruling:
    none_negative(power, pods)
    most = max(0, power - POWER_BEFORE_PODS)
    require(pods is None or pods <= most, "pods", most=most)
    yield point("pods" if most else "no_pods", most=most)


def starting_fleet(
    escorts: int | None = None,
    cruisers: int | None = None,
    capitals: int | None = None,
    superships: int | None = None,
    points: int | None = None,
    fleets: int = FLEETS,
) -> Ruling:
    """The ships are those of one fleet, and the points those of both."""
    none_negative(escorts, cruisers, capitals, superships, points)
    require(fleets == FLEETS, "fleets")
    if points is not None:
        require(points <= BUDGET, "budget", excess=points - BUDGET)
        yield point("within_budget", spare=BUDGET - points)
        if (escorts, cruisers, capitals, superships) == (None,) * 4:
            return
    escorts, cruisers = needed(escorts, "escorts"), needed(cruisers, "cruisers")
    require(escorts >= 2 * cruisers, "escorts", cruisers=cruisers, escorts=2 * cruisers)
    large = (capitals or 0) + superships if superships else needed(capitals, "capitals")
    require(cruisers >= 2 * large, "cruisers", large=large, cruisers=2 * large)
    require(escorts > 0, "empty_fleet")
    yield point("fleet" if escorts == 2 * cruisers == 4 * large else "fleet_with_extras")


def fleet_rules() -> Ruling:
    yield point("fleet_rules", budget=BUDGET, fleets=FLEETS)


def ecm() -> Ruling:
    yield point("ecm")


def sensors(sensor: str, distance: int | None = None, ecm: bool = False) -> Ruling:
    none_negative(distance)
    yield point(f"sensor_{sensor}", hexes=_RANGES[sensor])
    if distance is not None:
        yield point("in_range" if distance <= _RANGES[sensor] else "out_of_range")
    if ecm:
        yield point("ecm")


def missions() -> Ruling:
    yield point("missions")


def spawning_beds(systems: int, shared: int = 0) -> Ruling:
    """A system is `shared` if any other force is there, even an ally."""
    none_negative(systems, shared)
    require(shared <= systems, "part")
    alone = systems - shared
    yield from _bonus("spawning_beds", minor=alone >= 4, major=alone >= 8)


def reconnaissance(
    found: int | None = None,
    homeworlds: int | None = None,
    percent: int | None = None,
    wormholes: bool | None = None,
    traveled: int = 0,
    mapped: int | None = None,
) -> Ruling:
    """`wormholes` is whether all were traveled. It may be given as `traveled` out of `mapped`."""
    if mapped is not None:
        require(traveled <= mapped, "part")
        wormholes = traveled == mapped
    found, homeworlds = _share(found, "found", homeworlds, percent)
    if found == homeworlds and wormholes is None:
        yield point("all_found")
    major = found == homeworlds and needed(wormholes, "wormholes")
    yield from _bonus("reconnaissance", minor=4 * found >= 3 * homeworlds, major=major)


def diplomacy(
    hosts: int | None = None,
    homeworlds: int | None = None,
    percent: int | None = None,
    attackers: int = 0,
) -> Ruling:
    """`hosts` are the other homeworlds that put up with a fleet."""
    none_negative(attackers)
    require(hosts is None or attackers <= hosts, "attackers")
    hosts, homeworlds = _share(hosts, "hosts", homeworlds, percent)
    allied = 2 * hosts >= homeworlds
    yield from _bonus("diplomacy", minor=allied, major=allied and attackers > 2)


def punitive(points: int | None = None, homeclanship: bool = False) -> Ruling:
    none_negative(points)
    minor = homeclanship or needed(points, "points") >= 3000
    yield from _bonus("punitive", minor=minor, major=homeclanship)


def _halves(mass: int, power: int) -> Point:
    require(mass >= 2, "mass")
    none_negative(power)
    key = "uneven_halves" if mass % 2 or power % 2 else "halves"
    rest = {"other_mass": mass - mass // 2, "other_power": power - power // 2}
    return point(key, mass=mass // 2, power=power // 2, **rest)


def _share(part: int | None, slot: str, whole: int | None, percent: int | None) -> tuple[int, int]:
    if percent is not None:
        part, whole = percent, 100
    part, whole = needed(part, slot), needed(whole, "homeworlds")
    none_negative(part)
    require(whole > 0, "homeworlds")
    require(part <= whole, "part")
    return part, whole


def _bonus(mission: str, minor: bool, major: bool) -> tuple[Point, ...]:
    earned = point("bonus", points=MAJOR_BONUS if major else MINOR_BONUS if minor else 0)
    return (earned,) if minor else (earned, point(f"{mission}_goal"))
