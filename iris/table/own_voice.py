"""A second guard behind the echo canceller: she knows what she has just been saying."""

from rapidfuzz import fuzz

from iris.language.words import split_words
from iris.table.transcript import Remark

LIKENESS = 90  # out of 100; an echo may be heard with a word wrong
REMEMBERED = 4  # remarks; a slow speaker sounds a line or two late


class OwnVoice:
    def __init__(self) -> None:
        self.last_heard = 0.0
        self._audible_until: dict[Remark, float] = {}

    def note(self, remark: Remark | None, audible: bool, now: float) -> None:
        """Call it for every block, with her latest remark."""
        if remark and (audible or remark not in self._audible_until):
            self._audible_until[remark] = self.last_heard = now
            if len(self._audible_until) > REMEMBERED:
                del self._audible_until[next(iter(self._audible_until))]

    def said(self, text: str, since: float) -> bool:
        """Whether `text`, heard from `since` on, repeats words of hers that were sounding then."""
        sounding = (remark.text for remark, until in self._audible_until.items() if until >= since)
        heard, hers = _words(text), _words(" ".join(sounding))
        return bool(text) and len(heard) <= len(hers) and fuzz.partial_ratio(heard, hers) > LIKENESS


def _words(text: str) -> str:
    # Padded, so that "no" is not found in "Nova".
    return f" {' '.join(split_words(text))} "
