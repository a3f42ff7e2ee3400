"""A Survey finds all the goals that would make a fair puzzle with a given start.

A word is *open* if it is shown and the puzzle maker has not closed it. A goal is fair if open words
reach it in as few moves as any accepted words do.
"""

from collections.abc import Iterator, Set
from functools import cache
from typing import NamedTuple

from wordchains.search.graph import WordGraph
from wordchains.search.index import Index
from wordchains.search.indexes import longest_on_the_way
from wordchains.search.kernel.groups import put, zeros
from wordchains.search.kernel.sweep import Sweep
from wordchains.search.query import Query
from wordchains.words.lexicon import Lexicon
from wordchains.work import spend

CLOSED = -1  # In place of a rarity.
GOAL_WORK = 30  # Judging a goal costs about as much as visiting this many words.
SEARCH_WORK = 10_000  # About what one search between two words costs.
FEW_GOALS = 8  # To search for more, one by one, takes longer than to survey the shown words.

# A word, its par, its number of shortest chains, and the cost of the best open one: the sum of the
# squared rarities of its inner words.
Goal = tuple[str, int, int, int]


class Span(NamedTuple):
    """The least moves that are wanted, and the most."""

    least: int
    most: int


class Sweeper:
    """Scratch space for surveying one index, by a breadth-first search from each start."""

    def __init__(self, index: Index, shown: Lexicon, closed: frozenset[str]) -> None:
        self.index, self.sweep = index, Sweep(index.links)
        self._rarities = index.values(shown.rarities, CLOSED)
        put(CLOSED, index.numbers_of(closed), self._rarities)
        self._ways, self._costs = (zeros(index.links.nodes, "q") for _ in range(2))

    def survey(self, start: str, moves: Span, counting: bool) -> list[int]:
        """The numbers of the goals that are fair in this index. See `Sweep.survey`."""
        sweep, links, words = self.sweep, self.index.links, len(self.index.words)
        sweep.flood(self.index.numbers[start], min(moves.most, words))
        spend(sweep.size + sweep.size * len(links.links) // links.nodes)
        least = min(moves.least, words)
        return sweep.survey(least, self._rarities, self._ways, self._costs, counting)

    def measured(self, goals: list[int]) -> Iterator[Goal]:
        """These words of the last survey, each with its par, count and cost."""
        words, steps, stride = self.index.words, self.sweep.steps, self.index.links.stride
        return ((words[n], steps[n] // stride, self._ways[n], self._costs[n]) for n in goals)


class Survey:
    """Surveys one graph, for one thread at a time."""

    def __init__(self, graph: WordGraph, closed: frozenset[str]) -> None:
        self._graph, self._closed, self._add_drop = graph, closed, graph.rules.add_drop
        self._length = cache(graph.rules.spelling.length)
        self._sweeper = cache(lambda index: Sweeper(index, graph.shown, closed))
        self._ways_if_fair = cache(self._count_if_fair)
        self.goals_among = cache(self._goals_among)

    def goals(self, start: str, moves: Span, counting: bool) -> Iterator[Goal]:
        """The fair goals. Without `counting` this is faster, and the counts of chains are wrong."""
        sweeper = self._sweeper(self._accepted_index(start, moves))
        goals = sweeper.survey(start, moves, counting)
        spend(GOAL_WORK * len(goals))
        return sweeper.measured(goals)

    def _goals_among(self, start: str, words: frozenset[str], moves: Span) -> list[Goal]:
        """As `goals`, when only a few words will do: one accepted word, or several shown ones.

        The accepted words, which are many, are then searched only for the pairs that may be fair.
        """
        fair = []
        for word, par, _, cost in self._open_chains(start, words, moves):
            if ways := self._ways_if_fair(min(start, word), max(start, word), par):
                fair.append((word, par, ways, cost))
        return fair

    def _open_chains(self, start: str, words: Set[str], moves: Span) -> Iterator[Goal]:
        """Those of the words that open chains reach, with the par and the cost of each."""
        shown, length = self._graph.shown, self._length
        words = {word for word in words if self._add_drop or length(word) == length(start)}
        if len(words) > FEW_GOALS and shown.has(start):
            sweeper = self._shown_sweeper(start, moves)
            wanted = set(map(sweeper.index.numbers.get, words))
            yield from sweeper.measured(
                [n for n in sweeper.survey(start, moves, False) if n in wanted]
            )
            return
        for word in words:
            spend(SEARCH_WORK)
            chain = self._graph.in_shown.best(Query(start, word, (), self._closed, moves.most))
            if chain.moves >= moves.least:
                yield word, chain.moves, 0, shown.cost_of(chain[1:-1])

    def _count_if_fair(self, start: str, goal: str, par: int) -> int:
        """The number of accepted chains of `par` moves, or 0 if there is a shorter one."""
        spend(SEARCH_WORK)
        index = self._graph.in_accepted.index_for(Query(start, goal), par)
        here, there = index.numbers_of([start, goal])
        return index.count(here, there, None, range(par, par + 1))

    def _shown_sweeper(self, start: str, moves: Span) -> Sweeper:
        longest = self._length(start) + self._add_drop * moves.most
        return self._sweeper(self._graph.in_shown.of_length(longest))

    def _accepted_index(self, start: str, moves: Span) -> Index:
        """An index of the accepted words that can be on a shortest chain to a fair goal.

        A fair goal is reached by shown words, which are fewer and seldom climb as high as they
        might. So a survey of them can save indexing several lengths of accepted words.
        """
        accepted, length = self._graph.in_accepted, self._length(start)
        longest = length + self._add_drop * moves.most
        if longest > length and not accepted.ready(longest) and self._graph.shown.has(start):
            sweeper = self._shown_sweeper(start, moves)
            sweeper.survey(start, moves, False)
            # A word has no more letters than characters, so `len` errs on the safe side.
            ends = {(len(word), par) for word, par, *_ in sweeper.measured(sweeper.sweep.reached())}
            longest = max(longest_on_the_way(length, letters, par) for letters, par in ends)
        return accepted.of_length(longest)
