"""Chains that one search cannot give: through set words, longer than par, or the friendliest.

A chain through set words is a row of *legs*. Solve each leg alone; if two legs share a word, at
most one of them may keep it, so try both bans, best first. That is exact, and can be exponential,
so it runs on a budget. Further chains come from branching off the ones already given (Yen's idea).
"""

import heapq
import math
from array import array
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, pairwise

from wordchains.errors import LimitExceeded
from wordchains.search.atlas import Question
from wordchains.search.chain import Chain
from wordchains.search.corridor import Corridor
from wordchains.words.stock import RARITY_SCALE

# Work is counted in words visited, not in seconds, so that every machine gives up alike.
WORK_BUDGET = 6_000_000
SEARCH_OVERHEAD = 100

Path = tuple[int, ...]
Rank = tuple[int, int, Path]  # Lower is better, and the path itself is the last word on ties.
Bans = tuple[frozenset[int], ...]  # For each leg, the words that it may not use.


class Router:
    def __init__(self, question: Question, familiar: bool, friendliest: bool = False) -> None:
        self.question, self.board = question, question.board
        self.familiar, self.friendliest = familiar, friendliest
        self.work = 0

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
            self.work = 0

    def count(self, max_moves: int | None) -> int:
        """How many shortest chains: a product if the legs cannot meet, else one by one."""
        if (legs := self._separate_legs()) is None:
            return sum(1 for _ in self._paths(0, max_moves))
        within = max_moves is None or sum(len(leg.layers) - 1 for leg in legs) <= max_moves
        return within * math.prod(leg.count() for leg in legs)

    def links(self) -> list[set[Path]]:
        """For each move, every pair of words that some shortest chain joins there."""
        if (legs := self._separate_legs()) is None:
            return list(map(set, zip(*map(pairwise, self._paths(0, None)), strict=True)))
        return [
            {(word, then) for word in layer for then in leg.onward[word]}
            for leg in legs
            for layer in leg.layers[:-1]
        ]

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
        question = self.question
        if (first := self._complete((question.start,), max_moves)) is None:
            return
        longest = len(first[2]) - 1 + extra
        longest = longest if max_moves is None else min(longest, max_moves)
        waiting = [(first, 1)]  # Each with the length of the beginning that it had to keep.
        while waiting:
            (_, _, path), kept = heapq.heappop(waiting)
            yield path
            for end in range(kept, len(path)):
                ahead = [stop for stop in (*question.via, question.goal) if stop not in path[:end]]
                closed = {*path[: end + 1], *ahead[1:]}
                for word in self.board.index.neighbours(path[end - 1]):
                    branch = (*path[:end], word)
                    if (
                        word not in closed
                        and word not in self._blocked
                        and (found := self._complete(branch, longest))
                    ):
                        heapq.heappush(waiting, (found, end + 1))

    @cached_property
    def _blocked(self) -> set[int]:
        return set(self.question.blocked)

    def _complete(self, beginning: Path, max_moves: int | None) -> Rank | None:
        """The best chain that begins so, visits the stops still ahead, and repeats no word."""
        question = self.question
        if question.via and question.start == question.goal:
            return None
        ahead = [stop for stop in (*question.via, question.goal) if stop not in beginning]
        stops = [beginning[-1], *ahead]
        blocked = question.blocked + array("i", (*beginning, *ahead))

        @cache
        def options(leg: int, banned: frozenset[int]) -> list[Path]:
            return self._legs(stops[leg], stops[leg + 1], blocked + array("i", banned), max_moves)

        @cache
        def relaxed(bans: Bans) -> Rank | None:
            """The best row of legs under these bans. They may share words."""
            self._spend(SEARCH_OVERHEAD)
            by_length = {len(beginning): self._rank(beginning)}
            for leg, banned in enumerate(bans):
                joined = (a + b[1:] for *_, a in by_length.values() for b in options(leg, banned))
                allowed = (
                    path for path in joined if max_moves is None or len(path) <= max_moves + 1
                )
                by_length = {len(r[2]): r for r in sorted(map(self._rank, allowed), reverse=True)}
            return min(by_length.values(), default=None)

        def branches(bans: Bans, word: int, legs: Sequence[int]) -> list[tuple[Rank, Bans]]:
            tighter = [(*bans[:leg], bans[leg] | {word}, *bans[leg + 1 :]) for leg in legs]
            return sorted((rank, more) for more in tighter if (rank := relaxed(more)))

        if max_moves is not None and len(beginning) > max_moves + 1:
            return None
        free: Bans = (frozenset(),) * len(ahead)
        waiting, tried = [(rank, free)] if (rank := relaxed(free)) else [], {free}
        while waiting:
            rank, bans = heapq.heappop(waiting)
            choices = [branches(bans, *clash) for clash in clashes(rank[2], ahead)]
            if not choices:
                return rank
            # Branch on the clash that costs most to resolve. One that nothing resolves ends here.
            for branch in max(choices, key=lambda found: (not found, found[:1])):
                if branch[1] not in tried:
                    tried.add(branch[1])
                    heapq.heappush(waiting, branch)
        return None

    def _rank(self, path: Path) -> Rank:
        rarities, moves = self.board.rarities, len(path) - 1
        toll = sum(rarities[word] ** 2 for word in path[1:]) if self.familiar else 0
        return (
            (moves * RARITY_SCALE**2 + toll, moves, path)
            if self.friendliest
            else (moves, toll, path)
        )

    def _legs(
        self, start: int, goal: int, blocked: "array[int]", max_moves: int | None
    ) -> list[Path]:
        """The ways to run one leg that could be part of the best chain."""
        if self.friendliest:
            return list(self._friendly_legs(start, goal, set(blocked) - {goal}, max_moves))
        board = self.board
        search = board.borrow()
        moves = search.distance(start, goal, blocked, None)
        words = search.best_chain(moves, self.familiar, board.words) if moves >= 0 else []
        self._spend(SEARCH_OVERHEAD + search.visited + len(blocked) // 32)
        board.give_back(search)
        return [tuple(map(board.numbers.__getitem__, words))] if words else []

    def _friendly_legs(
        self, start: int, goal: int, blocked: set[int], max_moves: int | None
    ) -> Iterator[Path]:
        """Dijkstra's search: the friendliest leg, then, if moves are limited, ever shorter ones.

        A word costs the same from any side, so the first path to reach it is its friendliest.
        """
        rarities, neighbours = self.board.rarities, self.board.index.neighbours
        waiting: list[Rank] = [(0, 0, (start,))]
        fewest = {start: 0}
        while waiting:
            cost, moves, path = heapq.heappop(waiting)
            if path[-1] == goal:
                yield path
                if max_moves is None:
                    return
                max_moves = moves - 1
            elif max_moves is None or moves < max_moves:
                self._spend(10 if self.question.via else 0)  # One leg alone is not exponential.
                for word in neighbours(path[-1]):
                    shorter = max_moves is not None and moves + 1 < fewest.get(word, 0)
                    if word not in blocked and (word not in fewest or shorter):
                        fewest[word] = moves + 1
                        entered = cost + RARITY_SCALE**2 + rarities[word] ** 2
                        heapq.heappush(waiting, (entered, moves + 1, (*path, word)))

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > WORK_BUDGET + 10 * self.board.index.nodes:
            raise LimitExceeded(
                "The search used up its work budget, so whether such a chain exists is unknown. "
                "Fewer via words, fewer extra moves or a limit on moves would make it smaller."
            )


def clashes(path: Path, stops: Sequence[int]) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each word that two legs share, with those legs."""
    legs_of: dict[int, list[int]] = {}
    leg = 0
    for word in path:
        legs_of.setdefault(word, []).append(leg)
        leg += word in stops
    return ((word, pair) for word, legs in legs_of.items() for pair in combinations(legs, 2))
