"""What a paired phone can fetch and ask for."""

import asyncio
import queue
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from http import HTTPStatus

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from iris.dialogue.slots import is_whole
from iris.language.parser import Parser
from iris.language.utterance import Callout, Utterance, Verdict
from iris.panel.card import Card
from iris.panel.desk import Desk, Errand
from iris.panel.equipment import Equipment
from iris.panel.feed import Feed
from iris.panel.requests import Choice, Seen, Talk, Tap, Typed, read
from iris.panel.snapshot import Prompt

MAX_PHONES = 8
PATIENCE_SECONDS = 8.0
BUSY = "IRIS is busy. Try again."


class Watchers:
    """The feed, for as many phones as there are seats."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._seated = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._seated == MAX_PHONES:
            text = f"{MAX_PHONES} phones are connected already. Close the page on one."
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, text)
        self._seated += 1
        try:
            lines = StreamingResponse(self._feed.lines(), media_type="application/x-ndjson")
            await lines(scope, receive, send)
        finally:
            self._seated -= 1


class Api:
    def __init__(self, desk: Desk, feed: Feed, card: Callable[[], Card]) -> None:
        self._desk, self._feed, self._make_card = desk, feed, card
        self._equipment = Equipment()
        # Not `parser_of`: the table's thread is using that one, and its caches have no lock.
        self._parser_for = lru_cache(maxsize=1)(Parser)

    @property
    def routes(self) -> list[Route]:
        posts = {
            "/tap": self._tap,
            "/type": self._type,
            "/talk": self._talk,
            "/hush": self._hush,
            "/prefer": self._prefer,
        }
        return [
            Route("/feed", Watchers(self._feed), methods=["GET"]),
            Route("/card", self._card),
            Route("/equipment", self._list_equipment),
            *(Route(path, handler, methods=["POST"]) for path, handler in posts.items()),
        ]

    async def _card(self, request: Request) -> Response:
        return Response(to_json(self._make_card()), media_type="application/json")

    async def _list_equipment(self, request: Request) -> Response:
        return JSONResponse(await self._equipment.choices())

    async def _tap(self, request: Request) -> Response:
        tap = await read(request, Tap)
        callout = Callout(tap.intent, tap.slots)
        if not is_whole(self._prompt(tap).grammar, callout):
            raise HTTPException(HTTPStatus.BAD_REQUEST, "That is no callout in this game.")
        utterance = Utterance(Verdict.ACCEPT, callouts=(callout,))
        return await self._run(partial(self._desk.tap, utterance, tap.seen))

    async def _type(self, request: Request) -> Response:
        typed = await read(request, Typed)
        prompt = self._prompt(typed)
        addressed = replace(prompt.expectation, addressed=True)
        utterance = self._parser_for(prompt.grammar).parse(typed.text, addressed)
        if not utterance.callouts:
            text = "That is no callout. Try: what can I say?"
            raise HTTPException(HTTPStatus.BAD_REQUEST, text)
        return await self._run(partial(self._desk.tap, utterance, typed.seen))

    async def _talk(self, request: Request) -> Response:
        talk = await read(request, Talk)
        return await self._run(self._desk.hold if talk.held else self._desk.release)

    async def _hush(self, request: Request) -> Response:
        return await self._run(self._desk.hush)

    async def _prefer(self, request: Request) -> Response:
        choice = await read(request, Choice)
        if choice.value not in (None, *(await self._equipment.choices())[choice.preference]):
            raise HTTPException(HTTPStatus.BAD_REQUEST, f"There is no such {choice.preference}.")
        return await self._run(partial(self._desk.prefer, {choice.preference: choice.value}))

    def _prompt(self, body: Seen) -> Prompt:
        if body.sitting != self._feed.sitting or not (snapshot := self._desk.snapshot):
            raise HTTPException(HTTPStatus.CONFLICT, "IRIS has restarted. Check, and try again.")
        return snapshot.prompt

    async def _run(self, errand: Errand) -> Response:
        """An errand that is given up on is cancelled, so it cannot surprise the crew later."""
        try:
            outcome = asyncio.wrap_future(self._desk.send(errand))
            return JSONResponse({"outcome": await asyncio.wait_for(outcome, PATIENCE_SECONDS)})
        except queue.Full, TimeoutError:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, BUSY) from None
