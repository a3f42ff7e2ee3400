"""The loops over many pairs at once, which would cost more than the search if interpreted."""

from array import array
from collections.abc import Sequence

from wordchains.search.kernel.groups import packed, zeros
from wordchains.search.kernel.pair import PairSearch


def look_up(
    pairs: list[Sequence[str]],
    numbers: dict[str, int],
    starts: "array[int]",
    goals: "array[int]",
    waiting: "array[int]",
) -> "array[int]":
    """Number each pair that is still `waiting` if both its words are known. Returns their rows."""
    rows, count = zeros(len(pairs)), 0
    for row in range(len(pairs)):
        if waiting[row]:
            start_word, goal_word = pairs[row]
            start, goal = numbers.get(start_word), numbers.get(goal_word)
            if start is not None and goal is not None:
                starts[row], goals[row], waiting[row] = start, goal, 0
                rows[count] = row
                count += 1
    return packed(rows, count)


def distinct(words: "array[int]", rows: "array[int]", seen: "array[int]") -> list[int]:
    """The different words in these rows. `seen` has a zero for every word."""
    found = []
    for at in range(len(rows)):
        if not seen[words[rows[at]]]:
            seen[words[rows[at]]] = 1
            found.append(words[rows[at]])
    return found


def one_by_one(
    search: PairSearch,
    starts: "array[int]",
    goals: "array[int]",
    rows: "array[int]",
    answers: list[int | None],
) -> int:
    """Answer these rows pair by pair. Returns the work it took, in nodes visited."""
    work = 0
    for at in range(len(rows)):
        moves = search.distance(starts[rows[at]], goals[rows[at]], None, None)
        work += search.visited
        if moves >= 0:
            answers[rows[at]] = moves
    return work
