"""`word`, `words`, `stats` and `export`: looking at a list and its graph."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from wordchains.app.lists import ListOptions, Lists
from wordchains.app.options import Choice, Flag, Number, Text
from wordchains.common import Progress
from wordchains.search.analysis import Stats
from wordchains.search.export import WRITERS
from wordchains.search.facts import WordFacts
from wordchains.words.spelling import MAX_LETTERS


class About(ListOptions):
    word = Text("", "The word to look up.", "WORD").needed().as_argument()


class OfLength(ListOptions):
    length = Number(None, "Only words of N letters.", 1, remote=(1, MAX_LETTERS))


class ListWords(OfLength):
    report = Flag("Say how each file was read, and what was skipped and why.")


class Export(OfLength):
    format = Choice(
        "graphml",
        list(WRITERS),
        "Default: graphml. CSV holds the edges alone, so no isolated words.",
    )


class Listing(NamedTuple):
    name: str
    words: list[str]
    files: list[dict[str, Any]]  # How each was read.
    rated: bool


def word(asked: About, lists: Lists, progress: Progress | None = None) -> WordFacts:
    graph = lists.graph(asked)
    return graph.facts(graph.rules.spelling.normal(asked.word))


def words(asked: ListWords, lists: Lists) -> Listing:
    lexicon = lists.graph(asked).shown
    found = list(lexicon) if asked.length is None else lexicon.words(asked.length)
    return Listing(lexicon.name, found, lexicon.report(), lexicon.rated)


def stats(asked: OfLength, lists: Lists, progress: Progress | None = None) -> Stats:
    return lists.graph(asked).stats(asked.length, progress=progress)


def export(asked: Export, lists: Lists) -> Iterator[str]:
    """The lines of the file."""
    graph = lists.graph(asked)
    return WRITERS[asked.format](graph.nodes(asked.length), graph.edges(asked.length))
