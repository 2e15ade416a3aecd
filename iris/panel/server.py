"""The panel's own thread, and the page that it serves."""

import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import override

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from iris.dialogue.riders.game import SparkRiders
from iris.errors import IrisError
from iris.lights.rig import Rig, find_rig
from iris.panel import address
from iris.panel.admission import Admission
from iris.panel.card import card_of
from iris.panel.connections import Connection, Ration
from iris.panel.desk import Desk
from iris.panel.door import Door
from iris.panel.feed import Feed
from iris.panel.routes import Api
from iris.settings import Settings
from iris.table.table import Table

STATIC = Path(__file__).parent / "static"
LOOK_TICKS = 20  # between looks for the home network; uvicorn ticks ten times a second


@contextmanager
def serving(table: Table, spark: SparkRiders, settings: Settings) -> Iterator[int]:
    """Serve the panel of a table that has yet to run. Gives the port."""
    host = address.EVERYWHERE if settings.panel_network else address.LOOPBACK
    with address.listen(host, settings.panel_port) as listener:
        port: int = listener.getsockname()[1]
        desk, feed, grammar = Desk(table, spark), Feed(), spark.grammar
        api = Api(desk, feed, cache(lambda: card_of(grammar, _rig(settings))))
        app = _app(api, Admission(desk) if settings.panel_network else None)
        server = _Server(Door(app), desk, feed, port, settings.panel_network)
        if not settings.panel_network:
            _print_address(host, port)
        thread = threading.Thread(target=server.run, args=([listener],), name="panel", daemon=True)
        thread.start()
        try:
            yield port
        finally:
            server.should_exit = True
            thread.join(3)


def _app(api: Api, admission: Admission | None) -> Starlette:
    guards = [Middleware(admission.guard)] if admission else []
    routes: list[BaseRoute] = [
        *(admission.routes if admission else ()),
        Mount("/api", routes=api.routes, middleware=guards),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    return Starlette(routes=routes)


def _rig(settings: Settings) -> Rig | None:
    with suppress(IrisError):  # the lights have reported it
        return find_rig(settings.rig) if settings.rig else None
    return None


def _print_address(host: str, port: int) -> None:
    print(f"iris: the panel is at http://{host}:{port}/", file=sys.stderr, flush=True)


class _Server(uvicorn.Server):
    """It fetches each snapshot on its own tick, so the table never has to wake it."""

    def __init__(self, app: Door, desk: Desk, feed: Feed, port: int, announce: bool) -> None:
        config = uvicorn.Config(
            app,
            http=Connection,
            ws="none",
            loop="asyncio",
            lifespan="off",
            log_config=None,
            log_level="critical",  # or any stranger could fill the journal
            proxy_headers=False,
            server_header=False,
            backlog=128,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._desk, self._feed = desk, feed
        self._port, self._to_announce = port, announce

    @override
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.lifespan.state["ration"] = Ration()
        await super().startup(sockets)

    @override
    async def on_tick(self, counter: int) -> bool:
        ending = await super().on_tick(counter)
        if snapshot := self._desk.snapshot:
            self._feed.publish(snapshot)
        if ending:
            self._feed.close()
        # A Pi is often listening before its Wi-Fi is up.
        if self._to_announce and not counter % LOOK_TICKS and (home := address.home_address()):
            self._to_announce = False
            _print_address(home, self._port)
            self._desk.notice("address", address.in_words(home, self._port))
        return ending
