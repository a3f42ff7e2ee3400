"""How hard a puzzle is. benchmarks/ checks the levels against a simulated player."""

from bisect import bisect_right
from operator import ne

from wordchains.words.rarity import RARITY_SCALE
from wordchains.words.spelling import Letters

DIFFICULTIES = ("easy", "medium", "hard")
LEVEL_POINTS = (5, 8)  # The points at which medium begins, and hard.
POINTS_PER_DETOUR = 2
# A puzzle gets a point for each of these that its number of solutions falls short of,
SOLUTION_STEPS = (2, 4, 10)
# and a point for each of these that the mean squared rarity of its missing words reaches.
RARITY_STEPS = tuple(n * RARITY_SCALE**2 for n in (3, 6, 9))


def grade(start: Letters, goal: Letters, par: int, count: int, cost: int) -> str:
    """A puzzle's difficulty: easy, medium or hard.

    Detours, few solutions and rare words each make it harder. `count` is the number of shortest
    chains, and `cost` is the sum of squared rarity over the words between the ends.
    """
    # If three letters are wrong and par is five, two moves will not look like progress.
    detour = max(0, par - wrong_letters(start, goal))
    points = (
        POINTS_PER_DETOUR * detour
        + len(SOLUTION_STEPS)
        - bisect_right(SOLUTION_STEPS, count)
        + bisect_right(RARITY_STEPS, cost // max(1, par - 1))
    )
    return DIFFICULTIES[bisect_right(LEVEL_POINTS, points)]


def wrong_letters(start: Letters, goal: Letters) -> int:
    """In how many positions the start differs from the goal, counting those that only one has."""
    return sum(map(ne, start, goal)) + abs(len(start) - len(goal))
