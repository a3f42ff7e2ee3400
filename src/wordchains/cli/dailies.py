"""The pack that gives the page its daily puzzles, whether the page is served or published."""

import datetime
from typing import TypeVar

from wordchains import Pack
from wordchains.app import making, packs
from wordchains.app.lists import PUZZLE_LIST, ListOptions
from wordchains.app.options import Text
from wordchains.app.served import ServedLists
from wordchains.cli import output
from wordchains.cli.files import source


class DailyFlags(ListOptions):
    pack = Text(None, "Take the page's daily puzzle from this pack.", "FILE")


Asked = TypeVar("Asked", bound=DailyFlags)


def with_pack(asked: Asked) -> tuple[Asked, Pack | None]:
    """The options, which now count letters as the pack does, and the pack."""
    if asked.pack is None:
        return asked, None
    pack = making.read_pack(source(asked.pack))
    return packs.with_letters_of(pack, asked), pack


def note_gaps(pack: Pack, lists: ServedLists) -> None:
    if note := packs.strangers_note(pack.puzzles, lists.graph(ListOptions(), PUZZLE_LIST)):
        output.note(note)
    dates, today = {puzzle.date for puzzle in pack.puzzles if puzzle.date}, datetime.date.today()
    if dates and today not in dates:
        output.note(
            f"The pack has no puzzle for today: its dates run from {min(dates)} to {max(dates)}. "
            "A day that it lacks gets the default daily."
        )
