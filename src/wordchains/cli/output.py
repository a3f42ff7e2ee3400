"""How commands speak: results to stdout, notes and errors to stderr, colour only on a terminal."""

import inspect
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from wordchains.errors import BadOption, WordchainsError
from wordchains.search.rules import changed, matching
from wordchains.words.lexicon import Progress
from wordchains.words.spelling import capital, letters

STATUS = {"no_chain": 1, "no_puzzle": 1, "limit": 3}  # Any other failure is bad input: 2.
QUIET_SECONDS = 1
# The library names an option as Python does. Here it is a flag.
OPTION_NAMES = (
    r"\b(add_drop|anagram|max_moves|friendliest|ties|method|trace|via|avoid|define|count|all|limit"
    r"|extra|length|seed|daily|date|top|moves|language|fold_accents)\b"
)


class Command(click.Command):
    """A command whose docstring is a summary, then examples, then any further paragraphs."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        summary, examples, *more = inspect.cleandoc(self.help or "").split("\n\n")
        formatter.write(
            "Examples:\n" + "".join(f"  {line}\n" for line in examples.split("\n")) + "\n"
        )
        self.format_usage(ctx, formatter)
        for paragraph in summary, *more:
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(paragraph)
        self.format_options(ctx, formatter)


def on_terminal() -> bool:
    return sys.stdout.isatty()


def in_colour() -> bool:
    return on_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def styled(text: str, colour: str | None = None, dim: bool = False) -> str:
    if not in_colour():
        return text
    return click.style(text, dim=True) if dim else click.style(text, fg=colour, bold=True)


def note(text: str) -> None:
    sys.stdout.flush()  # Keep the two streams in order when they share a screen.
    print(text, file=sys.stderr)


def emit(result: Any, indent: int | None = None) -> None:
    import json

    print(json.dumps(result, ensure_ascii=False, indent=indent))


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def status_of(error: WordchainsError) -> int:
    return STATUS.get(error.code, 2)


def fail(error: WordchainsError, as_json: bool) -> int:
    message = str(error)
    if isinstance(error, BadOption) and re.match(OPTION_NAMES, message):
        message = as_flags(message)
    message = " ".join([message, *getattr(error, "__notes__", ())])
    if as_json:
        emit({"error": error.to_dict() | {"message": message}})
    else:
        note(message)
    return status_of(error)


def as_flags(message: str) -> str:
    """
    >>> as_flags("length cannot be combined with add_drop, which joins all lengths.")
    '--length cannot be combined with --add-drop, which joins all lengths.'
    """
    names, *reason = re.split("(?=, which| must| needs)", message, maxsplit=1)
    return re.sub(OPTION_NAMES, lambda name: "--" + name[0].replace("_", "-"), names) + "".join(
        reason
    )


def marked(word: str, before: str | None, goal: str = "") -> str:
    """A word for a terminal. What the move brought in is a capital, so colour is not the only sign.

    Letters that already match the goal are green.
    """
    new, in_place = changed(before or word, word), matching(word, goal)

    def mark(at: int, letter: str) -> str:
        if at in new:
            return styled(capital(letter), "green" if at in in_place else "yellow")
        return styled(letter, "green") if at in in_place else letter

    return "".join(mark(at, letter) for at, letter in enumerate(letters(word)))


def shown_words(chain: Sequence[str]) -> list[str]:
    """The words as they are if piped, and marked on a terminal."""
    return list(map(marked, chain, (None, *chain))) if on_terminal() else list(chain)


def in_a_line(chain: Sequence[str]) -> str:
    return " ".join(shown_words(chain))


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
def progress(label: str, wanted: bool = True) -> Iterator[Progress | None]:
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


def write_file(path: str, content: bytes) -> None:
    """Write all of it or none: the old file stays until the new one is whole."""
    target = os.path.realpath(path)
    draft = f"{target}.{os.getpid()}.part"
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # A device or a pipe.
            with open(path, "wb") as file:
                file.write(content)
            return
        with open(draft, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise BadOption(f"Cannot write {path}: {(error.strerror or '').lower()}.") from error
    finally:
        if os.path.exists(draft):
            os.remove(draft)
