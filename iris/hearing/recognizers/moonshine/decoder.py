"""The decoder's three uses: to judge given sentences, to write freely, and to write the grammar."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from iris.hearing.recognizers.moonshine.network import END, Decoding, Floats
from iris.hearing.recognizers.moonshine.spelling import Token, Vocabulary
from iris.hearing.recognizers.moonshine.spotting import Spotter, Wording

BEAM = 8
HEED = 0.3  # what the phonemes count for, against the decoder, as it writes the grammar

# In nats.
PROGRESS = 0.5  # for each phoneme written, or short words would crowd out long ones
BEHIND = 9.0  # drafts further than this behind the best, finished or not, are dropped

_NEVER = 1e-20


def surprises(decoding: Decoding, vocabulary: Vocabulary, texts: Sequence[str]) -> list[Floats]:
    """For each text, in nats: at each word, and last at there being no more."""
    spellings = [vocabulary.sentence(text) for text in texts]
    sentences = [list(chain(*words)) for words in spellings]
    tables = decoding.follow([[token.fed for token in tokens[:-1]] for tokens in sentences])
    found = []
    for words, tokens, chances in zip(spellings, sentences, tables, strict=True):
        credit = np.array([t.chance(row) for row, t in zip(chances, tokens, strict=True)])
        in_words = slice(-len(words[-1]))
        credit[in_words] /= vocabulary.without_marks(chances[in_words])
        starts = np.cumsum([0, *map(len, words[:-1])])
        found.append(np.add.reduceat(-np.log(credit.clip(_NEVER, 1)), starts))
    return found


def transcribe(decoding: Decoding, vocabulary: Vocabulary) -> str:
    text, chances = "", decoding.begin()
    for _ in range(decoding.most_tokens):
        if (token := int(chances.argmax())) == END:
            break
        text += vocabulary.pieces[token]
        chances = decoding.extend([0], [token])
    # It sometimes writes a sentence over and over, until it is cut off.
    looped = re.fullmatch(r" *(.{8,}?[.?!]) (?:\1 ?)*(.*)", text)
    return looped[1] if looped and looped[1].startswith(looped[2]) else text.strip()


class _Draft(NamedTuple):
    wording: Wording
    misfit: float = 0.0  # to the phonemes, as far as can be foreseen
    surprise: float = 0.0
    unwritten: tuple[Token, ...] = ()  # of its last word
    row: int = 0
    token: int = END

    @property
    def cost(self) -> float:
        progress = PROGRESS * len(self.wording.sounds)
        return self.surprise + HEED * self.misfit + (1 - HEED) * self.wording.toll - progress


def dictate(decoding: Decoding, vocabulary: Vocabulary, spotter: Spotter) -> list[Wording]:
    """The sentences that a beam search finds, best first. It needs no clear phonemes."""
    openings = [vocabulary.spell(word, False)[0].credited for word in spotter.words]
    credited, starts = np.concatenate(openings), np.cumsum([0, *map(len, openings[:-1])])

    def onward(draft: _Draft, row: int, chances: Floats) -> Iterator[_Draft]:
        if draft.unwritten:
            yield _write(draft, draft.unwritten, row, chances)
            return
        misfits = spotter.offers(draft.wording)
        costs = HEED * misfits - np.log(np.add.reduceat(chances[credited], starts) + _NEVER)
        for place in costs.argsort()[: BEAM // 2 if draft.wording.text else 2 * BEAM].tolist():
            if costs[place] < np.inf:
                tokens = vocabulary.spell(spotter.words[place], not draft.wording.text)
                longer = spotter.follow(draft.wording, place)
                yield _write(_Draft(longer, misfits[place], draft.surprise), tokens, row, chances)

    ended: list[_Draft] = []
    live, table = [_Draft(spotter.blank)], decoding.begin()
    for _ in range(2 * decoding.most_tokens):
        drafts: list[_Draft] = []
        left = vocabulary.without_marks(table)
        for row, draft in enumerate(live):
            drafts += onward(draft, row, table[row] / left[row])
            if not draft.unwritten and spotter.is_whole(draft.wording):
                whole = draft._replace(misfit=draft.wording.cost)
                ended.append(_write(whole, (vocabulary.full_stop,), row, table[row]))
        limit = min((draft.cost for draft in (*ended, *drafts)), default=np.inf) + BEHIND
        drafts.sort(key=lambda draft: draft.cost)
        if not (live := [draft for draft in drafts if draft.cost < limit][:BEAM]):
            break
        table = decoding.extend([draft.row for draft in live], [draft.token for draft in live])
    return [draft.wording for draft in sorted(ended, key=lambda draft: draft.cost)]


def _write(draft: _Draft, tokens: tuple[Token, ...], row: int, chances: Floats) -> _Draft:
    surprise = draft.surprise - float(np.log(tokens[0].chance(chances) + _NEVER))
    return draft._replace(surprise=surprise, unwritten=tokens[1:], row=row, token=tokens[0].fed)
