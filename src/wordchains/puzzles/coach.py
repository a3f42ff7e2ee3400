"""The Coach finds the best way to the goal from each word that a player has played.

Hints and reviews both ask it, so a review never faults a move that a hint advised.

A way repeats no earlier word. It keeps to the shown list, and is *widened* to the accepted list
when the shown one has no way, but never to a flagged word. The coach then keeps its word. If a
widened hint said that 4 moves remain and the player follows it, the next says 3, even if that takes
a rare word and a longer way in shown words has opened up.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordchains.errors import BadOption
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.indexes import Indexes
from wordchains.search.query import Query


class Way(NamedTuple):
    """A chain from a word that was played to the goal, and whether it needed the accepted list."""

    chain: Chain  # Empty at a dead end.
    widened: bool


class Coach:
    """Advises on one legal chain, and remembers each search that it makes.

    In its methods, `at` is a place in that chain: 0 for the start, 1 after one move, and so on.
    """

    def __init__(
        self,
        graph: WordGraph,
        played: Sequence[str],
        goal: str,
        avoid: Sequence[str] = (),
        guests: Sequence[str] = (),
    ) -> None:
        """No way will use a word of `avoid`. The `guests` are treated as shown words."""
        self.graph, self.played, self.goal = graph, played, goal
        self.avoid, self._in_shown = avoid, graph.in_shown.including(guests, graph.accepted)
        self._found: dict[tuple[int, Indexes, bool], Chain] = {}

    def way(self, at: int) -> Way:
        """The way to advise from this place."""
        shown, shortest = self.in_shown(at), self.in_unflagged(at)
        if shown and not (shortest.moves < shown.moves and self._was_promised(at)):
            return Way(shown, False)
        return Way(shortest, bool(shortest))

    def in_shown(self, at: int) -> Chain:
        """The shortest way from this place in shown words. Like the next two, it may be empty."""
        return self._search(at, self._in_shown)

    def in_accepted(self, at: int) -> Chain:
        """The shortest way in accepted words. It may have a flagged one, so it is never shown."""
        is_wider = self.graph.accepted is not self.graph.shown
        return self._search(at, self.graph.in_accepted) if is_wider else self.in_shown(at)

    def in_unflagged(self, at: int) -> Chain:
        """The shortest way in accepted words that are not flagged."""
        way = self.in_accepted(at)
        if self.graph.held_back.isdisjoint(way[1:-1]):
            return way
        ways = self._search(at, self.graph.in_accepted, hold_back=True), self.in_shown(at)
        return min(filter(None, ways), key=len, default=Chain())

    def comes_nearer(self, move: int) -> bool:
        """Does this move, counted from 1, shorten the way in either list?"""
        for way in self.in_shown, self.in_accepted, self.in_unflagged:
            before, after = way(move - 1), way(move)
            if after and (not before or after.moves < before.moves):
                return True
        return False

    def advised(self, move: int) -> bool:
        """Is this move, counted from 1, the one that a hint would have given?"""
        return self.way(move - 1).chain[1:2] == (self.played[move],)

    def _was_promised(self, at: int) -> bool:
        """Is the player following a widened way that the coach advised earlier?

        That is so if the shown list had no way from some earlier word, and every move since then
        has been along a shortest way.
        """
        for earlier in range(at - 1, -1, -1):
            moves = self.in_unflagged(earlier).moves
            if moves != self.in_unflagged(earlier + 1).moves + 1:
                return False
            shown = self.in_shown(earlier)
            if not shown or shown.moves == moves:
                return not shown
        return False

    def _search(self, at: int, indexes: Indexes, hold_back: bool = False) -> Chain:
        earlier = self.played[:at]
        if self.goal in earlier:
            return Chain()
        if (key := (at, indexes, hold_back)) not in self._found:
            avoid: Collection[str] = [*earlier, *self.avoid]
            if hold_back:
                avoid = self.graph.held_back.difference(self.played, [self.goal]).union(avoid)
            self._found[key] = indexes.best(Query(self.played[at], self.goal, avoid=avoid))
        return self._found[key]


def opening(graph: WordGraph, chain: Iterable[str], goal: str | None) -> tuple[list[str], str]:
    """A player's chain and goal in their normal spelling, after checking the start and the goal.

    If no goal is given, it is returned as "".
    """
    words, ends = map(graph.rules.spelling.normal_all, (chain, [] if goal is None else [goal]))
    if not words:
        raise BadOption("A chain needs at least one word.")
    graph.referee.require_ends(words[0], words[0] if goal is None else ends[0])
    return words, "".join(ends)
