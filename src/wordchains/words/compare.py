"""Two words side by side, letter by letter."""

from wordchains.words.spelling import Letters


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
