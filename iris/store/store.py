"""Her memory. It works the same with a failing disk, and catches up once the disk is back."""

import fcntl
import logging
import os
import sqlite3
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import Self

from iris.errors import IrisError
from iris.spark.score import score_of
from iris.store.database import FILE_NAME, Writer, set_aside
from iris.store.moment import Moment
from iris.store.preferences import Preferences
from iris.store.saved import MOMENT, PREFERENCES, RECORD, Record, Saved, read_saved

MAX_MOMENTS = 300  # about three missions' worth of reports

_log = logging.getLogger(__name__)


class Notice(StrEnum):
    """News of the disk that the crew should hear."""

    DAMAGED = auto()
    CANNOT_SAVE = auto()
    SAVING_AGAIN = auto()


class Store:
    """Changes take effect at once, and reach the disk together at `commit`."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is kept."""
        self._folder = folder
        self._lock: int | None = None
        self._writer = Writer(folder / FILE_NAME) if folder else None
        self._failing = False
        try:
            with suppress(OSError):  # the first save tries again, and announces the failure
                self._claim_folder()
            self._saved = read_saved(folder) if folder else Saved()
        except IrisError:
            self.close()
            raise
        self._notices = [] if self._saved.whole else [Notice.DAMAGED]
        self._unsaved: dict[str, bytes | None] = {}
        if not self._saved.whole:
            self._unsaved.update(self._saved.values())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    @property
    def preferences(self) -> Preferences:
        return self._saved.preferences

    def prefer(self, **changes: object) -> None:
        preferences = Preferences.model_validate(self.preferences.model_dump() | changes)
        if preferences != self.preferences:
            self._saved.preferences = preferences
            self._unsaved[PREFERENCES] = preferences.model_dump_json().encode()

    @property
    def history(self) -> tuple[Moment, ...]:
        return tuple(self._saved.moments.values())

    @property
    def records(self) -> dict[str, Record]:
        """The present game counts as soon as it is won, and no longer if the win is undone."""
        return self._saved.records | self._present_record()

    def push(self, moment: Moment) -> None:
        moments = self._saved.moments
        number = max(moments, default=-1) + 1
        moments[number] = moment
        self._unsaved[f"{MOMENT}{number}"] = moment.encode()
        if len(moments) > MAX_MOMENTS:
            self._forget(min(moments))

    def pop(self) -> None:
        self._forget(max(self._saved.moments))

    def clear_game(self) -> None:
        for mission, record in self._present_record().items():
            self._saved.records[mission] = record
            self._unsaved[f"{RECORD}{mission}"] = record.model_dump_json().encode()
        while self._saved.moments:
            self.pop()

    def commit(self) -> list[Notice]:
        """Make every change durable, with one sync of the disk. Each notice is given once."""
        if self._unsaved:
            try:
                self._write()
                self._unsaved = {}
            except (OSError, sqlite3.Error, IrisError) as error:
                if not self._failing:
                    _log.warning("cannot save in %s: %s", self._folder, error)
            if self._failing != bool(self._unsaved):
                self._failing = not self._failing
                self._notices.append(Notice.CANNOT_SAVE if self._failing else Notice.SAVING_AGAIN)
        notices, self._notices = self._notices, []
        return notices

    def _write(self) -> None:
        if not (self._folder and self._writer):
            return
        if self._lock is None:
            self._claim_late(self._folder)
        if not self._saved.whole:
            set_aside(self._folder / FILE_NAME)
            self._saved.whole = True
        if not (self._folder / FILE_NAME).exists():
            # Also if someone has deleted it from under her.
            self._writer.close()
            self._unsaved.update(self._saved.values())
        self._writer.write(self._unsaved)

    def _claim_late(self, folder: Path) -> None:
        """The folder was out of reach at the start, so a save in it is one she has not read."""
        if (folder / FILE_NAME).exists():
            raise FileExistsError(folder / FILE_NAME)
        self._claim_folder()

    def _claim_folder(self) -> None:
        if not self._folder:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        # Locking the folder itself needs no write, and the lock dies with the process.
        descriptor = os.open(self._folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            raise IrisError(
                f"another IRIS is already running with the saved game in {self._folder}. "
                "Stop it first, or choose another folder with --state-dir."
            ) from None
        self._lock = descriptor

    def _forget(self, number: int) -> None:
        del self._saved.moments[number]
        self._unsaved[f"{MOMENT}{number}"] = None

    def _present_record(self) -> dict[str, Record]:
        state = self.history[-1].state if self._saved.moments else None
        if not (state and state.outcome and state.outcome.won):
            return {}
        mission, score = state.setup.mission.id, score_of(state)
        best = self._saved.records.get(mission, Record())
        stars, points = max(best.stars, len(score.stars)), max(best.score, score.points)
        return {mission: Record(stars=stars, score=points)}
