"""The progress bar."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordchains.common import Progress

QUIET_SECONDS = 1


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Progress | None]:
    """On a terminal, a bar that appears if the work lasts over a second, even if it is silent."""
    if not (wanted and sys.stderr.isatty()):
        yield None
        return
    import threading

    latest: dict[str, Any] = {"total": None}
    finished = threading.Event()

    def show() -> None:
        if finished.wait(QUIET_SECONDS):
            return
        from rich import console, progress

        screen = console.Console(stderr=True)
        with progress.Progress(console=screen, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(label, total=None)
            while not finished.wait(0.1):
                bar.update(task, **latest)

    painter = threading.Thread(target=show, daemon=True)
    painter.start()
    try:
        yield lambda done, total: latest.update(completed=done, total=total)
    finally:
        finished.set()
        painter.join()
