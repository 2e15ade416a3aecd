"""IRIS's own live listener."""

from collections.abc import Iterator
from pathlib import Path

from iris.audio.samples import Samples
from iris.hearing.listener import Listener
from iris.hearing.recognizers import load_recognizer
from iris.language.grammar import Grammar
from iris.language.utterance import Expectation, Utterance

BLOCK = 320  # 20 ms, as from a microphone


def blocks(samples: Samples, size: int = BLOCK) -> Iterator[Samples]:
    return (samples[start : start + size] for start in range(0, len(samples), size))


class ListenerEar:
    def __init__(self, recognizer: str, folder: Path | None, grammar: Grammar) -> None:
        self._recognizer = load_recognizer(recognizer, folder)
        self._grammar = grammar

    def hear(self, samples: Samples, expectation: Expectation) -> list[Utterance]:
        # A listener of its own, so that no scene's result depends on the one before.
        listener = Listener(self._recognizer, self._grammar)
        heard = [one for block in blocks(samples) for one in listener.feed(block, expectation)]
        return [one.utterance for one in (*heard, *listener.flush(expectation))]
