"""Turns away requests that another site may have sent, and tells browsers to trust nothing."""

import socket
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 2048
POLICY = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Door:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(POLICY)
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, send_with_policy)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers, address = Headers(scope=scope), scope["server"][0]
        host = headers.get("host", "").lower()
        # Any other name may be a stranger's, pointed here to get round the same-origin rule.
        if host.partition(":")[0] not in {*self._names, address}:
            text = f"IRIS does not go by that name. Use {address} in its place."
            return PlainTextResponse(text, HTTPStatus.MISDIRECTED_REQUEST)
        if _is_foreign(scope["method"], headers, f"http://{host}"):
            return PlainTextResponse("Only the panel's own page may ask.", HTTPStatus.FORBIDDEN)
        if "transfer-encoding" in headers:
            return PlainTextResponse("State the body's length.", HTTPStatus.LENGTH_REQUIRED)
        if int(headers.get("content-length", 0)) > MAX_BODY:
            text = f"A request may carry {MAX_BODY} bytes."
            return PlainTextResponse(text, HTTPStatus.CONTENT_TOO_LARGE)
        return None


def _is_foreign(method: str, headers: Headers, origin: str) -> bool:
    if "origin" in headers or method not in ("GET", "HEAD"):
        return headers.get("origin") != origin
    # A link from elsewhere is welcome. An embedded request, which names no origin, is not.
    elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return elsewhere and headers.get("sec-fetch-dest") != "document"
