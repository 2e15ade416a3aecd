"""Every meaning that a run of words has in a grammar."""

from collections.abc import Collection
from dataclasses import dataclass
from heapq import nsmallest

from iris.language.marks import Reading
from iris.language.walk import Position, Walker
from iris.language.words import split_digits

MAX_PATHS = 400  # keeps the time linear, however ambiguous a grammar is


def rank(reading: Reading) -> tuple[int, ...]:
    """Lower is likelier: whole callouts, few of them, words as written, and long phrases."""
    lacking = sum(said.missing is not None for said in reading.said)
    courtesies = sum(said.block.courtesy for said in reading.said)
    # "Twenty twenty" is one number, and not the same detail twice.
    echoes = sum(len(said.slots) - len(set(said.slots)) for said in reading.said)
    looseness = reading.respelt, reading.asides, echoes, reading.details, reading.links
    detailed = [said for said in reading.said if said.block.details]
    # "One thousand nine hundred" is one number, even where two may follow each other.
    values = sum(len(said.slots) for said in detailed)
    # Values that make a whole question are not just more details for the last one.
    loose = sum(said.block.named for said in detailed)
    return courtesies, lacking, len(reading.said), *looseness, values, loose


@dataclass(frozen=True)
class Match:
    """The paths that the words so far can have taken. False when there are none."""

    walker: Walker
    paths: Collection[tuple[Position, Reading]]
    length: int = 0

    def __bool__(self) -> bool:
        return bool(self.paths)

    def then(self, *words: str) -> Match:
        paths, step = self.paths, self.walker.step
        for index, word in enumerate(words, self.length):
            for part in split_digits(word):
                paths = {
                    (there, after): None
                    for position, reading in paths
                    for there, marks in step(position, part)
                    if (after := reading.marked(marks, index) if marks else reading)
                }
                if len(paths) > MAX_PATHS:
                    paths = nsmallest(MAX_PATHS, paths, key=lambda path: rank(path[1]))
            if not paths:
                break
        return Match(self.walker, paths, self.length + len(words))

    def readings(self) -> list[Reading]:
        """What the words mean, if they end here."""
        return [
            whole
            for position, reading in self.paths
            for marks in self.walker.endings(position)
            if (whole := reading.marked(marks, self.length))
        ]

    def callout_start(self) -> int | None:
        """Which word began the callout that is being said, if one is."""
        begun = [reading for _, reading in self.paths if reading.said]
        return min(begun, key=lambda r: (len(r.said), r.start)).start if begun else None
