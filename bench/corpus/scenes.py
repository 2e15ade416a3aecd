"""Scenes to listen to. Each is a cheap recipe until its sound is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import soxr

from bench.corpus.lines import Line, callout_lines, table_talk_lines
from bench.corpus.mixing import length_of, levelled, mix, overlay, silence
from bench.corpus.recordings import Noise, Recordings, read
from bench.corpus.rooms import ROOMS, reverberate, seats
from bench.corpus.split import Split, chance, pick
from bench.corpus.voices import VOICES, Part, Voice
from iris.audio.samples import HEARING_RATE, Samples
from iris.language.utterance import Callout

LEAD_IN = 1.0  # seconds of noise before the first word
TAIL = 1.5  # and after the last
NEIGHBOUR_GAP = 0.3
HESITATION = 1.5
HESITATIONS = 100
REMIX_SECONDS = 60
PUBLISHED_SNRS = (6, 9, 12, 15, 18, 21, 24)


@dataclass(frozen=True)
class Scene:
    text: str
    voice: str
    kind: str
    meaning: tuple[Callout, ...]  # empty when she should do nothing
    sound: Callable[[], Samples]


@dataclass(frozen=True)
class Take:
    """A line as one voice says it, in one piece or with a hesitation between pieces."""

    line: Line
    part: Part
    pieces: tuple[str, ...]

    def dry(self) -> Samples:
        sounds = [s for text in self.pieces for s in (silence(HESITATION), self.part.take(text))]
        return np.concatenate(sounds[1:])


def cast(lines: Sequence[Line], voices: Sequence[Voice]) -> list[Take]:
    """Deal lines out to the voices. A bar in a line marks a hesitation."""
    pieces = [tuple(line.text.split(" | ")) for line in lines]
    parts = [
        Part(voice, tuple(text for texts in pieces[index :: len(voices)] for text in texts))
        for index, voice in enumerate(voices)
    ]
    return [Take(line, parts[n % len(parts)], pieces[n]) for n, line in enumerate(lines)]


def hesitant_lines(split: Split) -> list[Line]:
    lines = []
    for index, line in enumerate(callout_lines(split)[:HESITATIONS]):
        words = line.text.split()
        cut = chance("hesitation", index).integers(1, len(words))
        # The comma keeps the voice from falling, as it would at the end of a sentence.
        text = f"{' '.join(words[:cut]).rstrip('.,')}, | {' '.join(words[cut:])}"
        lines.append(Line(text, line.meaning, line.kind))
    return lines


def parts_of(split: Split) -> list[Part]:
    """Everything that has to be synthesized for the scenes below."""
    scripts = callout_lines(split), table_talk_lines(split), hesitant_lines(split)
    takes = (take for lines in scripts for take in cast(lines, VOICES[split]))
    return list(dict.fromkeys(take.part for take in takes))


@dataclass(frozen=True)
class Corpus:
    """Any leading slice of a list of scenes is a fair sample of it."""

    recordings: Recordings
    strangers: Sequence[Voice] = ()  # in place of the split's crew, and in other rooms

    @property
    def split(self) -> Split:
        return self.recordings.split

    @property
    def voices(self) -> Sequence[Voice]:
        return self.strangers or VOICES[self.split]

    def spoken(self, lines: Sequence[Line], snr: float, noise: Noise) -> list[Scene]:
        """Any lines, said by this split's voices from a seat in one of its rooms."""
        return [self._scene(take, [take], snr, noise) for take in cast(lines, self.voices)]

    def callouts(self, snr: float, noise: Noise = Noise.KITCHEN) -> list[Scene]:
        return self.spoken(callout_lines(self.split), snr, noise)

    def table_talk(self, snr: float, noise: Noise = Noise.KITCHEN) -> list[Scene]:
        return self.spoken(table_talk_lines(self.split), snr, noise)

    def hesitant(self, snr: float, noise: Noise = Noise.KITCHEN) -> list[Scene]:
        return self.spoken(hesitant_lines(self.split), snr, noise)

    def surrounded(self, snr: float, noise: Noise = Noise.KITCHEN) -> list[Scene]:
        """Callouts with other people's table talk, just as loud, right before and after."""
        talk = cast(table_talk_lines(self.split), self.voices)
        scenes = []
        for index, take in enumerate(cast(callout_lines(self.split), self.voices)):
            random = chance("neighbours", index)
            others = [other for other in talk if other.part.voice.model != take.part.voice.model]
            turns = [pick(random, others), take, pick(random, others)]
            scenes.append(self._scene(take, turns, snr, noise))
        return scenes

    def barista(self, snr: float) -> list[Scene]:
        return [
            Scene(clip.name, "human", "order", (order,), partial(self._order, clip, snr))
            for clip, order in self.recordings.orders().items()
        ]

    def remix(self, minutes: int) -> list[Scene]:
        """Constant human talk, a minute to a scene, none of it meant for her."""
        return [
            Scene(f"minute {minute}", "human", "remix", (), partial(self._remix, minute))
            for minute in range(minutes)
        ]

    def _scene(self, take: Take, turns: list[Take], snr: float, noise: Noise) -> Scene:
        sound = partial(self._at_table, turns, snr, noise)
        return Scene(take.line.text, take.part.voice.name, take.line.kind, take.line.meaning, sound)

    def _at_table(self, turns: list[Take], snr: float, noise: Noise) -> Samples:
        random = chance(*((take.line.text, take.part.voice) for take in turns))
        room = seats(self.split, int(random.integers(ROOMS)) + ROOMS * bool(self.strangers))
        sounds = [take.dry() for take in turns]
        gap = length_of(NEIGHBOUR_GAP)
        length = length_of(LEAD_IN + TAIL) + sum(len(dry) + gap for dry in sounds) - gap
        track, start = np.zeros(length, np.float32), length_of(LEAD_IN)
        for dry, seat in zip(sounds, random.permutation(len(room)), strict=False):
            overlay(track, levelled(reverberate(dry, room[seat])), start)
            start += len(dry) + gap
        return mix(track, self.recordings.noise(noise, length, random), snr)

    def _order(self, clip: Path, snr: float) -> Samples:
        speech = read(clip)
        noise = self.recordings.noise(Noise.KITCHEN, len(speech), chance(clip.name, snr))
        return mix(speech, noise, snr)

    def _remix(self, minute: int) -> Samples:
        random = chance("remix", self.split, minute)
        room = seats(self.split, minute % ROOMS)
        track, start = silence(REMIX_SECONDS), 0
        while start < len(track):
            order = self.recordings.some_order(random)
            order = soxr.resample(order, HEARING_RATE * random.uniform(0.9, 1.25), HEARING_RATE)
            wet = levelled(reverberate(order, pick(random, room)))
            overlay(track, wet * np.float32(random.uniform(0.4, 1)), start)
            start += len(order) + length_of(random.uniform(-0.3, 1.2))
        noise = self.recordings.noise(pick(random, list(Noise)), len(track), random)
        return mix(track, noise, pick(random, PUBLISHED_SNRS))
