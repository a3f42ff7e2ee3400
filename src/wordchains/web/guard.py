"""What every request passes first. It adds the security headers, and decides who may call.

By default no other site's pages may call the public API.
"""

import re
from collections.abc import Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordchains.options import bad_value

ORIGIN = r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?"
USUAL_PORTS = {"http": ":80", "https": ":443"}
LOOPBACK_NAMES = ("localhost", "*.localhost", "127.0.0.1", "[::1]")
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

        app = self.public if scope["path"].startswith("/api/") else self.app
        await app(scope, receive, send_guarded)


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
