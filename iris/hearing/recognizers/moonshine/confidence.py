"""How sure she can be that a path of the search is what was said."""

import math

from iris.hearing.recognizers.moonshine.search import Free, Path


def evidence(path: Path, free: Free) -> float:
    return path.merit - sum(free.scores) + 1.2 * len(path.regrets)


def confidence(margin: float) -> float:
    return 1 / (1 + math.exp(-0.6 * (margin + 3)))
