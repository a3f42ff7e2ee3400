"""A trial: making puzzles only to see whether it can be done, which is worth only so much work.

Work is counted, never timed, so every machine gives up at the same point. The count is kept in the
context, since it must pass through the library's `make`, which has no such argument.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wordchains.errors import LimitExceeded

# In nodes and links visited, as a survey counts them. Most trials fail, and must do so within a few
# seconds even when the search is interpreted, as it is on a published site.
TRIAL_WORK = 6_000_000
WORK_PER_PUZZLE = 500_000
SEARCH_WORK = 10_000  # A search between two words costs about as much.

work_left: ContextVar[int | None] = ContextVar("work_left", default=None)


@contextmanager
def on_trial(puzzles: int) -> Iterator[None]:
    """Within it, a search for so many puzzles that takes too much work raises LimitExceeded."""
    before = work_left.set(TRIAL_WORK + WORK_PER_PUZZLE * puzzles)
    try:
        yield
    finally:
        work_left.reset(before)


def spend(work: int) -> None:
    """Outside a trial it does nothing."""
    if (left := work_left.get()) is None:
        return
    work_left.set(left - work)
    if work > left:
        raise LimitExceeded("The trial used up its work budget.")
