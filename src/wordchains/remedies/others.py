"""The chains worth showing beside an answer: a shorter one, and one in plainer words.

A front end gives the answer first, and only then asks for these. None has a flagged word.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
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
    graph, query = asked.graph, asked.query()
    typed = {query.start, query.goal, *query.via}
    query = query._replace(avoid=graph.held_back().union(query.avoid) - typed)

    def best_in(names: list[str], most: int | None) -> Other:
        limit = min((n for n in (most, query.max_moves) if n is not None), default=None)
        indexes = asked.changed({"words": names, "top": None}).graph.in_shown
        chain = indexes.chains(query._replace(max_moves=limit)).best()
        return Other(names, chain, [w for w in chain if w not in typed and not graph.shown.has(w)])

    size = graph.shown.builtin_name if graph.accepted.builtin_name else None
    with suppress(LimitExceeded):
        fewest = graph.in_shown.chains(asked.query()).best() if asked.friendliest else answer
        wider = (
            [[name] for name in larger_lists(size, graph)] if size else [asked.lists.widest(asked)]
        )
        if graph.accepted is not graph.shown and len(fewest) not in (1, 2):
            found = (best_in(names, fewest.moves - 1 if fewest else None) for names in wider)
            yield from islice((other for other in found if other.chain), 1)
        if answer and size in larger_lists(PUZZLE_LIST, graph):
            everyday = asked.changed({"words": [PUZZLE_LIST]}).graph.shown
            if not all(everyday.has(word) for word in answer if word not in typed):
                plainer = best_in([PUZZLE_LIST], answer.moves + MOST_EXTRA_MOVES)
                yield from [plainer] if plainer.chain else ()
