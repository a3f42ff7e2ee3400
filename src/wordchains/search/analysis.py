"""Measures the shape of a whole graph: its islands, its diameter, and how far apart words are."""

import heapq
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from wordchains.common import Result
from wordchains.search.chain import Chain
from wordchains.search.distances import clusters
from wordchains.search.graph import WordGraph
from wordchains.search.index import Index
from wordchains.search.kernel.groups import zeros
from wordchains.search.kernel.multisweep import MultiSweep
from wordchains.search.kernel.sweep import Sweep
from wordchains.search.query import Query
from wordchains.work import report

BEST_CONNECTED = 5
COLUMNS = ("length", "words", "edges", "islands", "isolated", "largest", "diameter")  # Of a table.
MAX_BARS = 20
# Finding the diameter by bounds takes a few dozen searches on a real list, but one for each word on
# a symmetric list. After this many, it is quicker to search from all the words at once.
MAX_SEARCHES = 500


class Connected(NamedTuple):
    word: str
    neighbours: int


@dataclass(frozen=True)
class WordFacts(Result):
    """One word's place in the graph."""

    word: str
    shown: bool
    rarity: float | None
    definitions: tuple[str, ...]
    neighbours: tuple[str, ...]
    island: int
    eccentricity: int
    farthest: tuple[str, ...]


@dataclass(frozen=True)
class GraphStats(Result):
    """The shape of the graph of the words of one length.

    When a move may add or drop a letter, all lengths make one graph, and `length` is None.
    """

    length: int | None
    words: int
    edges: int
    islands: int  # An isolated word is an island too.
    isolated: int
    largest: int
    diameter: int
    longest: Chain  # The shortest chain between the first two words that are that far apart.
    best_connected: tuple[Connected, ...]
    degrees: tuple[int, ...]  # `degrees[n]` words have n neighbours.
    distances: tuple[int, ...]  # `distances[n]` pairs of different words are n moves apart.


@dataclass(frozen=True)
class Stats(Result):
    """The shape of each graph that was asked about, shortest words first."""

    graphs: tuple[GraphStats, ...]

    def _repr_html_(self) -> str:
        from wordchains import notebook

        shapes = notebook.table(list(map(str.capitalize, COLUMNS)), map(row_of, self.graphs))
        bars = histogram([graph.distances for graph in self.graphs], 1)
        rows = [(moves, notebook.bar(pairs, max(bars.values()))) for moves, pairs in bars.items()]
        return shapes + notebook.table(["Moves apart", "Pairs of words"], rows) if rows else shapes


def row_of(graph: GraphStats) -> list[str]:
    """The graph's figures as a table shows them, one for each of COLUMNS."""
    values = [getattr(graph, column) for column in COLUMNS]
    return ["all" if value is None else f"{value:,}" for value in values]


def histogram(spreads: Iterable[Sequence[int]], first: int) -> dict[str, int]:
    """The spreads added together, from place `first` on, in at most MAX_BARS bars of equal width.

    >>> histogram([(0, 5, 2), (0, 1)], 1)
    {'1': 6, '2': 2}
    """
    counts = [sum(column) for column in zip_longest(*spreads, fillvalue=0)]
    step = max(1, -(-(len(counts) - first) // MAX_BARS))
    return {
        f"{at}-{at + step - 1}" if step > 1 else str(at): sum(counts[at : at + step])
        for at in range(first, len(counts), step)
    }


def word_facts(graph: WordGraph, word: str) -> WordFacts:
    """A word's meanings, neighbours and island. Raises UnknownWord."""
    word = graph.checked_word(word)
    index = graph.in_shown.index_for(Query(word, word))
    reached = index.moves_from(index.numbers[word])
    eccentricity = max(reached.values())
    home = graph.shown if graph.shown.has(word) else graph.accepted

    def words_at(moves: int) -> tuple[str, ...]:
        return tuple(sorted(index.words[other] for other, n in reached.items() if n == moves > 0))

    return WordFacts(
        word=word,
        shown=graph.shown.has(word),
        rarity=home.rarity(word) if home.rated and home.has(word) else None,
        definitions=tuple(graph.meanings(word)),
        neighbours=words_at(1),
        island=len(reached),
        eccentricity=eccentricity,
        farthest=words_at(eccentricity),
    )


def eccentricities(index: Index, spread: "array[int] | None" = None) -> "array[int]":
    """For each word's number, the moves to the farthest word of its island.

    `spread[n]` becomes the number of pairs that are n moves apart, each counted both ways round.
    """
    farthest = zeros(len(index.words))
    linked = [word for word, degree in enumerate(index.links.degrees) if degree]
    sweep, done = MultiSweep(index.links), len(index.words) - len(linked)
    for cluster in clusters(index, linked):
        report(done, len(index.words))
        sweep.eccentricities(cluster, farthest, spread)
        done += len(cluster)
    report(done, len(index.words))
    return farthest


def islands(index: Index) -> list[list[str]]:
    by_name: dict[int, list[str]] = {}
    for word, island in zip(index.words, index.islands, strict=True):
        by_name.setdefault(island, []).append(word)
    return list(by_name.values())


def diameter(index: Index) -> int:
    by_bounds = Sweep(index.links).diameter(MAX_SEARCHES)
    return by_bounds if by_bounds >= 0 else max(eccentricities(index))


def graph_stats(index: Index, length: int | None) -> GraphStats:
    spread = zeros(len(index.words), "q")
    farthest = eccentricities(index, spread)
    degrees, sizes = list(index.links.degrees), Counter(index.islands)
    widest, longest = max(farthest, default=0), Chain()
    if index.words:
        start = farthest.index(widest)
        goal = min(word for word, moves in index.moves_from(start).items() if moves == widest)
        longest = index.best(start, goal)
    best = heapq.nlargest(BEST_CONNECTED, range(len(degrees)), key=degrees.__getitem__)
    by_degree = Counter(degrees)
    return GraphStats(
        length=length,
        words=len(index.words),
        edges=index.links.edges,
        islands=len(sizes),
        isolated=by_degree[0],
        largest=max(sizes.values(), default=0),
        diameter=widest,
        longest=longest,
        best_connected=tuple(Connected(index.words[n], degrees[n]) for n in best if degrees[n]),
        degrees=tuple(by_degree[degree] for degree in range(max(degrees, default=-1) + 1)),
        distances=(0, *(both_ways // 2 for both_ways in spread[1 : widest + 1])),
    )
