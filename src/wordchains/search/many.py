"""Distances for many pairs: from many sources at once, or pair by pair, whichever is less work."""

from array import array
from collections.abc import Callable, Iterator, Sequence

from wordchains.search.atlas import Atlas
from wordchains.search.board import Board
from wordchains.search.kernel import bulk
from wordchains.search.kernel.crowd import CAPACITY, Crowd
from wordchains.search.kernel.groups import zeros
from wordchains.search.kernel.sweep import Sweep
from wordchains.words.lexicon import Progress
from wordchains.words.spelling import length_of

TRIAL_PAIRS = 32  # Searched one by one first, to learn what a pair costs on this board.
RUN = 4096  # Pairs between reports of progress.
# What a crowd costs, measured in nodes visited by a pair search: so much for each link, and at
# each move a scan of the nodes, so many of which cost one visit.
CROWD_WORK_PER_LINK = 4
NODES_SCANNED_PER_WORK = 12


def distances(
    atlas: Atlas,
    pairs: list[Sequence[str]],
    distance: Callable[[str, str], int | None],
    progress: Progress | None,
) -> list[int | None]:
    """`distance` takes the pairs that are not two shown words as they stand, and raises errors."""
    answers: list[int | None] = [None] * len(pairs)
    starts, goals = zeros(len(pairs)), zeros(len(pairs))
    waiting, row, done, looked_at = array("i", [1]) * len(pairs), 0, 0, set()
    while done < len(pairs):
        row = waiting.index(1, row)
        if isinstance(pairs[row], str):
            raise TypeError("Give pairs of words, such as [('cat', 'dog')].")
        start, goal = pairs[row]
        key = atlas.key(length_of(atlas.spell([start])[0]))
        if key in looked_at:
            answers[row], waiting[row] = distance(start, goal), 0
            finished: Iterator[int] = iter([1])
        else:
            looked_at.add(key)
            board = atlas.board(key)
            rows = bulk.look_up(pairs, board.numbers, starts, goals, waiting)
            finished = answer(board, starts, goals, rows, answers)
        for count in finished:
            done += count
            if progress:
                progress(done, len(pairs))
    return answers


def answer(
    board: Board,
    starts: "array[int]",
    goals: "array[int]",
    rows: "array[int]",
    answers: list[int | None],
) -> Iterator[int]:
    """Fill in the answers for these rows, yielding how many as it goes."""
    search, words = board.borrow(), len(board.words)
    trial = rows[:: len(rows) // TRIAL_PAIRS + 1]
    pair_work = len(rows) * bulk.one_by_one(search, starts, goals, trial, answers)
    sources, others = (bulk.distinct(ends, rows, zeros(words)) for ends in (starts, goals))
    if len(others) < len(sources):
        sources, starts, goals = others, goals, starts
    crowds = -(-len(sources) // CAPACITY)
    scanned = board.index.nodes * max((answers[row] or 0 for row in trial), default=0)
    crowd_work = CROWD_WORK_PER_LINK * len(board.index.links) + scanned // NODES_SCANNED_PER_WORK
    if pair_work <= len(trial) * crowds * crowd_work:
        for at in range(0, len(rows), RUN):
            bulk.one_by_one(search, starts, goals, rows[at : at + RUN], answers)
            yield min(RUN, len(rows) - at)
    else:
        crowd = Crowd(board.index)
        for huddle in huddles(board, sources):
            yield crowd.distances(huddle, starts, goals, rows, answers)
    board.give_back(search)


def huddles(board: Board, words: Sequence[int]) -> "Iterator[array[int]]":
    """The words in crowds, each of words that lie close together."""
    ordered = array("i", words)
    Sweep(board.index).huddle(ordered, CAPACITY)
    return (ordered[at : at + CAPACITY] for at in range(0, len(ordered), CAPACITY))
