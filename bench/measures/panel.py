"""Does the panel slow her down?"""

import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bench.measures.replies import milliseconds, play_side_by_side
from bench.measures.stamina import own_row
from bench.results import Engine, Outcome, Row
from bench.run import Run
from iris.errors import IrisError
from iris.panel.address import LOOPBACK
from iris.panel.routes import MAX_PHONES
from iris.settings import Settings, VoiceName

FEED = b"GET /api/feed HTTP/1.1\r\nHost: localhost\r\n\r\n"
PERCENTILES = {"median": 50, "95th percentile": 95}
AT_MOST = 1.1

type Client = Callable[[socket.socket, threading.Event], bool]
"""Uses one connection until it ends, and tells whether it got what it came for."""


def panel(run: Run) -> Outcome:
    """Her reply with eight phones on the panel, one of them stalled, against no panel."""
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    settings = [
        Settings(voice=VoiceName.BUILTIN, panel=on, panel_port=port) for on in (False, True)
    ]
    clients = [*[_follow] * (MAX_PHONES - 1), _stop_reading, _stop_writing]
    over = threading.Event()
    with ThreadPoolExecutor(len(clients)) as phones:
        served = [phones.submit(_redial, client, port, over) for client in clients]
        try:
            played = play_side_by_side(run, settings)
        finally:
            over.set()
    if not all(each.result() for each in served):
        raise IrisError("Not every phone reached the panel, so the times would flatter it.")
    rows = []
    for name, percentile in PERCENTILES.items():
        off, on = (milliseconds([each.seconds for each in game], percentile) for game in played)
        label = f"Reply with eight phones on the panel, {name}"
        rows += [
            Row(label=label, unit="ms", figures={Engine.IRIS: on}),
            own_row(f"{label}: against no panel", on.value / off.value, "x", at_most=AT_MOST),
        ]
    return Outcome(rows=rows)


def _redial(client: Client, port: int, over: threading.Event) -> bool:
    """Like the page, it comes back whenever it is dropped."""
    served = False
    while not over.wait(0.2):
        with suppress(OSError), socket.create_connection((LOOPBACK, port)) as line:
            served |= client(line, over)
    return served


def _follow(line: socket.socket, over: threading.Event) -> bool:
    line.sendall(FEED)
    updates = 0
    while chunk := line.recv(65_536):
        updates += chunk.count(b'"transcript"')
    return updates > 1


def _stop_reading(line: socket.socket, over: threading.Event) -> bool:
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    line.sendall(FEED)
    return line.recv(12) == b"HTTP/1.1 200" and over.wait()


def _stop_writing(line: socket.socket, over: threading.Event) -> bool:
    line.sendall(FEED[:-2])
    with suppress(ConnectionResetError):
        line.recv(1)
    return True
