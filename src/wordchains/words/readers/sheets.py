"""A sheet may hold several tables, one below another, and not all of them are of words."""

from itertools import chain, groupby

from wordchains.words.readers import headings
from wordchains.words.readers.collector import Collector
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.layout import Table
from wordchains.words.readers.tables import text_of, tidy


def tables_in(sheet: Table, collector: Collector) -> list[Table]:
    """Each begins after a blank row, with a header. One of marks or names is reported, not read."""
    parts: list[tuple[Row, list[Row]]] = []
    for _, rows in groupby(sheet.rows, lambda row: any(map(str.strip, row))):
        if block := list(tidy(rows)):
            if (header := header_of(block)) or not parts:
                parts.append((header, []))
            parts[-1][1].extend(block)
    asked = str(collector.request.column).casefold()
    if len(parts) > 1 and not parts[0][0] and len(top := parts[0][1]) < headings.MAX_TITLE_ROWS:
        header, below = parts[1]
        if len(top) <= len(below) or is_of_words(header, asked):  # Those few rows are its titles.
            parts[:2] = [(header, top + below)]
    others = [rows for header, rows in parts if header and not is_of_words(header, asked)]
    if len(others) == len(parts):  # Then nothing tells them apart but their headers.
        return [Table(rows, sheet.separator, headed=len(parts) > 1) for rows in others]
    for row in chain(*others):
        collector.report.skip(text_of(row), "part of another table")
    return [sheet._replace(rows=rows) for h, rows in parts if not h or is_of_words(h, asked)]


def header_of(block: list[Row]) -> Row:
    """Empty unless it has one of several columns, with rows below it."""
    if len(block) < 2:
        return []
    at = headings.header_at(block, spaced=False)
    if at is None and not headings.is_over_numbers(block[0], block[1:50]):
        return []
    row = block[at or 0]
    is_header = row is not block[-1] and len(headings.filled(row)) > 1
    return row if is_header and not headings.is_label(row) else []


def is_of_words(header: Row, asked: str) -> bool:
    return any(headings.role_of(h) not in (None, "other") or h.casefold() == asked for h in header)
