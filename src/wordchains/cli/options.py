"""The options that commands share, and the lists and graph that they describe."""

import functools
import operator
import os
import sys
from collections.abc import Callable
from typing import Any, BinaryIO, NamedTuple

import click

from wordchains.cli import output
from wordchains.errors import BadOption, BadWordList
from wordchains.search.graph import TIES, WordGraph
from wordchains.words.builtin import NAMES
from wordchains.words.lexicon import LIST_FORMATS, Lexicon
from wordchains.words.spelling import several

Function = Callable[..., Any]


class Lists(NamedTuple):
    words: tuple[str, ...]
    accept: tuple[str, ...]
    allow_offensive: bool
    top: int | None
    add_drop: bool
    anagram: bool
    list_format: str | None
    encoding: str | None
    skip_capitalised: bool
    fold_accents: bool
    language: str | None

    def chosen(self) -> tuple[str, ...]:
        """The shown lists that the user named, by flag or in the environment."""
        return self.words or tuple(filter(None, [os.environ.get("WORDCHAINS_WORDS")]))

    def shown(self, default: str = "standard") -> Lexicon:
        lexicon = self.merged(self.chosen() or (default,))
        return lexicon if self.top is None else lexicon.top(self.top)

    def graph(self, default: str = "standard") -> WordGraph:
        shown, accept = self.shown(default), self.merged(self.accept) if self.accept else None
        return WordGraph(shown, accept=accept, add_drop=self.add_drop, anagram=self.anagram)

    def merged(self, sources: tuple[str, ...]) -> Lexicon:
        return functools.reduce(operator.or_, map(self.read, sources))

    def read(self, source: str) -> Lexicon:
        spelling: dict[str, Any] = {"fold_accents": self.fold_accents, "language": self.language}
        if source in NAMES:
            return Lexicon.builtin(source, allow_offensive=self.allow_offensive, **spelling)
        try:
            with output.progress(
                "Reading", wanted=not (source == "-" and os.isatty(0))
            ) as progress:
                lexicon = Lexicon.read(
                    claim_stdin() if source == "-" else source,
                    list_format=self.list_format,
                    encoding=self.encoding,
                    skip_capitalised=self.skip_capitalised,
                    progress=progress,
                    **spelling,
                )
        except BadWordList as error:
            if source.isalpha() and not os.path.exists(source):
                error.add_note(f"The built-in lists are {', '.join(NAMES)}.")
            raise
        for line in lexicon.notes:
            output.note(f"Note: {line}")
        return lexicon


def claim_stdin() -> BinaryIO:
    """Standard input, which only one thing can read."""
    claims = click.get_current_context().meta
    if claims.get("wordchains.stdin") or sys.stdin is None:
        raise BadOption("Standard input (-) can be read only once. Put one of them in a file.")
    claims["wordchains.stdin"] = True
    return sys.stdin.buffer


def flag(name: str, help: str) -> Callable[[Function], Function]:
    return click.option(name, is_flag=True, help=help)


def number(name: str, least: int, help: str) -> Callable[[Function], Function]:
    return click.option(name, type=click.IntRange(least), metavar="N", help=help)


def words_option(name: str, help: str) -> Callable[[Function], Function]:
    return click.option(
        name, multiple=True, metavar="WORD", help=help, callback=lambda *given: several(given[-1])
    )


def bundle(
    name: str, record: Any, *options: Callable[[Function], Function]
) -> Callable[[Function], Function]:
    """A decorator that adds options to a command, and hands them to it as one named tuple."""

    def decorate(command: Function) -> Function:
        @functools.wraps(command)
        def gathered(**given: Any) -> Any:
            fields = {field: given.pop(field) for field in record._fields if field in given}
            return command(**given, **{name: record(**fields)})

        decorated: Function = gathered
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
avoid = words_option("--avoid", "Never use it. Repeatable.")
chain = click.argument(
    "chain", nargs=-1, required=True, metavar="WORD...", callback=lambda *given: several(given[-1])
)
length = number("--length", 1, "Only words of N letters.")
ties = click.option(
    "--ties", type=click.Choice(TIES), help="Which shortest chain is best (default: familiar)."
)
max_moves = number("--max-moves", 0, "Allow no chain longer than this.")
any_ends = flag("--any-ends", "Let the start and goal be any spelling.")

lists = bundle(
    "lists",
    Lists,
    click.option(
        "--words",
        multiple=True,
        metavar="NAME|FILE|-",
        help=f"The list that answers use: {', '.join(NAMES)}, or a file. Repeat to merge. "
        "Also set by WORDCHAINS_WORDS.",
    ),
    click.option(
        "--accept",
        multiple=True,
        metavar="NAME|FILE|-",
        help="What may be typed (default: full with a built-in list, else the same list).",
    ),
    flag("--allow-offensive", "Keep slurs and obscenities in a built-in list."),
    number("--top", 1, "Only the N most familiar words of each length."),
    flag("--add-drop", "Adding or dropping a letter is a move too."),
    flag("--anagram", "Rearranging the letters is a move too."),
    click.option(
        "--list-format", type=click.Choice(LIST_FORMATS), help="A file's form, if misjudged."
    ),
    click.option("--encoding", metavar="NAME", help="A file's encoding, such as cp1251."),
    flag("--skip-capitalised", "Drop words that a file lists only with a capital."),
    flag("--fold-accents", "Treat é as e (Latin and Greek only)."),
    click.option("--language", metavar="CODE", help="tr or az: lower I and İ the Turkish way."),
)
