"""WordGraph: the public face of the search. It checks each question and picks who answers it."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from wordchains.errors import BadOption, listing, require_at_least, require_choice
from wordchains.search import failure, textbook
from wordchains.search.atlas import Atlas, Question
from wordchains.search.chain import Chain
from wordchains.search.rules import Rules
from wordchains.words.lexicon import Progress, Words, stock_of
from wordchains.words.stock import Merged

if TYPE_CHECKING:  # Whatever a plain `solve` does not need is imported on first use.
    from wordchains.search.analysis import Stats
    from wordchains.search.routes import Router

TIES = ("familiar", "alphabetical")
METHODS = ("bidirectional", "bfs", "deepening")


class WordGraph:
    """The words of a lexicon, joined by moves. Threads can share one, and it can be pickled.

    Answers use the words of `words`. A typed word need only be in `accept`, which by default is
    `full` for a built-in list, and otherwise the list itself.

    >>> graph = WordGraph(["cat", "cot", "cog", "dot", "dog"])
    >>> graph.solve("cat", "dog"), graph.distance("cat", "dog"), graph.count("cat", "dog")
    (Chain(['cat', 'cot', 'cog', 'dog']), 3, 2)
    """

    def __init__(
        self,
        words: Words,
        *,
        accept: Words | None = None,
        add_drop: bool = False,
        anagram: bool = False,
    ) -> None:
        shown = stock_of(words)
        if accept is None:
            accepted = shown.accepted()
        else:
            accepted = Merged([stock_of(accept, shown.spelling), shown])
        self._atlas = Atlas(shown, accepted, Rules(bool(add_drop), bool(anagram)))

    def __repr__(self) -> str:
        return f"<WordGraph: {self._atlas.shown.name}>"

    def solve(
        self,
        start: str,
        goal: str,
        *,
        ties: str | None = None,
        friendliest: bool = False,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        max_moves: int | None = None,
        any_ends: bool = False,
        method: str = "bidirectional",
        trace: textbook.Trace | None = None,
    ) -> Chain:
        """The best chain: fewest moves, then most familiar words, then first in the alphabet.

        Raises UnknownWord, LengthMismatch or NoChain, and LimitExceeded if `via` is too much work.
        """
        plain = not (ties or friendliest or via or avoid or trace) and method == "bidirectional"
        if plain and max_moves is None and (board := self._atlas.boards.get(len(start))):
            # Two shown words, already well spelled: posing the question would take longer than it.
            here, there = board.numbers.get(start), board.numbers.get(goal)
            if here is not None and there is not None and (chain := board.best(here, there)):
                return chain

        require_at_least("max_moves", max_moves, 0)
        require_choice("method", method, METHODS)
        familiar = is_familiar(ties)
        question = self._atlas.pose(start, goal, via, avoid, any_ends)
        if method != "bidirectional":
            rules = self._atlas.rules
            others = {"ties familiar": ties == "familiar", "friendliest": friendliest, "via": via}
            refuse(f"method {method}", others | {"avoid": avoid} | rules._asdict())
            chain = by_the_book(question, method, max_moves, trace)
        elif question.via or friendliest:
            refuse("friendliest", {"ties alphabetical": friendliest and not familiar})
            refuse("trace", {"via": trace and question.via, "friendliest": trace and friendliest})
            # Without rarities, the friendliest chain is just the shortest.
            friendliest = friendliest and self._atlas.shown.rated
            chain = router(question, familiar, friendliest).best(max_moves)
        else:
            chain = from_both_ends(question, familiar, trace)
        if chain and (max_moves is None or chain.moves <= max_moves):
            return chain
        raise failure.explain(question, self._atlas.shown.name, max_moves)

    def distance(
        self,
        start: str,
        goal: str,
        *,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        max_moves: int | None = None,
        any_ends: bool = False,
    ) -> int | None:
        """The fewest moves, or None if there is no chain."""
        if (
            not (via or avoid)
            and max_moves is None
            and (board := self._atlas.boards.get(len(start)))
        ):
            here, there = board.numbers.get(start), board.numbers.get(goal)  # As in `solve`.
            if here is not None and there is not None:
                return board.distance(here, there)

        require_at_least("max_moves", max_moves, 0)
        question = self._atlas.pose(start, goal, via, avoid, any_ends)
        if question.via:
            chain = router(question, False).best(max_moves)
            return chain.moves if chain else None
        moves = question.board.distance(question.start, question.goal, question.blocked)
        return moves if max_moves is None or (moves or 0) <= max_moves else None

    def distances(
        self, pairs: Iterable[Sequence[str]], *, progress: Progress | None = None
    ) -> list[int | None]:
        """`distance` for each (start, goal), in order, and much faster when there are many."""
        from wordchains.search import many

        return many.distances(self._atlas, list(pairs), self.distance, progress)

    def count(
        self,
        start: str,
        goal: str,
        *,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        max_moves: int | None = None,
        any_ends: bool = False,
    ) -> int:
        """The exact number of shortest chains, however large. 0 if there is none."""
        require_at_least("max_moves", max_moves, 0)
        return router(self._atlas.pose(start, goal, via, avoid, any_ends), False).count(max_moves)

    def chains(
        self,
        start: str,
        goal: str,
        *,
        ties: str | None = None,
        extra: int = 0,
        limit: int | None = None,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        max_moves: int | None = None,
        any_ends: bool = False,
    ) -> Iterator[Chain]:
        """The shortest chains, lazily and best first; then those up to `extra` moves longer.

        No chain repeats a word. There are none if the words are not joined.
        """
        for option, value in ("extra", extra), ("limit", limit), ("max_moves", max_moves):
            require_at_least(option, value, 0)
        question = self._atlas.pose(start, goal, via, avoid, any_ends)
        chains = router(question, is_familiar(ties)).chains(extra, max_moves)
        return islice(chains, min(limit, sys.maxsize) if limit else None)

    def edges(self, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Each pair of neighbours once, in order, among the words of one length or of all."""
        boards = map(self._atlas.board, self._atlas.keys(length))
        return (
            (word, board.words[other])
            for board in boards
            for number, word in enumerate(board.words)
            for other in sorted(board.index.neighbours(number))
            if other > number
        )

    def diameter(self, length: int | None = None) -> int:
        """The most moves that any two joined words need, among one length or all."""
        from wordchains.search.analysis import diameter

        return max(map(diameter, map(self._atlas.board, self._atlas.keys(length))), default=0)

    def eccentricities(
        self, length: int | None = None, *, progress: Progress | None = None
    ) -> dict[str, int]:
        """For each word, the moves to the farthest word of its island."""
        from wordchains.search.analysis import eccentricities

        return {
            word: moves
            for board in map(self._atlas.board, self._atlas.keys(length))
            for word, moves in zip(board.words, eccentricities(board, progress), strict=True)
        }

    def stats(self, length: int | None = None, *, progress: Progress | None = None) -> "Stats":
        """The shape of the graph of one length, or of each."""
        from wordchains.search.analysis import stats

        return stats(self._atlas, length, progress)


def atlas_of(graph: WordGraph) -> Atlas:
    """The inside of a graph, for the layers above."""
    return graph._atlas


def is_familiar(ties: str | None) -> bool:
    require_choice("ties", "familiar" if ties is None else ties, TIES)
    return ties != "alphabetical"


def refuse(option: str, others: Mapping[str, object]) -> None:
    if given := [name for name, value in others.items() if value]:
        raise BadOption(f"{option} cannot be combined with {listing(given, 'or')}.")


def router(question: Question, familiar: bool, friendliest: bool = False) -> "Router":
    from wordchains.search.routes import Router

    return Router(question, familiar, friendliest)


def from_both_ends(
    question: Question, familiar: bool, trace: textbook.Trace | None
) -> Chain | None:
    board, stride = question.board, question.board.index.stride

    def on_layer(from_start: bool, steps: int, nodes: Sequence[int]) -> None:
        if trace and steps % stride == 0:  # The other layers are of groups.
            name = f"{'start' if from_start else 'goal'} + {steps // stride}"
            trace(name, sorted(board.words[word] for word in nodes))

    hook = on_layer if trace else None
    chain = board.best(question.start, question.goal, question.blocked, familiar, hook)
    if trace and chain:
        trace("the two sides meet", list(chain))
    return chain


def by_the_book(
    question: Question, method: str, max_moves: int | None, trace: textbook.Trace | None
) -> Chain | None:
    board = question.board
    start, goal = board.words[question.start], board.words[question.goal]
    search = textbook.breadth_first if method == "bfs" else textbook.deepening
    blocked = {board.words[word] for word in question.hidden} - {start, goal}
    limit = sys.maxsize - 1 if max_moves is None else max_moves
    words = search(start, goal, board.patterns, blocked, limit, trace or (lambda *_: None))
    return Chain(words) if words else None
