"""The chains worth showing beside an answer: a shorter one, and one in plainer words.

A front end gives the answer first, and only then asks for these. None has a flagged word.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wordchains.api import Search
from wordchains.errors import LimitExceeded
from wordchains.remedies.changes import larger_lists
from wordchains.search.chain import Chain
from wordchains.words.builtin import PUZZLE_LIST

MOST_EXTRA_MOVES = 2  # For a chain in everyday words.


class Other(NamedTuple):
    names: list[str]  # What to ask for as `words`.
    chain: Chain
    rare: list[str]  # Its words that the list of the answer lacks.


def other_chains(asked: Search, answer: Chain) -> Iterator[Other]:
    """The `answer` is empty if there was no chain."""
    with suppress(LimitExceeded):
        yield from shorter(asked, answer)
        yield from plainer(asked, answer)


def shorter(asked: Search, answer: Chain) -> Iterator[Other]:
    """A shorter chain, or the only one, from the smallest list that has one."""
    graph = asked.graph
    best = graph.in_shown.chains(asked.query()).best() if asked.friendliest else answer
    if graph.accepted is graph.shown or len(best) in (1, 2):
        return
    most = best.moves - 1 if best else None
    if (widest := best_in(asked.lists.widest(asked), most, asked)).chain:
        size = graph.accepted.builtin_name and graph.shown.builtin_name
        between = larger_lists(size, graph)[:-1] if size else ()
        found = (best_in([name], most, asked) for name in between)
        yield next((other for other in found if other.chain), widest)


def plainer(asked: Search, answer: Chain) -> Iterator[Other]:
    """A chain in everyday words, if the answer is not, and if it is nearly as short."""
    if asked.graph.shown.builtin_name in larger_lists(PUZZLE_LIST, asked.graph):
        everyday = asked.changed({"words": [PUZZLE_LIST]}).graph.shown
        if not all(map(everyday.has, set(answer[1:-1]).difference(asked.query().via))):
            other = best_in([PUZZLE_LIST], answer.moves + MOST_EXTRA_MOVES, asked)
            yield from [other] if other.chain else ()


def best_in(names: list[str], most_moves: int | None, asked: Search) -> Other:
    query = asked.query()
    typed = {query.start, query.goal, *query.via}
    limits = [moves for moves in (most_moves, query.max_moves) if moves is not None]
    avoid = asked.graph.held_back.union(query.avoid) - typed
    indexes = asked.changed({"words": names, "top": None}).graph.in_shown
    chain = indexes.chains(query._replace(avoid=avoid, max_moves=min(limits, default=None))).best()
    rare = [word for word in chain if word not in typed and not asked.graph.shown.has(word)]
    return Other(names, chain, rare)
