"""Base types that read keys and names the way people type them."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator


def fold(name: object) -> object:
    """Turn " Engine Room" into "engine_room". Anything but text is left for pydantic to judge."""
    return _fold_text(name) if isinstance(name, str) else name


@lru_cache(maxsize=1024)  # the same few keys come up all through a file
def _fold_text(name: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.sub(r"[\s_-]+", "_", "".join(letters).strip().casefold())


def as_list(value: Any) -> Any:
    """Let one item stand for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


type Name = Annotated[str, BeforeValidator(fold)]
"""An identifier, in which case, accents and spacing do not matter."""


class Named(StrEnum):
    """A closed set of names, in which case, accents and spacing do not matter."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if fold(member.value) == fold(value)), None)


class Written(BaseModel):
    """Something that a person wrote in a file. An unknown key is a mistake, never ignored."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        folded = {fold(key): value for key, value in data.items()}
        if len(folded) < len(data):
            keys = [fold(key) for key in data]
            raise ValueError(f"'{max(keys, key=keys.count)}' is given twice")
        return folded
