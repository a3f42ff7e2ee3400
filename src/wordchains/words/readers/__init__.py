"""Word lists as people save them, read by the five rules of docs/word-lists.md.

1. A format may be declared, by an option, by the file's name or by its syntax: this file.
2. Otherwise most lines share a shape, or they do not: `text`.
3. A table's words are in the column that is named, or else in the first that holds words: `table`.
4. Any other text gives all its words: `text`.
5. What was left out is one set difference: `reading`.

No rule consults a dictionary. A format's reader is imported only when it is needed.
"""

import os
import re

from wordchains.errors import BadWordList
from wordchains.words.readers import source, text
from wordchains.words.readers.reading import Reading, Request
from wordchains.words.spelling import TURKISH

BY_SUFFIX = {".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "json", ".dic": "hunspell"}
STRING = r"""(?:"[^"\s]*+"|'[^'\s]*+')"""
BY_SYNTAX = {  # Each pattern is tried on the start of the text.
    "json": r"""\A\s*+[\[{]\s*+[\[{"'\]}]""",
    "code": rf"""[\[({{]\s*+{STRING}\s*+[,:]\s*+["'/#\dt]|=\s*+[\[{{][\s\[({{]*+(?:\w+: ?)?["']""",
    "knuth": r'\A\* File "words.dat"',
    "hunspell": r"\A\d+\s*\n(?:.*\n){0,20}[^\s\d/]+/\S",
}


def read_list(file: source.File, request: Request) -> Reading:
    reading = Reading(source.name_of(file), request)
    base, suffix = os.path.splitext(reading.name.removesuffix(".gz"))
    form = request.list_format or BY_SUFFIX.get(suffix.lower())
    if suffix.lower() == ".aff":
        raise BadWordList(f"{reading.name} holds only affix rules. Give the .dic file beside it.")
    affixes = [path for path in (base + ".aff", base + ".AFF") if os.path.isfile(path)]
    data = source.load(file)
    if request.list_format == "xlsx" or data.startswith(b"PK\x03\x04"):
        from wordchains.words.readers import workbook

        workbook.read(data, reading)
    elif form == "hunspell" and affixes and source.path_of(file):
        from wordchains.words.readers import hunspell

        hunspell.read(data, affixes[0], reading)
    else:
        reading.encoding = source.encoding_of(data, request.encoding, reading.name, reading.note)
        content = source.decode(data, reading.encoding, reading.name)
        del data  # A large list should not be held twice.
        read_text(content, form, reading)
    reading.finish()
    return reading


def read_text(content: str, form: str | None, reading: Reading) -> None:
    start = content[: 1 << 16]
    if re.match(r"(?i)\s*({\\rtf|<\?xml|<!doctype|<html|%PDF-)", start):
        raise BadWordList(f"{reading.name} is a formatted document. Save it as plain text or CSV.")
    if "İ" in content and reading.spelling.language != TURKISH:
        reading.advise("its İ is Turkish, so I and İ need ", "language", ' "tr"')
    form = form or next((name for name in BY_SYNTAX if re.search(BY_SYNTAX[name], start)), None)
    reading.format, reading.texts = form or "", [content]
    if form in ("json", "code"):
        from wordchains.words.readers import structured

        structured.read(content, reading)
    elif form == "knuth":
        from wordchains.words.readers import knuth

        knuth.read(content, reading)
    elif form == "hunspell":
        from wordchains.words.readers import hunspell

        hunspell.read_stems(content, reading)
    else:
        text.read(content, reading)
