"""Keeps the phones up to date. Each gets what changed since its last line, however long ago."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress

from pydantic_core import to_json

from iris.panel.keypad import keypad_of
from iris.panel.snapshot import Snapshot
from iris.spark.score import Star
from iris.store.preferences import PACES, VOLUMES

HEARTBEAT_SECONDS = 4.0


class Feed:
    """Nothing is queued for a phone: a slow one merely skips to the latest."""

    def __init__(self) -> None:
        self.sitting = secrets.token_hex(8)  # tells a phone that IRIS has been restarted
        self._snapshot: Snapshot | None = None
        self._parts: dict[str, object] = {}
        self._encoded: dict[str, bytes] = {}
        self._changed = asyncio.Event()
        self._closed = False

    def publish(self, snapshot: Snapshot) -> None:
        if snapshot == self._snapshot:
            return
        parts = {"sitting": self.sitting, **_parts_of(snapshot)}
        self._encoded = self._encoded | {
            name: to_json(part, fallback=dict)
            for name, part in parts.items()
            if name not in self._parts or part != self._parts[name]
        }
        self._snapshot, self._parts = snapshot, parts
        self._wake()

    def close(self) -> None:
        self._closed = True
        self._wake()

    async def lines(self) -> AsyncIterator[bytes]:
        """One JSON object a line. The first has every part, and an empty one is a heartbeat."""
        sent: dict[str, bytes] = {}
        while True:
            changed, closed, latest = self._changed, self._closed, self._encoded
            news = (b'"%b":%b' % (n.encode(), p) for n, p in latest.items() if p != sent.get(n))
            yield b"{%b}\n" % b",".join(news)
            if closed:
                return
            sent = latest
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def _parts_of(snapshot: Snapshot) -> Mapping[str, object]:
    prompt, question = snapshot.prompt, snapshot.prompt.question
    return {
        "status": snapshot.status,
        "board": snapshot.board,
        "transcript": snapshot.transcript,
        "question": question and {"text": question.text, "answers": question.answers},
        "keypad": keypad_of(prompt.grammar),
        "missions": {"cards": prompt.missions, "most_stars": len(Star)},
        "preferences": {**dict(snapshot.preferences), "volumes": VOLUMES, "paces": PACES},
    }
