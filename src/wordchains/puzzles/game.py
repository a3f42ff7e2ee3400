"""The rules of one game, which the terminal and the page share.

A Game never changes. Each move, hint or undo returns a new one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordchains.errors import IllegalMove
from wordchains.puzzles.coach import Coach, Way, opening
from wordchains.puzzles.hints import LAST_LEVEL, Hint, dead_end, next_move
from wordchains.puzzles.review import Review, review
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.query import Query
from wordchains.wording import counted


@dataclass(frozen=True)
class Game:
    graph: WordGraph
    chain: tuple[str, ...]
    goal: str
    best: Way  # It sets par, which is told at the start and never changes.
    fewest: int  # The fewest moves with any accepted words. It may be below par.
    hints: int = 0  # How many were taken in all.
    hint_level: int = 0  # How much has been told about the next move.
    gave_up: bool = False

    @classmethod
    def begin(cls, graph: WordGraph, start: str, goal: str) -> "Game":
        """A new game. Raises the error that says why, if it could not be won."""
        played, goal = opening(graph, [start], goal)
        coach = Coach(graph, played, goal)
        if not coach.in_unflagged(0):
            raise dead_end(coach)
        return cls(graph, tuple(played), goal, coach.way(0), coach.in_accepted(0).moves)

    @classmethod
    def of(cls, solution: Sequence[str], graph: WordGraph) -> "Game":
        """A game with a puzzle's own par. Its solution counts as shown, so hints can lead there."""
        chain = Chain(graph.rules.spelling.normal_all(solution))
        game = cls.begin(graph.lending(chain, shown=True), chain.start, chain.goal)
        return replace(game, best=Way(chain, False))

    @property
    def has_setters_par(self) -> bool:
        """Can even shown words beat par? A setter's own chain may go a long way round."""
        return 0 < self.graph.in_shown.best(Query(self.chain[0], self.goal)).moves < self.par

    @property
    def par(self) -> int:
        return self.best.chain.moves

    @property
    def beat_par(self) -> bool:
        return self.won and len(self.chain) - 1 < self.par

    @cached_property
    def _coach(self) -> Coach:
        return Coach(self.graph, self.chain, self.goal)

    @property
    def won(self) -> bool:
        return self.chain[-1] == self.goal

    @property
    def over(self) -> bool:
        return self.won or self.gave_up

    def play(self, word: str) -> "Game":
        """The game after `word`, or an error that gives the player the true reason."""
        if self.over:
            raise IllegalMove("The game is over.")
        word = self.graph.rules.spelling.normal(word)
        self.graph.referee.require_move(self.chain, word, self.goal)
        return replace(self, chain=(*self.chain, word), hint_level=0)

    def undo(self) -> "Game":
        """The game with its last move taken back. Hints already taken still count."""
        if self.over or len(self.chain) == 1:
            raise IllegalMove("There is no move to take back.")
        return replace(self, chain=self.chain[:-1], hint_level=0)

    def ask(self) -> "Game":
        """The game with one more level of hint told. Raises NoChain at a dead end."""
        if self.over or self.hint_level == LAST_LEVEL:
            return self
        told = replace(self, hints=self.hints + 1, hint_level=self.hint_level + 1)
        told.hint()  # At a dead end this raises, so the hint is not counted.
        return told

    def give_up(self) -> "Game":
        return replace(self, gave_up=not self.won)

    def hint(self) -> Hint | None:
        """What has been told about the next move."""
        level = self.hint_level
        return next_move(self._coach, level) if level else None

    def review(self) -> Review:
        return review(self._coach, self.best)

    def result(self, review: Review) -> str:
        """The score in words, such as "5 moves, par 4, 1 hint"."""
        score = f"{counted(review.moves, 'move')}, par {review.par}"
        hints = f", {counted(self.hints, 'hint')}" if self.hints else ""
        return f"gave up after {score}{hints}" if self.gave_up else score + hints

    def share(self, review: Review) -> str:
        """The result as a line to post, which gives no word away but the start and the goal.

        Each move is a square: full if it was good, and empty if it was wasted.
        """
        marks = "".join("□" if move in review.wasted else "■" for move in range(1, len(self.chain)))
        return f"wordchains {self.chain[0]} → {self.goal}: {self.result(review)} {marks}".strip()
