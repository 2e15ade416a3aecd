"""Her cue sounds: short tunes on a soft bell, each with its own contour and register."""

from functools import cache
from typing import NamedTuple

import numpy as np

from iris.audio.samples import VOICE_RATE, Samples, silence
from iris.voice.speech import Cue

PEAK = 0.35
ATTACK_SECONDS = 0.008  # any faster clicks
_PARTIALS = (1.0, 0.35, 0.12, 0.04)


class Tune(NamedTuple):
    notes: tuple[int, ...]  # as MIDI numbers them: 60 is middle C
    step: float  # seconds between notes
    ring: float  # seconds that each note takes to die away


TUNES = {
    Cue.READY: Tune((72, 76, 79, 84), 0.08, 0.35),  # a major chord, climbing
    Cue.IRIS_PHASE: Tune((81,), 0, 0.4),  # one clear bell
    Cue.ENEMY_PHASE: Tune((58, 57, 58), 0.12, 0.25),  # low, and a semitone apart
    Cue.CREW_PHASE: Tune((67, 74), 0.12, 0.3),  # a rising fifth
    Cue.NOT_UNDERSTOOD: Tune((69, 64), 0.09, 0.16),  # a short shrug
    Cue.ALARM: Tune((83, 77, 83, 77), 0.14, 0.22),  # a siren's tritone
    Cue.MESSAGE: Tune((88, 88, 91), 0.08, 0.14),  # high pips
    Cue.VICTORY: Tune((69, 74, 78, 81, 78, 81, 86), 0.13, 0.8),  # a fanfare
    Cue.DEFEAT: Tune((67, 63, 60, 55), 0.28, 0.9),  # a minor chord, sinking
}


@cache
def sound_of(cue: Cue) -> Samples:
    notes, step, ring = TUNES[cue]
    sound = silence(step * (len(notes) - 1) + ring + 0.02, VOICE_RATE)
    for place, note in enumerate(notes):
        bell = _bell(440 * 2 ** ((note - 69) / 12), ring)
        start = round(place * step * VOICE_RATE)
        sound[start : start + len(bell)] += bell
    sound *= PEAK / np.abs(sound).max()
    return sound


def _bell(frequency: float, seconds: float) -> Samples:
    time = np.arange(round(seconds * VOICE_RATE), dtype=np.float32) / VOICE_RATE
    left = 1 - time / seconds
    bell = silence(seconds, VOICE_RATE)
    for harmonic, strength in enumerate(_PARTIALS, 1):
        # The higher partials fade first, as they do in anything struck.
        bell += strength * left ** (1 + harmonic) * np.sin(2 * np.pi * harmonic * frequency * time)
    bell *= np.minimum(time / ATTACK_SECONDS, 1)
    return bell
