"""Rolls, whether hers or the players'. Every die has six sides."""

import random
from collections.abc import Generator

from iris.referees.ruling import Dice, Point, Ruling, point, require

SIDES = 6
MOST_READ_OUT = 10  # of more dice than this she gives only the total


def seeded(seed: float) -> Dice:
    chance = random.Random(seed)
    return lambda count: [chance.randint(1, SIDES) for _ in range(count)]


def throw(roll: Dice, count: int) -> Generator[Point, None, list[int]]:
    """Roll, and say what fell."""
    faces = roll(count)
    key = "die" if count == 1 else "dice" if count <= MOST_READ_OUT else "many_dice"
    yield point(key, faces=faces, count=count, total=sum(faces))
    return faces


def one_die(rolled: int | None, roll: Dice | None) -> Generator[Point, None, int | None]:
    """The player's roll, or else hers if she was asked for one."""
    if rolled is not None:
        check_total(rolled, 1)
    elif roll:
        (rolled,) = yield from throw(roll, 1)
    return rolled


def check_total(total: int, count: int) -> None:
    rule = "die" if count == 1 else "dice"
    require(count <= total <= SIDES * count, rule, count=count, most=SIDES * count)


def roll_dice(roll: Dice, count: int = 1, sides: int = SIDES, bonus: int | None = None) -> Ruling:
    require(sides == SIDES, "sides")
    require(count > 0, "no_dice")
    faces = yield from throw(roll, count)
    if bonus is not None:
        yield point("modified", total=sum(faces) + bonus)
