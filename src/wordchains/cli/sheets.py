"""Writing a sheet, for each command that has `-o`."""

import os

from wordchains.cli import output
from wordchains.cli.command import PATH
from wordchains.cli.files import is_same_file, write_file
from wordchains.errors import BadOption
from wordchains.sheet.content import Content, Stationery
from wordchains.wording import listing

OUTPUT = {
    "metavar": "FILE",
    "type": PATH,
    "help": "Write the sheet: a .pdf, or a .svg or .png a page.",
}


def write_sheet(
    path: str, content: Content, style: Stationery, pack: str | None = None
) -> list[str]:
    """Write one PDF, or pictures as `a.svg`, `a-2.svg` and so on, but never over the `pack`."""
    from wordchains.sheet.typeset import FORMATS, typeset

    stem, suffix = os.path.splitext(path)
    with output.progress_bar("Typesetting"):
        pages = typeset(content, style, FORMATS.get(suffix.lower(), "pdf"))
    paths = [path, *(f"{stem}-{number}{suffix}" for number in range(2, len(pages) + 1))]
    for each in paths:
        if pack is not None and is_same_file(pack, each):
            raise BadOption(f"{each} is the pack itself. Give the sheet another name.")
    for each, page in zip(paths, pages, strict=True):
        write_file(each, page)
    stale = f"{stem}-{len(pages) + 1}{suffix}"
    if suffix.lower() in (".svg", ".png") and os.path.exists(stale):
        output.note(f"{stale} was there already, and is no page of this sheet.")
    if suffix and suffix.lower() not in FORMATS:
        output.note(f"{path} is a PDF. A sheet can be written as {listing(FORMATS, 'or')}.")
    return paths
