"""A season is a puzzle for each day, growing harder from Monday to Sunday.

Once a word has been a start or a goal, it rests for a month.
"""

import datetime
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.puzzles.fair import FairPairs
from wordchains.puzzles.order import Order, Pair
from wordchains.puzzles.pack import Puzzle

WEEK = ("easy", "easy", "easy", "medium", "medium", "medium", "hard")  # From Monday.
REST = 30  # No word is an end twice within this many days.


class Day(NamedTuple):
    """The pair for one day. To make its puzzle is wasted work if the season cannot be finished."""

    date: datetime.date
    pair: Pair
    pairs: FairPairs  # Those that it was taken from.

    def puzzle(self) -> Puzzle:
        return replace(self.pairs.puzzle(*self.pair), date=self.date)


class Season:
    """Chooses each day's puzzle.

    The starts of each difficulty take turns. An inflected word, such as `cats`, is an end only when
    no other word can be.
    """

    def __init__(self, order: Order, pairs_of: Callable[[str], FairPairs], any_level: bool) -> None:
        """`pairs_of` gives the pairs of a level, the same object each time.

        With `any_level`, the nearest level stands in on a day for which its own has run out.
        """
        self.order, self.pairs_of, self.any_level = order, pairs_of, any_level
        self.queues: dict[str, deque[str]] = {}
        self.uses: Counter[str] = Counter()
        self.ends_on: dict[int, set[str]] = {}  # By the day's ordinal.
        for start, goal, day in order.earlier:  # So that one season can follow another.
            if day:
                self._note(start, goal, day)

    def __iter__(self) -> Iterator[Day]:
        """A pair for each day from the first, until a day comes for which none is left."""
        for day in map(datetime.date.fromordinal, count(self.order.first_day.toordinal())):
            if not (chosen := self._choose(day)):
                return
            yield chosen

    def _choose(self, day: datetime.date) -> Day | None:
        near = range(day.toordinal() - REST, day.toordinal() + REST + 1)
        resting = set[str]().union(*(self.ends_on[other] for other in self.ends_on.keys() & near))
        own = DIFFICULTIES.index(self.order.difficulty or WEEK[day.weekday()])
        levels = sorted(DIFFICULTIES, key=lambda level: abs(DIFFICULTIES.index(level) - own))
        for level, plain_only in product(levels if self.any_level else levels[:1], (True, False)):
            if pair := self._pair(level, resting, plain_only):
                self._note(*pair, day)
                self.pairs_of(level).take(*pair)
                return Day(day, pair, self.pairs_of(level))
        return None

    def _pair(self, level: str, resting: set[str], plain_only: bool) -> Pair | None:
        """The next start in turn that has a goal that is not resting, with its least used goal."""
        pairs = self.pairs_of(level)
        if level not in self.queues:
            self.queues[level] = deque(pairs.starts)
        queue = self.queues[level]

        def may_end(word: str) -> bool:
            return word not in resting and not (plain_only and pairs.is_inflected(word))

        for _ in range(len(queue)):
            start = queue[0]
            queue.rotate(-1)
            if may_end(start) and (goals := list(filter(may_end, pairs.goals(start)))):
                return start, min(goals, key=self.uses.__getitem__)
        return None

    def _note(self, start: str, goal: str, day: datetime.date) -> None:
        """Record that both words were ends on this day. A goal that all share is exempt."""
        for word in {start, goal} - {self.order.last_word}:
            self.uses[word] += 1
            self.ends_on.setdefault(day.toordinal(), set()).add(word)
