"""Setter: from two ends, or from a whole chain, to a puzzle with its counts, level and clues."""

from collections.abc import Sequence, Set
from functools import cache, lru_cache, partial
from itertools import pairwise

from wordchains.errors import BadOption, NoChain
from wordchains.puzzles.clues import meaning_clue, move_clue
from wordchains.puzzles.difficulty import grade
from wordchains.puzzles.pack import Puzzle
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.query import Query
from wordchains.search.survey import SEARCH_WORK, Survey
from wordchains.wording import counted, quoted
from wordchains.words.lexicon import Lexicon
from wordchains.words.recognising import flagged_in
from wordchains.work import spend


class Setter:
    """Makes puzzles in one graph. It keeps *closed* words, the flagged and avoided, out of them."""

    def __init__(
        self,
        graph: WordGraph,
        avoid: Set[str] = frozenset(),
        ends: Lexicon | None = None,
        allowed: Set[str] = frozenset(),
    ) -> None:
        """The `allowed` words are open even if they are flagged."""
        self.graph, self.avoid = graph, avoid
        self.closed = (flagged_in(graph.shown) - allowed) | avoid
        self.chain = lru_cache(1)(self._best_chain)  # A chain is looked at, and then taken.
        self.survey = Survey(graph, self.closed)  # One for all the levels, as it remembers pairs.
        self._meaning_clue = cache(partial(meaning_clue, accepted=graph.accepted, ends=ends))

    def puzzle(self, chain: Chain, theme: str | None = None, own_chain: bool = False) -> Puzzle:
        graph, query = self.graph, Query(chain[0], chain[-1])
        letters = graph.rules.spelling.letters
        fewest, ways = graph.in_accepted.best(query).moves, graph.in_accepted.chains(query).count()
        # Short cuts through words that few people know make a puzzle no easier and no harder.
        known = graph.in_shown.including(chain[1:-1], rated_by=graph.accepted)
        known_ways = ways if fewest == chain.moves else known.chains(query).count()
        cost = known.words.cost_of(chain[1:-1])
        level = grade(letters(chain.start), letters(chain.goal), chain.moves, known_ways, cost)
        clues = tuple(
            self._meaning_clue(word) or move_clue(before, word, graph.rules)
            for before, word in pairwise(chain[:-1])
        )
        return Puzzle(chain, ways, level, clues, fewest, theme, own_chain=own_chain)

    def own(self, words: Sequence[str]) -> Puzzle:
        """The puzzle of a start and a goal, or of a whole chain, whether or not it is fair."""
        if len(words) < 2:
            given = counted(len(words), "word")
            raise BadOption(f"A puzzle needs a start and a goal, or a whole chain, not {given}.")
        start, *between, goal = words
        self.graph.referee.require_question(start, goal)
        if start == goal:
            raise BadOption(f"{quoted(start)} cannot be both the start and the goal.")
        if avoided := [word for word in words if word in self.avoid]:
            raise BadOption(f"{quoted(avoided[0])} cannot be both in the chain and avoided.")
        if between:
            for move in range(1, len(words)):
                self.graph.referee.require_move(words[:move], words[move], goal)
            return self.puzzle(Chain(words), own_chain=True)
        if chain := self.chain(start, goal):
            return self.puzzle(chain)
        self.graph.solve(start, goal, avoid=sorted(self.avoid))  # This may have a plainer reason.
        ends = f"from {quoted(start)} to {quoted(goal)} in {self.graph.shown.name}"
        raise NoChain(f"Every chain {ends} has a word that is unfit for a classroom.", "blocked")

    def _best_chain(self, start: str, goal: str) -> Chain:
        """The best chain with only open, shown words between the ends. Empty if there is none."""
        spend(SEARCH_WORK)
        return self.graph.in_shown.best(Query(start, goal, avoid=self.closed))
