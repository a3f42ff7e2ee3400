"""How large a sheet's parts are, in millimetres, and which page each is on.

Type too is measured in millimetres. Boxes are squares, unless lower ones save a page. This is the
only paginator: Typst and the browser both begin a page where it says. It estimates the room that
text takes, on the generous side. If a page still runs over, the rest follows on a page of its own.
"""

import math
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from wordchains.common import as_json
from wordchains.sheet.content import PAPERS, Answer, Block, Content, Row, Section, Stationery

MARGIN = 15.0
HEAD = 10.0  # The lines for a name and a date, with the space below them.
WIDEST_WORD = 120.0
POINT = 25.4 / 72
LINE = 1.15  # From one line of text to the next, in ems.
CHARACTER = 0.44  # The width of an average character, in ems, or a little more.
BOLD_SMALL, BOLD_CAPITAL = 0.52, 0.76  # The same, for the characters of a title.
SUBHEADING = 1.4  # In ems.
# Blocks stand side by side only if each clue then has this much room, and takes this few lines.
NARROWEST_CLUE = 11  # In ems.
MOST_CLUE_LINES = 5
KEY_LINE = 1.4  # In ems.
KEY_PADDING = 5.0

T = TypeVar("T")


class Page(NamedTuple):
    """The measurements that a whole sheet shares. `text` and `title` are sizes of type."""

    width: float  # Within its margins.
    height: float
    head: float
    text: float
    title: float
    margin: float = MARGIN
    gutter: float = 7  # Between columns.
    clue_gap: float = 2.5  # Between the boxes and their clue.
    gap: float = 1.2  # Between paragraphs.
    section_gap: float = 8
    line: float = LINE
    subheading: float = SUBHEADING


class Sizes(NamedTuple):
    """The measurements of one section. `clue` is a size of type."""

    columns: int
    column: float  # The width of each.
    box_width: float
    box_height: float
    clue: float
    number: float  # The room before the boxes.
    least_boxes: int  # Each block has room for this many, so that the clues of a list line up.
    block_gap: float
    row_gap: float = 1.2

    def letter(self, letter: str) -> float:
        """The size of type at which a letter fits its box, even if it is `SCH`."""
        characters = sum(not unicodedata.category(c).startswith("M") for c in letter)
        return min(
            0.68 * self.box_height, 0.6 * self.box_width, self.box_width / (0.75 * characters + 0.5)
        )


class Band(NamedTuple):
    """Blocks that stand side by side. The first band of a section has the section's `opening`."""

    blocks: Sequence[Block]
    sizes: Sizes
    above: float  # The space above it.
    opening: Section | None


def laid_out(content: Content, style: Stationery) -> dict[str, Any]:
    """The whole sheet as JSON: its content, with its sections and its key parted into pages."""
    page = page_of(content, style)
    fewest = len(pages_of(content, style, page, squeeze=1))
    choices = (pages_of(content, style, page, squeeze=step / 8) for step in range(9))
    pages = next(pages for pages in choices if len(pages) <= fewest)  # The roomiest that will do.
    sheet = {name: value for name, value in content._asdict().items() if name != "sections"}
    return {name: as_json(value) for name, value in sheet.items()} | {
        "paper": style.paper,
        "page": page._asdict(),
        "pages": [[band_as_json(band) for band in bands] for bands in pages],
        "key": as_json(key_pages(content, page)),
    }


def band_as_json(band: Band) -> dict[str, Any]:
    letters = (letter for block in band.blocks for row in block.rows for letter in row.letters)
    return {**as_json(band), "letter_sizes": {each: band.sizes.letter(each) for each in letters}}


def page_of(content: Content, style: Stationery) -> Page:
    width, height = (side - 2 * MARGIN for side in PAPERS[style.paper])
    text = (15 if style.large else 11) * POINT
    # A long title is set smaller, so that it does not push puzzles off the first page.
    title = min(2 * text, max(text, width / max(1, ems_in_bold(content.title))))
    return Page(width, height, HEAD if content.blanks else 0, text, title)


def ems_in_bold(title: str) -> float:
    return sum(BOLD_SMALL if each.islower() or each == " " else BOLD_CAPITAL for each in title)


def pages_of(content: Content, style: Stationery, page: Page, squeeze: float) -> list[list[Band]]:
    """The bands on each of the pupil's pages.

    `squeeze` runs from 0, for square boxes, to 1, for boxes as low as they may be and gaps halved.
    """
    title_lines = math.ceil(round(ems_in_bold(content.title) * page.title / page.width, 2))
    top = title_lines * page.title * LINE
    top += page.gap + text_height(content.instructions, page.text, page.width)
    bands = bands_of(content, style, page, squeeze)
    measured = ((band, band.above, band_height(band, content.bank_label, page)) for band in bands)
    return paged(measured, top, page.height - page.head)


def key_pages(content: Content, page: Page) -> list[list[Answer]]:
    top = text_height(content.key_title, 2 * page.text, page.width) + page.gap
    top += text_height(content.title, page.text, page.width) + page.section_gap
    measured = []
    for answer in content.key:
        words = as_wide_as(f"{row.word} →" for row in answer.rows)
        count = lines(words, page.text, page.width - 9 * page.text) + bool(answer.note)
        count += len(answer.script)
        measured.append((answer, 0.0, KEY_PADDING + count * KEY_LINE * page.text))
    return paged(measured, top, page.height)


def paged(measured: Iterable[tuple[T, float, float]], top: float, room: float) -> list[list[T]]:
    """Fill pages with things, each given with the space above it and its height.

    The first page has `top` used already.
    """
    pages: list[list[T]] = [[]]
    used = top
    for thing, above, height in measured:
        used += above + height
        if used > room - 2 and pages[-1]:  # The last 2 mm are too near the edge to count on.
            pages.append([])
            used = height
        pages[-1].append(thing)
    return pages


def bands_of(content: Content, style: Stationery, page: Page, squeeze: float) -> Iterator[Band]:
    for section in content.sections:
        opening: Section | None = section._replace(blocks=())
        for blocks, roomy in runs_of(section.blocks, style, page):
            sizes = squeezed(roomy, blocks, style, squeeze)
            for at in range(0, len(blocks), sizes.columns):
                above = (page.section_gap if opening else sizes.block_gap) * (1 - squeeze / 2)
                yield Band(blocks[at : at + sizes.columns], sizes, above, opening)
                opening = None


def squeezed(roomy: Sizes, blocks: Sequence[Block], style: Stationery, squeeze: float) -> Sizes:
    """Lower boxes. Rows of a ladder that have nothing beside them may also close up into a grid."""
    lowest, row_gap = 12.0 if style.large else 6.8, roomy.row_gap
    if not any(row.clue or row.step or row.number for block in blocks for row in block.rows):
        lowest, row_gap = min(lowest, 10.0), row_gap * (1 - squeeze)
    spare = max(0, roomy.box_height - lowest)
    return roomy._replace(box_height=roomy.box_height - spare * squeeze, row_gap=row_gap)


def runs_of(
    blocks: Sequence[Block], style: Stationery, page: Page
) -> list[tuple[Sequence[Block], Sizes]]:
    """The blocks, in runs that share their sizes.

    A block that needs the whole width does not keep those before it from standing in pairs.
    """
    sizes = roomy_sizes(blocks, style, page)
    paired = 0
    while sizes.columns == 1 and not sizes.least_boxes and paired + 2 < len(blocks):
        if roomy_sizes(blocks[paired : paired + 2], style, page).columns == 1:
            break
        paired += 2
    if not paired:
        return [(blocks, sizes)]
    return [(run, roomy_sizes(run, style, page)) for run in (blocks[:paired], blocks[paired:])]


def roomy_sizes(blocks: Sequence[Block], style: Stationery, page: Page) -> Sizes:
    """The sizes before any squeezing: in two columns if the blocks fit, and else in one."""
    boxes = max(map(boxes_in, blocks))
    if style.large:
        lone_box, paired_box, clue = 14.0, 14.0, page.text
    else:
        lone_box, paired_box, clue = 10.0, 9.0 if boxes < 6 else 7.5, 9.5 * POINT
    is_list = not any(block.heading for block in blocks)
    is_numbered = any(row.number for block in blocks for row in block.rows)
    sizes = Sizes(
        columns=2,
        column=(page.width - page.gutter) / 2,
        box_width=paired_box,
        box_height=paired_box,
        clue=clue,
        number=2 * page.text if is_numbered else 0,
        least_boxes=boxes if is_list else 0,
        block_gap=3 if is_list else page.section_gap,
    )
    if not all(fits_its_column(block, sizes, page) for block in blocks):
        box = min(lone_box, WIDEST_WORD / boxes)
        sizes = sizes._replace(
            columns=1, column=page.width, box_width=box, box_height=box, clue=page.text
        )
    if any(clues_run_together(block, sizes, page) for block in blocks):
        return sizes._replace(row_gap=0.75 * sizes.clue)
    return sizes


def boxes_in(block: Block) -> int:
    return max(len(row.letters) for row in block.rows)


def clue_width(block: Block, sizes: Sizes, page: Page) -> float:
    boxes = max(boxes_in(block), sizes.least_boxes)
    return sizes.column - sizes.number - sizes.box_width * boxes - page.clue_gap


def clue_lines(block: Block, sizes: Sizes, page: Page) -> list[int]:
    """For each row, the lines of its clue and its step."""
    width = clue_width(block, sizes, page)

    def beside(row: Row) -> int:
        return lines(row.clue, sizes.clue, width) + lines(row.step, sizes.clue, width)

    return list(map(beside, block.rows))


def fits_its_column(block: Block, sizes: Sizes, page: Page) -> bool:
    longest = max(clue_lines(block, sizes, page))
    needed = NARROWEST_CLUE * sizes.clue if longest else 0
    return clue_width(block, sizes, page) >= needed and longest <= MOST_CLUE_LINES


def clues_run_together(block: Block, sizes: Sizes, page: Page) -> bool:
    """Would two neighbouring clues, both taller than their boxes, read as one paragraph?"""
    return any(min(pair) > 2 for pair in pairwise(clue_lines(block, sizes, page)))


def lines(text: str, size: float, width: float) -> int:
    """About how many lines the text takes, in type of this size and a column of this width."""
    room = max(1, int(width / (CHARACTER * size)))
    return len(textwrap.wrap(text, room)) if len(text) > room else int(bool(text))


def text_height(text: str, size: float, width: float) -> float:
    return lines(text, size, width) * size * LINE


def band_height(band: Band, bank_label: str, page: Page) -> float:
    height = max(block_height(block, bank_label, band.sizes, page) for block in band.blocks)
    if section := band.opening:
        parts = (
            text_height(section.heading, SUBHEADING * page.text, page.width),
            text_height(section.instructions, page.text, page.width),
            bank_height(section.bank, bank_label, band.sizes.clue, page.width, page),
        )
        height += sum(part + 2 * page.gap for part in parts if part)
    return height


def block_height(block: Block, bank_label: str, sizes: Sizes, page: Page) -> float:
    heading = f"{block.heading}  {block.label}".strip()
    height = text_height(heading, page.text, sizes.column) if heading else -sizes.row_gap
    for count in clue_lines(block, sizes, page):
        height += sizes.row_gap + max(sizes.box_height, count * sizes.clue * LINE)
    if block.bank:
        height += sizes.row_gap + bank_height(
            block.bank, bank_label, sizes.clue, sizes.column, page
        )
    return height


def bank_height(bank: Sequence[str], label: str, size: float, width: float, page: Page) -> float:
    text = f"{label} {as_wide_as(bank)}"
    return 2 * page.gap + text_height(text, size, width) if bank else 0


def as_wide_as(words: Iterable[str]) -> str:
    """Average text that is as wide as these words in capitals, with wide gaps between them."""
    return " ".join("x" * round(1.6 * len(word) + 1) for word in words)
