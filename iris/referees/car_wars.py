"""Car Wars: maneuvers, braking, hazards, control and rams. Speeds are in miles an hour."""

from functools import partial
from math import ceil
from typing import NamedTuple

from iris.referees.dice import one_die, throw
from iris.referees.ruling import Dice, Point, Ruling, needed, none_negative, point, require

REPLACES = {"loss": "target", "target": "loss", "angle": "difficulty", "difficulty": "angle"}

SAFE, CRASH = ".", "X"
BEST_HANDLING, WORST_HANDLING = 6, -6

# By a row's top speed: the least roll at each handling from best to worst, and the crash modifier.
_CONTROL = {
    10: ("............2", -3),
    20: ("...........23", -2),
    30: ("...........24", -1),
    40: ("..........234", 0),
    50: (".........2345", 1),
    60: ("........23445", 1),
    70: ("........23456", 2),
    80: ("........34556", 2),
    90: (".......23556X", 2),
    100: (".......24566X", 3),
    110: (".......3466XX", 3),
    120: ("......2356XXX", 3),
    130: ("......2456XXX", 4),
    140: ("......346XXXX", 4),
    150: (".....2356XXXX", 4),
    160: (".....2456XXXX", 5),
    170: (".....346XXXXX", 5),
    180: ("....2356XXXXX", 5),
    190: ("....2456XXXXX", 6),
    200: ("....346XXXXXX", 6),
    210: ("...2356XXXXXX", 6),
    220: ("...2456XXXXXX", 7),
    230: ("...346XXXXXXX", 7),
    240: ("..2356XXXXXXX", 7),
    250: ("..2456XXXXXXX", 8),
}
TOP_SPEED = max(_CONTROL)
_CYCLE = 30  # past the table's end, this much more speed is worth a column and a modifier


class Damage(NamedTuple):
    dice: int = 0
    bonus: int = 0


# By the speed lost with standard brakes: the difficulty, and the damage to each tire.
_BRAKING = {
    15: (1, None),
    20: (2, None),
    25: (3, None),
    30: (5, None),
    35: (7, Damage(bonus=2)),
    40: (9, Damage(1)),
    45: (11, Damage(1, 3)),
}
_HEAVY_DUTY = 5  # such brakes take off this much more
_HAZARDS = {
    "debris": (1, Damage(1, -3)),
    "obstacle": (3, Damage(1, -3)),
    "pedestrian": (3, None),
    "curb": (3, None),
    "driver": (2, None),
}
_SLOW_RAMS = {5: -4, 10: -2, 15: -1}


def bend(
    angle: int | None = None,
    difficulty: int | None = None,
    skid: int | None = None,
    skidding: bool = False,
    speed: int = 0,
    reverse: bool = False,
    swerving: bool = False,
) -> Ruling:
    """Its plain `difficulty` may stand for its angle. `skid` is in quarters of an inch."""
    if angle is None and difficulty is not None:
        angle = 15 * (difficulty - swerving)
        yield point("angle", angle=angle)
    angle = needed(angle, "angle")
    require(angle in range(15, 91, 15), "angle")
    skid = needed(skid, "skid") if skidding else skid or 0
    yield _difficulty(angle // 15 + swerving + skid, speed, reverse)
    yield from _skidding(skid)


swerve = partial(bend, swerving=True)


def controlled_skid(skid: int) -> Ruling:
    yield point("skid", added=skid)
    yield from _skidding(skid)


def drift(steep: bool = False, speed: int = 0, reverse: bool = False) -> Ruling:
    yield _difficulty(3 if steep else 1, speed, reverse)


def pivot(speed: int | None = None, reverse: bool = False) -> Ruling:
    require(speed in (None, 5, -5), "pivot")
    yield _difficulty(0, speed or 0, reverse)
    if speed is None:
        yield point("pivot_speed")


def bootlegger(speed: int | None = None, vehicle: str = "car", reverse: bool = False) -> Ruling:
    require(vehicle == "car", "vehicle")
    require(not reverse and (speed is None or 20 <= speed <= 35), "bootlegger")
    yield _difficulty(7, speed or 0, reverse)
    if speed is None:
        yield point("bootlegger_speed")
    yield point("bootlegger")


def t_stop(speed: int | None = None, vehicle: str = "car", reverse: bool = False) -> Ruling:
    require(vehicle == "car", "vehicle")
    speed = needed(speed, "speed")
    require(speed != 0, "moving")
    difficulty = _t_stop_difficulty(speed, reverse)
    yield point("difficulty", difficulty=difficulty)
    yield point("t_stop", added=_t_stop_penalty(difficulty))


def reversing() -> Ruling:
    yield point("reversing")


def brake(
    loss: int | None = None,
    speed: int | None = None,
    target: int | None = None,
    heavy_duty: bool = False,
    antilock: bool = False,
    reverse: bool = False,
    roll: Dice | None = None,
) -> Ruling:
    if loss is None and target is not None:
        speed = needed(speed, "speed")
        require(speed * target >= 0, "past_stopping")
        require(_speed(target) <= _speed(speed), "slower")
        loss = abs(speed) - abs(target)
        yield point("loss", loss=loss)
    loss = _speed(needed(loss, "loss"))
    require(speed is None or loss <= _speed(speed), "past_stopping")
    if reverse:
        yield point("reverse_braking")
    grace = _HEAVY_DUTY * heavy_duty
    require(loss - grace <= max(_BRAKING), "braking", most=max(_BRAKING) + grace)
    if loss - grace not in _BRAKING:
        yield point("free_braking")
        return
    difficulty, wear = _BRAKING[loss - grace]
    yield point("difficulty", difficulty=difficulty)
    if wear:
        yield from [point("antilock")] if antilock else _tires(wear, roll)


def braking_limits(heavy_duty: bool = False) -> Ruling:
    wear = {loss + _HEAVY_DUTY * heavy_duty: tires for loss, (_, tires) in _BRAKING.items()}
    gentle = max(loss for loss, tires in wear.items() if not tires)
    yield point("braking_limits", free=min(wear) - 5, gentle=gentle, most=max(wear))


def damage(points: int) -> Ruling:
    none_negative(points)
    if not points:
        yield point("no_hazard")
        return
    yield point("hazard", difficulty=1 if points <= 5 else 2 if points <= 9 else 3)
    if points >= 10:
        yield point("drop_debris" if points < 20 else "drop_obstacle")


def hazard(cause: str, speed: int = 0, roll: Dice | None = None) -> Ruling:
    difficulty, wear = _HAZARDS[cause]
    yield point("hazard", difficulty=difficulty)
    if wear:
        yield from _tires(wear, roll)
    if cause == "pedestrian":
        yield point("pedestrian")
        yield from ram(speed, roll) if speed else ()


def control_check(
    speed: int,
    handling: int,
    difficulty: int | None = None,
    skill: int | None = None,
    rolled: int | None = None,
    roll: Dice | None = None,
) -> Ruling:
    require(handling >= WORST_HANDLING, "handling")
    least = least_roll(_speed(speed), handling)
    yield from _past_the_table(speed)
    if least == SAFE:
        yield point("safe")
        return
    if least != CRASH:
        yield point("control", least=int(least))
        if (rolled := (yield from one_die(rolled, roll))) is None:
            return
        if rolled >= int(least):
            yield point("kept")
            return
    yield point("crash" if least == CRASH else "lost")
    if difficulty is not None:
        yield _crash_modifier(difficulty, speed, needed(skill, "skill"))
    yield point("no_crash_table")


def crash_modifier(
    difficulty: int | None = None,
    speed: int | None = None,
    skill: int | None = None,
    t_stop: bool = False,
) -> Ruling:
    if t_stop and difficulty is None:
        difficulty = _t_stop_difficulty(needed(speed, "speed"))
    difficulty = needed(difficulty, "difficulty")
    speed, skill = needed(speed, "speed"), needed(skill, "skill")
    require(_speed(speed) != 0, "stopped")
    yield from _past_the_table(speed)
    yield _crash_modifier(difficulty + t_stop * _t_stop_penalty(difficulty), speed, skill)
    yield point("no_crash_table")


def ram(speed: int, roll: Dice | None = None) -> Ruling:
    if not (speed := _speed(speed)):
        yield point("no_ram")
        return
    count, bonus = max(1, speed // 5 - 5), _SLOW_RAMS.get(speed, 0)
    yield point("slow_ram" if bonus else "ram", count=count, bonus=bonus)
    if roll:
        faces = yield from throw(roll, count)
        yield point("ram_damage", damage=max(0, sum(faces) + bonus))


def least_roll(speed: int, handling: int) -> str:
    """SAFE, CRASH or a digit."""
    if not speed:
        return SAFE
    row, cycles = _row(speed)
    column = max(0, BEST_HANDLING - handling + cycles)
    return _CONTROL[row][0][column : column + 1] or CRASH


def _skidding(skid: int) -> Ruling:
    require(skid in range(5), "skid")
    if skid:
        yield point(f"skid_{skid}")


def _row(speed: int) -> tuple[int, int]:
    cycles = max(0, ceil((abs(speed) - TOP_SPEED) / _CYCLE))
    return ceil((abs(speed) - cycles * _CYCLE) / 10) * 10, cycles


def _past_the_table(speed: int) -> Ruling:
    if abs(speed) > TOP_SPEED:
        yield point("past_the_table", top=TOP_SPEED)


def _crash_modifier(difficulty: int, speed: int, skill: int) -> Point:
    none_negative(difficulty)
    row, cycles = _row(speed)
    return point("crash_modifier", modifier=difficulty - 3 - skill + _CONTROL[row][1] + cycles)


def _t_stop_difficulty(speed: int, reverse: bool = False) -> int:
    return _in_gear(ceil(abs(speed) / 10), speed, reverse)


def _t_stop_penalty(difficulty: int) -> int:
    return ceil(difficulty / 2)


def _speed(speed: int) -> int:
    """The tables read the same in reverse."""
    require(speed % 5 == 0, "steps")
    return abs(speed)


def _in_gear(difficulty: int, speed: int, reverse: bool) -> int:
    require(speed % 5 == 0, "steps")
    return difficulty + (reverse or speed < 0)


def _difficulty(forwards: int, speed: int, reverse: bool) -> Point:
    return point("difficulty", difficulty=_in_gear(forwards, speed, reverse))


def _tires(wear: Damage, roll: Dice | None) -> Ruling:
    if not wear.dice:
        yield point("tires", damage=wear.bonus)
        return
    sign = "plus" if wear.bonus > 0 else "minus" if wear.bonus else "plain"
    yield point(f"tire_die_{sign}", bonus=abs(wear.bonus))
    if roll:
        faces = yield from throw(roll, 4)
        yield point("four_tires", damages=[max(0, face + wear.bonus) for face in faces])
