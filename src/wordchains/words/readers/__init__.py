"""Word lists as people save them: load the bytes, decode them, tell the form, and collect.

A reader of text is a function of the text and a Collector. To add one, name it in TEXT_READERS
and LIST_FORMATS, and teach `detect` to recognise it.
"""

import re

from wordchains.common import Progress
from wordchains.words.readers import hunspell, jsonlist, knuth, plain, table, xlsx
from wordchains.words.readers.collector import Collector, Reading
from wordchains.words.readers.decoding import decode
from wordchains.words.readers.report import Report
from wordchains.words.readers.source import File, load, name_of, path_of
from wordchains.words.spelling import Spelling

TEXT_READERS = {
    "lines": plain.read_lines,
    "words": plain.read_words,
    "csv": table.read,
    "json": jsonlist.read,
    "knuth": knuth.read,
    "hunspell": hunspell.read_stems,
}


def read_list(
    file: File,
    list_format: str | None,
    encoding: str | None,
    spelling: Spelling,
    skip_capitalised: bool,
    progress: Progress | None,
) -> Reading:
    report = Report(name_of(file))
    collector = Collector(report, spelling, skip_capitalised)
    data, path = load(file), path_of(file)
    if list_format == "xlsx" or (not list_format and data.startswith(b"PK\x03\x04")):
        report.format = "xlsx"
        xlsx.read(data, collector)
    elif list_format in (None, "hunspell") and (affixes := hunspell.affix_file(path, data)):
        report.format = "hunspell"
        hunspell.read(data, load(affixes), encoding, collector, progress)
    else:
        text = decode(data, encoding, report)
        del data  # A large list should not be held twice.
        report.format = list_format or detect(text, path)
        TEXT_READERS[report.format](text, collector)
    return collector.finish()


def detect(text: str, path: str) -> str:
    """The form that the content shows. The name only settles what the content cannot."""
    lines = plain.sample(text)
    if jsonlist.matches(text):
        return "json"
    if knuth.matches(lines):
        return "knuth"
    if hunspell.matches(lines, path):
        return "hunspell"
    if table.delimiter_of(lines) and not plain.are_labelled(lines):
        return "csv"
    if plain.has_several_a_line(lines):
        return "words"
    headed_column = re.search(r"\.[ct]sv$", path.lower()) and any(map(table.is_heading, lines[:1]))
    return "csv" if headed_column else "lines"
