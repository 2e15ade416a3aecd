"""Rendered phrases, kept in memory and, for a slow voice, on disk. Both are bounded."""

import hashlib
import threading
import zlib
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

MEMORY_BYTES = 8 << 20  # three minutes of speech
DISK_BYTES = 128 << 20  # fifty minutes


class PhraseCache:
    """A disk that is full, read-only or damaged costs only the time to render again."""

    def __init__(self, folder: Path | None) -> None:
        self.capacity = DISK_BYTES if folder else MEMORY_BYTES
        self._folder = folder
        self._memory: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()
        self._disk_bytes = DISK_BYTES  # not counted until the first write

    def size_of(self, key: str) -> int:
        """0 if the phrase is not kept. Reads no audio."""
        if pcm := self._memory.get(key):
            return len(pcm)
        with suppress(OSError):
            return path.stat().st_size if (path := self._path(key)) else 0
        return 0

    def get(self, key: str) -> bytes | None:
        pcm = self._memory.get(key) or self._read(key)
        if pcm:
            self._remember(key, pcm)
        return pcm

    def put(self, key: str, pcm: bytes) -> None:
        self._remember(key, pcm)
        if path := self._path(key):
            with suppress(OSError):
                self._write(path, _checksum(pcm) + pcm)

    def _remember(self, key: str, pcm: bytes) -> None:
        with self._lock:
            self._memory[key] = pcm
            self._memory.move_to_end(key)
            while sum(map(len, self._memory.values())) > MEMORY_BYTES:
                self._memory.popitem(last=False)

    def _path(self, key: str) -> Path | None:
        name = hashlib.blake2b(key.encode(errors="replace"), digest_size=16).hexdigest()
        return self._folder / f"{name}.pcm" if self._folder else None

    def _read(self, key: str) -> bytes | None:
        with suppress(OSError):
            data = path.read_bytes() if (path := self._path(key)) else b""
            # The checksum catches a write that a power cut left unfinished.
            return data[4:] if data[:4] == _checksum(data[4:]) else None
        return None

    def _write(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock:
            if self._disk_bytes + len(data) > DISK_BYTES:
                self._disk_bytes = _shrink(path.parent, DISK_BYTES * 9 // 10 - len(data))
            self._disk_bytes += len(data)
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink(missing_ok=True)
            raise


def _checksum(pcm: bytes) -> bytes:
    return zlib.crc32(pcm).to_bytes(4)


def _shrink(folder: Path, limit: int) -> int:
    """Delete the phrases that were read longest ago. Returns the bytes that are left."""
    files = [(path.stat(), path) for path in folder.glob("*.pcm")]
    size = sum(status.st_size for status, _ in files)
    for status, path in sorted(files, key=lambda file: file[0].st_atime):
        if size <= limit:
            break
        path.unlink()
        size -= status.st_size
    return size
