"""Her sentences, read from data and filled in."""

import copy
import re
from collections import Counter
from pathlib import Path
from string import Formatter
from typing import Any, Self, override

from pydantic import RootModel

from iris import paths
from iris.files.document import read_document
from iris.language.utterance import Callout

SAYS = paths.GRAMMARS / "says"

_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")


class _Sections(RootModel[dict[str, dict[str, str | list[str]]]]):
    pass


class Phrasebook(Formatter):
    """Phrases by `section.name`. A list of wordings is taken in rotation, for variety.

    In a phrase, `{x}` says a value by its entry under `names`, if it has one. `{x:shot/shots}`
    counts, and `{x:place}` takes its entry from that section instead. A list is joined with
    "and", or with "or" by `{x:or}`.
    """

    def __init__(self, *files: Path) -> None:
        self._wordings: dict[str, list[str]] = {}
        self._uses: Counter[str] = Counter()
        for path in (SAYS / "conversation.yaml", *files):
            for section, phrases in read_document(path).validate(_Sections).root.items():
                for name, text in phrases.items():
                    self._wordings[f"{section}.{name}"] = [text] if isinstance(text, str) else text

    def __contains__(self, key: str) -> bool:
        return key in self._wordings

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase as whole sentences."""
        return _SENTENCE_START.sub(lambda letter: letter[0].upper(), self.part(key, **values))

    def first_of(self, *keys: str) -> str:
        """The first of these keys that has a phrase. The last one is the fallback."""
        return next((key for key in keys if key in self), keys[-1])

    def part(self, key: str, /, **values: object) -> str:
        """The phrase as a piece of a longer sentence."""
        wordings = self._wordings[key]
        self._uses[key] += 1
        return self.vformat(wordings[(self._uses[key] - 1) % len(wordings)], (), values)

    def fork(self) -> Self:
        """A copy whose use does not move this one's rotations on."""
        fork = copy.copy(self)
        fork._uses = self._uses.copy()
        return fork

    def describe(self, callout: Callout) -> str:
        """The callout in her words, as a piece of a sentence."""
        for key in ("_".join((callout.intent, *sorted(callout.slots))), callout.intent):
            if f"heard.{key}" in self:
                return self.part(f"heard.{key}", **callout.slots).replace("_", " ")
        words = (callout.intent, *map(self.name, callout.slots.values()))
        return ", ".join(words).replace("_", " ")

    def name(self, value: object) -> str:
        if (key := f"names.{value}") in self:
            return self.part(key)
        return f"{value:,}" if isinstance(value, int) else str(value)

    @override
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            *most, last = map(self.name, value)
            joint = f"lists.{format_spec or 'and'}"
            return self.part(joint, most=", ".join(most), last=last) if most else last
        if (key := f"{format_spec}.{value}") in self:
            return self.part(key)
        if format_spec:
            one, many = format_spec.split("/")
            return f"{self.name(value)} {one if value == 1 else many}"
        return self.name(value)
