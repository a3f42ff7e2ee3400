"""What the routes share: a bounded cache of graphs, and lanes that keep slow work apart."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import anyio

from wordchains.errors import BadOption, LimitExceeded
from wordchains.search.atlas import Atlas
from wordchains.search.graph import WordGraph
from wordchains.web.parameters import Lists
from wordchains.words.builtin import Builtin
from wordchains.words.lexicon import Lexicon, Progress, lexicon_of
from wordchains.words.stock import Merged, Stock

MAX_GRAPHS = 8
SLOW_LANES = 2
MAX_SECONDS = 60
BREATH_SECONDS = 0.003
T = TypeVar("T")


class Service:
    def __init__(self, served: Atlas, own_list: bool, allow_offensive: bool) -> None:
        """`served` is the graph that the command line gave, and sets each request's defaults."""
        self.served, self.own_list, self.allow_offensive = served, own_list, allow_offensive
        self._shown = renamed(served.shown)
        self._graph = lru_cache(MAX_GRAPHS)(self._new_graph)
        self._slow_lanes = anyio.CapacityLimiter(SLOW_LANES)

    def graph(self, lists: Lists, default: str = "standard") -> WordGraph:
        rules = self.served.rules
        return self._graph(
            lists.words or ("served" if self.own_list else default),
            lists.accept,
            self.allow_offensive if lists.allow_offensive is None else lists.allow_offensive,
            lists.top,
            rules.add_drop if lists.add_drop is None else lists.add_drop,
            rules.anagram if lists.anagram is None else lists.anagram,
        )

    def _new_graph(
        self,
        words: str,
        accept: str | None,
        allow_offensive: bool,
        top: int | None,
        add_drop: bool,
        anagram: bool,
    ) -> WordGraph:
        def named(name: str) -> Lexicon:
            if name != "served":
                return Lexicon.builtin(name, allow_offensive=allow_offensive)
            if not self.own_list:
                raise BadOption("This server was started without a list of its own.")
            return lexicon_of(self._shown)

        shown, accepted = named(words), named(accept) if accept else None
        if words == "served" and not accept and self.served.accepted is not self.served.shown:
            accepted = lexicon_of(renamed(self.served.accepted))
        shown = shown.top(top) if top else shown
        return WordGraph(shown, accept=accepted, add_drop=add_drop, anagram=anagram)

    async def run(self, work: Callable[[], T], slow: bool = False) -> T:
        """Work in a thread. Work that may be slow queues apart, so it cannot take every thread."""
        return await anyio.to_thread.run_sync(work, limiter=self._slow_lanes if slow else None)


def renamed(stock: Stock) -> Stock:
    """The same words, under a name that tells visitors nothing about this machine's files."""
    if isinstance(stock, Builtin):
        return stock
    anonymous = Merged([stock])
    anonymous.name = "the served list"
    return anonymous


def pacer() -> Progress:
    """A progress callback that lets other requests in between kernel calls, and has a deadline."""
    began = rested = time.monotonic()

    def pace(done: int, total: int) -> None:
        nonlocal rested
        if (now := time.monotonic()) - began > MAX_SECONDS:
            raise LimitExceeded(f"This takes over {MAX_SECONDS} seconds. Use the command line.")
        if now - rested > 5 * BREATH_SECONDS:
            time.sleep(BREATH_SECONDS)
            rested = time.monotonic()

    return pace
