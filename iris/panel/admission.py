"""Pairing, as a phone meets it."""

import sys
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from iris.language.numbers import spoken
from iris.panel.desk import Desk
from iris.panel.pairing import LockedError, Pairing
from iris.panel.requests import Guess, read

COOKIE = "iris-panel"


class Admission:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._pairing = Pairing()

    @property
    def routes(self) -> list[Route]:
        return [
            Route("/pairing/ask", self._ask, methods=["POST"]),
            Route("/pairing/guess", self._guess, methods=["POST"]),
        ]

    def guard(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if not self._pairing.admits(Request(scope).cookies.get(COOKIE, "")):
                raise HTTPException(HTTPStatus.UNAUTHORIZED, "Pair this phone with IRIS first.")
            await app(scope, receive, send)

        return guarded

    async def _ask(self, request: Request) -> Response:
        try:
            code = self._pairing.ask()
        except LockedError as error:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, str(error)) from None
        digits = ", ".join(spoken(int(digit)) for digit in code)
        self._desk.notice("code", f"The pairing code is: {digits}.")
        # For an owner who can neither hear her nor see a terminal: it reaches the journal.
        print(f"iris: the pairing code is {code}", file=sys.stderr, flush=True)
        return JSONResponse({})

    async def _guess(self, request: Request) -> Response:
        guess = await read(request, Guess)
        try:
            token = self._pairing.pair(guess.code)
        except LockedError as error:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, str(error)) from None
        if not token:
            raise HTTPException(HTTPStatus.FORBIDDEN, "That is not the code.")
        response = JSONResponse({})
        response.set_cookie(COOKIE, token, httponly=True, samesite="strict")
        return response
