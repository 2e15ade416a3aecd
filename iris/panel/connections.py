"""Limits on what clients can cost. They apply before a request is parsed, so to strangers too."""

import asyncio
import time
from http import HTTPStatus
from typing import override

from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_CONNECTIONS = 192
MAX_PER_ADDRESS = 64  # a browser opens six, and eight may share one machine
MAX_REQUEST = 16_384  # bytes, with the headers
REQUEST_SECONDS = 10.0  # to send all of it
CPU_SHARE = 0.05
CPU_BURST = 0.5  # seconds; enough for every phone to load the page at once


class Ration:
    """The server shares Python's one lock with her hearing, so a flood makes it sleep."""

    def __init__(self) -> None:
        self._credit = CPU_BURST
        self._clock, self._used = time.monotonic(), 0.0

    def draw(self) -> None:
        """Call it from the server's thread only."""
        clock, used = time.monotonic(), time.thread_time()
        earned = (clock - self._clock) * CPU_SHARE - (used - self._used)
        self._credit = min(self._credit + earned, CPU_BURST)
        self._clock, self._used = clock, used
        if self._credit < 0:
            time.sleep(-self._credit / CPU_SHARE)


class Connection(H11Protocol):
    """uvicorn alone would keep any number of silent connections, for ever."""

    _received = 0
    _deadline: asyncio.TimerHandle

    @override
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()
        self.app_state["ration"].draw()
        addresses = [each.client and each.client[0] for each in self.connections]
        its_own = addresses.count(self.client and self.client[0])
        if len(addresses) > MAX_CONNECTIONS or its_own > MAX_PER_ADDRESS:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, "The panel has too many connections.")

    @override
    def data_received(self, data: bytes) -> None:
        self.app_state["ration"].draw()
        self._received += len(data)
        if self._received > MAX_REQUEST:
            self._refuse(HTTPStatus.CONTENT_TOO_LARGE, "That request is too large.")
        else:
            super().data_received(data)

    @override
    def on_response_complete(self) -> None:
        self.app_state["ration"].draw()
        self._deadline.cancel()
        self._await_request()
        super().on_response_complete()

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def _await_request(self) -> None:
        self._received = 0
        self._deadline = self.loop.call_later(REQUEST_SECONDS, self._drop_if_stalled)

    def _drop_if_stalled(self) -> None:
        if not self.cycle or self.cycle.more_body or self.cycle.response_complete:
            self.transport.abort()

    def _refuse(self, status: HTTPStatus, text: str) -> None:
        head = f"HTTP/1.1 {status} {status.phrase}\r\ncontent-length: {len(text)}"
        self.transport.write(f"{head}\r\nconnection: close\r\n\r\n{text}".encode())
        self.transport.close()
        self.connections.discard(self)
