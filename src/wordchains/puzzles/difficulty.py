"""How hard a puzzle is. benchmarks/ checks the levels against a simulated player."""

from bisect import bisect_right

from wordchains.words.compare import differing
from wordchains.words.rarity import RARITY_SCALE
from wordchains.words.spelling import Letters

DIFFICULTIES = ("easy", "medium", "hard")
LEVEL_POINTS = (5, 8)  # Medium begins at the first, and hard at the second.
POINTS_PER_DETOUR = 2
SOLUTION_STEPS = (2, 4, 10)  # A point off for each that the number of solutions reaches.
RARITY_STEPS = tuple(n * RARITY_SCALE**2 for n in (3, 6, 9))  # A point on, by mean squared rarity.


def grade(start: Letters, goal: Letters, par: int, count: int, toll: int) -> str:
    """`toll` is the sum of squared rarity over the words between the ends."""
    # A move beyond the number of wrong letters is one that does not look like progress.
    detour = max(0, par - wrong_letters(start, goal))
    points = (
        POINTS_PER_DETOUR * detour
        + len(SOLUTION_STEPS)
        - bisect_right(SOLUTION_STEPS, count)
        + bisect_right(RARITY_STEPS, toll // max(1, par - 1))
    )
    return DIFFICULTIES[bisect_right(LEVEL_POINTS, points)]


def wrong_letters(start: Letters, goal: Letters) -> int:
    shared = min(len(start), len(goal))
    return differing(start[:shared], goal[:shared]) + abs(len(start) - len(goal))
