"""Word lists as people save them. Each word of a file is kept, or is named as left out.

The bytes are loaded (`source`) and decoded (`decoding`). If every line is one word, that is the
list. Any other text goes to `forms`, which finds its rows. `tables` finds the header (`headings`)
and the words' column (`columns`), and hands each entry to the Collector. Last, the Collector looks
for words of the file that nobody kept or reported, and reports them, so that no step can lose one.

The steps after the first are imported only when they are needed, so a plain list loads quickly.
"""

import re

from wordchains.words.readers.collector import Collector
from wordchains.words.readers.decoding import decode
from wordchains.words.readers.entries import sample_of
from wordchains.words.readers.reading import Reading
from wordchains.words.readers.report import Report
from wordchains.words.readers.request import Request
from wordchains.words.readers.source import (
    File,
    affix_file,
    is_called_a_table,
    load,
    name_of,
    path_of,
)
from wordchains.work import Progress

PUNCTUATED = re.compile(r"(?=.*[^\W\d])\w++(['’&.-]\w*+)*+")  # can't, x-ray, 1st


def read_list(file: File, request: Request, progress: Progress | None) -> Reading:
    report = Report(name_of(file))
    collector = Collector(report, request, progress)
    data, path, named = load(file), path_of(file), request.list_format
    if named == "xlsx" or (not named and data.startswith(b"PK\x03\x04")):
        from wordchains.words.readers import xlsx

        xlsx.read(data, collector)
    elif named in (None, "hunspell") and (affixes := affix_file(path, data)):
        from wordchains.words.readers import hunspell

        hunspell.read(data, load(affixes), collector)
    else:
        text = decode(data, request.encoding, report)
        del data  # A large list should not be held twice.
        if is_plain(text, collector):
            report.format = "lines"
            collector.add_list(text)
        else:
            from wordchains.words.readers import forms

            collector.rows = text.count("\n")
            forms.read(text, collector)
    return collector.finish()


def is_plain(text: str, collector: Collector) -> bool:
    """Is every line one word? A file that is called a table may still begin with a heading."""
    request = collector.request
    is_table = request.column is not None or is_called_a_table(collector.report.name)
    if is_table or request.list_format not in (None, "lines"):
        return False
    lines = list(filter(None, map(str.strip, sample_of(text).split("\n"))))
    others = [line for line in lines if not request.spelling.is_word(line)]
    return 2 * len(others) < len(lines) and all(map(PUNCTUATED.fullmatch, others))
