"""Audio files, read a block at a time so that their length costs no memory."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from iris.audio.samples import HEARING_RATE, Resampler, Samples
from iris.errors import FileError, Finding

BLOCK_SECONDS = 0.1
RATES = range(8_000, 192_001)
_FORMATS = "Give a WAV, FLAC, OGG or MP3 file."


class _Recording(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        # soundfile otherwise seeks after every read, and each seek makes the MP3 decoder click.
        return False


def read_blocks(path: Path) -> Iterator[Samples]:
    """The file as 16 kHz mono, in blocks of about a tenth of a second.

    A file that cannot be opened raises FileError at once, before any block is asked for.
    """
    return _blocks(path, _open(path))


def _open(path: Path) -> _Recording:
    try:
        # libsndfile says only "System error" where Python names the cause.
        path.open("rb").close()
        recording = _Recording(bytes(path))
    except OSError as error:
        raise _fault(path, f"cannot be read: {error.strerror}", "Check the path.") from error
    except soundfile.LibsndfileError as error:
        raise _fault(path, "is not audio that IRIS can read", _FORMATS) from error
    if recording.samplerate not in RATES:
        recording.close()
        raise _fault(path, f"is sampled at {recording.samplerate} Hz", "Save it at 8 to 192 kHz.")
    return recording


def _blocks(path: Path, recording: _Recording) -> Iterator[Samples]:
    resampler = Resampler(recording.samplerate, HEARING_RATE)
    size = round(BLOCK_SECONDS * recording.samplerate)
    with recording:
        try:
            while len(frames := recording.read(size, dtype="float32")):
                # A file of floats can hold anything, and one NaN would poison every later filter.
                if len(block := resampler.feed(np.nan_to_num(frames).clip(-1, 1))):
                    yield block
        except soundfile.LibsndfileError as error:
            raise _fault(path, "is damaged part of the way through", "Copy it again.") from error
    if len(rest := resampler.flush()):
        yield rest


def _fault(path: Path, problem: str, fix: str) -> FileError:
    return FileError(Finding(path, None, problem, fix))
