"""How seldom people mean what an utterance says, in nats. Clear speech outweighs all of it."""

from collections.abc import Mapping

from iris.language.numbers import spoken
from iris.language.utterance import Doubt, Utterance

PARTIAL = 4.0  # a callout that lacks a slot
AWKWARD = 6.0  # "left, no, left" and "capacity 900, deploy 500" are mostly misheard
UNUSUAL = 5.0  # a number outside its slot's usual range
UNROUND = 1.0  # 2,750 is said more often than 2,715
QUAINT = 6.0  # "sixty hundred" and "sixty fifty", for six thousand and so much
RAREST = 6.0  # or they would add up to more than clear speech outweighs
SMALL = 20  # numbers up to this are all common


def rarity(utterance: Utterance, usual: Mapping[str, range]) -> float:
    numbers = sum(
        _of_number(n, usual.get(f"{callout.intent}.{slot}", usual.get(slot)))
        + QUAINT * _is_quaint(n, utterance.text)
        for callout in utterance.callouts
        for slot, n in callout.slots.items()
        if isinstance(n, int)
    )
    form = PARTIAL * (utterance.doubt is Doubt.MISSING) + AWKWARD * utterance.awkward
    return min(numbers + form, RAREST)


def _is_quaint(number: int, text: str) -> bool:
    thousands, rest = divmod(abs(number), 1000)
    if not thousands or rest >= 100 or f"{spoken(thousands)} thousand" in text:
        return False
    # "Ten fifty" and "twenty fifty" are common enough.
    return spoken(10 * thousands) + ("" if thousands > 2 else " hundred") in text


def _of_number(number: int, usual: range | None) -> float:
    if usual is not None:
        return UNUSUAL * (number not in usual)
    return UNROUND * (abs(number) > SMALL and number % 10 != 0)
