"""A referee's phrases."""

from typing import override

from iris.dialogue.phrasebook import SAYS, Phrasebook
from iris.language.utterance import Callout


class Wording(Phrasebook):
    """Reads a question back as `topic.<intent>` and then `detail.<slot>` for each value heard."""

    def __init__(self, game: str) -> None:
        super().__init__(SAYS / "referees" / "common.yaml", SAYS / "referees" / f"{game}.yaml")

    @override
    def name(self, value: object) -> str:
        """Digits are easier to check on a screen. Not every voice reads out a minus sign."""
        if isinstance(value, int):
            return self.part("referee.negative", number=-value) if value < 0 else str(value)
        return str(value) if str(value).isdecimal() else super().name(value)

    @override
    def describe(self, callout: Callout) -> str:
        if f"topic.{callout.intent}" not in self:
            return super().describe(callout)
        parts = [self.part(f"topic.{callout.intent}")]
        for slot, value in callout.slots.items():
            stem, _, number = slot.rpartition("_")
            names = (f"{slot}={value}", f"{callout.intent}_{slot}", slot, f"{stem}_n")
            parts.append(self.part(self._first("detail", *names), value=value, n=number))
        return ", ".join(filter(None, parts))

    def ask(self, intent: str, slot: str) -> str:
        return self(
            self._first("ask", f"{intent}_{slot}", slot, "any"), slot=slot.replace("_", " ")
        )

    def _first(self, section: str, *names: str) -> str:
        return next(key for name in names if (key := f"{section}.{name}") in self)
