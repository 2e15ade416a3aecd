"""Clips as the encoder gives them to the phoneme layer, with the phonemes that were said."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.corpus.mixing import length_of
from bench.corpus.recordings import Recordings
from bench.corpus.split import chance
from bench.corpus.voices import Part
from bench.training.mishaps import Take, at_a_table
from iris.hearing.recognizers.moonshine.lexicon import in_words, sounds
from iris.hearing.recognizers.moonshine.network import Floats, Network, model_folder
from iris.hearing.recognizers.moonshine.views import slowed, stretches

CLIPS = 1000
LONGEST_TAKE, LONGEST_CLIP = length_of(4.8), length_of(6)
USES = {"piper": 3}  # it is the most lifelike, and the slowest to render


class Example(NamedTuple):
    sound: Floats
    phonemes: str


def make_examples(
    parts: list[Part], recordings: Recordings, model: Path | None, batch: int
) -> list[Example]:
    takes = [
        Take(text, samples)
        for part in parts
        for text, samples in zip(part.texts, part.takes(), strict=True)
        for _ in range(USES.get(part.voice.engine, 1))
        if len(samples) < LONGEST_TAKE
    ]
    network, random = Network(model_folder(model)), chance("clips", batch)
    clips = (at_a_table(takes, recordings, random) for _ in range(CLIPS))
    return [
        Example(
            network.encode(slowed(samples, stretches(samples)[0])).astype(np.float16),
            sounds(in_words(text)),
        )
        for text, samples in clips
        if len(samples) < LONGEST_CLIP
    ]
