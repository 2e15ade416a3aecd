"""The optional models, and fetching them. Nothing else in IRIS uses the network."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from iris import paths
from iris.errors import ModelError

TIMEOUT_SECONDS = 30
MAX_UNPACKED_BYTES = 1 << 30
_CHUNK_BYTES = 1 << 16


@dataclass(frozen=True)
class Download:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class Model:
    name: str  # of its folder, and of the folder inside its zip if it comes as one
    summary: str
    downloads: tuple[Download, ...]
    parts: tuple[str, ...]  # the files that show it to be there

    @property
    def folder(self) -> Path:
        return paths.models_dir() / self.name

    @property
    def installed(self) -> bool:
        return all((self.folder / part).is_file() for part in self.parts)


_LJSPEECH = "en_US-ljspeech-medium"
_PIPER_VOICES = "https://huggingface.co/rhasspy/piper-voices/resolve/main"

MODELS = {
    "piper": Model(
        _LJSPEECH,
        "the natural voice",
        (
            Download(
                f"{_PIPER_VOICES}/en/en_US/ljspeech/medium/{_LJSPEECH}.onnx",
                63_531_379,
                "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
            ),
            Download(
                f"{_PIPER_VOICES}/en/en_US/ljspeech/medium/{_LJSPEECH}.onnx.json",
                4_972,
                "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
            ),
        ),
        (f"{_LJSPEECH}.onnx", f"{_LJSPEECH}.onnx.json"),
    ),
    "vosk": Model(
        "vosk-model-small-en-us-0.15",
        "Vosk's small English model",
        (
            Download(
                "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
                41_205_931,
                "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
            ),
        ),
        ("am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"),
    ),
}


def fetch(model: Model) -> None:
    """Download, check and install. A copy already there stays until the new one is whole."""
    home = model.folder.parent
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".fetching-", dir=home) as scratch:
            staged = Path(scratch, model.name)
            staged.mkdir()
            for download in model.downloads:
                _download(download, staged / download.name)
                if download.name.endswith(".zip"):
                    _unpack(staged / download.name, Path(scratch))
            if absent := [part for part in model.parts if not (staged / part).is_file()]:
                raise ModelError(f"The download has no {absent[0]}. Nothing was installed.")
            _flush(staged)
            if model.folder.exists():
                model.folder.rename(Path(scratch, "replaced"))
            staged.rename(model.folder)
    except OSError as error:
        fix = "Free some space there, or check its permissions."
        raise ModelError(f"Cannot write in {home}: {error.strerror}. {fix}") from error


def _download(download: Download, path: Path) -> None:
    from tqdm import tqdm

    digest = hashlib.sha256()
    bar = tqdm(desc=download.name, total=download.size, unit="B", unit_scale=True, mininterval=0.5)
    with bar, path.open("wb") as file:
        for chunk in _chunks(download.url):
            file.write(chunk)
            digest.update(chunk)
            bar.update(len(chunk))
            if file.tell() > download.size:
                break
        size = file.tell()
    if digest.hexdigest() != download.sha256:
        raise ModelError(
            f"{download.name} does not match its checksum ({size:,} bytes came, of "
            f"{download.size:,}), so nothing was installed. Try again, on another network "
            "if this one has a sign-in page."
        )


def _chunks(url: str) -> Iterator[bytes]:
    from http.client import HTTPException
    from urllib.request import Request, urlopen

    try:
        request = Request(url, headers={"User-Agent": "spark-iris"})
        with urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            while chunk := response.read(_CHUNK_BYTES):
                yield chunk
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        fix = f"Check that this machine can reach {urlsplit(url).hostname}, and try again."
        raise ModelError(f"Cannot download {url}: {cause}. {fix}") from error


def _unpack(path: Path, folder: Path) -> None:
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ModelError(f"{path.name} unpacks to over 1 GB, so nothing was installed.")
            # zipfile strips ".." and leading slashes from names, and makes no links.
            archive.extractall(folder)
    except BadZipFile as error:
        raise ModelError(f"{path.name} cannot be unpacked: {error}.") from error
    path.unlink()


def _flush(folder: Path) -> None:
    """Without this, a power cut could leave files that are in place but empty."""
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("rb") as file:
            os.fsync(file)
