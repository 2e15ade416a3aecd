"""What a grammar file may hold: the part of hassil's format that can steer a recognizer."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictInt, model_validator

from iris.files.schema import Written
from iris.language.numbers import LARGEST
from iris.language.words import Words, ends_in, split_words

MAX_INCLUDES = 10

type _Neighbour = Annotated[str, Field(pattern=r"^[\w-]+\.ya?ml$")]
type _Value = StrictInt | str
type _Bound = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]


class RangeEntry(Written):
    first: _Bound = Field(alias="from")
    last: _Bound = Field(alias="to")
    step: int = Field(1, ge=1)
    type: Literal["number", "percentage", "temperature"] = "number"

    @property
    def numbers(self) -> range:
        return range(self.first, self.last + 1, self.step)

    @model_validator(mode="after")
    def _ascends(self) -> Self:
        if self.first > self.last:
            raise ValueError("'from' must not be larger than 'to'")
        return self


class ValueEntry(Written):
    spoken: str = Field(alias="in")
    out: _Value | None = None


def _as_entry(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    return {"in": value, "out": value if isinstance(value, int) else None}


class ListEntry(Written):
    values: tuple[Annotated[ValueEntry, BeforeValidator(_as_entry)], ...] | None = None
    range: RangeEntry | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_no_wildcard(cls, data: Any) -> Any:
        if isinstance(data, dict) and "wildcard" in data:
            raise ValueError("a wildcard cannot steer a recognizer, so list the values")
        return data

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.values is None) == (self.range is None):
            raise ValueError("give it either 'values' or 'range'")
        return self


class Metadata(Written):
    """What IRIS adds to a block of templates."""

    examples: tuple[str, ...] = ()
    answer: bool = False
    named: bool = False
    courtesy: bool = False
    sequel: bool = False
    missing: str | None = None
    details: tuple[str, ...] = ()


class Definitions(Written):
    lists: dict[str, ListEntry] = Field(default_factory=dict)
    expansion_rules: dict[str, str] = Field(default_factory=dict)


class BlockEntry(Definitions):
    sentences: tuple[str, ...] = Field(min_length=1)
    slots: dict[str, _Value] = Field(default_factory=dict)
    metadata: Metadata = Field(default_factory=Metadata)
    response: str | None = None  # hassil's; what she says is not the grammar's business


class IntentEntry(Written):
    data: tuple[BlockEntry, ...] = Field(min_length=1)


class Address(Written):
    """The words around and between callouts. grammars/en/address.yaml explains each key."""

    names: tuple[str, ...] = ()
    closings: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    joiners: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    fillers: tuple[str, ...] = ()
    unfinished: tuple[str, ...] = ()
    corrections: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    about_her: tuple[str, ...] = ()
    tales: tuple[str, ...] = ()
    contractions: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    spellings: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    def name_opens(self, words: Words) -> bool:
        return any(words[: len(name)] == name for name in map(split_words, self.names))

    def closing_ends(self, words: Words) -> bool:
        return ends_in(words, map(split_words, self.closings))


def _language_code(code: str) -> str:
    # "English" would pass for a foreign language, which has no closing words.
    if not re.fullmatch(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]+)*", code):
        raise ValueError("write a language code, such as en or pt-BR")
    return code


class GrammarFile(Definitions):
    language: Annotated[str, AfterValidator(_language_code)]
    includes: tuple[_Neighbour, ...] = Field((), max_length=MAX_INCLUDES)
    intents: dict[str, IntentEntry] = Field(default_factory=dict)
    skip_words: tuple[str, ...] = ()
    usual: dict[str, RangeEntry] = Field(default_factory=dict)
    address: Address = Field(default_factory=Address)
