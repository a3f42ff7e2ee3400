"""Fair pairs: those joined by a chain of safe, shown words that the accepted list cannot beat."""

from typing import NamedTuple

from wordchains.puzzles.difficulty import grade
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.words.builtin import flagged_words


class Wanted(NamedTuple):
    min_moves: int
    max_moves: int
    difficulty: str | None
    unique: bool


class FairPairs:
    """The fair pairs that start from the words of one length."""

    def __init__(self, graph: WordGraph, length: int, wanted: Wanted) -> None:
        self.survey, self.wanted = graph.survey(length, flagged_words()), wanted
        self.letters = graph.rules.spelling.letters

    def goals(self, start: str) -> list[str]:
        """The goals that make a wanted puzzle with this start."""
        min_moves, max_moves, difficulty, unique = self.wanted
        row = self.letters(start)

        def is_wanted(goal: str, par: int, count: int, toll: int) -> bool:
            if unique and count > 1:
                return False
            return not difficulty or difficulty == grade(row, self.letters(goal), par, count, toll)

        judge = is_wanted if difficulty or unique else None
        return self.survey.goals(start, min_moves, max_moves, judge)

    def certify(self, start: str, goal: str) -> tuple[Chain, int, str]:
        """A fair pair's best safe chain, its number of shortest chains, and its difficulty."""
        chain, count, toll = self.survey.solution(start, goal)
        return (
            chain,
            count,
            grade(self.letters(start), self.letters(goal), chain.moves, count, toll),
        )
