"""A game as JSON text."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from iris.errors import IrisError
from iris.spark.state import State


class UnreadableSave(IrisError):  # noqa: N818
    """The text is not a game that this release can open."""


class NewerSave(UnreadableSave):
    """A later release wrote it, so it must be left as it is."""


@dataclass(frozen=True)
class _Save:
    format: Literal[1]  # goes up, with a migration, whenever an old save would no longer read
    state: State


@cache
def _adapter() -> TypeAdapter[_Save]:
    return TypeAdapter(_Save)


def dump_state(state: State) -> str:
    # Defaults are written out, so that a later release can change one without changing a game.
    return _adapter().dump_json(_Save(1, state)).decode()


def load_state(text: str) -> State:
    try:
        return _adapter().validate_json(text).state
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("format",) and isinstance(fault["input"], int):
            raise NewerSave("a later release saved this game. Upgrade IRIS.") from None
        place = ".".join(map(str, fault["loc"])) or "its text"
        raise UnreadableSave(f"the saved game is damaged at {place}: {fault['msg']}") from None
