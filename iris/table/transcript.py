"""What she said, and what she took as addressed to her. Table talk never gets here."""

from collections import deque
from dataclasses import dataclass

LENGTH = 200


@dataclass(frozen=True)
class Remark:
    number: int  # from 1, never reused
    speaker: str
    text: str
    by_crew: bool


class Transcript:
    """The latest remarks, in memory only."""

    def __init__(self) -> None:
        self.count = 0
        self.her_last: Remark | None = None
        self._remarks: deque[Remark] = deque(maxlen=LENGTH)

    def crew_said(self, text: str) -> None:
        self._add("Crew", text, by_crew=True)

    def she_said(self, text: str, caller: str | None) -> None:
        self.her_last = self._add(caller or "IRIS", text, by_crew=False)

    def since(self, number: int) -> list[Remark]:
        return [r for r in self._remarks if r.number > number] if number < self.count else []

    def _add(self, speaker: str, text: str, by_crew: bool) -> Remark:
        self.count += 1
        self._remarks.append(Remark(self.count, speaker, text, by_crew))
        return self._remarks[-1]
