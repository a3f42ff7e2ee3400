"""The page's route for a list of one's own: it reads the list, and says what it took and left.

A list is named by a hash of its bytes and edits, so sending it again gives it the same name.
"""

import io
from contextlib import suppress
from typing import Any

from wordchains.common import Json
from wordchains.errors import LimitExceeded, MissingExtra, WordchainsError
from wordchains.options import option
from wordchains.web.lists import PASTED, PageRequest, Refusal
from wordchains.web.wording import without_options

MAX_FILE = 8 << 20
MAX_REQUEST = MAX_FILE * 4 // 3 + 1024  # As base64, in a JSON object.
MAX_UNPACKED = 32 << 20
MAX_ROWS, MAX_CELLS = 1_000_000, 4_000_000
MAX_PREVIEW = 100_000  # Characters. A longer text is kept even so, as it is slow to read again.


class Paste(PageRequest):
    """The list's `name` serves in any route, until that says `forgotten_list`."""

    file: bytes | None = option(bytes, "A word list, in any form.")
    text: str = option(
        str, "What was typed, in place of a file.", default="", remote=(0, MAX_REQUEST)
    )
    edits: Any = option(dict, "What the person changed: see `Edits`.")
    preview: bool = option(bool, "The text is still being typed, so do not keep it.")

    def answer(self) -> Json:
        from wordchains.web.own_list import Edits, read_own

        edits, data = self.served.request(Edits, self.edits), self.file or self.text.encode()
        is_kept = not (self.preview and len(self.text) <= MAX_PREVIEW)
        try:
            name = name_for(data, edits.given())
            try:
                own = self.served.pasted(name)
            except Refusal:
                source, size = self.text if self.file is None else data, unpacked_size(data)
                own = read_own(source, edits, self.graph.rules.spelling)._replace(size=size)
        except MissingExtra as error:
            lack = "Excel files cannot be read here. Save it as CSV, or paste its words."
            raise Refusal(error.code, lack) from None
        except WordchainsError as error:
            raise Refusal(error.code, without_options(error.message)) from None
        if is_kept:
            self.served.keep(name, own)
        return own.told | {"name": name if is_kept else None}


def too_large(limit: str = f"{MAX_FILE >> 20} MB") -> LimitExceeded:
    advice = "Keep only the words of the length that you need."
    return LimitExceeded(f"That list is over the limit of {limit}. {advice}")


def name_for(data: bytes, edits: Json) -> str:
    """A list with no edits is named by its bytes alone, as the names in stored links are."""
    import hashlib

    if len(data) > MAX_FILE:
        raise too_large()
    made = sorted((name, value) for name, value in edits.items() if value)
    digest = hashlib.sha256(data)
    digest.update(repr(made).encode() if made else b"")
    return PASTED + digest.hexdigest()[:32]


def unpacked_size(data: bytes) -> int:
    """The size of a file when unpacked. Raises LimitExceeded if it is too much to read.

    A damaged archive is left for the reader to explain.
    """
    import gzip
    import zipfile
    import zlib

    from wordchains.words.readers.source import GZIP_MAGIC

    if data.startswith(GZIP_MAGIC):
        with suppress(EOFError, OSError, zlib.error), gzip.open(io.BytesIO(data)) as unpacked:
            data = unpacked.read(MAX_UNPACKED + 1)
    size = len(data)
    with (
        suppress(zipfile.BadZipFile, ValueError, NotImplementedError),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
    ):
        size = max(size, sum(member.file_size for member in archive.infolist()))
    if size > MAX_UNPACKED:
        raise LimitExceeded(
            f"That file unpacks to over the limit of {MAX_UNPACKED >> 20} MB. "
            "Save just its words, as plain text."
        )
    rows, cells = max(map(data.count, b"\n\r")), sum(map(data.count, b"\n\t ,;|"))
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise too_large(f"{MAX_ROWS:,} rows, or {MAX_CELLS:,} words and numbers")
    return size
