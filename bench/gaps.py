"""Measure how long her replies wait for the synthesizer, and the gaps that it leaves in them.

The demonstration's crew plays a mission. Every phrase is really rendered, and its CPU time is
multiplied to stand in for a slower machine. The timeline is then the announcer's, which renders
one phrase while earlier ones play. What the conversation lists as likely counts as rendered while
the crew was busy.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from iris.audio.samples import VOICE_RATE
from iris.demo import MAX_CALLOUTS, callouts
from iris.dialogue.conversation import Conversation
from iris.dialogue.riders.game import SparkRiders
from iris.dialogue.riders.menu import Presets
from iris.language.parser import Parser
from iris.library import load_library
from iris.settings import VoiceName
from iris.store.store import Store
from iris.voice.cues import sound_of
from iris.voice.phrases import Phrase, phrases_of
from iris.voice.speech import Speech
from iris.voice.voice import Voice
from tests.support.processes import children

NOTICEABLE_SECONDS = 0.1
SLOWDOWNS = (1, 3, 6)


class Sound(NamedTuple):
    cost: float  # CPU seconds before it can play
    seconds: float


class Studio:
    """Renders phrases, and knows which ones a real game would have found in the cache."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self.cached: set[Phrase] = set()
        voice.render(Phrase("Loading the model is no part of this."))
        (self._worker,) = children("iris.voice.synthesizers")

    def sounds(self, line: Speech) -> Iterator[Sound]:
        if line.cue:
            yield Sound(0, len(sound_of(line.cue)) / VOICE_RATE)
        for phrase in phrases_of(line, 1):
            before = self._cpu_seconds()
            seconds = len(self._voice.render(phrase)) / VOICE_RATE + phrase.rest
            yield Sound(0 if phrase in self.cached else self._cpu_seconds() - before, seconds)
            self.cached.add(phrase)
        yield Sound(0, line.pause)

    def _cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self._worker}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def replies(studio: Studio, mission: str, seed: int) -> Iterator[list[Sound]]:
    with Store(None) as store:
        spark = SparkRiders(load_library(), store, Presets(mission, 4, seed=seed, unlock_all=True))
        conversation = Conversation([spark], store)
        parser = Parser(conversation.grammar)
        yield [sound for line in conversation.open().lines for sound in studio.sounds(line)]
        for text in islice(callouts(conversation, random.Random(seed)), MAX_CALLOUTS):
            for likely in conversation.ahead:
                studio.cached.update(phrases_of(Speech(likely), 1))
            reply = conversation.hear(parser.parse(text, conversation.expectation))
            if sounds := [sound for line in reply.lines for sound in studio.sounds(line)]:
                yield sounds


def silences(reply: Sequence[Sound], slowdown: float) -> Iterator[float]:
    """The wait before the first sound, and then before each of the others."""
    rendered = played = 0.0
    for cost, seconds in reply:
        rendered += cost * slowdown
        yield max(rendered - played, 0)
        played = max(rendered, played) + seconds


def row(game: Sequence[Sequence[Sound]], slowdown: float) -> str:
    timelines = [list(silences(reply, slowdown)) for reply in game]
    waits = np.array([timeline[0] for timeline in timelines])
    gaps = np.array([max(timeline[1:], default=0) for timeline in timelines])
    cells = [
        f"{np.count_nonzero(each > NOTICEABLE_SECONDS)} of {len(game)} | {each.max():.1f} s"
        for each in (waits, gaps)
    ]
    return f"{slowdown} times | {' | '.join(cells)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.gaps", description=__doc__)
    parser.add_argument("--voice", type=VoiceName, default=VoiceName.PIPER)
    parser.add_argument("--mission", default="tutorial")
    args = parser.parse_args()
    print("| Game | Slowed | Replies that wait | Longest wait | Replies with a gap | Longest gap |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as empty:
        os.environ["XDG_CACHE_HOME"] = empty
        with Voice(args.voice) as voice:
            studio = Studio(voice)
            for seed, name in enumerate(("first", "second, with other dice"), 1):
                game = list(replies(studio, args.mission, seed))
                if args.voice not in (voice.name, VoiceName.AUTO):
                    raise SystemExit("Piper failed, so there is nothing to measure.")
                for slowdown in SLOWDOWNS:
                    print(f"| {name} | {row(game, slowdown)} |", flush=True)


if __name__ == "__main__":
    main()
