"""Words as strings of phonemes, as espeak-ng pronounces them."""

# ruff: noqa: RUF001 (phonetic letters)

import ctypes
import re
from collections.abc import Callable
from functools import cache, lru_cache

from iris.errors import ModelError
from iris.language.numbers import spoken
from iris.language.words import split_words

PHONEMES = "aæɑbdðeəɚɛfɡhiɪjklmnŋopɹsʃtθuʊʌvwzʒ"
FAMILIES = ("aæɑeəɚɛiɪouʊʌhj", "lwɹ", "bdɡkpt", "ðfsʃθvzʒ", "mnŋ")  # easily taken for each other

_VARIANTS = str.maketrans("ɐᵻɾʔɜɔrxɬ", "əɪttɚoɹkl")
_UNSTRESSED = {"a": "ə"}  # alone, it would be read as the letter

# From espeak-ng's speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT, _UTF8, _IPA = 2, 0x8000, 1, 2


def in_words(text: str) -> str:
    """A transcript with no punctuation or numerals."""
    words = (spoken(int(word[:4])) if word.isdecimal() else word for word in split_words(text))
    return " ".join(words).replace("-", " ")


def sounds(words: str) -> str:
    return once("".join(map(_pronounce, words.split())))


def once(phonemes: str) -> str:
    """A phoneme that comes twice running is said once, as in "hit two"."""
    return re.sub(r"(.)\1+", r"\1", phonemes)


@lru_cache(4096)
def _pronounce(word: str) -> str:
    text = ctypes.c_char_p(word.encode())
    ipa = _UNSTRESSED.get(word) or _espeak()(ctypes.byref(text), _UTF8, _IPA).decode()
    return "".join(each for each in ipa.translate(_VARIANTS) if each in PHONEMES)


@cache
def _espeak() -> Callable[..., bytes]:
    try:
        library = ctypes.CDLL("libespeak-ng.so.1")
    except OSError as error:
        raise ModelError("She needs espeak-ng to know how words sound. Install it.") from error
    started = library.espeak_Initialize(_SYNCHRONOUS, 0, None, _DONT_EXIT) > 0
    if not started or library.espeak_SetVoiceByName(b"en-us"):
        raise ModelError("espeak-ng has lost its English data. Install it again.")
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library.espeak_TextToPhonemes
