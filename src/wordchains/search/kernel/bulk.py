"""The loops over many pairs at once, which would cost more than the search if interpreted."""

from array import array
from collections.abc import Sequence

from wordchains.search.kernel.pair import PairSearch


def look_up(
    pairs: list[Sequence[str]],
    rows: list[int],
    numbers: dict[str, int],
    starts: "array[int]",
    goals: "array[int]",
) -> tuple[list[int], list[int]]:
    """Number the pairs in these rows. Returns the rows whose words are both known, and the rest."""
    known, rest = [], []
    for row in rows:
        start_word, goal_word = pairs[row]
        start, goal = numbers.get(start_word), numbers.get(goal_word)
        if start is None or goal is None:
            rest.append(row)
        else:
            starts[row], goals[row] = start, goal
            known.append(row)
    return known, rest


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
