"""Work: how much a job may still do, and who hears of its progress.

A job runs inside `with Work(...)`. Whatever it calls, however deep, then uses `spend` and `report`,
with nothing to pass along. Work is counted in *steps*, each about one word visited or one letter
indexed. It is never timed, so every machine gives up at the same point.

>>> with Work(budget=100) as whole, Work(budget=30):
...     spend(20)
>>> whole.left
80
"""

import math
from collections.abc import Callable
from contextvars import ContextVar
from typing import Self

from wordchains.errors import LimitExceeded

Progress = Callable[[int, int], None]  # Hears how much of the work is done, out of how much.


class Work:
    """What it spends also comes out of the Work inside which it was made."""

    def __init__(
        self,
        budget: float = math.inf,
        progress: Progress | None = None,
        message: str = "The work budget is used up.",
    ) -> None:
        self.left, self._message = budget, message
        self._outer = CURRENT.get()
        self.progress: Progress | None = progress or getattr(self._outer, "progress", None)

    def __enter__(self) -> Self:
        self._token = CURRENT.set(self)
        return self

    def __exit__(self, *error: object) -> None:
        CURRENT.reset(self._token)

    def spend(self, steps: int) -> None:
        """Count the steps. If there is no room for them, count none, and raise LimitExceeded."""
        if steps > self.left:
            raise LimitExceeded(self._message)
        if self._outer:
            self._outer.spend(steps)
        self.left -= steps


CURRENT: ContextVar[Work | None] = ContextVar("work", default=None)


def spend(steps: int) -> None:
    if work := CURRENT.get():
        work.spend(steps)


def report(done: int, total: int) -> None:
    """Tell whoever is listening. A server may stop the job here, by raising LimitExceeded."""
    if (work := CURRENT.get()) and work.progress:
        work.progress(done, total)
