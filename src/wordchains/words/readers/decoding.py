"""From bytes to text with Unix line ends."""

import codecs
import re

from wordchains.errors import BadOption, BadWordList
from wordchains.wording import Message, OptionName, quoted
from wordchains.words.readers.report import Report

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's, with which it begins.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
SNIFFED = 1 << 16
WESTERN_GUESS = Message(
    "not UTF-8, so it was read as Windows-1252 (", OptionName("encoding"), " overrides)"
)


def require_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        raise BadOption(f"{quoted(encoding)} is not a known text encoding.") from error


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if a mark says so, or if the line ends are two bytes wide."""
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    has_line_end = b"\n\0" in head or b"\0\n" in head
    if max(even, odd) > 8 * min(even, odd) and (has_line_end or 4 * max(even, odd) > len(head)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def require_text(head: str, name: str) -> None:
    if re.search("[\x00-\x08\x0e-\x19\x1b]", head) or head.startswith("%PDF-"):
        raise BadWordList(f"{name} is a binary file, not text. Save it as plain text or CSV.")
    if re.match(r"\s*({\\rtf|<\?xml|<!doctype|<html)", head, re.IGNORECASE):
        raise BadWordList(f"{name} is a formatted document. Save it as plain text or CSV.")


def western(data: bytes) -> str:
    """Windows-1252, for each line that is not UTF-8: joining two files can mix them."""

    def line_text(line: bytes) -> str:
        try:
            return line.decode("utf-8")
        except UnicodeDecodeError:
            return line.decode("cp1252", "replace")

    return "".join(map(line_text, data.splitlines(keepends=True)))


def decode(data: bytes, encoding: str | None, report: Report) -> str:
    if encoding is not None:
        require_encoding(encoding)
    known = encoding or wide_encoding(data[:SNIFFED])
    try:
        text, report.encoding = data.decode(known or "utf-8"), known or "utf-8"
    except UnicodeError as error:
        if known:
            raise BadWordList(f"{report.name} is not valid {known} text: {error}.") from error
        text, report.encoding = western(data), "windows-1252"
        report.guess(WESTERN_GUESS)
    text = text.removeprefix("\ufeff").removesuffix("\x1a")  # DOS ended files with Ctrl-Z.
    require_text(text[:SNIFFED], report.name)
    for line_end in "\r\n", "\r", "\u2028", "\f":
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    return text
