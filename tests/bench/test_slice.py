"""A seeded slice of the benchmark, with voices that need no download and hiss for the kitchen.

Its floors are what she scores today on the least intelligible voices. The targets are in bench/.
"""

from collections import Counter

import pytest

from bench.corpus.lines import callout_lines, table_talk_lines
from bench.corpus.mixing import mix
from bench.corpus.split import Split
from bench.corpus.voices import FLITE_CREW, speak
from bench.engines import ear_of
from bench.results import Engine
from bench.scoring import Fate, fate_of
from iris.language.utterance import NOTHING_EXPECTED
from tests.support.speech import join, noise


def fates(lines, snr):
    ear, counts = ear_of(Engine.IRIS, (), None), Counter()
    for index, line in enumerate(lines):
        speech = join(0.6, *speak(FLITE_CREW[index % len(FLITE_CREW)], [line.text]), 1.0)
        sound = mix(speech, noise(len(speech) / 16_000, seed=index), snr)
        counts[fate_of(line.meaning, ear.hear(sound, NOTHING_EXPECTED))] += 1
    return counts


@pytest.mark.parametrize(("snr", "first", "needed"), [(24, 0, 7), (9, 8, 5)])
def test_callouts_are_heard_and_none_is_mistaken(snr, first, needed):
    counts = fates(callout_lines(Split.TUNE)[first : first + 8], snr)
    assert counts[Fate.RIGHT] >= needed
    assert counts[Fate.WRONG] == 0


@pytest.mark.parametrize(("snr", "first"), [(24, 0), (9, 8)])
def test_table_talk_is_ignored(snr, first):
    assert fates(table_talk_lines(Split.TUNE)[first : first + 8], snr) == {Fate.IGNORED: 8}
