"""A chain as rungs of letters, with what each move changed and what matches the goal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wordchains.words.spelling import Letters, Spelling


class Rung(NamedTuple):
    word: str
    letters: Letters  # As they are written.
    capitals: list[str]
    changed: list[int]  # Positions, from 0.
    matching: list[int]

    def to_dict(self) -> dict[str, Any]:
        marks = {"changed": self.changed, "matching": self.matching}
        return {"word": self.word, "letters": self.capitals} | marks


def rungs(chain: Sequence[str], spelling: Spelling, goal: str = "") -> list[Rung]:
    rows, target = list(map(spelling.letters, chain)), spelling.letters(goal)
    return [
        Rung(
            word,
            spelling.written(word),
            spelling.capitals(word),
            changed(before, row),
            matching(row, target),
        )
        for word, row, before in zip(chain, rows, [*rows[:1], *rows], strict=False)
    ]


def differing(a: Letters, b: Letters) -> int:
    """In how many positions do two words of one length differ?"""
    return sum(x != y for x, y in zip(a, b, strict=True))


def matching(a: Letters, b: Letters) -> list[int]:
    """The positions, from 0, at which two words have the same letter."""
    return [at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x == y]


def changed(before: Letters, word: Letters) -> list[int]:
    """The positions, from 0, of the letters that a move brought in.

    >>> changed("cold", "cord"), changed("cod", "cold"), changed("cold", "cod")
    ([2], [2], [])
    """
    growth = len(word) - len(before)
    positions = sorted(set(range(len(word))).difference(matching(before, word)))
    return positions[: max(0, growth)] if growth else positions
