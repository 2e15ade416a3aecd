"""The synthetic crew. Speaking is costly, so each voice's part is rendered once and kept."""

import json
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import soundfile
import soxr

from bench.corpus.mixing import trim
from bench.corpus.split import CACHE, Split, chance, digest
from iris.audio.samples import HEARING_RATE, Samples

if TYPE_CHECKING:
    from piper import PiperVoice

type Synthesizer = Callable[[str, float], tuple[Samples, int]]
"""From a text and how much to draw it out, to samples and their rate."""

WORDS_A_MINUTE = 165  # for espeak-ng


@dataclass(frozen=True)
class Voice:
    name: str
    engine: str
    model: str
    pitch: float = 1.0  # raises the formants too, as a shorter throat does
    drawl: float = field(default=1.0, repr=False)  # the name tells it, and seeds the voice


VOICES = {
    Split.TUNE: (
        Voice("bryce", "piper", "en_US-bryce-medium"),
        Voice("kal", "flite", "kal16"),
        Voice("ljspeech", "piper", "en_US-ljspeech-medium"),
        Voice("awb", "flite", "awb"),
        Voice("bryce-child", "piper", "en_US-bryce-medium", 1.35),
        Voice("kal-teen", "flite", "kal16", 1.2),
        Voice("slt-child", "flite", "slt", 1.35),
    ),
    Split.HELD_OUT: (
        Voice("kristin", "piper", "en_US-kristin-medium"),
        Voice("norman", "piper", "en_US-norman-medium"),
        Voice("cori", "piper", "en_GB-cori-high"),
        Voice("rms", "flite", "rms"),
        Voice("kristin-child", "piper", "en_US-kristin-medium", 1.3),
        Voice("norman-child", "piper", "en_US-norman-medium", 1.4),
        Voice("norman-teen", "piper", "en_US-norman-medium", 1.2),
        Voice("rms-teen", "flite", "rms", 1.25),
    ),
}
FLITE_CREW = [voice for voice in VOICES[Split.TUNE] if voice.engine == "flite"]  # no download

# The ear has learnt from most of the tuning crew, and a real crew is new to it.
STRANGERS = (
    *(Voice(name, "rhvoice", name) for name in ("alan", "bdl", "clb")),
    *(Voice(f"pico-{accent}", "pico", f"en-{accent}") for accent in ("US", "GB")),
    Voice("alan-teen", "rhvoice", "alan", 1.2),
    Voice("bdl-child", "rhvoice", "bdl", 1.4),
    Voice("clb-child", "rhvoice", "clb", 1.3),
    Voice("pico-teen", "pico", "en-GB", 1.2),
    Voice("bryce-teen", "piper", "en_US-bryce-medium", 1.2),
)
HURRIED = tuple(replace(each, name=f"{each.name}-hurried", drawl=0.75) for each in STRANGERS)
DRAWLING = tuple(replace(each, name=f"{each.name}-drawling", drawl=1.45) for each in STRANGERS)


@dataclass(frozen=True)
class Part:
    """All that one voice says of one script."""

    voice: Voice
    texts: tuple[str, ...]

    def rehearse(self) -> Path:
        """Piper's randomness runs on from one sentence to the next, so a part is made whole."""
        path = CACHE / "speech" / f"{self.voice.name}-{digest(self):016x}.npz"
        if not path.exists():
            save_arrays(path, speak(self.voice, self.texts))
        return path

    def takes(self) -> list[Samples]:
        with np.load(self.rehearse()) as takes:
            return list(takes.values())

    def take(self, text: str) -> Samples:
        with np.load(self.rehearse()) as takes:
            samples: Samples = takes[f"arr_{self.texts.index(text)}"]
        return samples


def speak(voice: Voice, texts: Sequence[str]) -> list[Samples]:
    """Dry speech at a pace of its own for each text, with no silence at either end."""
    synthesize, takes = _ENGINES[voice.engine](voice.model), []
    for text in texts:
        # Drawn out by as much as raising the pitch will then shorten it.
        stretch = voice.pitch * voice.drawl * chance(voice, text).uniform(0.9, 1.15)
        samples, rate = synthesize(text, stretch)
        takes.append(trim(soxr.resample(samples, rate * voice.pitch, HEARING_RATE)))
    return takes


def save_arrays(path: Path, arrays: Sequence[Samples]) -> None:
    """Whole or not at all, as another process may be reading the cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        np.savez(file, *arrays)
    Path(file.name).replace(path)


@cache
def piper_model(name: str) -> Path:
    from piper.download_voices import download_voice

    folder = CACHE / "piper"
    folder.mkdir(parents=True, exist_ok=True)
    download_voice(name, folder)
    return folder / f"{name}.onnx"


def load_piper(name: str) -> PiperVoice:
    """Seeded and on one thread, neither of which PiperVoice.load offers."""
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    model = piper_model(name)
    onnxruntime.set_seed(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(model, options), config)


def _piper(name: str) -> Synthesizer:
    from piper import SynthesisConfig

    voice = load_piper(name)
    rate = voice.config.sample_rate
    breath = np.zeros(rate // 10, np.float32)

    def synthesize(text: str, stretch: float) -> tuple[Samples, int]:
        sentences = voice.synthesize(text, SynthesisConfig(length_scale=stretch))
        return np.concatenate([p for s in sentences for p in (s.audio_float_array, breath)]), rate

    return synthesize


def _flite(name: str) -> Synthesizer:
    return lambda text, stretch: _recorded(
        "flite", "-voice", name, "--setf", f"duration_stretch={stretch}", "-t", text, "-o"
    )


def _espeak(name: str) -> Synthesizer:
    return lambda text, stretch: _recorded(
        "espeak-ng", "-v", name, "-s", f"{WORDS_A_MINUTE / stretch:.0f}", text, "-w"
    )


def _rhvoice(name: str) -> Synthesizer:
    return lambda text, stretch: _recorded(
        "RHVoice-test", "-p", name, "-r", f"{100 / stretch:.0f}", "-o", typed=text
    )


def _pico(language: str) -> Synthesizer:
    return lambda text, stretch: _recorded(
        "pico2wave",
        "-l",
        language,
        "-w",
        typed=f'<speed level="{100 / stretch:.0f}">{text}</speed>',
    )


def _recorded(*command: str, typed: str = "") -> tuple[Samples, int]:
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run([*command, file.name], input=typed.encode(), check=True)
        samples, rate = soundfile.read(file.name, dtype="float32")
    return samples, rate


_ENGINES = {"piper": _piper, "flite": _flite, "espeak": _espeak, "rhvoice": _rhvoice, "pico": _pico}
