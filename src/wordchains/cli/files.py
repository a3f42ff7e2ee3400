"""The files that a command line names: standard input, and word lists."""

import os
import stat
import sys
from collections.abc import Sequence
from typing import BinaryIO

import click

from wordchains.cli import output
from wordchains.errors import BadOption, BadWordList
from wordchains.search.lists import FileOptions, LetterOptions, ListOptions, Lists
from wordchains.wording import Message
from wordchains.words.builtin import NAMES
from wordchains.words.lexicon import Lexicon, merged

MAX_NOTED = 20  # Words left out of a week.


class FileLists(Lists):
    """A name that is no built-in list's is a file."""

    def __init__(self) -> None:
        super().__init__()
        self._read: dict[str, Lexicon] = {}  # Standard input cannot be read twice.
        self._has_warned = False

    def named(self, name: str, asked: ListOptions) -> Lexicon:
        if name in NAMES:
            is_shown = asked.words is None or name in asked.names
            if is_shown and not self._has_warned and (lack := asked.language_warning()):
                output.note(f"These words are English. {lack} Give --words a file of your own.")
                self._has_warned = True
            return super().named(name, asked)
        if name not in self._read:
            self._read[name] = read_list(name, asked)
        return self._read[name]


def read_list(name: str, asked: ListOptions) -> Lexicon:
    options = asked.given(FileOptions, LetterOptions)
    try:
        with output.progress_bar("Reading", wanted=not (name == "-" and os.isatty(0))):
            lexicon = Lexicon.read(source(name), **options)
    except BadWordList as error:
        if name.isalpha() and not os.path.exists(name):
            error.add_note(f"The built-in lists are {', '.join(NAMES)}.")
        raise
    for line in lexicon.notes:
        output.note(line)
    return lexicon


def read_week(names: Sequence[str], asked: ListOptions) -> Lexicon:
    """The words of a week's files, `can't` and `ice cream` among them, with any definitions."""
    from wordchains.puzzles.week import week_in
    from wordchains.words import readers
    from wordchains.words.readers.reading import Request

    parts = []
    request = Request(asked.graph.rules.spelling, for_a_week=True, **asked.given(FileOptions))
    for name in names:
        reading = readers.read_list(source(name), request)
        parts.append(week_in(Lexicon.of_reading(reading), reading.listed))
        for text in reading.notes:
            output.note(Message(f"{reading.name}: ", text, "."))
        if (left_out := reading.left_out()) or reading.notes or reading.choices:
            output.note(f"Taken from {reading.name}: {', '.join(dict.fromkeys(reading.listed))}.")
        if left_out:
            more = f", and {len(left_out) - MAX_NOTED} more" if left_out[MAX_NOTED:] else ""
            output.note(f"Left out of {reading.name}: {', '.join(left_out[:MAX_NOTED])}{more}.")
    return merged(parts)


def source(name: str) -> str | BinaryIO:
    return claim_stdin() if name == "-" else name


def claim_stdin() -> BinaryIO:
    """Standard input, which only one thing can read."""
    claims = click.get_current_context().meta
    if sys.stdin is None:
        raise BadOption("Standard input is closed.")
    if claims.get("wordchains.stdin"):
        raise BadOption("Standard input (-) can be read only once. Put one of them in a file.")
    claims["wordchains.stdin"] = True
    return sys.stdin.buffer


def is_same_file(name: str, other: str | int) -> bool:
    """Is this input, perhaps `-`, the same ordinary file as a path or an open descriptor?"""
    try:
        ours, theirs = os.stat(0 if name == "-" else name), os.stat(other)
    except (OSError, ValueError):
        return False
    return stat.S_ISREG(ours.st_mode) and os.path.samestat(ours, theirs)
