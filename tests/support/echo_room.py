"""A simulated table where the microphone hears her speaker, late, ringing and distorted."""

from dataclasses import dataclass

import numpy as np

from iris.audio.echo import Echo
from iris.audio.samples import HEARING_RATE, VOICE_RATE, resample
from iris.audio.streams import Block
from iris.hearing.listener import Listener
from iris.language.utterance import NOTHING_EXPECTED, Verdict
from iris.voice.phrases import phrases_of
from iris.voice.speech import Speech
from tests.support.crew import parser_for, shipped_grammar
from tests.support.speech import blocks, join, noise, rms

CREW_LEVEL = 0.04
STORY = (
    "Turn four. Two thousand four hundred to go. Left thruster down to one. "
    "The asteroid field is closing in, and the pirates know exactly where we are. "
    "Green moves to the left side. Rapid fire, if you are in a left turret. Cockpit, two shots."
)


def reverberated(samples, seconds, direct, seed):
    """`seconds` is the RT60, and `direct` the decibels by which the direct sound is the louder."""
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    response = np.random.default_rng(seed).normal(size=len(time)) * 1000 ** (-time / seconds)
    response[:48] = 0
    response *= 10 ** (-direct / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(samples) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))
    return (wet[: len(samples)] / np.linalg.norm(response)).astype(np.float32)


@dataclass(frozen=True)
class Room:
    delay: float = 0.1
    loudness: float = 6.0  # decibels by which her echo is louder than the crew
    reverberation: float = 0.4
    overdrive: float = 0.0  # 4 is a small speaker turned up, and 12 a rattling one
    drift: float = 0.0  # between the two clocks, in parts per million
    seed: int = 0

    def echo_of(self, played):
        sound = np.tanh(self.overdrive * played) if self.overdrive else played
        sound = sound * (CREW_LEVEL * 10 ** (self.loudness / 20) / rms(sound[sound != 0]))
        if self.drift:
            sound = resample(sound, HEARING_RATE, HEARING_RATE * (1 + self.drift / 1e6))
        late = join(self.delay, sound, 0.1)[: len(played)]
        return reverberated(late, self.reverberation, 8, self.seed)

    def microphone(self, played, crew=()):
        """`crew` is (second, samples) pairs."""
        heard = self.echo_of(played) + noise(len(played) / HEARING_RATE, CREW_LEVEL / 30, self.seed)
        for second, samples in crew:
            voice = join(samples * (CREW_LEVEL / rms(samples)), self.reverberation)
            start = round(second * HEARING_RATE)
            heard[start : start + len(voice)] += reverberated(
                voice, self.reverberation, 4, self.seed + 1
            )
        return heard.clip(-1, 1)


def her(voice, text):
    """What goes to the speaker when she says this, at 16 kHz."""
    parts = [(voice.render(phrase), phrase.rest) for phrase in phrases_of(Speech(text), 1)]
    return join(*(join(resample(part, VOICE_RATE, HEARING_RATE), rest) for part, rest in parts))


class Table:
    """Echo handling and the real listener, joined as they are in play."""

    def __init__(self, recognizer):
        self._recognizer, self._grammar = recognizer, shipped_grammar()
        self.parser = parser_for(self._grammar)
        self.deaf_share = 0.0

    def hear(self, microphone, played, expectation=NOTHING_EXPECTED):
        """Everything that she would act on or ask about."""
        echo, listener = Echo(), Listener(self._recognizer, self._grammar)
        heard, deaf = [], []
        for near, far in zip(blocks(microphone), blocks(played), strict=True):
            block = echo.clean(Block(near), far)
            if block.gap:
                listener.reset()
            heard += listener.feed(block.samples, expectation)
            deaf.append(echo.deaf)
        self.deaf_share = float(np.mean(deaf))
        heard += listener.flush(expectation)
        return [each for each in heard if each.utterance.verdict is not Verdict.IGNORE]
