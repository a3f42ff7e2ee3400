"""Writing a sheet, for each command that has `-o`.

We replace only a file that the user named, and only with what its name says. The later pages of a
picture have names that the user did not give, so each is signed, and replaces only a signed file.
"""

import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from wordchains.cli import output
from wordchains.cli.command import PATH, typed
from wordchains.errors import BadOption
from wordchains.sheet.content import Content, Stationery
from wordchains.sheet.typeset import FORMATS, Format, typeset
from wordchains.wording import listing, quoted
from wordchains.writing import cannot_write, replace_file

PNG_END = 12  # The bytes of a PNG's last chunk.


def checked_name(
    context: click.Context, parameter: click.Parameter, path: str | None
) -> str | None:
    """Refuses a name before any work is done. One with no suffix gets a PDF."""
    if path == "-" and output.on_terminal():
        raise BadOption("A PDF cannot be shown on a terminal. Name a file with -o, or redirect it.")
    if path is None or path == "-":
        return path
    require_writable(path)
    suffix, kinds = os.path.splitext(path)[1], listing(FORMATS, "or")
    if suffix and suffix.lower() not in FORMATS:
        raise BadOption(f"A sheet cannot be written as {quoted(suffix)}. End its name in {kinds}.")
    if not suffix and not b"%PDF-".startswith(contents(path, 5)):
        raise BadOption(f"{path} is there already, and is no PDF. Give the sheet another name.")
    return path


def output_flag(required: bool = False) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    help = "Write the sheet: a .pdf, or a .svg or .png a page."
    kind: dict[str, Any] = {"metavar": "FILE|-", "type": PATH, "callback": checked_name}
    return click.option("-o", "--output", "path", required=required, help=help, **kind)


def require_file_for(style: type[Stationery], path: str | None) -> None:
    if path is None and typed(style):
        raise BadOption("Those flags shape a sheet. Name its file with -o.")


def write_sheet(path: str, content: Content, style: Stationery) -> list[str]:
    """Write one PDF, or pictures as `a.svg`, `a-2.svg` and so on."""
    stem, suffix = os.path.splitext(path)
    format = FORMATS.get(suffix.lower(), "pdf")
    with output.progress_bar("Typesetting"):
        first, *others = typeset(content, style, format)
    if path == "-":
        sys.stdout.buffer.write(first)
        sys.stdout.flush()
        sys.stdout = sys.stderr  # Whatever else the command prints must stay out of the PDF.
        return ["standard output"]
    later = {f"{stem}-{n}{suffix}": signed(page, format) for n, page in enumerate(others, 2)}
    for name in later:
        require_writable(name)
        if not is_signed(contents(name), format):
            lack = f"The sheet's next page would replace {name}, which is not a page that we wrote."
            raise BadOption(f"{lack} Give the sheet another name, or remove that file.")
    for name, page in ({path: first} | later).items():
        write_file(name, page)
    if format != "pdf" and os.path.exists(stale := f"{stem}-{len(others) + 2}{suffix}"):
        output.note(f"{stale} was there already, and is no page of this sheet.")
    return [path, *later]


def require_writable(path: str) -> None:
    """A new file could be moved over a read-only one, so the system would not refuse that."""
    if os.path.isdir(path) or not os.path.basename(path):
        raise BadOption(f"Cannot write {path}: it is a folder. Name a file in it.")
    if os.path.isfile(path) and not (os.stat(path).st_mode & 0o222 and os.access(path, os.W_OK)):
        raise BadOption(f"Cannot write {path}: it is read-only.")


def write_file(path: str, content: bytes) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # A device or a pipe.
            Path(path).write_bytes(content)
        else:
            replace_file(os.path.realpath(path), content)
    except OSError as error:
        raise cannot_write(path, error) from error


def contents(path: str, size: int = 1 << 26) -> bytes:
    """The start of an ordinary file. Nothing, if there is no such file."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(size)


def signed(page: bytes, format: Format) -> bytes:
    """The picture, with a comment that holds its checksum, so that an edited one is not ours."""
    text = b"wordchains page %08x" % zlib.crc32(page)
    if format == "svg":
        return page + b"<!-- %s -->\n" % text
    chunk = b"tEXtComment\0" + text
    chunk = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return page[:-PNG_END] + chunk + page[-PNG_END:]


def is_signed(data: bytes, format: Format) -> bool:
    """An empty file counts as signed, since it has nothing to lose."""
    end = len(data) - (PNG_END if format == "png" else 0)
    page = data[: end - len(signed(b"", format))] + data[end:]
    return not data or signed(page, format) == data
