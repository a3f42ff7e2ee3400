"""A season is a puzzle for each day, growing harder from Monday to Sunday.

Its puzzles are dealt as those of any pack are. But once a word has been a start or a goal, it rests
for a month.
"""

import datetime
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from wordchains.puzzles.deal import Deal
from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.puzzles.fair import FairPairs
from wordchains.puzzles.order import Order
from wordchains.puzzles.pack import Puzzle

WEEK = ("easy", "easy", "easy", "medium", "medium", "medium", "hard")  # From Monday.
REST = 30  # No word is an end twice within this many days.


def season(
    order: Order, deal: Deal, pairs_of: Callable[[str], FairPairs], any_level: bool
) -> Iterator[Puzzle]:
    """A puzzle for each day from the first, until a day comes for which none is left.

    `pairs_of` gives the pairs of a level. With `any_level`, the nearest level stands in on a day
    for which its own has run out.
    """
    dealing: dict[str, Iterator[Puzzle | None]] = {}  # Each level goes on from where it stopped.
    ends_on: dict[int, set[str]] = {}  # By the day's ordinal.
    for start, goal, date in order.earlier:  # So that one season can follow another.
        if date:
            ends_on.setdefault(date.toordinal(), set()).update((start, goal))
    for day in count(order.first_day.toordinal()):
        date, near = datetime.date.fromordinal(day), range(day - REST, day + REST + 1)
        deal.resting = {word for other in near for word in ends_on.get(other, ())}
        deal.resting -= {order.last_word}
        own = DIFFICULTIES.index(order.difficulty or WEEK[date.weekday()])
        levels = sorted(DIFFICULTIES, key=lambda level: abs(DIFFICULTIES.index(level) - own))
        for level in levels if any_level else levels[:1]:
            if puzzle := next(dealing.setdefault(level, deal.puzzles(pairs_of(level))), None):
                break
            del dealing[level]  # It begins afresh on a later day, when other words are resting.
        else:
            return
        ends_on.setdefault(day, set()).update((puzzle.start, puzzle.goal))
        yield replace(puzzle, date=date)
