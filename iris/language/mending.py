"""Near words: "observatry" for "observatory"."""

from collections.abc import Iterable, Iterator
from itertools import product

from rapidfuzz import fuzz, process

from iris.language.numbers import is_number_word
from iris.language.schema import Address
from iris.language.words import Words, split_words

NEAR = 80  # rapidfuzz's ratio, out of 100
MARGIN = 15  # another meaning that is within this much makes both a guess
MAX_UNKNOWN = 2  # words in one line
MAX_GUESSES = 4  # for one word


class Mender:
    def __init__(self, vocabulary: Iterable[str], address: Address) -> None:
        def words(*texts: str) -> set[str]:
            return {word for text in texts for word in split_words(text)}

        vocabulary = set(vocabulary)
        self._contractions = address.contractions
        self._negations = words(*address.negations)
        self._known = vocabulary | {word.replace("'", "") for word in vocabulary}
        self._known |= words(*address.fillers, *address.joiners, *address.corrections)
        self._known |= {word for others in address.spellings.values() for word in others}
        # Whether she was addressed at all is never guessed.
        exact = self._negations | words(*address.names, *address.closings)
        sources = (word for word in vocabulary - exact if not is_number_word(word))
        self._targets = sorted({s for w in sources for s in (w, *address.spellings.get(w, ()))})

    def guesses(self, words: Words) -> Iterator[tuple[float, Words]]:
        """Each line that `words` may be a slip for, with the nearness of its worst word."""
        unknown = [word for word in words if word not in self._known and not is_number_word(word)]
        # A guess needs two sure words to bear it out: "statue, over" does not ask for the status.
        most = min(MAX_UNKNOWN, len(words) // 3)
        if not 0 < len(unknown) <= most or not self._negations.isdisjoint(words):
            return
        for choice in product(*map(self._near, unknown)):
            mended = {word: guess for word, (guess, _) in zip(unknown, choice, strict=True)}
            line = split_words(" ".join(mended.get(word, word) for word in words))
            yield min(score for _, score in choice), line

    def _near(self, word: str) -> list[tuple[str, float]]:
        stem, apostrophe, ending = word.partition("'")
        if apostrophe:
            return [(f"{stem} {full}", 100) for full in self._contractions.get(f"'{ending}", ())]
        # A slip keeps its first letter. Another word seldom does: fridge, light, unrepaired.
        targets = [target for target in self._targets if target[0] == word[0]]
        found = process.extract(
            word, targets, scorer=fuzz.ratio, score_cutoff=NEAR - MARGIN, limit=MAX_GUESSES
        )
        return [(target, score) for target, score, _ in found]
