"""Reading a person's file into a model, with every fault traced to its line."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz import fuzz, process

from iris.errors import FileError, Finding
from iris.files.schema import fold
from iris.files.syntax import Lines, Place, parse_toml, parse_yaml

MAX_BYTES = 256 * 1024
MAX_FINDINGS = 20


@dataclass(frozen=True)
class Document:
    """A parsed file that can still point at the line behind any value."""

    path: Path
    data: object
    lines: Lines

    def validate[M: BaseModel](self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            details = _root_causes(error.errors())[:MAX_FINDINGS]
            raise FileError(*(self._explain(detail, model) for detail in details)) from None

    def finding(self, place: Place, problem: str, fix: str) -> Finding:
        """A fault at `place`, or at the nearest thing around it that the file has."""
        known: tuple[object, ...] = ()
        for step in place:
            # Pydantic adds steps of its own, such as the tag of a union.
            if (longer := (*known, fold(str(step)))) in self._folded_lines:
                known = longer
        return Finding(self.path, self._folded_lines.get(known, 1), problem, fix)

    @cached_property
    def _folded_lines(self) -> dict[tuple[object, ...], int]:
        return {
            tuple(fold(str(step)) for step in place[:length]): line
            for place, line in reversed(self.lines.items())
            for length in range(len(place) + 1)
        }

    def _explain(self, detail: ErrorDetails, model: type[BaseModel]) -> Finding:
        place = detail["loc"]
        keys = (step for step in reversed(place) if isinstance(step, str) and "[" not in step)
        key = next(keys, "the file")
        match detail["type"]:
            case "extra_forbidden":
                guess = suggestion(key, _keys_of(model, set()) - {key})
                return self.finding(place, f"unknown key '{key}'", guess or "Remove it.")
            case "missing":
                return self.finding(place, f"'{key}' is missing", "Add it.")
            case "model_type" | "dict_type":
                fix = "Write it as keys, each with a value."
            case "tuple_type" | "list_type":
                fix = "Write it as a list."
            case _:
                fix = detail["msg"].removeprefix("Value error, ").replace("Input ", "It ", 1)
        value = detail["input"]
        if value is None:
            return self.finding(place, f"{key} is empty", "Give it a value.")
        shown = "is wrong" if isinstance(value, dict | list) else f"cannot be {value!r:.60}"
        return self.finding(place, f"{key} {shown}", f"{fix[0].upper()}{fix[1:].rstrip('.')}.")


def read_document(path: Path) -> Document:
    """Parse a file: as TOML if its name says so, as YAML otherwise."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            problem = f"larger than {MAX_BYTES // 1024} KiB"
            raise FileError(Finding(path, None, problem, "Shorten it."))
        text = content.decode("utf-8-sig")
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
        raise FileError(Finding(path, None, problem, "Check its name and permissions.")) from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(Finding(path, line, "not UTF-8 text", "Save it as UTF-8.")) from None
    parse = parse_toml if path.suffix.lower() == ".toml" else parse_yaml
    # Text pasted from a web page brings no-break spaces, which nobody can see.
    return Document(path, *parse(path, text.replace("\N{NO-BREAK SPACE}", " ")))


def suggestion(word: str, known: Iterable[str]) -> str | None:
    """A "Did you mean" sentence, if `word` looks like a slip for something in `known`."""
    best = process.extractOne(word, sorted(known), scorer=fuzz.ratio, score_cutoff=70)
    return f"Did you mean '{best[0]}'?" if best else None


def _root_causes(details: list[ErrorDetails]) -> list[ErrorDetails]:
    """Drop "too short" where a list is short only because its items were refused."""
    parents = {detail["loc"][:n] for detail in details for n in range(len(detail["loc"]))}
    return [d for d in details if not (d["type"] == "too_short" and d["loc"] in parents)]


def _keys_of(annotation: Any, seen: set[int]) -> set[str]:
    """Every key that a model, or any model inside it, accepts."""
    if id(annotation) in seen:
        return set()
    seen.add(id(annotation))
    keys: set[str] = set()
    inner = get_args(getattr(annotation, "__value__", annotation))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        keys = {field.alias or name for name, field in fields.items()}
        inner = tuple(field.annotation for field in fields.values())
    return keys.union(*(_keys_of(part, seen) for part in inner))
