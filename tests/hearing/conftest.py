import os
from functools import cache
from pathlib import Path

import pytest

from iris.hearing.listener import Listener
from iris.hearing.recognizers import load_recognizer
from iris.language.grammar import load_grammar
from iris.language.utterance import NOTHING_EXPECTED, Verdict
from iris.paths import GRAMMARS
from tests.support.speech import blocks, join, noise

VOSK_MODEL = os.environ.get("IRIS_VOSK_MODEL")
MODELS = {"moonshine": None} | ({"vosk": Path(VOSK_MODEL)} if VOSK_MODEL else {})


@cache
def _reports():
    return load_grammar(GRAMMARS / "reports.yaml", GRAMMARS / "conversation.yaml")


@pytest.fixture(scope="session", params=MODELS)
def english(request):
    return load_recognizer(request.param, MODELS[request.param])


@pytest.fixture
def listener(english):
    return Listener(english, _reports())


@pytest.fixture
def hear(listener):
    """Play sounds and silences in a quiet room. Gives the utterances that she would answer."""

    def play(*parts, expectation=NOTHING_EXPECTED):
        sound = join(0.6, *parts, 2.5)
        sound = sound + noise(len(sound) / 16_000, 0.0005)
        heard = [each for block in blocks(sound) for each in listener.feed(block, expectation)]
        heard += listener.flush(expectation)
        return [each.utterance for each in heard if each.utterance.verdict is not Verdict.IGNORE]

    return play
