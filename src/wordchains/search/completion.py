"""The best chain that begins in a given way, visits the stops still ahead, and repeats no word.

Such a chain is a row of *legs*, from stop to stop. Solve each leg alone. If two legs share a word,
at most one of them may keep it, so try banning it from each, best first. That is exact, and can be
exponential, so it runs on a budget.
"""

import heapq
from array import array
from collections.abc import Iterator
from itertools import combinations

from wordchains.search.legs import SEARCH_OVERHEAD, LegSearch, Path, Rank
from wordchains.search.question import Question

Bans = tuple[frozenset[int], ...]  # For each leg, the words that it may not use.
Attempt = tuple[Rank, Bans]  # The best row of legs under some bans. Its legs may share words.


class Completion:
    def __init__(
        self, question: Question, search: LegSearch, beginning: Path, max_moves: int | None
    ) -> None:
        self.search, self.beginning, self.max_moves = search, beginning, max_moves
        self.ahead = [stop for stop in (*question.via, question.goal) if stop not in beginning]
        self.stops = [beginning[-1], *self.ahead]
        self.blocked = question.blocked + array("i", (*beginning, *self.ahead))
        self._legs: dict[tuple[int, frozenset[int]], list[Path]] = {}
        self._rows: dict[Bans, Rank | None] = {}

    def best(self) -> Rank | None:
        if not self._fits(self.beginning):
            return None
        no_bans: Bans = (frozenset(),) * len(self.ahead)
        waiting, tried = self._attempts([no_bans]), {no_bans}
        while waiting:
            rank, bans = heapq.heappop(waiting)
            remedies = [self._remedies(bans, word, legs) for word, legs in self._clashes(rank[2])]
            if not remedies:
                return rank
            # Branch on the clash that costs most to resolve. One that nothing resolves ends here.
            for attempt in max(remedies, key=lambda attempts: (not attempts, attempts[:1])):
                if attempt[1] not in tried:
                    tried.add(attempt[1])
                    heapq.heappush(waiting, attempt)
        return None

    def _clashes(self, path: Path) -> Iterator[tuple[int, tuple[int, int]]]:
        """Each word that two legs share, with those legs."""
        legs_of: dict[int, list[int]] = {}
        leg = 0
        for word in path:
            legs_of.setdefault(word, []).append(leg)
            leg += word in self.ahead
        return ((word, pair) for word, legs in legs_of.items() for pair in combinations(legs, 2))

    def _remedies(self, bans: Bans, word: int, legs: tuple[int, int]) -> list[Attempt]:
        """What comes of banning the word from one leg, and from the other."""
        return self._attempts([(*bans[:leg], bans[leg] | {word}, *bans[leg + 1 :]) for leg in legs])

    def _attempts(self, choices: list[Bans]) -> list[Attempt]:
        for bans in choices:
            if bans not in self._rows:
                self._rows[bans] = self._best_row(bans)
        return sorted((rank, bans) for bans in choices if (rank := self._rows[bans]))

    def _best_row(self, bans: Bans) -> Rank | None:
        """With moves limited, a worse row may leave more room, so keep the best of each length."""
        self.search.spend(SEARCH_OVERHEAD)
        rows = [self.search.rank(self.beginning)]
        for leg, banned in enumerate(bans):
            longer = (path + way[1:] for *_, path in rows for way in self._ways(leg, banned))
            worst_first = sorted(map(self.search.rank, filter(self._fits, longer)), reverse=True)
            rows = list({len(rank[2]): rank for rank in worst_first}.values())
        return min(rows, default=None)

    def _ways(self, leg: int, banned: frozenset[int]) -> list[Path]:
        if (leg, banned) not in self._legs:
            start, goal = self.stops[leg : leg + 2]
            blocked = self.blocked + array("i", banned)
            self._legs[leg, banned] = self.search.legs(start, goal, blocked, self.max_moves)
        return self._legs[leg, banned]

    def _fits(self, path: Path) -> bool:
        return self.max_moves is None or len(path) <= self.max_moves + 1
