"""What was measured, in a form that can be saved and drawn again."""

from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, RootModel


class Engine(StrEnum):
    IRIS = "IRIS"
    VOSK = "IRIS with Vosk"
    SPHINX = "PocketSphinx"
    STOCK = "Stock Moonshine"


class Figure(BaseModel, frozen=True):
    value: float
    cases: int | None = None


class Target(BaseModel, frozen=True):
    at_least: float | None = None
    at_most: float | None = None

    def met_by(self, value: float) -> bool:
        too_low = self.at_least is not None and value < self.at_least
        too_high = self.at_most is not None and value > self.at_most
        return not (too_low or too_high)


class Row(BaseModel, frozen=True):
    label: str
    unit: str
    figures: dict[Engine, Figure]
    target: Target | None = None
    """For IRIS's own figure."""


class Curves(BaseModel, frozen=True):
    """A plot with a line for each engine."""

    title: str
    x_label: str
    y_label: str
    points: dict[Engine, list[tuple[float, float]]]


class Outcome(BaseModel, frozen=True):
    """All that one measure found."""

    rows: list[Row]
    plot: Curves | None = None


class Record(BaseModel, frozen=True):
    outcome: Outcome
    conditions: str  # the split and the machine
    seconds: float


class Results(RootModel[dict[str, Record]]):
    """The latest record of each measure, so that measures can be run one at a time."""

    @classmethod
    def load(cls, path: Path) -> Results:
        return cls.model_validate_json(path.read_bytes()) if path.exists() else cls({})

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.model_dump_json(exclude_none=True) + "\n", encoding="utf-8")
