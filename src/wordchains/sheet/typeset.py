"""Draws a sheet as a PDF or as pictures, with the Typst template sheet.typ.

The sheet reaches the template as JSON, so users' text is never read as Typst code.
"""

import json
import os
import re
from collections.abc import Iterator
from typing import Literal

from wordchains.errors import BadPack, LimitExceeded, MissingExtra
from wordchains.sheet.content import Content, Stationery
from wordchains.sheet.layout import laid_out
from wordchains.wording import quoted

TEMPLATE = os.path.join(os.path.dirname(__file__), "sheet.typ")
PIXELS_PER_INCH = 300
MAX_ROWS = 3500  # Of boxes. Typst keeps the whole sheet in memory. A season has about 2,300.

Format = Literal["pdf", "svg", "png"]
FORMATS: dict[str, Format] = {".pdf": "pdf", ".svg": "svg", ".png": "png"}  # By a file's suffix.


def typeset(content: Content, style: Stationery, format: Format = "pdf") -> list[bytes]:
    """The sheet's files: one PDF, or a picture of each page."""
    rows = sum(len(block.rows) for section in content.sections for block in section.blocks)
    if rows > MAX_ROWS:
        limit = f"A sheet can have at most {MAX_ROWS:,} rows of boxes, and this has {rows:,}."
        raise LimitExceeded(f"{limit} Print the puzzles in several parts.")
    try:
        import typst
    except ImportError:
        raise MissingExtra("Printing a sheet", "pdf") from None
    inputs = {"sheet": json.dumps(laid_out(content, style))}
    try:
        # Using only the built-in fonts gives the same sheet on every machine.
        compiler = typst.Compiler(TEMPLATE, sys_inputs=inputs, ignore_system_fonts=True)
        # With PDF/A, a character that the fonts lack is an error, and is not printed as an empty
        # box. Pictures have no such check, so the PDF is made for them too.
        files = compiler.compile(format="pdf", pdf_standards="a-2b")
        if format != "pdf":
            files = compiler.compile(format=format, ppi=PIXELS_PER_INCH)
    except typst.TypstError as error:
        raise BadPack(what_failed(str(error), content)) from error
    assert files is not None
    return files if isinstance(files, list) else [files]


def what_failed(error: str, content: Content) -> str:
    """Typst's error, in words that say where on the sheet to look."""
    if not (found := re.search(r'text `?"(.*?)"`? could not be displayed', error)):
        return f"The sheet could not be laid out: {error}"
    lacking = re.sub(r"\\u\{(\w+)\}", lambda escape: chr(int(escape[1], 16)), found[1])
    places = (place for place, text in users_texts(content) if lacking in text)
    return (
        f"The sheet's fonts cannot print {quoted(lacking)}, in {next(places, 'the sheet')}. "
        "They cover the Latin, Greek and Cyrillic scripts."
    )


def users_texts(content: Content) -> Iterator[tuple[str, str]]:
    """Each text that a user may have written, as (where it is on the sheet, the text)."""
    yield "the title", content.title
    yield "the instructions", content.instructions
    for section in content.sections:
        for block in section.blocks:
            yield f"the theme of {block.name}", block.heading
            for row in block.rows:
                yield f"the word {quoted(row.word)} of {block.name}", "".join(row.letters)
                yield f"the clue for {quoted(row.word)} in {block.name}", row.clue
