"""What every request passes first: the limit on bodies, security headers, and whose it may be.

By default no other site's pages may call the public API.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordchains.errors import LimitExceeded
from wordchains.options import bad_value
from wordchains.web import pasted
from wordchains.web.routes import PASTE

ORIGIN = r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?"
USUAL_PORTS = {"http": ":80", "https": ":443"}
LOOPBACK_NAMES = ("localhost", "*.localhost", "127.0.0.1", "[::1]")
MAX_BODY = 64 << 10
TOO_LARGE = f"The request is over the limit of {MAX_BODY >> 10} KB."
HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),  # So that an upgrade never runs with yesterday's script.
]


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # ASCII, so that no text can fail to encode.


class Guard:
    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        """The pages of these `origins` may call the public routes, but not the page's own."""
        self.app = app
        self.public = CORSMiddleware(app, allow_origins=origins) if origins else app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS]
            await send(message)

        is_list = scope["path"] == f"/{PASTE}"
        body = await body_within(pasted.MAX_REQUEST if is_list else MAX_BODY, receive)
        if body is None:
            error = pasted.too_large() if is_list else LimitExceeded(TOO_LARGE)
            await JsonResponse({"error": error.to_dict()}, 422)(scope, receive, send_guarded)
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        app = self.public if scope["path"].startswith("/api/") else self.app
        await app(scope, receive_again, send_guarded)


async def body_within(limit: int, receive: Receive) -> bytes | None:
    """None as soon as it proves larger."""
    body, more = bytearray(), True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            return None
    return bytes(body)


def origin_of(given: str) -> str:
    """As a browser writes it, since the two are compared as text.

    >>> origin_of("https://Game.example:443/"), origin_of("http://localhost:5173")
    ('https://game.example', 'http://localhost:5173')
    """
    if given == "*":
        return given
    found = re.fullmatch(ORIGIN, given.lower())
    if not found or int((found[3] or ":0")[1:]) > 65535:
        raise bad_value(
            "allow_origin", "a site with no path, as in https://game.example, or *", given
        )
    scheme, host, port = found.groups("")
    return f"{scheme}://{host}{'' if port == USUAL_PORTS[scheme] else port}"


def own_names(host: str, allow_origins: Sequence[str]) -> list[str]:
    """The names that a server on loopback answers to: its own, and those of the allowed sites.

    Any site can point a name of its own at 127.0.0.1, and a browser would then let its pages read
    our answers. Such a request still bears that name, so it can be refused.

    >>> own_names("127.0.0.2", ["https://Game.example:8443"])
    ['localhost', '*.localhost', '127.0.0.1', '[::1]', '127.0.0.2', 'game.example']
    """
    names = [*LOOPBACK_NAMES, host.lower()]
    for origin in map(origin_of, allow_origins):
        names.append(re.sub(ORIGIN, r"\2", origin))
    return names
