"""The cost of each step in docs/design.md, from black to white in the standard list."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from benchmarks.measure import Row, race, require
from benchmarks.peers import Peers
from wordchains import Lexicon, WordGraph

START, GOAL = "black", "white"


def wrong(word: str, goal: str) -> int:
    return sum(map(str.__ne__, word, goal))


def greedy(network: Any, start: str, goal: str) -> bool:
    """Can the goal be reached by moves that each put a letter right?"""
    nearer = (word for word in network[start] if wrong(word, goal) < wrong(start, goal))
    return start == goal or any(greedy(network, word, goal) for word in nearer)


def naive(network: Any) -> list[str]:
    def descend(stack: list[str], left: int) -> list[str] | None:
        if stack[-1] == GOAL:
            return stack
        onward = (word for word in network[stack[-1]] if left and word not in stack)
        return next(filter(None, (descend([*stack, word], left - 1) for word in onward)), None)

    return next(filter(None, (descend([START], limit) for limit in count())))


def steps(_: Lexicon) -> Iterator[Row]:
    standard = Lexicon.builtin()
    peers, graph = Peers(standard.words(5)), WordGraph(standard)
    share = sum(greedy(peers.networkx, *pair) for pair in peers.connected_pairs(1000)) / 10
    yield Row("Greedy: connected five-letter pairs that it solves", share, "%")
    ways: dict[str, Callable[[], Any]] = {
        "Depth-first with a rising limit, naive": partial(naive, peers.networkx),
        "The same, pruned": partial(graph.solve, START, GOAL, method="deepening"),
        "Breadth-first over patterns": partial(graph.solve, START, GOAL, method="bfs"),
        "Two ends, on Python dicts": partial(peers.networkx_path, START, GOAL),
        "Two ends, on compiled flat arrays": partial(graph.solve, START, GOAL),
    }
    for name, way in ways.items():
        seconds, chains = race({name: way}, rounds=3)
        require(len(chains[name]) == 9, f"{name} is wrong")
        yield Row(name, seconds[name] * 1e6, " µs")
