"""What a save file holds."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from iris.errors import IrisError
from iris.spark.saving import NewerSave, UnreadableSave
from iris.store.database import FILE_NAME, read_contents
from iris.store.moment import Moment
from iris.store.preferences import Preferences

PREFERENCES = "preferences"
RECORD = "record/"  # and a mission's id
MOMENT = "moment/"  # and its number, counted from the start of the mission


class Record(BaseModel):
    """The best that the crew has done in one mission."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    stars: int = 0
    score: int = 0


@dataclass
class Saved:
    preferences: Preferences = field(default_factory=Preferences)
    records: dict[str, Record] = field(default_factory=dict)
    moments: dict[int, Moment] = field(default_factory=dict)  # in order
    whole: bool = True  # if not, this is what could be rescued

    def values(self) -> dict[str, bytes]:
        return {
            PREFERENCES: self.preferences.model_dump_json().encode(),
            **{f"{RECORD}{key}": r.model_dump_json().encode() for key, r in self.records.items()},
            **{f"{MOMENT}{number}": moment.encode() for number, moment in self.moments.items()},
        }


def read_saved(folder: Path) -> Saved:
    """Read without taking the lock or changing anything."""
    path = folder / FILE_NAME
    contents = read_contents(path)
    saved = Saved(whole=contents.whole)
    if PREFERENCES in contents.values:
        with _noting_damage(saved):
            saved.preferences = Preferences.model_validate_json(contents.values[PREFERENCES])
    for mission, value in _under(RECORD, contents.values).items():
        with _noting_damage(saved):
            saved.records[mission] = Record.model_validate_json(value)
    # Part of a history could end before the last acknowledged report, and pass for the whole.
    if contents.whole:
        with _noting_damage(saved):
            saved.moments = _moments(_under(MOMENT, contents.values), path)
    return saved


def _moments(values: Mapping[str, bytes], path: Path) -> dict[int, Moment]:
    moments = {int(number): Moment.decode(values[number]) for number in sorted(values, key=int)}
    try:
        if moments:
            _ = moments[max(moments)].state
    except NewerSave as error:
        raise IrisError(f"{path}: {error}") from None
    return moments


def _under(prefix: str, values: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name.removeprefix(prefix): values[name] for name in values if name.startswith(prefix)}


@contextmanager
def _noting_damage(saved: Saved) -> Iterator[None]:
    try:
        yield
    except ValueError, TypeError, UnreadableSave:
        saved.whole = False
