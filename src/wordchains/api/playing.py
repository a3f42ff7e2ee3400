"""The requests of a player: `check` and `hint`."""

from collections.abc import Iterable

from wordchains.api import function_for
from wordchains.options import WordList, argument, option
from wordchains.puzzles import hints, review
from wordchains.search.lists import ListOptions


class ChainSoFar(ListOptions):
    chain: Iterable[str] = argument(
        WordList, "Your words, in order.", kw_only=False, metavar="WORD...", remote=(1, 300)
    )


class Check(ChainSoFar):
    """Judge an attempt. Give `start` to hold it to that word, and `goal` if it may be unfinished.

    >>> review = check(["fire", "fare", "fake", "bake"])
    >>> review.valid, review.moves, review.par
    (True, 3, 3)
    """

    goal: str | None = option(str, "The goal, if the chain is unfinished.", "WORD")
    start: str | None = option(
        str, "The start. A chain that begins elsewhere is not valid.", "WORD"
    )

    def run(self) -> review.Review:
        return review.check(self.graph, self.chain, self.goal, self.start)


class AskHint(ChainSoFar):
    """The next move after a chain so far: its position (level 1), letter (2) and word (3)."""

    goal: str = argument(str, "Where you are going.", metavar="WORD")
    level: int = option(
        int, "1 tells the position, 2 the letter, 3 the word.", default=1, least=1, most=3
    )
    avoid: Iterable[str] = option(WordList, "Never use it. Repeatable.", "WORD", remote=(0, 100))

    def run(self) -> hints.Hint:
        return hints.hint(self.graph, self.chain, self.goal, self.level, self.avoid)


check = function_for(Check, "check")
hint = function_for(AskHint, "hint")
