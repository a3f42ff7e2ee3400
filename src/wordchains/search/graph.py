"""WordGraph: it checks each question, makes a Query of it, and picks the search that answers it."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from wordchains.common import Trace
from wordchains.options import refuse_with, require_choice, require_number
from wordchains.search.chain import Chain
from wordchains.search.indexes import Indexes
from wordchains.search.query import Query
from wordchains.search.referee import Referee
from wordchains.search.rules import Rules
from wordchains.words.builtin import flagged_words
from wordchains.words.lexicon import Lexicon, Words, as_lexicon, merged
from wordchains.work import Progress, Work

if TYPE_CHECKING:  # Whatever a plain `solve` does not need is imported on first use.
    from wordchains.search.analysis import Stats

TIES = ("familiar", "alphabetical")
METHODS = ("bidirectional", "bfs", "deepening")
# The default of `via` and `avoid`. A fast path looks for this very object, because a caller's own
# collection, such as a NumPy array, may refuse to be compared or tested for truth.
NO_WORDS = ()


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
        shown = as_lexicon(words)
        self.accept = None if accept is None else as_lexicon(accept, like=shown)  # As it was given.
        self.rules = Rules(bool(add_drop), bool(anagram), shown.spelling)
        accepted = shown.accepted() if self.accept is None else merged([self.accept, shown])
        in_shown = Indexes(shown, self.rules)
        self._use(in_shown, in_shown if accepted is shown else Indexes(accepted, self.rules, shown))

    def _use(self, in_shown: Indexes, in_accepted: Indexes) -> None:
        self.in_shown, self.in_accepted = in_shown, in_accepted
        self.shown: Lexicon = in_shown.words
        self.accepted: Lexicon = in_accepted.words
        self.referee = Referee(self.shown, self.accepted, self.rules)

    def __repr__(self) -> str:
        return f"<WordGraph: {self.shown.name}>"

    def solve(
        self,
        start: str,
        goal: str,
        *,
        ties: str | None = None,
        friendliest: bool = False,
        via: Iterable[str] = NO_WORDS,
        avoid: Iterable[str] = NO_WORDS,
        max_moves: int | None = None,
        any_ends: bool = False,
        method: str = "bidirectional",
        trace: Trace | None = None,
    ) -> Chain:
        """The best chain: fewest moves, then most familiar words, then first in the alphabet.

        Raises UnknownWord, LengthMismatch or NoChain, and LimitExceeded if `via` is too much work.
        """
        # A fast path: no options, and two shown words that are spelled as the list has
        # them. Checking such a question would take longer than answering it.
        plain = not (ties or friendliest or trace) and method == "bidirectional"
        free = via is avoid is NO_WORDS and max_moves is None
        are_text = isinstance(start, str) and isinstance(goal, str)
        if plain and free and are_text and (index := self.in_shown.whole.get(len(start))):
            here, there = index.numbers.get(start), index.numbers.get(goal)
            if here is not None and there is not None and (chain := index.best(here, there)):
                return chain

        require_choice("method", method, METHODS)
        query = self._query(start, goal, via, avoid, max_moves, any_ends, ties)
        if method != "bidirectional":  # The textbook methods solve only the classic puzzle.
            extras = {"ties familiar": ties == "familiar", "friendliest": friendliest}
            conditions = {"via": query.via, "avoid": query.avoid}
            refuse_with(f"method {method}", {**extras, **conditions, **self.rules.other_moves()})
            chain = self._textbook_search(query, method, trace or (lambda *_: None))
        elif trace:
            refuse_with("trace", {"via": query.via, "friendliest": friendliest})
            chain = self._traced(query, trace)
        elif friendliest:
            refuse_with("friendliest", {"ties alphabetical": not query.familiar})
            chain = self._friendliest(query)
        else:
            chain = self._best(query)
        if not query.allows(chain):
            raise self.in_shown.why_not(query)
        return chain

    def distance(
        self,
        start: str,
        goal: str,
        *,
        via: Iterable[str] = NO_WORDS,
        avoid: Iterable[str] = NO_WORDS,
        max_moves: int | None = None,
        any_ends: bool = False,
    ) -> int | None:
        """The fewest moves, or None if there is no chain."""
        free = via is avoid is NO_WORDS and max_moves is None
        are_text = isinstance(start, str) and isinstance(goal, str)
        if free and are_text and (index := self.in_shown.whole.get(len(start))):
            # The same fast path as in `solve`.
            here, there = index.numbers.get(start), index.numbers.get(goal)
            if here is not None and there is not None:
                return index.distance(here, there)

        chain = self._best(self._query(start, goal, via, avoid, max_moves, any_ends))
        return chain.moves if chain else None

    def distances(
        self, pairs: Iterable[Sequence[str]], *, progress: Progress | None = None
    ) -> list[int | None]:
        """The `distance` of each (start, goal), in order. For many pairs it is much faster."""
        from wordchains.search.distances import distances

        with Work(progress=progress):
            return distances(self.in_shown, list(pairs), self.distance)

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
        query = self._query(start, goal, via, avoid, max_moves, any_ends)
        return self.in_shown.chains(query).count()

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
        require_number("extra", extra, 0)
        require_number("limit", limit, 0)
        query = self._query(start, goal, via, avoid, max_moves, any_ends, ties)
        chains = self.in_shown.chains(query, extra)
        return islice(chains, min(limit, sys.maxsize) if limit else None)

    def neighbours(self, word: str) -> list[str]:
        """The shown words that are one move from it, sorted. Raises UnknownWord.

        >>> WordGraph(["cat", "cot", "cog", "dot"]).neighbours("cot")
        ['cat', 'cog', 'dot']
        """
        word = self.checked_word(word)
        if not self.shown.has(word):
            return self.in_shown.nearby.neighbours(word)
        index = self.in_shown.index_for(Query(word, word), moves=2)  # To a neighbour and back.
        return sorted(index.words_of(index.links.neighbours(index.numbers[word])))

    def meanings(self, word: str) -> list[str]:
        """The list's own definition, or else up to three English ones. Raises UnknownWord."""
        from wordchains.words.definitions import define

        word = self.checked_word(word)
        return list(map(str, define(word, self.shown if self.shown.has(word) else self.accepted)))

    def islands(self, length: int | None = None) -> list[list[str]]:
        """The sorted words of each island of one length, or of all. The largest comes first."""
        from wordchains.search.analysis import islands

        found = (island for index in self.in_shown.each(length) for island in islands(index))
        return sorted(found, key=lambda island: (-len(island), island))

    def edges(self, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Each pair of neighbours once, in order, among the words of one length or of all."""
        return (edge for index in self.in_shown.each(length) for edge in index.edges())

    def diameter(self, length: int | None = None) -> int:
        """The most moves that any two joined words need, among one length or all."""
        from wordchains.search.analysis import diameter

        return max(map(diameter, self.in_shown.each(length)), default=0)

    def eccentricities(
        self, length: int | None = None, *, progress: Progress | None = None
    ) -> dict[str, int]:
        """For each word, the moves to the farthest word of its island."""
        from wordchains.search.analysis import eccentricities

        farthest: dict[str, int] = {}
        with Work(progress=progress):
            for index in self.in_shown.each(length):
                farthest.update(zip(index.words, eccentricities(index), strict=True))
        return farthest

    def stats(self, length: int | None = None, *, progress: Progress | None = None) -> "Stats":
        """The shape of the graph of one length, or of each."""
        from wordchains.search.analysis import Stats, graph_stats

        graphs = []
        with Work(progress=progress):
            for index in self.in_shown.each(length):
                own_length = None if self.rules.add_drop else length or min(index.rows)
                graphs.append(graph_stats(index, own_length))
        return Stats(tuple(graphs))

    # The methods below are for the rest of the package.

    def _query(
        self,
        start: str,
        goal: str,
        via: Iterable[str],
        avoid: Iterable[str],
        max_moves: int | None,
        any_ends: bool,
        ties: str | None = None,
    ) -> Query:
        """The question as a Query. If anything is wrong with it, raises an error that says so."""
        require_number("max_moves", max_moves, 0)
        require_choice("ties", "familiar" if ties is None else ties, TIES)
        spelling = self.rules.spelling
        start, goal = spelling.normal(start), spelling.normal(goal)
        via, avoid = spelling.normal_all(via), spelling.normal_all(avoid)
        self.referee.require_question(start, goal, via, avoid, any_ends)
        return Query(start, goal, via, avoid, max_moves, ties != "alphabetical")

    def _best(self, query: Query) -> Chain:
        return self.in_shown.chains(query).best() if query.via else self.in_shown.best(query)

    def _friendliest(self, query: Query) -> Chain:
        if not self.shown.rated:  # Then the friendliest chain is just the shortest.
            return self._best(query)
        if query.via or query.max_moves is not None:
            return self.in_shown.chains(query._replace(friendliest=True)).best()
        index = self.in_shown.index_for(query)
        start, goal = index.numbers[query.start], index.numbers[query.goal]
        return index.words_of(index.friendliest(start, goal, index.numbers_of(query.avoid))[0])

    def _traced(self, query: Query, trace: Trace) -> Chain:
        """The usual search, which spreads from both ends, with `trace` told each layer of words."""
        index = self.in_shown.index_for(query)

        def on_layer(from_start: bool, steps: int, nodes: Sequence[int]) -> None:
            moves, is_of_groups = divmod(steps, index.links.stride)
            if not is_of_groups:
                trace(
                    f"{'start' if from_start else 'goal'} + {moves}", sorted(index.words_of(nodes))
                )

        start, goal = index.numbers_of([query.start, query.goal])
        if chain := index.best(
            start, goal, index.numbers_of(query.avoid), query.familiar, on_layer
        ):
            trace("the two sides meet", list(chain))
        return chain

    def _textbook_search(self, query: Query, method: str, trace: Trace) -> Chain:
        from wordchains.search import textbook

        search = textbook.breadth_first if method == "bfs" else textbook.deepening
        limit = sys.maxsize - 1 if query.max_moves is None else query.max_moves
        patterns = self.in_shown.index_for(query).patterns
        return Chain(search(query.start, query.goal, patterns, limit, trace) or ())

    @cached_property
    def held_back(self) -> frozenset[str]:
        """The flagged words, which we never choose when we reach beyond the shown list.

        There are none in a user's own lists, which are the truth, or with `allow_offensive`.
        """
        ours = [source.spelling for source in self.accepted.sources() if source.withheld]
        return frozenset().union(*map(flagged_words, ours))

    def checked_word(self, typed: str) -> str:
        """An accepted word in its normal spelling. Raises UnknownWord."""
        word = self.rules.spelling.normal(typed)
        self.referee.require_word(word, "word")
        self.referee.require_lengths(word)
        return word

    def lending(self, words: Iterable[str], *, shown: bool = False) -> "WordGraph":
        """A graph like this one that also accepts the words and, with `shown`, shows them too.

        A stored puzzle or a game under way may hold words that today's lists lack. This keeps it
        playable. The lists keep their names, and the graph its rules.

        >>> graph = WordGraph(["cat", "cog", "dog"])
        >>> graph.lending(["cot"], shown=True).solve("cat", "dog")
        Chain(['cat', 'cot', 'cog', 'dog'])
        """
        missing = [word for word in words if not self.shown.has(word)]
        in_shown = self.in_shown.including(missing) if shown else self.in_shown
        in_accepted = self.in_accepted.including(missing)
        if (in_shown, in_accepted) == (self.in_shown, self.in_accepted):
            return self
        lent = WordGraph.__new__(WordGraph)
        lent.accept, lent.rules = self.accept, self.rules
        lent._use(in_shown, in_accepted)
        return lent
