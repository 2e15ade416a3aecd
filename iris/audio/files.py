"""Audio files, read and written a block at a time so that their length costs no memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Self

import numpy as np
import soundfile

from iris.audio.samples import HEARING_RATE, NOTHING, VOICE_RATE, Resampler, Samples
from iris.audio.streams import Block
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


class FileSource:
    """A recording in place of the microphone, as fast as it is asked for."""

    live = False
    problem = None

    def __init__(self, path: Path) -> None:
        self._blocks = map(Block, read_blocks(path))

    def read(self) -> Block | None:
        return next(self._blocks, None)


class FileSink:
    """A file, or nowhere, in place of the speaker. Speech has sounded as soon as it is given."""

    live = False
    problem = None
    idle = True

    def __init__(self, path: Path | None) -> None:
        self.begun = 0
        self._file = _create(path) if path else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file is not None:
            self._file.close()

    def play(self, samples: Samples, line: int = 0) -> None:
        self.begun = max(self.begun, line)
        if self._file is None:
            return
        try:
            # libsndfile's Vorbis encoder overflows the stack on one long write.
            for start in range(0, len(samples), VOICE_RATE):
                self._file.write(samples[start : start + VOICE_RATE])
        # soundfile reports a short write by an assertion.
        except (soundfile.LibsndfileError, AssertionError) as error:
            raise _fault(Path(self._file.name), "cannot be written", "Free some space.") from error

    def stop(self) -> None:
        """Nothing is ever waiting."""

    def sounded(self) -> Samples:
        return NOTHING


def _create(path: Path) -> soundfile.SoundFile:
    if path.suffix.lower() not in {".wav", ".flac", ".ogg", ".mp3"}:
        raise _fault(path, "does not end in the name of an audio format", _FORMATS)
    try:
        path.open("ab").close()
        return soundfile.SoundFile(path, "w", VOICE_RATE, 1)
    except OSError as error:
        raise _fault(path, f"cannot be written: {error.strerror}", "Check the path.") from error
    except soundfile.LibsndfileError as error:
        raise _fault(path, "cannot be written", "Free some space.") from error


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
