"""A file's bytes and its text, with every limit met before the memory is spent."""

import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, BinaryIO, cast

from wordchains.errors import BadOption, BadWordList, LimitExceeded
from wordchains.wording import Message, OptionName, quoted
from wordchains.words.spelling import MAX_LETTERS

File = str | os.PathLike[str] | BinaryIO

MAX_BYTES = 512 << 20
CHUNK = 1 << 20
GZIP_MAGIC = b"\x1f\x8b"
ENCODING = OptionName("encoding")
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WINDOWS = tuple(f"cp125{page}" for page in range(9))
LEGACY = (*WINDOWS, "iso8859-2", "iso8859-7", "koi8-r", "cp932", "gb18030")


class NamedBytes(io.BytesIO):
    """A file that is in memory already, and what messages are to call it."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(data)
        self.name = name


def path_of(file: File) -> str:
    """Empty for a stream."""
    return os.fspath(file) if isinstance(file, str | os.PathLike) else ""


def name_of(file: File) -> str:
    if isinstance(file, str | os.PathLike):
        return re.sub("[\x00-\x1f\x7f-\x9f]", "?", path_of(file)) or '""'
    return file.name if isinstance(file, NamedBytes) else "stdin"


def require_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise LimitExceeded(f"{name} is over the limit of {MAX_BYTES >> 20} MB, once unpacked.")


@contextmanager
def opened(file: File) -> Iterator[IO[bytes]]:
    """The file, open. One that cannot be opened is a BadWordList that says why."""
    if not isinstance(file, str | os.PathLike):
        yield file
        return
    try:
        stream = open(file, "rb")  # noqa: SIM115 (errors in the caller's block are not ours)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        cause = "it is a folder" if os.path.isdir(file) else cause.lower()
        raise BadWordList(f"Cannot read {name_of(file)}: {cause}.") from error
    with stream:
        yield stream


def load(file: File) -> bytes:
    """The file's bytes, unpacked if it is a gzip archive."""
    name = name_of(file)
    try:
        with opened(file) as stream:
            data = checked(stream, name)
    except OSError as error:
        raise BadWordList(f"Cannot read {name}: {error.strerror or error}.") from error
    if not data.startswith(GZIP_MAGIC):
        return data
    import gzip
    import zlib

    try:
        return checked(cast(IO[bytes], gzip.open(io.BytesIO(data))), name)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise BadWordList(f"{name} is a truncated or damaged gzip archive.") from error


def checked(stream: IO[bytes], name: str) -> bytes:
    """All of the stream. A long one is not kept until it is known to be within the limits."""
    first = stream.read(CHUNK)
    if isinstance(first, str):
        raise TypeError("Open the file in binary mode.")
    if len(first) < CHUNK and not isinstance(stream, io.RawIOBase):  # Which may stop short.
        return first
    if stream.seekable():
        size = sum(map(len, chunks(first, stream, name)))
        stream.seek(stream.tell() - size)
        return stream.read()
    import tempfile

    with tempfile.TemporaryFile() as spool:  # A pipe cannot be read twice.
        spool.writelines(chunks(first, stream, name))
        spool.seek(0)
        return spool.read()


def chunks(chunk: bytes, rest: IO[bytes], name: str) -> Iterator[bytes]:
    size = 0
    while chunk:
        require_size(size := size + len(chunk), name)
        # Other scripts have separators of their own, so their words are measured once decoded.
        if len(chunk) == CHUNK and chunk.isascii() and not re.search(rb"[\s,;|]", chunk):
            raise LimitExceeded(f"{name} has an entry over the limit of {MAX_LETTERS} letters.")
        yield chunk
        chunk = rest.read(CHUNK)


def encoding_of(data: bytes, given: str | None, name: str, note: Callable[[str], None]) -> str:
    """The encoding that was given, or else the one that chardet finds."""
    if given is not None:
        return require_encoding(given)
    import chardet

    known, size = UNICODE + LEGACY, len(data) + 1
    found = chardet.detect(data, include_encodings=known, max_bytes=size, compat_names=False)
    if (encoding := found["encoding"]) is None:
        binary = f"{name} is a binary file, not text. Save it as plain text or CSV. "
        raise BadWordList(Message(binary, "If it is text, give its ", ENCODING, "."))
    if encoding in LEGACY:
        usual = encoding.replace("cp125", "Windows-125")
        note(Message(f"not UTF-8, so it was read as {usual} (", ENCODING, " overrides)"))
    return "utf-8" if encoding == "ascii" else encoding


def require_encoding(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise BadOption(f"{quoted(encoding)} is not a known text encoding.") from error
    return encoding


def decode(data: bytes, encoding: str, name: str) -> str:
    """Composed text, with Unix line ends."""
    try:
        text = data.decode(encoding).removeprefix("\ufeff").removesuffix("\x1a")  # DOS's Ctrl-Z.
    except UnicodeError as error:
        raise undecodable(name, encoding) from error
    for line_end in "\r\n", "\r", "\u2028", "\f":
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    return unicodedata.normalize("NFC", text)


def undecodable(name: str, encoding: str) -> BadWordList:
    return BadWordList(Message(f"{name} is not valid {encoding} text. Give its ", ENCODING, "."))
