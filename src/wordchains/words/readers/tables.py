"""The step that every form shares: from rows to words, with each row kept or reported."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from wordchains.errors import BadWordList
from wordchains.wording import Message, quoted
from wordchains.words.readers.collector import Collector
from wordchains.words.readers.columns import find_layout
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.headings import (
    SECTION,
    case_of,
    cell,
    filled,
    is_label,
    is_subtitle,
    role_of,
)
from wordchains.words.readers.layout import COLUMN, Columns, Layout, Table
from wordchains.words.readers.numbers import read_numbers

SAMPLED_ROWS = 1000
BATCH = 10_000
TOTALS = ("total", "totals", "sum", "grand total", "summe", "gesamt")


def tidy(rows: Iterable[Row]) -> Iterator[Row]:
    return (cells for row in rows if any(cells := list(map(str.strip, row))))


def collect(tables: Iterable[Table], collector: Collector) -> None:
    """If some of a file's tables say where their words are, the others hold none."""
    laid_out = []
    for table in tables:
        head = list(islice(rest := tidy(table.rows), SAMPLED_ROWS))
        laid_out.append((table, head, rest, find_layout(head, table, collector.request)))
    any_named = any(layout.is_named and not layout.doubt for *_, layout in laid_out)
    if not any_named:
        require_alike([layout.header for *_, layout in laid_out], collector.report.name)
    for table, head, rest, layout in laid_out:
        is_asked = collector.request.column is not None
        if any_named and table.headed and (not layout.is_named or (layout.doubt and is_asked)):
            for row in chain(head, rest):
                collector.report.skip(text_of(row), "part of another table")
        elif layout.doubt:
            raise BadWordList(Message(f"{collector.report.name}: ", layout.doubt, "."))
        else:
            collect_table(table, head, rest, layout, collector)


def require_alike(headers: Sequence[Row], name: str) -> None:
    kinds = list(dict.fromkeys(text_of(h) for h in headers if any(h) and not is_label(h)))
    if len(kinds) > 1:
        both = f"{name} has tables with different headers: {quoted(kinds[0])}, {quoted(kinds[1])}."
        raise BadWordList(Message(both, " Name the words' heading with ", COLUMN, "."))


def text_of(row: Row) -> str:
    return " ".join(filled(row))


def collect_table(
    table: Table, head: list[Row], rest: Iterator[Row], layout: Layout, collector: Collector
) -> None:
    report, body = collector.report, head[layout.first_row :]
    report.separator = table.separator
    for guess in layout.guesses:
        report.guess(guess)
    for row in head[: layout.titles]:
        report.skip(text_of(row), "a title")
    rows: Iterator[Row] = chain(body, rest)
    if not table.literal:
        rows = entry_rows(rows, head, layout, table, collector)
    if layout.header and not (layout.groups and (layout.is_named or table.headed)):
        report.skip(text_of(layout.header), "a header")
    if not layout.groups:
        collector.expect([text for row in body for text in row])
        while batch := list(islice(rows, BATCH)):
            collector.add_all([text for row in batch for text in unstopped(row)])
        return
    for role, at in zip(["word", "count", "definition"], layout.groups[0], strict=True):
        if at is not None:
            report.columns[role] = {"number": at + 1, "name": cell(layout.header, at) or None}
    collector.expect([cell(row, layout.groups[0].word) for row in body])
    entries = entries_in(rows, layout.groups, spill_in(body, layout, table.separator), collector)
    if holds_lists(body, layout):
        report.guess(f"each cell of column {layout.name(layout.groups[0].word)} was read as a list")
        entries = ((word, "", "") for text, *_ in entries for word in re.split("[,;\n]", text))
    collect_entries(list(entries), layout, collector)


def unstopped(row: Row) -> Row:
    """A line of several words may end with a full stop."""
    return [*row[:-1], row[-1].removesuffix(".")] if len(row) > 1 else row


def spill_in(body: Sequence[Row], layout: Layout, separator: str) -> str | None:
    """What rejoins a last definition that unquoted separators have spilt into later cells."""
    word, counts, meaning = layout.groups[0]
    if meaning is None or meaning < max(word, counts or 0) or len(layout.groups) > 1:
        return None
    spills = meaning == len(layout.header) - 1 if layout.header else len({*map(len, body)}) > 1
    return (f"{separator} " if separator in ",;" else " ") if spills else None


def holds_lists(body: Sequence[Row], layout: Layout) -> bool:
    """As in a teacher's plan, with a week to a row."""
    at = layout.groups[0].word
    lists = sum(bool(re.search("[,;\n]", cell(row, at))) for row in body)
    return cell(layout.header, at).lower().endswith("s") and 2 * lists > len(body)


def entry_rows(
    rows: Iterable[Row], head: Sequence[Row], layout: Layout, table: Table, collector: Collector
) -> Iterator[Row]:
    """Without the header when it comes again, or the titles and labels of later sections."""
    skip, is_grid = collector.report.skip, not layout.groups
    full = [row for row in head[layout.first_row :] if len(filled(row)) > 1]
    styles = Counter(case_of(filled(row)[0]) for row in full)
    is_lower = 2 * sum(row[-1].islower() or row[0].islower() for row in full) > len(full)
    is_small = styles["lower"] > 0  # Then a capital and a full stop make a sentence.
    has_sections = bool(full) and any(len(filled(row)) == 1 for row in head[: layout.titles])

    def is_section(row: Row) -> bool:
        if table.separator == " " and is_lower and not (layout.is_weekly and len(row) > 2):
            is_sentence = is_small and row[0].istitle() and row[-1][-1] in ".!?"
            return (is_sentence or is_subtitle(row)) if is_grid else is_label([text_of(row)])
        if len(names := filled(row)) == 1 and names[0].isalpha():
            is_styled = not styles[case_of(names[0])]
            return is_styled and (has_sections or (is_lower and is_label(row)))
        return is_label(row) and (is_lower or not names[0].isalpha())

    for row in rows:
        if row == layout.header:
            skip(text_of(row), "a header", quietly=True)
        elif row[0].islower() and row[0][-1] != ":":
            yield row
        elif is_section(row):
            skip(text_of(row), "a title")
        elif is_grid and layout.is_weekly and SECTION.fullmatch(row[0]) and not is_label(row):
            skip(row[0], "a label")
            yield row[1:]
        else:
            yield row


def entries_in(
    rows: Iterable[Row], groups: Sequence[Columns], glue: str | None, collector: Collector
) -> Iterator[tuple[str, str, str]]:
    for row in rows:
        found = False
        for word, counts, meaning in groups:
            if cell(row, word):
                found = True
                definition = glue.join(filled(row[meaning:])) if glue else cell(row, meaning)
                yield row[word], cell(row, counts), definition
        if not found:
            collector.report.skip(text_of(row), "a row with no word")


def collect_entries(
    entries: list[tuple[str, str, str]], layout: Layout, collector: Collector
) -> None:
    counts = read_numbers([count for _, count, _ in entries], collector.report)
    if len(counts) > 2 and entries[-1][0].lower() in TOTALS and is_sum(counts):
        collector.report.skip(entries.pop()[0], "a row of totals")
    ranked = role_of(cell(layout.header, layout.groups[0].counts)) == "rank"
    for (word, _, definition), count in zip(entries, counts, strict=False):
        collector.add(word, -count if count and ranked else count, definition)


def is_sum(counts: Sequence[float | None]) -> bool:
    """Is the last count the sum of the others?"""
    return math.isclose(sum(filter(None, counts[:-1])), counts[-1] or 0)
