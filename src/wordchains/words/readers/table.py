"""Tables: CSV and its kin, `word count` lists, `word<tab>definition`, and spreadsheets' rows."""

import csv
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from wordchains.errors import BadWordList
from wordchains.words.readers import plain
from wordchains.words.readers.collector import Collector, bare, unbulleted
from wordchains.words.readers.columns import MAX_TITLE_ROWS, Row, cell, find_layout, role_of
from wordchains.words.readers.numbers import is_number, read_numbers
from wordchains.words.spelling import is_word

SAMPLED_ROWS = 2000
TOTALS = ("total", "totals", "sum")
DASH = r"\s+[-–—=]\s+|:\s+"  # cat - a small pet
PROSE = r"\s+(?=\(|(?:an?|the|to) \S+ ?\S)"  # cat a small pet, or: cat (a small pet)


def is_heading(line: str) -> bool:
    return role_of(bare(line)) == "word"


def is_remark(line: str) -> bool:
    """A comment, or Excel's `sep=` hint. `#,word` is a header."""
    return bool(re.match(r'\s*#(?![,;\t])|"?sep=."?\s*$', line))


def delimiter_of(lines: Sequence[str]) -> str | None:
    """What divides most lines into columns, if anything does."""
    if lines and (declared := re.fullmatch('"?sep=(.)"?', lines[0].strip())):  # Excel's hint
        return declared[1]
    shares = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    if any(re.match(r"\w+\t+\S", line) for line in lines):  # Only some words may be defined.
        shares["\t"] += sum(is_word(line.strip(" ")) for line in lines)
    for gap in DASH, PROSE:
        shares[gap] = sum(bool(re.match(rf"[\w*]+(?:{gap})\S", unbulleted(line))) for line in lines)
    shares[" "] = sum(map(is_word_and_numbers, lines))
    # A comma turns up inside definitions and numbers, so it yields to any other majority.
    for mark in "\t", DASH, ";", "|", " ", PROSE, ",":
        headed = any(names_columns(line, mark) for line in lines[:5])
        if headed or (2 * shares[mark] >= len(lines) and (shares[mark] > 1 or len(lines) == 1)):
            return mark if shares[mark] else None
    return None


def names_columns(line: str, mark: str) -> bool:
    roles = [role_of(bare(name)) for name in line.split(mark)]
    return mark != " " and "word" in roles and len(set(roles) - {None}) > 1


def is_word_and_numbers(line: str) -> bool:
    parts = line.split()
    if len(parts) < 2 or re.fullmatch(r"\d+[.)]", parts[0]):
        parts = parts[1:]
    numbers = sum(map(is_number, parts))
    return numbers == len(parts) - 1 > 0 and any(is_word(part.strip('"')) for part in parts)


def split_rows(text: str, mark: str) -> Iterator[Row]:
    lines = (line for block in plain.blocks(text) for line in block.splitlines(keepends=True))
    lines = (line for line in lines if not is_remark(line))
    if mark == " ":
        return (re.split(r"(?<!\d)\s+|\s+(?!\d{3}\b)", line.strip()) for line in lines)
    if mark in (DASH, PROSE):
        gap = DASH if mark == DASH else r"\s+"
        blanks = re.compile(r"\w+:\s*_+\s*")  # A worksheet's "Name: ____" defines nothing.
        return (
            [line] if blanks.fullmatch(line) else re.split(gap, unbulleted(line), maxsplit=1)
            for line in lines
        )
    if mark == "\t":  # A definition may open a quotation mark and never close it.
        return (next(csv.reader([line.rstrip("\n")], delimiter=mark), []) for line in lines)
    return csv.reader(lines, delimiter=mark, skipinitialspace=True)


def read(text: str, collector: Collector) -> None:
    try:
        read_rows(split_rows(text, delimiter_of(plain.sample(text)) or ","), collector)
    except csv.Error as error:
        raise BadWordList(f"{collector.report.name} is not a valid table: {error}.") from error


def one_below_another(rows: Iterator[Row]) -> Iterator[Row]:
    """Cut up tables that stand side by side, under headings such as Word, Clue, Word, Clue."""
    width = 0
    for number, row in enumerate(rows):
        if not width and number < MAX_TITLE_ROWS and row[0] in row[2:] and role_of(row[0]):
            width = row.index(row[0], 2)
        pieces = (row[at : at + width] for at in range(0, len(row), width)) if width else [row]
        yield from filter(any, pieces)


def read_rows(rows: Iterable[Row], collector: Collector) -> None:
    filled: Iterator[Row] = (cells for row in rows if any(cells := [text.strip() for text in row]))
    filled = one_below_another(filled)
    head = list(islice(filled, SAMPLED_ROWS))
    layout = find_layout(head, collector.report)
    body = head[layout.first_row :]
    if layout.word is None:
        collector.expect([text for row in body for text in row])
        for text in chain.from_iterable(chain(body, filled)):
            collector.add(text)
        return

    collector.expect([cell(row, layout.word) for row in body])
    entries = [
        (cell(row, layout.word), cell(row, layout.counts), layout.definition_in(row))
        for row in chain(body, filled)
        if not (layout.first_row and row == head[layout.first_row - 1])  # the header again
    ]
    counts = read_numbers([count for _, count, _ in entries], collector.report)
    if len(counts) > 2 and entries[-1][0].lower() in TOTALS and is_sum(counts):
        collector.report.skip(entries.pop()[0], "a row of totals")
    for (word, _, definition), count in zip(entries, counts, strict=False):
        if "\n" in word and len(word.split()) > 1:
            raise BadWordList(f"{collector.report.name} has a quotation mark that is never closed.")
        collector.add(word, -count if count and layout.ranked else count, definition)


def is_sum(counts: Sequence[float | None]) -> bool:
    """Is the last count the sum of the others?"""
    return math.isclose(sum(filter(None, counts[:-1])), counts[-1] or 0)
