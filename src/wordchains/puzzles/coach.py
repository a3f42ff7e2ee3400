"""The Coach knows the best way on from each word of a legal chain. Hints and reviews both ask it,
so a review never faults what a hint advised.

A way repeats no earlier word. It keeps to the shown list, and is *widened* to the accepted list
only when the shown one has none. Once it has promised so many moves, a move that keeps to them is
never told more, even if the shown list is back in reach.
"""

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordchains.errors import BadOption
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph


class Way(NamedTuple):
    chain: Chain  # Empty at a dead end.
    widened: bool


class Coach:
    """`at` is a place in the chain: the number of moves played. No search is run twice."""

    def __init__(
        self,
        graph: WordGraph,
        played: Sequence[str],
        goal: str,
        avoid: Sequence[str] = (),
        guests: Sequence[str] = (),
    ) -> None:
        """`guests` count as shown."""
        self.graph, self.played, self.goal = graph, played, goal
        self.avoid, self.guests = avoid, guests
        self._found: dict[tuple[int, bool], Chain] = {}

    def way(self, at: int) -> Way:
        shown, shortest = self._search(at, widened=False), self.shortest(at)
        if shown and not (shortest.moves < shown.moves and self._was_promised(at)):
            return Way(shown, False)
        return Way(shortest, bool(shortest))

    def shortest(self, at: int) -> Chain:
        """In the accepted list."""
        return self._search(at, widened=self.graph.accepted is not self.graph.shown)

    def _was_promised(self, at: int) -> bool:
        """Has each move been a shortest one since a word from which the shown list had no way?"""
        for earlier in range(at - 1, -1, -1):
            moves = self.shortest(earlier).moves
            if moves != self.shortest(earlier + 1).moves + 1:
                return False
            shown = self._search(earlier, widened=False)
            if not shown or shown.moves == moves:
                return not shown
        return False

    def _search(self, at: int, widened: bool) -> Chain:
        earlier = self.played[:at]
        if self.goal in earlier:
            return Chain()
        if (at, widened) not in self._found:
            self._found[at, widened] = self.graph.way(
                self.played[at],
                self.goal,
                avoid=[*earlier, *self.avoid],
                guests=self.guests,
                widened=widened,
            )
        return self._found[at, widened]


def opening(graph: WordGraph, chain: Iterable[str], goal: str | None) -> tuple[list[str], str]:
    """The words and any goal, spelled, once the ends are known to be sound."""
    words, ends = map(graph.rules.spelling.normal_all, (chain, [] if goal is None else [goal]))
    if not words:
        raise BadOption("A chain needs at least one word.")
    graph.referee.require_ends(words[0], words[0] if goal is None else ends[0])
    return words, "".join(ends)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A pickle from release 1.0 looks for these classes here."""
        if name not in ("Hint", "Problem", "Review"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(sys.modules["wordchains"], name)
