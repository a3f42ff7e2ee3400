"""The application: routes, errors, the guard in front of them, and the server that runs it."""

import ipaddress
import json
import mimetypes
import os
import socket
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from wordchains import __version__
from wordchains.api import Solve
from wordchains.common import Json
from wordchains.errors import BadOption, LimitExceeded, WordchainsError
from wordchains.options import Options
from wordchains.search.lists import ListOptions, Names
from wordchains.web import credits, pasted, routes
from wordchains.web.guard import Guard, origin_of, own_names
from wordchains.web.lanes import Lanes
from wordchains.web.lists import ServedLists
from wordchains.web.openapi import documented
from wordchains.wording import quoted

STATIC = os.path.join(os.path.dirname(__file__), "static")
MAX_BODY = 64 << 10
SMALL_INDEX = 100_000  # Nodes. One search of such an index takes under a millisecond.
PLAIN_SOLVE = {"start", "goal", *ListOptions.declared}
# Some Windows PCs call a script plain text, and a browser then refuses to run it.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # ASCII, so that no text can fail to encode.


def create_app(lists: ServedLists, allow_origins: Sequence[str] = ()) -> FastAPI:
    # FastAPI's documentation pages load scripts from elsewhere, so only the document is served.
    app = FastAPI(title="wordchains", version=__version__, docs_url=None, redoc_url=None)
    lanes = Lanes()
    for path, kind in routes.ROUTES.items():
        handle = endpoint(kind, lists, lanes)
        if path in routes.PUBLIC:
            app.add_api_route(f"/{path}", handle, **documented(path, kind))
        else:
            app.add_api_route(f"/{path}", handle, methods=["POST"], include_in_schema=False)
    for extension, media_type in TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(Guard, origins=list(map(origin_of, allow_origins)))

    @app.get("/", include_in_schema=False)
    async def index() -> FileResponse:
        return FileResponse(os.path.join(STATIC, "index.html"))

    @app.get(f"/{credits.ADDRESS}", include_in_schema=False)
    def licences() -> Response:
        return Response(credits.credits(), media_type="text/plain")

    @app.exception_handler(WordchainsError)
    async def refused(request: Request, error: WordchainsError) -> JsonResponse:
        return JsonResponse({"error": error.to_dict()}, 422)

    @app.exception_handler(HTTPException)
    async def astray(request: Request, error: HTTPException) -> JsonResponse:
        return JsonResponse(
            {"error": BadOption(error.detail).to_dict()}, error.status_code, error.headers
        )

    return app


def endpoint(
    kind: Any, lists: ServedLists, lanes: Lanes
) -> Callable[[Request], Awaitable[Response]]:
    async def handle(request: Request) -> Response:
        # FastAPI could parse it, but takes many times longer over that than a search does.
        if request.method == "GET":
            given = from_address(request.query_params.multi_items(), kind)
        else:
            given = await from_body(request, is_list=kind is pasted.Paste)
        work = partial(routes.answer, asked := lists.request(kind, given))
        if is_instant(asked, given):
            answer = work()
        else:
            answer = await lanes.run(work, request.receive, is_expensive=kind in routes.PDFS)
        if isinstance(answer, bytes):
            return Response(answer, media_type="application/pdf")
        return JsonResponse(answer)

    return handle


def from_address(items: Iterable[tuple[str, str]], kind: type[Options]) -> Json:
    """There a name may have hyphens, and may come more than once."""
    given: Json = {}
    for key, value in items:
        name = key.replace("-", "_")
        of_kind = kind.declared[name].kind if name in kind.declared else str
        if issubclass(of_kind, tuple) and of_kind is not Names:
            given.setdefault(name, []).append(value)
        elif given.setdefault(name, value) != value:
            raise BadOption(f"{quoted(key)} was given twice.")
    return given


async def from_body(request: Request, is_list: bool) -> Json:
    """A browser lets any site's page post a form or plain text to us, but asks us before JSON."""
    body, has_more = bytearray(), True
    while has_more:
        message = await request.receive()
        body += message.get("body", b"")
        has_more = message.get("more_body", False)
        if is_list and len(body) > pasted.MAX_REQUEST:
            raise pasted.too_large()
        if not is_list and len(body) > MAX_BODY:
            raise LimitExceeded(f"The request is over the limit of {MAX_BODY >> 10} KB.")
    content_type = request.headers.get("content-type", "")
    if content_type.partition(";")[0].strip().lower() != "application/json":
        raise BadOption("The request's Content-Type must be application/json.")
    try:
        given = json.loads(body)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise BadOption("The request's body must be a JSON object.")
    return given


def is_instant(asked: Options, given: Json) -> bool:
    """Is it one plain search of a small index that is ready? That is quicker than a thread."""
    if not (type(asked) is Solve and given.keys() <= PLAIN_SOLVE):
        return False
    index = asked.graph.in_shown.whole.get(len(asked.start))
    is_small = index is not None and index.links.nodes < SMALL_INDEX
    return bool(index and is_small and asked.start in index.numbers and asked.goal in index.numbers)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise BadOption(f"Cannot listen on {host}, port {port}: {cause}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener


def serve(
    app: FastAPI,
    host: str,
    port: int,
    announce: Callable[[str], None],
    allow_origins: Sequence[str] = (),
) -> None:
    sys.setswitchinterval(0.001)  # So that a busy thread holds up other requests less.
    with listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        name = f"[{host}]" if ":" in host else host
        if ipaddress.ip_address(address).is_loopback:  # On a network, we cannot know our names.
            names = own_names(name, allow_origins)
            app.add_middleware(TrustedHostMiddleware, allowed_hosts=names, www_redirect=False)
        announce(f"http://{name}:{port}/")
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([listener])
