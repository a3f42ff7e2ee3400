"""Finds the chains that a single search cannot: several of them, or one through set words.

That covers counting chains, listing them, those longer than par, and the friendliest within a
limit. legs.py finds the best chain. Further ones come from branching off those already found,
which is Yen's idea.
"""

import heapq
import math
from array import array
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from wordchains.errors import LimitExceeded
from wordchains.search.chain import Chain
from wordchains.search.index import Index
from wordchains.search.kernel.pair import COUNTLESS
from wordchains.search.legs import Completion, LegSearch, Path, Rank
from wordchains.search.query import Query
from wordchains.words.rarity import cost_of_word


class Corridor:
    """All the shortest chains between two words at once, as layers of words.

    Layer n has each word that is n moves along some shortest chain. From cat to dog, the layers
    might be [cat], [cot], [cog, dot], [dog]. It stays small even when the chains are too many to
    list.
    """

    def __init__(self, index: Index, start: int, goal: int, blocked: "array[int]") -> None:
        self.index, self.layers = index, index.layers(start, goal, blocked)
        self.onward: dict[int, set[int]] = {}  # A word's neighbours in the next layer.
        beyond: set[int] = set()
        for layer in reversed(self.layers):  # So `onward` lists a word after those it leads to.
            for word in layer:
                self.onward[word] = beyond.intersection(index.links.neighbours(word))
            beyond = set(layer)

    def count(self) -> int:
        ways: dict[int, int] = {}  # The number of shortest chains from each word to the goal.
        for word, onward in self.onward.items():
            ways[word] = sum(map(ways.__getitem__, onward)) or 1
        return ways[self.layers[0][0]] if self.layers else 0

    def chains(self, familiar: bool) -> Iterator[Chain]:
        """Each shortest chain, best first.

        Unfinished chains wait in a heap, ordered by how much more their best ending costs than the
        best chain of all. That is known exactly, so finished chains leave the heap in order.
        """
        if not self.layers:
            return
        cost: dict[int, int] = {}  # The least cost of entering the word and going on to the goal.
        rest: dict[int, int] = {}  # The same without the word itself.
        for word, onward in self.onward.items():
            rest[word] = min(map(cost.__getitem__, onward), default=0)
            cost[word] = rest[word] + cost_of_word(self.index.rarities[word], familiar)
        waiting: list[tuple[int, tuple[int, ...]]] = [(0, (self.layers[0][0],))]
        while waiting:
            excess, path = heapq.heappop(waiting)
            if len(path) == len(self.layers):
                yield self.index.words_of(path)
            for word in self.onward[path[-1]]:
                heapq.heappush(waiting, (excess + cost[word] - rest[path[-1]], (*path, word)))


class Node(NamedTuple):
    """A word in a picture of chains. If its way on depends on the words before, it has several."""

    word: str
    variant: int = 0


ROOT = Node("")  # It leads to the start.
Routes = dict[Node, set[Node]]  # What each node leads to. Every route from the root is one chain.


def routes_of(chains: Iterable[Chain]) -> Routes:
    """Two beginnings lead to the same node if they end in one word, and have the same endings."""
    endings: dict[tuple[str, ...], set[tuple[str, ...]]] = {}
    for chain in chains:
        for length in range(1, len(chain) + 1):
            endings.setdefault(chain[:length], set()).add(chain[length:])
    variants: dict[frozenset[tuple[str, ...]], int] = {}
    node_at: dict[tuple[str, ...], Node] = {(): ROOT}
    routes: Routes = {ROOT: set()}
    for beginning, ways_on in endings.items():
        variant = variants.setdefault(frozenset(ways_on), len(variants))
        node = node_at[beginning] = Node(beginning[-1], variant)
        routes[node_at[beginning[:-1]]].add(node)
        routes.setdefault(node, set())
    return routes


class Chains:
    """Finds, lists and counts the chains that answer one query."""

    def __init__(self, index: Index, query: Query, extra: int) -> None:
        self.index, self.query, self.extra = index, query, extra
        self.stops = tuple(index.numbers_of([query.start, *query.via, query.goal]))
        self.blocked = index.numbers_of(query.avoid)
        self.search = LegSearch(index, query)

    def best(self) -> Chain:
        """The best chain. It is empty if there is none."""
        found = self._complete(self.stops[:1], self.query.max_moves)
        return self.index.words_of(found[2] if found else ())

    def __iter__(self) -> Iterator[Chain]:
        """Each chain within `extra` moves of the shortest, best first, each on a new budget."""
        if self.extra or self.query.via:
            for path in self._paths():
                yield self.index.words_of(path)
                self.search.renew_budget()
        else:
            corridor = Corridor(self.index, self.stops[0], self.stops[-1], self.blocked)
            yield from takewhile(self.query.allows, corridor.chains(self.query.familiar))

    def count(self) -> int:
        """The number of shortest chains.

        If no two legs can share a word, it is the product of the legs' own counts. Otherwise the
        chains are found and counted one by one.
        """
        max_moves = self.query.max_moves
        if not self.query.via:
            wanted = range(len(self.index.words) if max_moves is None else max_moves + 1)
            ways = self.index.count(self.stops[0], self.stops[-1], self.blocked, wanted)
            if ways < COUNTLESS:  # A greater count needs Python's own integers.
                return ways
        if (legs := self._separate_legs) is None:
            return sum(1 for _ in self._paths())
        within = max_moves is None or sum(len(leg.layers) - 1 for leg in legs) <= max_moves
        return math.prod(leg.count() for leg in legs) if within else 0

    def routes(self) -> tuple[Routes, bool]:
        """The shortest chains in the form that a picture needs, and whether they are all there.

        If the work budget runs out, they are those found so far. LimitExceeded is raised only if
        there are none.
        """
        if (legs := self._separate_legs) is not None:
            words, routes = self.index.words, {ROOT: {Node(self.query.start)}}
            for leg in legs:
                for word, onward in leg.onward.items():
                    routes[Node(words[word])] = {Node(words[then]) for then in onward}
            return routes, True
        chains = []
        try:
            for path in self._paths():
                chains.append(self.index.words_of(path))
        except LimitExceeded:
            if not chains:
                raise
            return routes_of(chains), False
        return routes_of(chains), True

    @cached_property
    def _separate_legs(self) -> list[Corridor] | None:
        """The corridor of each leg, or None if two of the corridors share a word."""
        blocked = self.blocked + array("i", self.stops)
        legs = [Corridor(self.index, start, goal, blocked) for start, goal in pairwise(self.stops)]
        words = [self.stops[0]]
        for leg in legs:
            for layer in leg.layers[1:]:
                words += layer
        return legs if len(set(words)) == len(words) else None

    def _paths(self) -> Iterator[Path]:
        """Each chain within `extra` moves of the shortest, best first, as word numbers."""
        max_moves = self.query.max_moves
        if (first := self._complete(self.stops[:1], max_moves)) is None:
            return
        longest = len(first[2]) - 1 + self.extra
        longest = longest if max_moves is None else min(longest, max_moves)
        waiting = [(first, 1)]  # Each chain, with how many of its first words are fixed.
        while waiting:
            (_, _, path), kept = heapq.heappop(waiting)
            yield path
            try:
                for branch in self._branches(path, kept):
                    if found := self._complete(branch, longest):
                        heapq.heappush(waiting, (found, len(branch)))
            except LimitExceeded:
                raise LimitExceeded(
                    "There is such a chain, but the search for all the others used up its work "
                    "budget. Fewer via words or fewer extra moves would make it smaller."
                ) from None

    def _branches(self, path: Path, kept: int) -> Iterator[Path]:
        """Each beginning that follows the path for `kept` words or more, and then leaves it."""
        for end in range(kept, len(path)):
            ahead = [stop for stop in self.stops if stop not in path[:end]]
            closed = {*path[: end + 1], *ahead[1:], *self.blocked}
            for word in self.index.links.neighbours(path[end - 1]):
                if word not in closed:
                    yield (*path[:end], word)

    def _complete(self, beginning: Path, max_moves: int | None) -> Rank | None:
        """The best chain that has this beginning, or None."""
        if self.query.via and self.query.start == self.query.goal:
            return None
        return Completion(self.search, beginning, self.stops[1:], self.blocked, max_moves).best()
