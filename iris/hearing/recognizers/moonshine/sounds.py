"""A rough spelling by sound, under which "Let frister" lies near "left thruster"."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from iris.language.numbers import spoken

_HOMOPHONES = {"one": "wun", "once": "wuns", "two": "to", "eye": "i"}
_SPELLINGS = {
    "ph": "f",
    "eigh": "a",
    "gh": "",
    "ai": "a",
    "ay": "a",
    "ey": "a",
    "th": "f",
    "ch": "j",
    "sh": "j",
    "tio": "jo",
    "dg": "j",
    "ce": "se",
    "ci": "si",
    "kn": "n",
    "wr": "r",
    "wh": "w",
    "qu": "kw",
    "ng": "n",
    "ea": "e",
    "ew": "u",
    "ow": "o",
    "ou": "o",
    "x": "ks",
}
_SAME = str.maketrans("cqzy", "kksi", "'")
_ALIKE = str.maketrans("eiouhwbdgkpvfjmr", "aaaaaltttttsssnl")


def sounds(text: str) -> str:
    words = re.findall(r"[a-z']+|\d+", re.sub(r"(?<=\d),(?=\d{3})", "", text.lower()))
    return "".join(map(_word, words))


@lru_cache(4096)
def _word(word: str) -> str:
    if word.isdecimal():
        return sounds(spoken(int(word[:4])))
    word = re.sub("|".join(_SPELLINGS), lambda m: _SPELLINGS[m[0]], _HOMOPHONES.get(word, word))
    word = re.sub(r"(?<=..[^aeiou])e$", "", word).translate(_SAME)
    return re.sub(r"(.)\1+", r"\1", word)


def distance(this: str, that: str) -> float:
    """Edits between two strings of sounds. A swap of like sounds counts half."""
    alike = Levenshtein.distance(this.translate(_ALIKE), that.translate(_ALIKE))
    return (Levenshtein.distance(this, that) + alike) / 2


def likeness(this: str, that: str) -> float:
    """From 0 to 1, for two texts."""
    this, that = sounds(this), sounds(that)
    return 1 - distance(this, that) / max(len(this), len(that), 1)


def distances(these: Sequence[str], those: Sequence[str]) -> NDArray[np.float32]:
    """The `distance` of every pair."""
    alike = ([each.translate(_ALIKE) for each in side] for side in (these, those))
    edits = cdist(these, those, scorer=Levenshtein.distance, dtype=np.uint8)
    edits += cdist(*alike, scorer=Levenshtein.distance, dtype=np.uint8)
    return np.multiply(edits, 0.5, dtype=np.float32)
