"""`make`."""

import re

from wordchains import api
from wordchains.app.lists import ListOptions, Lists
from wordchains.app.options import Choice, Date, Flag, Number, Option, Options, Text
from wordchains.checks import bad_value
from wordchains.common import Progress
from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.puzzles.maker import unused_note as unused_note
from wordchains.puzzles.pack import Pack
from wordchains.puzzles.pack import read_pack as read_pack
from wordchains.wording import Message, OptionName, counted
from wordchains.words.builtin import PUZZLE_LIST
from wordchains.words.spelling import MAX_LETTERS

MOVES_RANGE = r"^\s*([0-9]{1,6})(?:\s*(?:-|\.\.|to)\s*([0-9]{1,6}))?\s*$"


class Moves(Option[tuple[int, int] | None]):
    metavar = "N|N-M"

    def parse(self, given: object, remote: bool) -> tuple[int, int]:
        if not (found := re.match(MOVES_RANGE, str(given))):
            raise bad_value(self.name, "a number or a range such as 4-6", given)
        return int(found[1]), int(found[2] or found[1])

    def schema(self) -> dict[str, object]:
        return {"type": "string", "pattern": MOVES_RANGE}


class Order(Options):
    """What kind of puzzle is wanted. These are keywords of the library's `make`."""

    length = Number(
        None, "Letters in a word (default: 4; with --ends, any).", 1, remote=(1, MAX_LETTERS)
    )
    moves = Moves(None, "Par, or a range of it (default: 4-6).")
    difficulty = Choice(None, DIFFICULTIES, "Default: any.")
    seed = Number(None, "The same seed gives the same puzzles.", remote=(0, 2**63 - 1))
    unique = Flag("Only puzzles with exactly one shortest chain.")
    ends = Text(None, "Start each puzzle on a word of this file.", "FILE").only_local()
    daily = Flag("Take the seed from the date.")
    date = Date(None, "The daily puzzle of this day (default: today).")


class Make(Order, ListOptions):
    number = Number(
        None, "How many (default: 1; with --ends, one for each word).", 1, remote=(1, 100)
    )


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
    graph, order = lists.graph(asked, PUZZLE_LIST), asked.given(Order)
    if asked.ends is not None:
        order["ends"] = lists.named(asked.ends, asked)
    return api.make(number=asked.number, words=graph, progress=progress, **order)
