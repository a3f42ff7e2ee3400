"""`check` and `hint`."""

from wordchains.app.lists import ListOptions, Lists
from wordchains.app.options import Number, Text, WordList
from wordchains.app.solving import Avoiding
from wordchains.common import Progress
from wordchains.puzzles import hints, review


class Attempt(ListOptions):
    chain = WordList("Your words, in order.", most=300, metavar="WORD...").needed().as_argument()


class Check(Attempt):
    goal = Text(None, "The goal, if the chain is unfinished.", "WORD")


class AskHint(Avoiding, Attempt):
    goal = Text("", "Where you are going.", "WORD").needed()
    level = Number(
        1, "1 tells the position (default), 2 the letter, 3 the word.", 1, max(hints.HINT_LEVELS)
    )


def check(asked: Check, lists: Lists, progress: Progress | None = None) -> review.Review:
    return review.check(lists.graph(asked), asked.chain, asked.goal)


def hint(asked: AskHint, lists: Lists, progress: Progress | None = None) -> hints.Hint:
    return hints.hint(lists.graph(asked), asked.chain, asked.goal, asked.level, asked.avoid)
