"""Synthesized crews and their rooms, all as 16 kHz mono. Cached arrays are read-only."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from iris.audio.files import read_blocks
from iris.audio.samples import HEARING_RATE, resample

FLITE_VOICES = ("slt", "rms", "awb", "kal16")
ESPEAK_VOICES = ("en-us", "en-gb", "en-us+f3", "en-us+m3")
VOICES = FLITE_VOICES + ESPEAK_VOICES


@cache
def speak(text, voice="rms", pitch=1.0):
    """`voice` is one of FLITE_VOICES or any espeak-ng voice. A pitch of 1.25 is a child's."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        if voice in FLITE_VOICES:
            command = ["flite", "-voice", voice, "-t", text, "-o", path]
        else:
            command = ["espeak-ng", "-v", voice, "-s", "150", "-w", path, "--", text]
        subprocess.run(command, check=True, capture_output=True)
        samples = resample(read(path), HEARING_RATE * pitch, HEARING_RATE)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    samples = samples[loud[0] : loud[-1] + 1] * (0.5 / np.abs(samples).max())
    samples.flags.writeable = False
    return samples


def silence(seconds):
    return np.zeros(round(seconds * HEARING_RATE), np.float32)


def noise(seconds, level=0.002, seed=0):
    """Steady hiss whose root mean square is `level`."""
    hiss = np.random.default_rng(seed).normal(0, level, round(seconds * HEARING_RATE))
    return hiss.astype(np.float32)


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def with_noise(samples, snr, seed=0):
    """Add hiss `snr` decibels below the speech. Silent stretches do not count as speech."""
    level = rms(samples[samples != 0]) / 10 ** (snr / 20)
    return samples + noise(len(samples) / HEARING_RATE, level, seed)


def join(*parts):
    """Samples end to end. A number stands for that many seconds of silence."""
    return np.concatenate([silence(part) if np.isscalar(part) else part for part in parts])


def blocks(samples, size=512):
    return [samples[start : start + size] for start in range(0, len(samples), size)]


def read(path):
    return join(0, *read_blocks(path))


def write(path, samples, rate=HEARING_RATE, channels=1):
    """Save in the format that the suffix names, and return the path."""
    frames = np.repeat(resample(samples, HEARING_RATE, rate)[:, None], channels, axis=1)
    with soundfile.SoundFile(path, "w", rate, channels) as file:
        # libsndfile's Vorbis encoder overflows the stack on one long write.
        for block in blocks(frames, 16_384):
            file.write(block)
    return path
