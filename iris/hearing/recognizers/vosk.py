"""Vosk, steered by the grammar.

Vosk's grammars are not strict: it learns only which word may follow which, and any jumble can
still come out. Its word confidences are 1.0 even for table talk. So talk is given decoy words to
land on, only real sentences count, and each is weighed against a hearing with no grammar.
"""

import json
import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from iris.audio.samples import HEARING_RATE, Samples
from iris.errors import ModelError
from iris.hearing.recognition import Guess, Recognition
from iris.language.automaton import Automaton
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation
from iris.models import MODELS

if TYPE_CHECKING:
    from vosk import KaldiRecognizer, Model

ALTERNATIVES = 8
# Confidence by how far a sentence trails the free hearing, in log-likelihood per second.
CONFIDENCE_AT = {0.0: 1.0, 12.0: 0.9, 18.0: 0.4, 25.0: 0.0}
PHRASES_PER_DECOY = 4
UNKNOWN = "[unk]"  # an ordinary word to Vosk, and not every model has it
DECOYS = """
    about after all also and any are ask back be because before but can can't come could did didn't
    do does doesn't don't for from game get gets give go going good had has have he her here him
    how i i'll i'm if in is isn't it it's just know last let's like look make maybe me might move
    my need never not now of on or our out pass put roll said say says see she should some take
    tell that that's them then there they think this to told up want was wasn't we we're were what
    when where which who why will with won't would you you're your
"""

type _Pairs = list[tuple[str, str]]
_EDGE = ""  # stands for the start and the end of a sentence in a pair

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Hearing:
    words: tuple[str, ...]
    score: float


class Vosk:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or MODELS["vosk"].folder
        self._model = _load_model(self._folder)
        self._free = _decoder(self._model)
        self._steered = lru_cache(1)(self._steer)

    def prepare(self, grammar: Grammar) -> None:
        self._steered(grammar)

    def recognize(
        self, samples: Samples, grammar: Grammar, expectation: Expectation, thorough: bool = False
    ) -> Recognition:
        """Vosk has only the one way to listen, however `thorough` the hearing should be."""
        automaton, decoder = self._steered(grammar)
        hearings = _decode(decoder, samples)
        start = automaton.start(expectation)
        states = {h: reduce(automaton.step, h.words, start) for h in hearings if h.words}
        best = hearings[0]
        # A free hearing costs ten times as much, so it is kept for what she might answer.
        named = not set(best.words).isdisjoint(grammar.address.names)
        answerable = named or any(map(automaton.accepts, states.values()))
        in_doubt = answerable and not expectation.addressed
        rival = _decode(self._free, samples)[0] if in_doubt else best
        guesses = [
            Guess(" ".join(hearing.words), hearing.score, _confidence(hearing, rival, samples))
            for hearing, state in states.items()
            if state
        ]
        transcript = " ".join(word for word in rival.words if word != UNKNOWN)
        return Recognition(tuple(guesses), transcript, length=len("".join(best.words)))

    def _steer(self, grammar: Grammar) -> tuple[Automaton, KaldiRecognizer]:
        """A new decoder for each grammar, as SetGrammar leaks and can abort the process."""
        automaton = Automaton(grammar)
        # Vosk would drop an unknown word and join its neighbours into a phrase that nobody wrote.
        unknown = {word for word in automaton.vocabulary() if not self._knows(word)}
        phrases = _covering(pair for pair in automaton.word_pairs() if unknown.isdisjoint(pair))
        # An empty list of phrases would crash it.
        if not phrases or len(unknown) > len(automaton.vocabulary()) / 2:
            raise ModelError(
                f"The Vosk model in {self._folder} lacks most of the grammar's words. "
                f"Use a model for the language '{grammar.language}'."
            )
        if unknown:
            _log.warning("This Vosk model cannot hear: %s", ", ".join(sorted(unknown)))
        decoys = list(filter(self._knows, [UNKNOWN, *DECOYS.split(), *sorted(automaton.asides)]))
        # Vosk weighs a phrase by how often it is given, and a large grammar would drown them.
        phrases += islice(cycle(decoys), max(len(decoys), len(phrases) // PHRASES_PER_DECOY))
        decoder = _decoder(self._model, json.dumps(phrases, ensure_ascii=False))
        return automaton, decoder

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _decoder(model: Model, *phrases_as_json: str) -> KaldiRecognizer:
    from vosk import KaldiRecognizer

    decoder = KaldiRecognizer(model, HEARING_RATE, *phrases_as_json)
    decoder.SetMaxAlternatives(ALTERNATIVES)  # which makes "confidence" a log-likelihood
    return decoder


def _decode(decoder: KaldiRecognizer, samples: Samples) -> list[_Hearing]:
    """Best first, and never none."""
    decoder.AcceptWaveform((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())
    # Unlike Reset, this also drops the buffered audio, so the next clip starts afresh.
    found = json.loads(decoder.FinalResult()).get("alternatives", [])
    hearings = [_Hearing(tuple(one["text"].split()), one["confidence"]) for one in found]
    return hearings or [_Hearing((), 0.0)]


def _confidence(hearing: _Hearing, rival: _Hearing, samples: Samples) -> float:
    behind = (rival.score - hearing.score) * HEARING_RATE / len(samples)
    return float(np.interp(behind, list(CONFIDENCE_AT), list(CONFIDENCE_AT.values())))


def _load_model(folder: Path) -> Model:
    fix = "Run `iris models fetch vosk`, or set vosk_model to an unpacked small model."
    if not (folder / "am" / "final.mdl").is_file():
        raise ModelError(f"There is no Vosk model in {folder}. {fix}")
    graphs = {path.name for path in folder.glob("graph/*.fst")}
    # With a ready-made graph, which the large models have, Vosk ignores every grammar.
    if "HCLG.fst" in graphs or not graphs >= {"HCLr.fst", "Gr.fst"}:
        raise ModelError(f"The Vosk model in {folder} cannot follow a grammar. {fix}")
    try:
        import vosk
    except OSError as error:
        raise ModelError(f"Vosk will not load: {error}. Install libatomic1.") from error
    vosk.SetLogLevel(-1)
    try:
        # By path: given a name or a language, Vosk downloads with no checksum.
        return vosk.Model(str(folder))
    except Exception as error:  # the only type that Vosk raises
        raise ModelError(f"The Vosk model in {folder} is damaged. {fix}") from error


def _covering(allowed: Iterable[tuple[str, str]]) -> list[str]:
    """Whole phrases that between them hold every pair of words, and no other pair."""
    pairs = sorted(allowed)
    heads = _shortest_ways(pairs)
    tails = _shortest_ways([(second, first) for first, second in pairs])
    phrases = {
        " ".join([*heads[first], *reversed(tails[second])])
        for first, second in pairs
        if first in heads and second in tails
    }
    return sorted(phrases - {""})


def _shortest_ways(pairs: _Pairs) -> dict[str, tuple[str, ...]]:
    """For each word, the fewest words that lead from the edge of a sentence up to and with it."""
    following: dict[str, list[str]] = {}
    for first, second in pairs:
        following.setdefault(first, []).append(second)
    ways: dict[str, tuple[str, ...]] = {_EDGE: ()}
    queue = deque([_EDGE])
    while queue:
        word = queue.popleft()
        for successor in following.get(word, []):
            if successor not in ways:
                ways[successor] = (*ways[word], successor)
                queue.append(successor)
    return ways
