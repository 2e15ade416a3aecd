"""Faults that the user can mend."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


class IrisError(Exception):
    """Its message names the cause and the fix, and is shown with no traceback."""


class ModelError(IrisError):
    """A recognizer's or a voice's model is missing or will not load."""


class DeviceError(IrisError):
    """A microphone, speaker or light cannot be used."""


@dataclass(frozen=True)
class Finding:
    """One thing wrong in a file."""

    path: Path
    line: int | None
    problem: str
    fix: str

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {self.problem.rstrip('.')}. {self.fix}"


class FileError(IrisError):
    """A file cannot be used, for one or more reasons."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings: Sequence[Finding] = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))
