"""One line of the doctor's report."""

import textwrap
from dataclasses import dataclass
from enum import StrEnum

from iris.lights.picture import printable


class Health(StrEnum):
    OK = "ok"
    NOTE = "note"  # she plays, but could do better
    FAULT = "FAULT"


@dataclass(frozen=True)
class Result:
    health: Health
    topic: str
    text: str  # unless all is well, it ends with how to mend it

    def __str__(self) -> str:
        head = f"{self.health:<6}{self.topic:<12}"
        text = "\n".join(map(printable, self.text.splitlines()))
        return head + textwrap.indent(text, " " * len(head)).lstrip()


def ok(topic: str, text: str) -> Result:
    return Result(Health.OK, topic, text)


def note(topic: str, text: str) -> Result:
    return Result(Health.NOTE, topic, text)


def fault(topic: str, cause: object) -> Result:
    return Result(Health.FAULT, topic, str(cause))
