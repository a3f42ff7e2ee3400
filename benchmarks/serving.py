"""The HTTP server under 32 clients on loopback. Run as a module, this is that server."""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from statistics import median
from typing import Any

from benchmarks.measure import Row, require
from wordchains import Lexicon

CLIENTS, SECONDS, TURNS = 32, 20, 20
Request = tuple[str, Callable[[Any], bool]]  # A path, and the test of its answer.


async def client(port: int, requests: Iterator[Request], until: float) -> list[float]:
    """One keep-alive connection, on bare sockets so that the client is not what is measured."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    waits: list[float] = []
    while (began := time.monotonic()) < until or not waits:
        path, is_right = next(requests)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        require(head.startswith(b"HTTP/1.1 200") and is_right(json.loads(body)), f"{path} is wrong")
        waits.append(time.monotonic() - began)
    writer.close()
    return waits


async def rate(port: int, requests: Iterator[Request], seconds: float) -> float:
    until = time.monotonic() + seconds
    done = await asyncio.gather(*(client(port, requests, until) for _ in range(CLIENTS)))
    return sum(map(len, done)) / seconds


async def beside_slow_work(port: int, requests: Iterator[Request]) -> list[float]:
    stats: Request = "/api/v1/stats?words=full", lambda answer: "graphs" in answer
    slow, waits = asyncio.create_task(client(port, iter([stats]), 0)), []
    while not slow.done():
        waits += await client(port, requests, time.monotonic() + 0.1)
    await slow
    return waits


def questions() -> list[Request]:
    from benchmarks.peers import Peers

    def request(peers: Peers, start: str, goal: str) -> Request:
        length, network = len(peers.networkx_path(start, goal)), peers.networkx

        def is_right(answer: Any) -> bool:
            chain = answer["chain"]
            ends_right = (chain[0], chain[-1], len(chain)) == (start, goal, length)
            return ends_right and all(map(network.has_edge, chain, chain[1:]))

        return f"/api/v1/solve?start={start}&goal={goal}", is_right

    graphs = (Peers(Lexicon.builtin().words(length)) for length in (4, 5, 6, 7))
    asked = [request(peers, *pair) for peers in graphs for pair in peers.connected_pairs(500)]
    return Random(1).sample(asked, len(asked))  # So that even a slow warm-up builds every index.


def resident_megabytes(pid: int) -> float:
    with open(f"/proc/{pid}/status") as status:
        return int(status.read().split("VmRSS:")[1].split()[0]) / 1024


def serving(_: Lexicon) -> Iterator[Row]:
    solves, empties = cycle(questions()), cycle([("/empty", lambda answer: answer == {})])
    with subprocess.Popen([sys.executable, "-m", __name__], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().strip(b"/\n").rpartition(b":")[2])
            asyncio.run(rate(port, solves, 2))
            before = resident_megabytes(server.pid)
            turns = [
                [asyncio.run(rate(port, r, SECONDS / TURNS)) for r in (solves, empties)]
                for _ in range(TURNS)
            ]
            after = resident_megabytes(server.pid)
            waits = asyncio.run(beside_slow_work(port, solves))
        finally:
            server.terminate()
    solved, empty = (sum(rates) / len(rates) for rates in zip(*turns, strict=True))
    detail = f"{solved:,.0f} against {empty:,.0f} requests a second"
    yield Row("`/solve` over an empty route, 32 clients", solved / empty, "×", 0.5, detail=detail)
    detail = f"{before:.0f} to {after:.0f} MB"
    yield Row(
        "Server memory after 20 s over before", after / before, "×", at_most=1.05, detail=detail
    )
    detail = f"median {median(waits) * 1e3:.1f} ms"
    yield Row(
        "Slowest `/solve` beside a `/stats` of `full`", max(waits) * 1e3, " ms", detail=detail
    )


if __name__ == "__main__":
    from wordchains.search.lists import ListOptions
    from wordchains.web.lists import ServedLists
    from wordchains.web.server import JsonResponse, create_app, serve

    app = create_app(ServedLists(ListOptions()))

    @app.get("/empty")
    async def empty() -> JsonResponse:
        return JsonResponse({})

    app.router.routes.insert(0, app.router.routes.pop())  # Matched first, so it is at its best.
    serve(app, "127.0.0.1", 0, lambda address: print(address, flush=True))
