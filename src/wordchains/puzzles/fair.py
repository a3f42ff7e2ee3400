"""Fair pairs: those joined by a chain of safe, shown words that the accepted list cannot beat.

One search from a start, on the accepted words, finds all of its fair goals at once.
"""

from array import array
from typing import NamedTuple

from wordchains.puzzles.difficulty import grade
from wordchains.search.atlas import Atlas, ask
from wordchains.search.chain import Chain
from wordchains.search.corridor import Corridor
from wordchains.search.kernel.groups import zeros
from wordchains.search.kernel.sweep import Sweep
from wordchains.words.builtin import flagged_words
from wordchains.words.spelling import letters

CLOSED = -1
GOAL_WORK = 30  # Judging a goal costs about as much as visiting this many nodes.


class Wanted(NamedTuple):
    fewest: int
    most: int
    difficulty: str | None
    unique: bool


class Field:
    """The fair pairs on the board for one length. `work` adds up the nodes and links visited."""

    def __init__(self, atlas: Atlas, length: int, wanted: Wanted) -> None:
        self.board, hidden = atlas.wide(length)
        self.wanted, self.work = wanted, 0
        numbers, nodes = self.board.numbers, self.board.index.nodes
        self.closed = hidden + array(
            "i", map(numbers.__getitem__, flagged_words() & numbers.keys())
        )
        self.costs = array("q", (rarity * rarity for rarity in self.board.rarities))
        for word in self.closed:
            self.costs[word] = CLOSED
        self.sweep = Sweep(self.board.index)
        self.ways, self.tolls = zeros(nodes, "q"), zeros(nodes, "q")

    def goals(self, start: str) -> list[str]:
        """The goals that make a wanted puzzle with this start."""
        board, wanted, sweep = self.board, self.wanted, self.sweep
        sweep.flood(board.numbers[start], min(wanted.most, len(board.words)))
        fewest = min(wanted.fewest, len(board.words))
        counting = bool(wanted.unique or wanted.difficulty)
        goals = sweep.survey(fewest, self.costs, self.ways, self.tolls, counting)
        links = sweep.size * len(board.index.links) // board.index.nodes
        self.work += sweep.size + links + GOAL_WORK * len(goals)
        if wanted.unique:
            goals = [goal for goal in goals if self.ways[goal] == 1]
        if wanted.difficulty:
            row, steps, stride = letters(start), sweep.steps, board.index.stride
            goals = [
                goal
                for goal in goals
                if wanted.difficulty
                == grade(
                    row,
                    letters(board.words[goal]),
                    steps[goal] // stride,
                    self.ways[goal],
                    self.tolls[goal],
                )
            ]
        return [board.words[goal] for goal in goals]

    def certify(self, start: str, goal: str) -> tuple[Chain, int, str]:
        """A fair pair's best safe chain, its number of shortest chains, and its difficulty."""
        question = ask(self.board, array("i"), start, goal)
        chain = self.board.best(question.start, question.goal, self.closed)
        assert chain, "The pair is fair."
        count = Corridor(question).count()
        toll = sum(self.costs[self.board.numbers[word]] for word in chain[1:-1])
        return chain, count, grade(letters(start), letters(goal), chain.moves, count, toll)
