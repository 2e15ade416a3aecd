"""How sure she can be that a sentence found by the search is what was said."""

import math
import re
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from iris.hearing.recognition import Guess
from iris.hearing.recognizers.moonshine.search import Sentence
from iris.hearing.recognizers.moonshine.sounds import distance, sounds
from iris.hearing.recognizers.moonshine.views import Transcript
from iris.language.utterance import Expectation

STRAY = 1.5  # nats off a sentence's score for each edit from the transcripts
EDGE = 5  # sounds at either end, where talk about a callout differs from the callout
MOST_GUESSES = 12
ADDRESSED = 6.0  # log-odds: with the button held, other talk is no longer the likelier story


class Finding(NamedTuple):
    transcripts: list[Transcript]
    sentences: list[Sentence]
    nearness: float  # the first transcript's likeness to any sentence or beginning


WEIGHTS = {
    "bias": -0.3,
    "rate": 2.427,
    "length": 2.273,
    "foreign": -1.52,
    "margin": 0.12,
    "question": -3.127,
    "first": -0.226,
}


def evidence(sentence: Sentence, transcripts: list[Transcript]) -> dict[str, float]:
    said = sounds(sentence.text)
    heard = [sounds(transcript.text) for transcript in transcripts]
    edits = [distance(said, each) for each in heard]
    free = fmean(sum(transcript.scores) for transcript in transcripts)
    margin = sentence.score - free
    n = len(said)
    return dict(
        bias=1,
        margin=margin,
        rate=margin / (n + 4),
        score=sentence.score / (n + 4),
        share=fmean(edits) / (n + 2),
        best=min(edits) / (n + 2),
        edits=fmean(edits),
        length=math.log(n),
        worst=max(sentence.regrets),
        first=sentence.regrets[0],
        last=sum(sentence.regrets[-3:]),
        end=sentence.regrets[-1],
        head=fmean(distance(said[:EDGE], each[:EDGE]) for each in heard),
        tail=fmean(distance(said[-EDGE:], each[-EDGE:]) for each in heard),
        surplus=fmean(max(0, len(each) - n) for each in heard),
        deficit=fmean(max(0, n - len(each)) for each in heard),
        toll=sentence.toll,
        murk=-free / (n + 4),
        foreign=fmean(sum(_foreign_words(said, each)) for each in transcripts),
        foreign_max=fmean(max(_foreign_words(said, each), default=0) for each in transcripts),
        question=fmean(each.text.endswith("?") for each in transcripts),
        exact=min(edits) == 0,
        overrun=min(sentence.regrets[-1], 8),
        views=len(transcripts) > 1,
        vmargin=margin * (len(transcripts) > 1),
    )


def _foreign_words(said: str, transcript: Transcript) -> Iterator[float]:
    """How sure the model was of each word of its own that has no place in the sentence."""
    words: list[tuple[str, float]] = []
    for piece, score in zip(transcript.pieces, transcript.scores, strict=True):
        if piece.startswith(" ") or not words:
            words.append((piece, score))
        elif re.search(r"\w", piece):
            words[-1] = (words[-1][0] + piece, words[-1][1] + score)
    return (math.exp(score) for word, score in words if sounds(word) not in said)


def rank(sentence: Sentence, transcripts: list[Transcript]) -> float:
    said = sounds(sentence.text)
    edits = fmean(distance(said, sounds(transcript.text)) for transcript in transcripts)
    return sentence.score - sentence.toll - STRAY * edits


def weigh(finding: Finding, expectation: Expectation) -> tuple[Guess, ...]:
    transcripts = finding.transcripts
    ranked = sorted(((rank(each, transcripts), each) for each in finding.sentences), reverse=True)
    guesses = []
    for score, sentence in ranked[:MOST_GUESSES]:
        e = evidence(sentence, transcripts)
        odds = sum(w * e[k] for k, w in WEIGHTS.items()) + ADDRESSED * expectation.addressed
        guesses.append(Guess(sentence.text, score, (1 + math.tanh(odds / 2)) / 2))
    return tuple(guesses)
