"""IRIS and the baselines, each as something that listens to a whole scene."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

from bench.engines.listener import ListenerEar
from bench.results import Engine
from iris.audio.samples import Samples
from iris.dialogue.vocabulary import spark_grammar
from iris.language.grammar import Grammar, load_grammar
from iris.language.utterance import NOTHING_EXPECTED, Expectation, Utterance
from iris.library import load_library


class Ear(Protocol):
    def hear(self, samples: Samples, expectation: Expectation) -> list[Utterance]: ...


@dataclass(frozen=True)
class Task:
    """What to listen for: by default Spark Riders' callouts, with no game under way."""

    grammar_files: tuple[Path, ...] = ()
    expectation: Expectation = NOTHING_EXPECTED


@cache
def grammar_of(files: tuple[Path, ...]) -> Grammar:
    return load_grammar(*files) if files else spark_grammar(load_library())


@cache
def ear_of(engine: Engine, files: tuple[Path, ...], vosk_model: Path | None) -> Ear:
    grammar = grammar_of(files)
    # The baselines bring native libraries, which a process loads only if it runs them.
    match engine:
        case Engine.IRIS:
            return ListenerEar("moonshine", None, grammar)
        case Engine.VOSK:
            return ListenerEar("vosk", vosk_model, grammar)
        case Engine.SPHINX:
            from bench.engines.sphinx import SphinxEar

            return SphinxEar(grammar)
        case Engine.STOCK:
            from bench.engines.stock import StockEar

            return StockEar(grammar)
