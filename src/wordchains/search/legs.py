"""Finds the best chain that has a given beginning, visits given words in order, and repeats none.

The words to visit are *stops*, and the part of a chain from one stop to the next is a *leg*. Each
leg is first solved alone. If two legs then share a word, at most one of them may keep it. So the
word is banned from each in turn, and the better outcome is explored first. This is exact, but can
take exponential time, so it runs on a budget.
"""

import heapq
from array import array
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from wordchains.search.index import MOVE_COST, Index
from wordchains.search.query import Query
from wordchains.words.rarity import cost_of_word
from wordchains.work import Work

WORK_BUDGET = 6_000_000
SEARCH_OVERHEAD = 100  # What it costs just to begin a search.
TOO_HARD = (
    "The search used up its work budget, so whether such a chain exists is unknown. "
    "Fewer via words, fewer extra moves or a limit on moves would make it smaller."
)

Path = tuple[int, ...]  # A chain, or part of one, as the numbers that its words have in an index.
Rank = tuple[int, int, Path]  # Two scores, lower being better, and then the path to settle ties.
Bans = tuple[frozenset[int], ...]  # For each leg, the words that it may not use.
Candidate = tuple[Rank, Bans]  # The best way to join the legs so. Two of them may share a word.


class LegSearch:
    """Searches for one leg, and ranks chains. `work` ends a search that is too hard."""

    def __init__(self, index: Index, query: Query) -> None:
        self.index, self.has_stops = index, bool(query.via)
        self.familiar, self.friendliest = query.familiar, query.friendliest
        self.renew_budget()

    def renew_budget(self) -> None:
        self.work = Work(WORK_BUDGET + 10 * self.index.links.nodes, message=TOO_HARD)

    def rank(self, path: Path) -> Rank:
        """A key that sorts paths best first: by moves and then rarity, or by friendliness."""
        rarities, moves = self.index.rarities, len(path) - 1
        cost = sum(cost_of_word(rarities[word], self.familiar) for word in path[1:])
        if self.friendliest:
            return moves * MOVE_COST + cost, moves, path
        return moves, cost, path

    def paths(
        self, start: int, goal: int, blocked: "array[int]", max_moves: int | None
    ) -> list[Path]:
        """The paths for one leg that could be part of the best chain.

        That is just the best path, unless the chain is to be the friendliest within `max_moves`.
        Then a shorter and less friendly path may be needed, to leave moves for the other legs.
        """
        index = self.index
        if self.friendliest and max_moves is not None:
            return list(self._friendly_paths(start, goal, set(blocked) - {goal}, max_moves))
        if self.friendliest:
            path, visited = index.friendliest(start, goal, blocked)
            self.work.spend(SEARCH_OVERHEAD + visited if self.has_stops else 0)
            return [tuple(path)] if path else []
        search = index.borrow()
        moves = search.distance(start, goal, blocked, None)
        words = search.best_chain(moves, self.familiar, index.words) if moves >= 0 else []
        self.work.spend(SEARCH_OVERHEAD + search.visited + len(blocked) // 32)
        index.give_back(search)
        return [tuple(index.numbers_of(words))] if words else []

    def _friendly_paths(
        self, start: int, goal: int, blocked: set[int], max_moves: int
    ) -> Iterator[Path]:
        """The friendliest path within the limit, and then ever shorter ones.

        This is Dijkstra's search. A word costs the same from any side, so the first path to reach
        it is its friendliest.
        """
        rarities, neighbours = self.index.rarities, self.index.links.neighbours
        waiting: list[Rank] = [(0, 0, (start,))]
        fewest = {start: 0}
        while waiting:
            cost, moves, path = heapq.heappop(waiting)
            if path[-1] == goal:
                yield path
                max_moves = moves - 1
            elif moves < max_moves:
                self.work.spend(10 if self.has_stops else 0)  # One leg alone is not exponential.
                for word in neighbours(path[-1]):
                    if word not in blocked and moves + 1 < fewest.get(word, max_moves + 1):
                        fewest[word] = moves + 1
                        entered = cost + MOVE_COST + rarities[word] ** 2
                        heapq.heappush(waiting, (entered, moves + 1, (*path, word)))


class Completion:
    """The search for the best chain that starts with the words of `beginning`."""

    def __init__(
        self,
        search: LegSearch,
        beginning: Path,
        stops: Path,
        blocked: "array[int]",
        max_moves: int | None,
    ) -> None:
        self.search, self.beginning, self.max_moves = search, beginning, max_moves
        self.ahead = [stop for stop in stops if stop not in beginning]
        self.stops = [beginning[-1], *self.ahead]
        self.blocked = blocked + array("i", (*beginning, *self.ahead))
        self._leg_paths, self._rank = cache(self._search_leg), cache(self._join_legs)

    def best(self) -> Rank | None:
        """The rank of the best chain, which ends with its path. None if there is no chain."""
        if not self._fits(self.beginning):
            return None
        no_bans: Bans = (frozenset(),) * len(self.ahead)
        waiting, tried = self._candidates([no_bans]), {no_bans}
        while waiting:
            rank, bans = heapq.heappop(waiting)
            clashes = self._clashes(rank[2])
            resolutions = [self._resolutions(bans, word, legs) for word, legs in clashes]
            if not resolutions:
                return rank
            # Branch on the clash that costs most to resolve. If some clash cannot be resolved at
            # all, it is the one chosen, and so this candidate is dropped.
            for rank, bans in max(resolutions, key=lambda found: (not found, found[:1])):
                if bans not in tried:
                    tried.add(bans)
                    heapq.heappush(waiting, (rank, bans))
        return None

    def _clashes(self, path: Path) -> Iterator[tuple[int, tuple[int, int]]]:
        """Each word that two legs share, with the numbers of those legs."""
        legs_of: dict[int, list[int]] = {}
        leg = 0
        for word in path:
            legs_of.setdefault(word, []).append(leg)
            if word in self.ahead:
                leg += 1
        for word, legs in legs_of.items():
            for pair in combinations(legs, 2):
                yield word, pair

    def _resolutions(self, bans: Bans, word: int, legs: tuple[int, int]) -> list[Candidate]:
        """The candidates that come of banning a shared word from one leg, or from the other."""
        choices = [(*bans[:leg], bans[leg] | {word}, *bans[leg + 1 :]) for leg in legs]
        return self._candidates(choices)

    def _candidates(self, choices: list[Bans]) -> list[Candidate]:
        """The candidate for each choice of bans that has one, best first."""
        return sorted((rank, bans) for bans in choices if (rank := self._rank(bans)))

    def _join_legs(self, bans: Bans) -> Rank | None:
        """The best path through all the stops under these bans, built up a leg at a time.

        When moves are limited, a path that is worse but shorter may be the only one that leaves
        room for the later legs. So the best path of each length is kept.
        """
        self.search.work.spend(SEARCH_OVERHEAD)
        so_far = [self.search.rank(self.beginning)]
        for leg, banned in enumerate(bans):
            best_of_length: dict[int, Rank] = {}
            for _, _, path in so_far:
                for onward in self._leg_paths(leg, banned):
                    longer = path + onward[1:]
                    if self._fits(longer):
                        rank = self.search.rank(longer)
                        rival = best_of_length.get(len(longer), rank)
                        best_of_length[len(longer)] = min(rank, rival)
            so_far = list(best_of_length.values())
        return min(so_far, default=None)

    def _search_leg(self, leg: int, banned: frozenset[int]) -> list[Path]:
        start, goal = self.stops[leg : leg + 2]
        return self.search.paths(start, goal, self.blocked + array("i", banned), self.max_moves)

    def _fits(self, path: Path) -> bool:
        return self.max_moves is None or len(path) <= self.max_moves + 1
