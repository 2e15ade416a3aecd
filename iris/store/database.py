"""Named values in a SQLite file, which survive a power cut once written."""

import itertools
import os
import sqlite3
import zlib
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from iris.errors import IrisError

FILE_NAME = "iris.sqlite3"
FORMAT_VERSION = 1

_CHECKPOINT_PAGES = 128  # keeps the write-ahead log near half a megabyte
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

type Changes = Mapping[str, bytes | None]
"""New values by name. None deletes."""


@dataclass(frozen=True)
class Contents:
    values: Mapping[str, bytes]
    whole: bool = True  # if not, `values` is what could still be read


def read_contents(path: Path) -> Contents:
    """Read everything without changing the file, even while another process writes to it."""
    # With no log there is no writer, and "immutable" works on a full or read-only disk.
    mode = "mode=ro" if os.path.lexists(_log_of(path)) else "immutable=1"
    values: dict[str, bytes] = {}
    try:
        path.stat()
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as reader:
            reader.text_factory = bytes
            _refuse_newer_format(reader, path)
            whole = _read_rows(reader, values)
            whole &= reader.execute("PRAGMA integrity_check").fetchall() == [(b"ok",)]
    except FileNotFoundError, NotADirectoryError:
        return Contents({})
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged schema
        whole = False
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
            fix = "Check its permissions, or choose another folder with --state-dir."
            raise IrisError(f"{path} cannot be read: {error}. {fix}") from None
        whole = False
    return Contents(values, whole)


def _refuse_newer_format(reader: sqlite3.Connection, path: Path) -> None:
    (version,) = reader.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise IrisError(
            f"{path} was saved by a newer version of IRIS (format {version}; this one reads "
            f"{FORMAT_VERSION}). Upgrade IRIS, or choose another folder with --state-dir."
        )


def _read_rows(reader: sqlite3.Connection, values: dict[str, bytes]) -> bool:
    whole = True
    for name, value in reader.execute("SELECT name, value FROM saved"):
        try:
            values[name.decode()] = zlib.decompress(value)
        except zlib.error, AttributeError, TypeError, ValueError:
            whole = False
    return whole


class Writer:
    """Opens the file at the first change, and afresh after any failure."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    def write(self, changes: Changes) -> None:
        """Make all of the changes or none. Raises OSError or sqlite3.Error."""
        try:
            self._connection = self._connection or self._connect()
            with self._connection as connection:
                for name, value in changes.items():
                    if value is None:
                        connection.execute("DELETE FROM saved WHERE name = ?", (name,))
                    else:
                        # zlib is here for its checksum as much as for the size.
                        row = (name, zlib.compress(value, 1))
                        connection.execute("REPLACE INTO saved VALUES (?, ?)", row)
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            _create(self._path)
        connection = sqlite3.connect(self._path, check_same_thread=False)
        self._connection = connection  # so that a failure below closes it
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}")
        return connection


def _create(path: Path) -> None:
    """The file appears complete or not at all, so an empty one is always damage."""
    draft = path.with_suffix(".new")
    for leftover in (draft, _log_of(draft), _log_of(path)):
        leftover.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as connection:
        connection.executescript(f"""
            PRAGMA journal_mode = OFF;
            CREATE TABLE saved (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
            PRAGMA user_version = {FORMAT_VERSION};
            PRAGMA journal_mode = WAL;
        """)
    _sync(draft)
    draft.rename(path)
    _sync(path.parent)


def set_aside(path: Path) -> None:
    """Move a damaged file, with its log, to a name that nothing else has."""
    names = (path.with_suffix(f".damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    if _log_of(path).exists():
        _log_of(path).rename(_log_of(aside))
    path.rename(aside)


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
