"""Chains that one search cannot give: through set words, longer than par, or the friendliest.

completion.py finds the best one. Further chains come from branching off the ones already given
(Yen's idea).
"""

import heapq
import math
from array import array
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wordchains.errors import LimitExceeded
from wordchains.search.chain import Chain
from wordchains.search.completion import Completion
from wordchains.search.corridor import Corridor
from wordchains.search.legs import LegSearch, Path, Rank
from wordchains.search.question import Question


class Tally(NamedTuple):
    """All the shortest chains, or those that were found before the work budget was spent."""

    count: int | None  # type: ignore[assignment]  # None if unknown. It hides tuple.count.
    links: list[set[tuple[str, str]]]  # For each move, the pairs of words that a chain joins there.
    chains: list[Chain] | None  # Best first. None if every walk along the links is a chain.


class Router:
    def __init__(self, question: Question, familiar: bool, friendliest: bool = False) -> None:
        self.question, self.board, self.familiar = question, question.board, familiar
        self.search = LegSearch(question, familiar, friendliest)

    def best(self, max_moves: int | None) -> Chain | None:
        found = self._complete((self.question.start,), max_moves)
        return None if found is None else self.board.spelled(found[2])

    def chains(self, extra: int, max_moves: int | None) -> Iterator[Chain]:
        """Each chain within `extra` moves of the shortest, best first, on a budget each."""
        if not (extra or self.question.via):
            corridor = Corridor(self.question)
            if max_moves is None or len(corridor.layers) <= max_moves + 1:
                yield from corridor.chains(self.familiar)
            return
        for path in self._paths(extra, max_moves):
            yield self.board.spelled(path)
            self.search.work = 0

    def count(self, max_moves: int | None) -> int:
        """How many shortest chains: a product if the legs cannot meet, else one by one."""
        if (legs := self._separate_legs) is None:
            return sum(1 for _ in self._paths(0, max_moves))
        within = max_moves is None or sum(len(leg.layers) - 1 for leg in legs) <= max_moves
        return math.prod(leg.count() for leg in legs) if within else 0

    def tally(self) -> Tally:
        """Raises LimitExceeded only if not even one chain is found."""
        if (legs := self._separate_legs) is not None:
            words = self.board.words
            links = [
                {(words[word], words[then]) for word in layer for then in leg.onward[word]}
                for leg in legs
                for layer in leg.layers[:-1]
            ]
            return Tally(self.count(None), links, None)
        chains: list[Chain] = []
        try:
            for path in self._paths(0, None):
                chains.append(self.board.spelled(path))
            count: int | None = len(chains)
        except LimitExceeded:
            if not chains:
                raise
            count = None
        return Tally(count, list(map(set, zip(*map(pairwise, chains), strict=True))), chains)

    @cached_property
    def _separate_legs(self) -> list[Corridor] | None:
        """Each leg's corridor, unless two of them share a word."""
        question = self.question
        stops = (question.start, *question.via, question.goal)
        avoided = question.avoided + array("i", stops)
        legs = [
            Corridor(question._replace(start=start, goal=goal, avoided=avoided))
            for start, goal in pairwise(stops)
        ]
        words = [stops[0], *(word for leg in legs for layer in leg.layers[1:] for word in layer)]
        return legs if len(set(words)) == len(words) else None

    def _paths(self, extra: int, max_moves: int | None) -> Iterator[Path]:
        if (first := self._complete((self.question.start,), max_moves)) is None:
            return
        longest = len(first[2]) - 1 + extra
        longest = longest if max_moves is None else min(longest, max_moves)
        waiting = [(first, 1)]  # Each with the length of the beginning that it had to keep.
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
        stops = (*self.question.via, self.question.goal)
        for end in range(kept, len(path)):
            ahead = [stop for stop in stops if stop not in path[:end]]
            closed = {*path[: end + 1], *ahead[1:]}
            for word in self.board.index.neighbours(path[end - 1]):
                if word not in closed and word not in self._blocked:
                    yield (*path[:end], word)

    @cached_property
    def _blocked(self) -> set[int]:
        return set(self.question.blocked)

    def _complete(self, beginning: Path, max_moves: int | None) -> Rank | None:
        if self.question.via and self.question.start == self.question.goal:
            return None
        return Completion(self.question, self.search, beginning, max_moves).best()
