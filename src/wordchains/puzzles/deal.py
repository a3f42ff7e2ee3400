"""Chooses a varied set of puzzles from the fair pairs, so that none gives another away.

Pairs are dealt in rounds. In the first round, a word may be the start or goal of only one puzzle.
That allowance doubles with each round. Inflected words, such as `cats`, wait for the later rounds.
Within a round, the puzzles that give least away come first. In the end everything is allowed, so if
a deal runs out, it has found every puzzle that exists.
"""

from collections import Counter, deque
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

from wordchains.puzzles.fair import FairPairs
from wordchains.puzzles.order import Order
from wordchains.puzzles.pack import Puzzle
from wordchains.search.chain import Chain
from wordchains.work import report

INFLECTED_FROM = 4  # The allowance at which ends such as `cats` and `baked` come in.
HANDOUT = 30  # A pack of up to this many is one handout: any two puzzles may be seen together.
PAGE = 9  # In a larger pack, only this many in a row are seen together.
# How many goals one pass may try in search of puzzles that give little away. The starts share them
# equally, but each gets at least LEAST_TRIES.
TRIES = 10_000
LEAST_TRIES = 10


class Spoiler(IntEnum):
    """What one puzzle can tell about another, from least to most."""

    NOTHING = 0
    SAME_BLANK = 1  # Solving one fills a blank of the other.
    PRINTED_BLANK = 2  # An end of one is the answer to a blank of the other.


class Deal:
    """Remembers what has been dealt. A season deals from the pairs of several levels in turn."""

    def __init__(self, order: Order) -> None:
        self.has_own_starts = order.ends is not None
        self.number = order.days or order.number or (None if self.has_own_starts else 1)
        self.uses: Counter[str] = Counter()
        self.resting: set[str] = set()  # A season keeps these from being ends for now.
        own_starts = set(order.starts or ())
        size = self.number or len(own_starts)  # With no number, there is a puzzle for each.
        self.in_sight: deque[Chain] = deque(maxlen=HANDOUT if size <= HANDOUT else PAGE - 1)
        # Each of the setter's words will be printed as a start, so none should be a blank anywhere.
        self.promised = own_starts if size <= HANDOUT else set()
        self.printed, self.blanks = self.promised, set[str]()  # The words of the puzzles in sight.

    def puzzles(self, pairs: FairPairs) -> Iterator[Puzzle]:
        """The caller takes as many as it needs."""
        starts, allowance = pairs.starts, 1
        while starts:
            dealt = self.uses.total()
            for tolerated in Spoiler:
                yield from self._pass(pairs, starts, allowance, tolerated)
            allows_all = allowance > max([INFLECTED_FROM, *self.uses.values()])
            if not self.number or (allows_all and self.uses.total() == dealt):
                return
            starts = [start for start in starts if not pairs.is_spent(start)]
            allowance *= 2

    def _pass(
        self, pairs: FairPairs, starts: list[str], allowance: int, tolerated: Spoiler
    ) -> Iterator[Puzzle]:
        """Go through the starts once, dealing puzzles that give away no more than `tolerated`."""
        plain_only = allowance < INFLECTED_FROM and not self.has_own_starts
        is_choosy = tolerated < max(Spoiler)
        tries = max(LEAST_TRIES, TRIES // len(starts)) if is_choosy else None

        def may_end(word: str) -> bool:
            is_due = self.uses[word] < allowance and word not in self.resting
            return is_due and not (plain_only and pairs.is_inflected(word))

        def may_be_goal(word: str) -> bool:
            return word not in self.resting if self.has_own_starts else may_end(word)

        for done, start in enumerate(sorted(starts, key=self.uses.__getitem__)):
            report(done, len(starts))
            if not may_end(start) or (is_choosy and start in self.blanks):
                continue
            for goal in islice(filter(may_be_goal, pairs.goals(start)), tries):
                if not is_choosy or self._spoiler(pairs.setter.chain(start, goal)) <= tolerated:
                    yield self._take(pairs, start, goal)
                    if not may_end(start):
                        break

    def _take(self, pairs: FairPairs, start: str, goal: str) -> Puzzle:
        """Make the pair a puzzle, and note the words that it prints and leaves blank."""
        pairs.take(start, goal)
        puzzle = pairs.puzzle(start, goal)
        self.in_sight.append(puzzle.chain)
        self.printed = self.promised.union(*((chain[0], chain[-1]) for chain in self.in_sight))
        self.blanks = set().union(*(chain[1:-1] for chain in self.in_sight))
        self.uses[start] += 1
        # Each of the setter's words must get its own turn, and a set goal ends every puzzle.
        if not self.has_own_starts and pairs.goal is None:
            self.uses[goal] += 1
        return puzzle

    def _spoiler(self, chain: Chain) -> Spoiler:
        """How much this chain and the puzzles in sight would give away about each other."""
        printed, blanks = self.printed, self.blanks
        if chain[0] in blanks or chain[-1] in blanks or not printed.isdisjoint(chain[1:-1]):
            return Spoiler.PRINTED_BLANK
        return Spoiler.NOTHING if blanks.isdisjoint(chain[1:-1]) else Spoiler.SAME_BLANK
