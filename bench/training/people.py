"""Real voices and real noises, from Debian's packages. docs/hearing.md credits them."""

import gzip
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import soundfile
from G722 import G722

from bench.corpus.mixing import length_of, trim
from bench.corpus.split import CACHE, digest
from bench.corpus.voices import save_arrays
from iris.audio.samples import HEARING_RATE, Samples, resample

G722_BITS = 64_000  # a second


class Take(NamedTuple):
    text: str | None  # None if it is not English
    samples: Samples


def operator() -> list[Take]:
    """The English prompts of a telephone exchange, numbers among them."""
    (script,) = package("asterisk-core-sounds-en").rglob("core-sounds-en.txt.gz")
    (folder,) = package("asterisk-core-sounds-en-g722").rglob("en_US_*")
    # Plain sentences only: the rest describe tones, or spell out letters.
    plain = re.compile(r"^(?!letters)([\w/-]+): (\w[a-z\d ,.?!']+)$", re.MULTILINE)
    lines = plain.findall(gzip.decompress(script.read_bytes()).decode())
    paths = ((folder / f"{name}.g722", text) for name, text in lines)
    return [Take(text, _read(path)) for path, text in paths if path.exists()]


def speakers() -> Iterator[list[Take]]:
    """Other languages, a cast at a time. They teach what voices are like, and no words."""
    for language in ("en", "es", "fr", "it", "ru"):
        yield _takes(package(f"asterisk-core-sounds-{language}-g722"), "*-*.g722")
    for language in ("cs", "nl"):
        for role in ("*-m-*", "*-v-*", "*-[!mv]-*"):  # the two heroes, and everyone else
            yield _takes(package(f"fillets-ng-data-{language}"), f"{role}.ogg")
    for language in ("be", "bg", "ca", "da", "el", "es", "fr", "ro", "ru"):
        yield _takes(package("tuxpaint-stamps-default"), f"*_desc_{language}.ogg")


def noises() -> list[Samples]:
    """Animals, engines and things about the house."""
    paths = sorted(package("tuxpaint-stamps-default").rglob("*.ogg"))
    spoken = re.compile("_desc|alphabets|math")
    return [_read(path) for path in paths if not spoken.search(str(path))]


def _takes(folder: Path, pattern: str) -> list[Take]:
    kept = folder / f"{digest(pattern):016x}.npz"
    if not kept.exists():
        save_arrays(kept, [_read(path) for path in sorted(folder.rglob(pattern))])
    with np.load(kept) as sounds:
        return [Take(None, each) for each in sounds.values() if len(each) > length_of(0.3)]


def _read(path: Path) -> Samples:
    if path.suffix == ".g722":
        steps = G722(HEARING_RATE, G722_BITS).decode(path.read_bytes())
        return trim(np.array(steps, np.float32))
    return decoded(path)


def decoded(recording: Path | BinaryIO) -> Samples:
    """In one channel at her rate, with no silence at either end."""
    channels, rate = soundfile.read(recording, dtype="float32", always_2d=True)
    samples: Samples = channels.mean(axis=1)
    return trim(resample(samples, rate, HEARING_RATE)) if samples.any() else samples[:0]


def package(name: str) -> Path:
    folder = CACHE / "debian" / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            subprocess.run(["apt-get", "download", name], cwd=scratch, check=True)
            subprocess.run(["dpkg", "-x", *Path(scratch).glob("*.deb"), folder], check=True)
    return folder
