"""A rough spelling by sound, under which "I'm Harry" lies near "armory"."""

import re
from functools import lru_cache

from iris.language.numbers import spoken

_PAIRS = {"ph": "f", "gh": "", "th": "f", "ch": "s", "sh": "s", "ti": "si", "ce": "se", "x": "ks"}
_ALIKE = str.maketrans("bdgcqjzvmyu", "ptkkkssfnio", "h' ")


@lru_cache(4096)
def _word(word: str) -> str:
    if word.isdecimal():
        word = spoken(int(word[:4]))
    word = re.sub("|".join(_PAIRS), lambda pair: _PAIRS[pair[0]], word)
    word = re.sub(r"(?<=..[^aeiou])e\b", "", word).translate(_ALIKE)
    return re.sub(r"(.)\1+", r"\1", word)


def sounds(text: str) -> str:
    return "".join(map(_word, re.findall(r"[a-z']+|\d+", text.lower())))
