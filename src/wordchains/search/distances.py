"""Finds the distances of many pairs of words.

It either searches pair by pair, or from many starts at once, whichever a short trial shows to be
less work.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence

from wordchains.search.index import Index
from wordchains.search.indexes import Indexes
from wordchains.search.kernel import pairlist
from wordchains.search.kernel.groups import zeros
from wordchains.search.kernel.multisweep import CAPACITY, MultiSweep
from wordchains.search.kernel.sweep import Sweep
from wordchains.words.spelling import MAX_LETTERS
from wordchains.work import report

TRIAL_PAIRS = 32  # Searched one by one first, to learn what a pair costs in this index.
LANDMARKS = 12  # Words from which to judge how remote each source is.
RUN = 4096  # Pairs between reports of progress.
# These estimate what a MultiSweep costs. One unit of work is one node visited by a pair search.
SWEEP_WORK_PER_LINK = 4
NODES_SCANNED_PER_WORK = 12  # A sweep also scans all the nodes at each move.


def distances(
    indexes: Indexes, pairs: list[Sequence[str]], distance: Callable[[str, str], int | None]
) -> list[int | None]:
    """The fewest moves for each pair, or None where there is no chain.

    Pairs of shown words in their normal spelling are answered together, index by index. Any other
    pair goes to `distance`, which also raises the error for a bad one.
    """
    if any(issubclass(kind, str) for kind in set(map(type, pairs))):
        raise TypeError("Give pairs of words, such as [('cat', 'dog')].")
    rules = indexes.rules
    answers: list[int | None] = [None] * len(pairs)
    starts, goals = zeros(len(pairs)), zeros(len(pairs))
    waiting, row, done, looked_at = array("i", [1]) * len(pairs), 0, 0, set()
    while done < len(pairs):
        row = waiting.index(1, row)
        start, goal = pairs[row]
        length = rules.spelling.length(rules.spelling.normal(start))
        key = MAX_LETTERS if rules.add_drop else length
        if key in looked_at:
            answers[row], waiting[row] = distance(start, goal), 0
            finished: Iterator[int] = iter([1])
        else:
            looked_at.add(key)
            index = indexes.of_length(key)
            rows = pairlist.look_up(pairs, index.numbers, starts, goals, waiting)
            finished = fill_in(index, starts, goals, rows, answers)
        for count in finished:
            done += count
            report(done, len(pairs))
    return answers


def fill_in(
    index: Index,
    starts: "array[int]",
    goals: "array[int]",
    rows: "array[int]",
    answers: list[int | None],
) -> Iterator[int]:
    """Write the answers for these rows of pairs, in batches, and yield the size of each batch."""
    search, words = index.borrow(), len(index.words)
    trial = rows[:: len(rows) // TRIAL_PAIRS + 1]
    pair_work = len(rows) * pairlist.one_by_one(search, starts, goals, trial, answers)
    sources, others = (pairlist.distinct(ends, rows, zeros(words)) for ends in (starts, goals))
    if len(others) < len(sources):
        sources, starts, goals = others, goals, starts
    sweeps = -(-len(sources) // CAPACITY)  # Rounded up.
    scanned = index.links.nodes * max((answers[row] or 0 for row in trial), default=0)
    sweep_work = SWEEP_WORK_PER_LINK * len(index.links.links) + scanned // NODES_SCANNED_PER_WORK
    if pair_work <= len(trial) * sweeps * sweep_work:
        for at in range(0, len(rows), RUN):
            pairlist.one_by_one(search, starts, goals, rows[at : at + RUN], answers)
            yield min(RUN, len(rows) - at)
    else:
        sweep = MultiSweep(index.links)
        remoteness = Sweep(index.links).remoteness(sources[:: len(sources) // LANDMARKS + 1])
        for cluster in clusters(index, sources):
            yield sweep.distances(
                cluster, delays(cluster, remoteness), starts, goals, rows, answers
            )
    index.give_back(search)


def delays(cluster: "array[int]", remoteness: "array[int]") -> "array[int]":
    """How many moves each source should wait before its search sets off.

    Remote words get a head start, so that all the searches cross the index together.
    """
    own = [remoteness[word] for word in cluster]
    most = max(own)
    return array("i", [most - moves for moves in own])


def clusters(index: Index, words: Sequence[int]) -> "Iterator[array[int]]":
    """Split the words into batches for a MultiSweep. The words of a batch lie close together."""
    ordered = array("i", words)
    Sweep(index.links).cluster(ordered, CAPACITY)
    return (ordered[at : at + CAPACITY] for at in range(0, len(ordered), CAPACITY))
