"""What a sheet of any kind says, as plain data: its head, its sections of blocks, and its key.

A teacher who writes their own instructions may be teaching in any language. So the pupil's pages
then have none of our English, and a picture or a mark stands in for whatever a pupil needs.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wordchains.errors import BadOption
from wordchains.options import Options, option
from wordchains.puzzles.phrases import phrases

MAX_TITLE = 120
MAX_INSTRUCTIONS = 600
MAX_BOXES = 24
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # In millimetres.
# SVG paths, 16 units square.
NAME_PICTURE = "M8 1.5a3 3 0 1 0 0 6a3 3 0 1 0 0-6M2 15c0-7 12-7 12 0z"
DATE_PICTURE = "M2 3h12v12H2zM2 6.5h12M5 1v3M11 1v3M4.5 9.5h2M9.5 9.5h2M4.5 12h2M9.5 12h2"


class Stationery(Options, heading="The sheet"):
    """A teacher's choices about how any sheet looks."""

    title: str | None = option(str, "The heading.", remote=(0, MAX_TITLE))
    instructions: str = option(
        str,
        "Your own instructions, in any language. The pupil's pages then have none of our labels.",
        default="",
        remote=(0, MAX_INSTRUCTIONS),
    )
    paper: str = option(str, "The size of paper.", choices=list(PAPERS), default="a4")
    large: bool = option(bool, "Large boxes and type.")
    name: bool = option(bool, "A line for the name and the date. On by default.", default=True)

    @property
    def has_labels(self) -> bool:
        return not self.instructions.strip()

    def label(self, text: str) -> str:
        """A label for the pupil's pages, or nothing if the teacher wrote the instructions."""
        return text if self.has_labels else ""


class Style(Stationery, heading="The sheet"):
    """The same for a sheet of puzzles."""

    steps: bool = option(bool, 'Add to each clue what to do, such as "Change the first letter."')
    clues: bool = option(bool, "A clue beside each blank. On by default.", default=True)
    word_bank: bool = option(bool, "List the missing words, out of order.")
    lower_case: bool = option(bool, "Small letters in the boxes, not capitals.")


class Row(NamedTuple):
    """One word's boxes, and what stands beside them. A `given` word is printed in its boxes."""

    word: str
    letters: Sequence[str]  # One for each box, in the order in which they are read.
    given: bool = False
    clue: str = ""
    step: str = ""  # What to do, on a line under the clue.
    number: str = ""  # Before the boxes, such as "7.".
    changed: Sequence[int] = ()  # The letters that the key underlines.
    marked: Sequence[int] = ()  # The boxes that have a double border.


class Block(NamedTuple):
    """Rows that stay together, such as one ladder. `rtl` says that they read from right to left."""

    name: str  # What an error calls it, such as "puzzle 2".
    rows: Sequence[Row]
    heading: str = ""
    label: str = ""  # In grey, after the heading.
    rtl: bool = False
    bank: Sequence[str] = ()  # Words to choose from, under the rows.


class Section(NamedTuple):
    """Blocks of one kind, which share a size of box. Those with no heading are set close."""

    blocks: Sequence[Block]
    heading: str = ""
    instructions: str = ""
    bank: Sequence[str] = ()  # Words to choose from, for all of its blocks.


class Answer(NamedTuple):
    """One entry of the key: words with arrows between them, a note below and a label beside."""

    number: str
    rows: Sequence[Row]
    note: str = ""
    label: str = ""
    script: Sequence[str] = ()  # Lines for the teacher to say, under the words.


class Blank(NamedTuple):
    """A line to write on, at the head of each page."""

    label: str
    picture: str = ""


class Content(NamedTuple):
    title: str
    instructions: str
    blanks: Sequence[Blank]
    sections: Sequence[Section]
    key: Sequence[Answer]
    key_title: str
    bank_label: str = ""


def sheet_of(
    sections: Sequence[Section],
    key: Sequence[Answer],
    style: Stationery,
    instructions: str,
    title: str,
    language: str | None = None,
) -> Content:
    """A whole sheet. Its `instructions` and `title` give way to those of the style."""
    if len(style.title or "") > MAX_TITLE:
        raise BadOption(f"A title can have at most {MAX_TITLE} characters.")
    if len(style.instructions) > MAX_INSTRUCTIONS:
        raise BadOption(f"Instructions can have at most {MAX_INSTRUCTIONS} characters.")
    say = phrases(language)
    if style.has_labels:
        blanks = [Blank(say["name"]), Blank(say["date"])]
    else:
        blanks = [Blank("", NAME_PICTURE), Blank("", DATE_PICTURE)]
    return Content(
        title=style.label(title) if style.title is None else one_line(style.title),
        instructions=instructions if style.has_labels else one_line(style.instructions),
        blanks=blanks if style.name else [],
        sections=[section for section in sections if section.blocks],
        key=key,
        key_title=say["key"],
        bank_label=style.label(say["bank"]),
    )


def one_line(text: str) -> str:
    """The text with each run of spaces, line breaks and unprintable characters made one space."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
