"""`make`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO

from wordchains import api
from wordchains.app import advice
from wordchains.app.lists import ListOptions, Lists
from wordchains.app.order import Make as Make
from wordchains.app.order import Order as Order
from wordchains.app.order import Setting
from wordchains.common import Progress
from wordchains.errors import BadOption, NoChain, NoPuzzle
from wordchains.puzzles.maker import unused_note as unused_note
from wordchains.puzzles.pack import Pack
from wordchains.puzzles.pack import read_pack as read_pack
from wordchains.puzzles.season import WEEK
from wordchains.puzzles.themes import TITLES
from wordchains.wording import Message, OptionName, counted
from wordchains.words.builtin import PUZZLE_LIST

File = str | BinaryIO


def themes() -> list[dict[str, str]]:
    """Each theme's name and title, in the order of titles."""
    by_title = sorted(TITLES, key=TITLES.__getitem__)
    return [{"name": name, "title": TITLES[name]} for name in by_title]


def accept_note(asked: ListOptions, lists: Lists, pack: Pack) -> str | None:
    """How many shown words, of the puzzles' lengths, the list given as `accept` lacks."""
    graph = lists.graph(asked, PUZZLE_LIST)
    if (accept := graph.accept) is None:
        return None
    lengths = {graph.rules.spelling.length(w) for puzzle in pack.puzzles for w in puzzle.chain}
    shown = (word for length in lengths for word in graph.shown.rarities(length))
    if not (outside := sum(not accept.has(word) for word in shown)):
        return None
    return Message(
        f"{accept.name} lacks {counted(outside, 'shown word')} of the puzzles' length, so a chain "
        "may hold one that it refuses. Without ",
        OptionName("words"),
        ", only its own words are shown.",
    )


def make(asked: Make, lists: Lists, progress: Progress | None = None) -> Pack:
    graph, order = lists.graph(asked, PUZZLE_LIST), asked.given(Order, Setting)
    if isinstance(asked.ends, str):
        order["ends"] = lists.named(asked.ends, asked)
    return api.make(words=graph, progress=progress, **order)


def make_or_advise(asked: Make, lists: Lists, progress: Progress | None = None) -> Pack:
    """As `make`, but a request that cannot be met fails with the remedies that would meet it."""
    try:
        return make(asked, lists, progress)
    except (NoPuzzle, NoChain) as error:
        # `progress` hears of every trial too, since that is how a server stops abandoned work.
        maker = partial(make, lists=lists, progress=progress)
        error.remedies = advice.for_failure(asked, error, maker)
        if error.remedies:
            error.add_note(advice.sentence(error.remedies))
        raise


def unused_notes(asked: Make, lists: Lists, pack: Pack) -> list[str]:
    """Which words of `ends` were left out, and what would bring them in."""
    notes = [unused_note(dict(pack.unused)).strip()] if pack.unused else []
    remedies = advice.for_unused(asked, pack, partial(make, lists=lists))
    return [*notes, advice.sentence(remedies)] if remedies else notes


def level_note(asked: Make, pack: Pack) -> str | None:
    """How many days of a season are off the weekly rise."""
    if not asked.days or asked.difficulty:
        return None
    off = [p.date for p in pack.puzzles if p.date and p.difficulty != WEEK[p.date.weekday()]]
    if not off:
        return None
    days = f"{counted(len(off), 'day')}, from {off[0]}"
    return f"No puzzle of the weekday's level was left on {days}, so the nearest level stands in."


def with_files_read(asked: Make, file: Callable[[str], File], note: Callable[[str], None]) -> Make:
    """A local request, with the files of `pairs` and `exclude` read in place of their names."""
    if asked.pairs:
        rows = (row for name in asked.pairs for row in rows_of(file(name), asked.encoding, note))
        asked = asked.but(pairs=tuple(rows))
    return asked.but(exclude=tuple(read_pack(file(name)) for name in asked.exclude))


def rows_of(file: File, encoding: str | None, note: Callable[[str], None]) -> Iterator[list[str]]:
    from wordchains.words.readers.pairs import read_pairs
    from wordchains.words.readers.source import name_of, opened

    with opened(file) as stream:
        for line, words in read_pairs(stream, name_of(file), encoding, note):
            if len(words) < 2:
                lack = f"has {counted(len(words), 'word')}, and a puzzle needs a start and a goal"
                raise BadOption(f"Line {line} of {name_of(file)} {lack}.")
            yield words
