"""A Table, which is what every form parses to, and the Layout that is then found in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from wordchains.wording import OptionName, quoted
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.headings import cell

COLUMN, COUNT_COLUMN, LIST_FORMAT = map(OptionName, ["column", "count_column", "list_format"])
MAX_COLUMNS = 50  # Judged by their content. A heading or an option can name any.


class Table(NamedTuple):
    rows: Iterable[Row]
    separator: str = ""
    every_cell: bool = False  # Its form has no columns.
    literal: bool = False  # Nor titles.
    headed: bool = False  # Its form says that the first row is the header.
    front: int | None = None  # The column that its form gives to the words.


class Columns(NamedTuple):
    word: int
    counts: int | None = None
    definition: int | None = None


@dataclass
class Layout:
    titles: int = 0
    header: Row = field(default_factory=list)
    groups: list[Columns] = field(default_factory=list)  # Side by side. None: all cells are words.
    is_named: bool = False  # Did the user or the header say where the words are?
    is_headed: bool = False  # Has it a header, or a title as wide as one?
    is_weekly: bool = False  # Are its columns, or its rows, headed `Week 1`, `Week 2`?
    guesses: list[str] = field(default_factory=list)
    doubt: str = ""

    @property
    def first_row(self) -> int:
        return self.titles + bool(self.header)

    def name(self, column: int) -> str:
        heading = cell(self.header, column)
        return quoted(heading) if heading else str(column + 1)
