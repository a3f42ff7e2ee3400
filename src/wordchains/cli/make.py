import datetime
from typing import NamedTuple

import click

import wordchains
from wordchains.cli import options, output
from wordchains.errors import counted
from wordchains.puzzles.difficulty import LEVELS
from wordchains.puzzles.maker import moves_from, unused_note
from wordchains.puzzles.pack import Pack
from wordchains.search.graph import WordGraph


class Order(NamedTuple):
    """What kind of puzzle is wanted. `play` shares these options."""

    length: int | None = None
    moves: str | None = None
    difficulty: str | None = None
    seed: int | None = None
    unique: bool = False
    ends: str | None = None
    daily: bool = False
    date: datetime.datetime | None = None

    def fill(self, graph: WordGraph, lists: options.Lists, number: int | None) -> Pack:
        ends = None if self.ends is None else lists.read(self.ends)
        with output.progress("Making puzzles") as progress:
            pack = wordchains.make(
                length=self.length,
                moves=moves_from(self.moves or "4-6"),
                difficulty=self.difficulty,
                number=number,
                seed=self.seed,
                unique=self.unique,
                ends=ends,
                daily=self.daily,
                date=self.date and self.date.date(),
                words=graph,
                progress=progress,
            )
        if pack.unused:
            output.note(f"Note:{unused_note(dict(pack.unused))}")
        return pack


order = options.bundle(
    "order",
    Order,
    options.number("--length", 1, "Letters in a word (default: 4; with --ends, any)."),
    click.option("--moves", metavar="N|N-M", help="Par, or a range of it (default: 4-6)."),
    click.option("--difficulty", type=click.Choice(LEVELS), help="Default: any."),
    options.number("--seed", 0, "The same seed gives the same puzzles."),
    options.flag("--unique", "Only puzzles with exactly one shortest chain."),
    click.option("--ends", metavar="FILE", help="Start each puzzle on a word of this file."),
    options.flag("--daily", "Take the seed from the date."),
    click.option(
        "--date",
        type=click.DateTime(["%Y-%m-%d"]),
        metavar="YYYY-MM-DD",
        help="The daily puzzle of this day (default: today).",
    ),
)


@click.command("make", cls=output.Command)
@options.number("--number", 1, "How many (default: 1; with --ends, one for each word).")
@order
@options.lists
@options.as_json
def command(number: int | None, order: Order, lists: options.Lists, as_json: bool) -> None:
    """Make fair puzzles, whose par no accepted word can beat.

    wordchains make --number 5 --difficulty easy
    wordchains make --length 5 --moves 6 --number 1000 --seed 1 --json > pack.json
    wordchains make --ends this-week.txt --moves 3-4 --json > pack.json

    Puzzles are shown in the common list, unless --words says otherwise.
    """
    pack = order.fill(lists.graph("common"), lists, number)
    if as_json:
        output.emit(pack.to_dict(), indent=2)  # Indented, because teachers edit the clues.
        return
    for puzzle in pack.puzzles:
        facts = f"par {puzzle.par}, {puzzle.difficulty}, {counted(puzzle.count, 'shortest chain')}"
        print(f"{puzzle.start} to {puzzle.goal} ({facts}): {output.in_a_line(puzzle.chain)}")
