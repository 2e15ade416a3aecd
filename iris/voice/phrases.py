"""Cuts what she says into the phrases that are rendered, cached and played one by one."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from iris.voice.speech import Speech

# A phrase must render while the one before it plays, so a long one after a short one is a gap.
LONG_WORDS = 9
# Piper mumbles a clause of one or two words, and it would sound clipped anyway.
CLAUSE_WORDS = 3
MAX_CHARACTERS = 120

SENTENCE_REST = 0.28
CLAUSE_REST = 0.12

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bDr\.)(?<!\bMr\.)(?<!\bMrs\.)(?<!\bMs\.)\s+")
_JOINT = re.compile(
    "and|or|but|so|because|then|if|when|while|until|unless|before|after|that|which|who"
)
# Piper reads [[...]] as phonemes, espeak-ng obeys control characters, and both name symbols.
_NOT_SPEECH = re.compile(r"""[^\w\s.,!?:;'%&+/-]|_|[\x00-\x1f]""")
_TYPOGRAPHY = str.maketrans(
    {"\N{RIGHT SINGLE QUOTATION MARK}": "'", "\N{EM DASH}": ", ", "\N{EN DASH}": "-"}
)


@dataclass(frozen=True)
class Phrase:
    text: str
    caller: str | None = None
    pace: float = 1.0

    @property
    def rest(self) -> float:
        """The seconds of silence that follow it."""
        return (CLAUSE_REST if self.text[-1] in ",;:" else SENTENCE_REST) / self.pace


def plain(text: str) -> str:
    """The text with nothing left that a synthesizer could take as an instruction."""
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return re.sub(r" (?=[.,!?:;]+(\s|$))", "", " ".join(_NOT_SPEECH.sub(" ", text).split()))


def phrases_of(speech: Speech, pace: float) -> list[Phrase]:
    return [Phrase(text, speech.caller, pace) for text in _cut(speech.text)]


@lru_cache(1024)  # much the same lines are prepared after every reply
def _cut(line: str) -> tuple[str, ...]:
    return tuple(
        text
        for sentence in _SENTENCE_END.split(plain(line))
        for stretch in textwrap.wrap(sentence, 4 * MAX_CHARACTERS)
        for clause in _clauses(stretch.split())
        for text in textwrap.wrap(clause, MAX_CHARACTERS)
        if any(character.isalnum() for character in text)
    )


def _clauses(words: list[str]) -> Iterator[str]:
    places = range(CLAUSE_WORDS, len(words) - CLAUSE_WORDS + 1)
    breaks = [place for place in places if words[place - 1][-1] in ",;:"]
    if not breaks and len(words) > LONG_WORDS:
        breaks = [place for place in places if _JOINT.fullmatch(words[place])]
    if not breaks:
        yield " ".join(words)
        return
    place = min(breaks, key=lambda place: abs(2 * place - len(words)))
    # The comma keeps her pitch up, as it would be in the middle of a sentence.
    yield from _clauses([*words[: place - 1], words[place - 1].rstrip(",;:") + ","])
    yield from _clauses(words[place:])
