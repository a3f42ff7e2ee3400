"""How commands speak: results to stdout, notes and errors to stderr, and options named as flags.

A terminal also gets colour, marked letters, folded lines and a progress bar. A pipe gets none of
it.
"""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import click

from wordchains.errors import WordchainsError
from wordchains.search.graph import WordGraph
from wordchains.wording import worded
from wordchains.words.rungs import Rung, rungs
from wordchains.work import Work

QUIET_SECONDS = 1
STATUS = {"no_chain": 1, "no_puzzle": 1, "limit": 3}  # Any other failure is bad input: 2.


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def with_flags(message: str) -> str:
    return worded(message, flag)


def tell(message: str) -> None:
    sys.stdout.flush()  # Keep the two streams in order when they share a screen.
    print(*map(printable, with_flags(message).split("\n")), sep="\n", file=sys.stderr)


def note(message: str) -> None:
    tell(f"Note: {with_flags(message)}")


def emit(result: Any, indent: int | None = None) -> None:
    import json

    text = json.dumps(result, ensure_ascii=False, indent=indent)
    print(re.sub("[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text))


def show(text: str = "") -> None:
    """Print a line that may have colours. Click knows how each console takes them."""
    if in_colour():
        click.echo(text, color=True)
    else:
        print(text)


def begin_csv() -> None:
    """Excel takes a file for UTF-8 only if it begins with a byte order mark. A pipe gets none."""
    with suppress(OSError):
        facts = os.fstat(sys.stdout.fileno())
        if stat.S_ISREG(facts.st_mode) and facts.st_size == 0:
            sys.stdout.write("\ufeff")


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def status_of(error: WordchainsError) -> int:
    return STATUS.get(error.code, 2)


def fail(error: WordchainsError, as_json: bool) -> int:
    message = " ".join(map(with_flags, [error.message, *getattr(error, "__notes__", ())]))
    message = message.replace(" \n", "\n")
    if as_json:
        emit({"error": error.to_dict() | {"message": message}})
    else:
        tell(message)
    return status_of(error)


def on_terminal() -> bool:
    return sys.stdout.isatty()


def in_colour() -> bool:
    return on_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def styled(text: str, colour: str | None = None, dim: bool = False) -> str:
    if not in_colour():
        return text
    return click.style(text, dim=True) if dim else click.style(text, fg=colour, bold=True)


def marked(rung: Rung) -> str:
    """What the move brought in is a capital, so colour is not the only sign.

    Letters that already match the goal are green.
    """

    def mark(at: int, letter: str) -> str:
        if at in rung.changed:
            return styled(rung.capitals[at], "green" if at in rung.matching else "yellow")
        return styled(letter, "green") if at in rung.matching else letter

    return "".join(mark(at, letter) for at, letter in enumerate(rung.letters))


def shown_words(chain: Sequence[str], graph: WordGraph) -> list[str]:
    words = list(map(printable, chain))
    return list(map(marked, rungs(words, graph.rules.spelling))) if on_terminal() else words


def in_a_line(chain: Sequence[str], graph: WordGraph) -> str:
    return " ".join(shown_words(chain, graph))


def wrapped(text: str, indent: int) -> str:
    """Text that begins at this column, folded to the terminal with its later lines under it."""
    import shutil
    import textwrap

    width = min(100, shutil.get_terminal_size().columns) - indent
    return ("\n" + " " * indent).join(textwrap.wrap(text, max(30, width)))


def printable(text: str) -> str:
    """Text from a user's file, without anything that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[None]:
    """On a terminal, a bar that appears if the work lasts over a second, even if it is silent."""
    if not (wanted and sys.stderr.isatty()):
        yield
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
        with Work(progress=lambda done, total: latest.update(completed=done, total=total)):
            yield
    finally:
        finished.set()
        painter.join()
