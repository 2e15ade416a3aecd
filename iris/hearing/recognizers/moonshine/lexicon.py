"""Words as strings of phonemes, under which "Let frister" lies near "left thruster"."""

import ctypes
import re
from collections.abc import Callable
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from iris.errors import ModelError

PHONEMES = "aæɑbdðeəɚɛfɡhiɪjklmnŋopɹsʃtθuʊʌvwzʒ"  # noqa: RUF001

_VARIANTS = str.maketrans("ɐᵻɾʔɜɔrxɬ", "əɪttɚoɹkl")  # noqa: RUF001
_ALIKE = str.maketrans("æɑeəɚɛiɪouʊʌhjwɹbdɡkpðfʃθvzʒmŋ", "aaaaaaaaaaaaallltttttsssssssnn")  # noqa: RUF001
_UNSTRESSED = {"a": "ə"}  # alone, it would be read as the letter

# From espeak-ng's speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT, _UTF8, _IPA = 2, 0x8000, 1, 2


def sounds(text: str) -> str:
    words = re.findall(r"[^\W\d_]+(?:'\w+)?|\d{1,9}", re.sub(r"(?<=\d),(?=\d{3})", "", text))
    return once("".join(_word(word.lower()) for word in words))


def once(phonemes: str) -> str:
    """A phoneme that comes twice running is said once, as in "hit two"."""
    return re.sub(r"(.)\1+", r"\1", phonemes)


def distance(this: str, that: str) -> float:
    """Edits between two strings of sounds. A swap of like sounds counts half."""
    alike = Levenshtein.distance(this.translate(_ALIKE), that.translate(_ALIKE))
    return (Levenshtein.distance(this, that) + alike) / 2


def likenesses() -> list[list[float]]:
    """From 0 to 1, for every pair of phonemes."""
    return [[1 - distance(this, that) for that in PHONEMES] for this in PHONEMES]


@lru_cache(4096)
def _word(word: str) -> str:
    ipa = _UNSTRESSED.get(word) or _espeak()(ctypes.byref(ctypes.c_char_p(word.encode())), _UTF8, _IPA).decode()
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
