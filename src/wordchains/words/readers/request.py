"""What the user said about a file."""

from typing import NamedTuple

from wordchains.words.spelling import Spelling

Column = str | int  # A heading, or a number from 1.


class Request(NamedTuple):
    spelling: Spelling
    list_format: str | None
    encoding: str | None
    column: Column | None
    count_column: Column | None
    skip_capitalised: bool
