"""Which columns of a table hold the words, their counts and their definitions.

The user's word comes first, then the header's, then what the cells look like. Where the cells
allow two answers, the Layout carries a doubt, and the file is refused.
"""

import re
from collections.abc import Sequence

from wordchains.wording import Message, OptionName, listing, quoted
from wordchains.words.readers.content import (
    Profile,
    by_content,
    is_labelling,
    is_numbering,
    may_head,
)
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.headings import (
    MAX_TITLE_ROWS,
    SECTION,
    WORD_ROLES,
    cell,
    count_titles,
    filled,
    header_at,
    is_label,
    is_subtitle,
    role_of,
)
from wordchains.words.readers.layout import (
    COLUMN,
    COUNT_COLUMN,
    MAX_COLUMNS,
    Columns,
    Layout,
    Table,
)
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.request import Column, Request


def find_layout(rows: Sequence[Row], table: Table, request: Request) -> Layout:
    layout = above_body(rows, table, request)
    spaced = table.separator == " "
    body = list(rows[layout.first_row :])
    body = [row for row in body if not is_label(row)] or body
    body = [row for row in body if not (spaced and SECTION.fullmatch(" ".join(row)))] or body
    if spaced and 2 * sum(map(is_subtitle, body)) < len(body):
        body = [row for row in body if not is_subtitle(row)]
    width = max(map(len, rows), default=0)
    if table.literal or (table.every_cell and request.column is None):
        return layout
    profiles = [Profile(body, at, request) for at in range(min(width, MAX_COLUMNS))]
    if request.column is not None:
        words = [named(request.column, COLUMN, layout, width)]
    else:
        words = by_header(layout, profiles) or ([] if table.front is None else [table.front])
    layout.is_named = bool(words)
    above = rows[layout.first_row - 1] if layout.first_row else []
    layout.is_headed = len(filled(above)) > 1
    layout.is_weekly = sum(bool(SECTION.fullmatch(text)) for text in above) > 1 or (
        2 * sum(bool(SECTION.fullmatch(row[0])) for row in body) > len(body)
    )
    if not (words or layout.doubt):
        words = by_content(body, profiles, layout, table.separator)
    if words and not layout.doubt:
        count = count_column(words[0], profiles, layout, request, width)
        first = Columns(words[0], count, definition_column(words[0], profiles, layout))
        layout.groups = [beside(first, word, layout.header) for word in words]
        if not layout.is_headed and table.front is None and may_head(body, words[0], profiles):
            kept = f"its first row, {quoted(' '.join(body[0]))}, was not taken as a header ("
            layout.guesses.append(Message(kept, COLUMN, " can name a heading)"))
    return layout


def above_body(rows: Sequence[Row], table: Table, request: Request) -> Layout:
    names = {str(c).casefold() for c in (request.column, request.count_column) if is_name(c)}
    naming = (
        at for at, row in enumerate(rows[:MAX_TITLE_ROWS]) if names & {t.casefold() for t in row}
    )
    at = 0 if table.headed else next(naming, None)
    if at is None and not table.every_cell and table.front is None:
        at = header_at(rows, table.separator == " ")
    if at is not None and rows:
        return Layout(at, rows[at])
    is_typed = table.front is None and not table.literal
    return Layout(count_titles(rows, table.separator == " ") if is_typed else 0)


def is_name(column: Column | None) -> bool:
    return isinstance(column, str) and not column.isdecimal()


def named(column: Column, option: OptionName, layout: Layout, width: int) -> int:
    headings = [text.casefold() for text in layout.header]
    if not is_name(column) and len(str(column)) < 9 and 1 <= int(column) <= width:
        return int(column) - 1
    if str(column).casefold() in headings:
        return headings.index(str(column).casefold())
    known = listing(map(quoted, filled(layout.header)[:20]), "or") if any(headings) else ""
    choice = f"{known}, or a number up to {width}" if known else f"a number up to {width}"
    layout.doubt = Message(f"it has no column {quoted(str(column))}. ", option, f" takes {choice}")
    return 0


def by_header(layout: Layout, profiles: Sequence[Profile]) -> list[int]:
    """Several only if they are headed alike, as `Word 1` and `Word 2` are."""
    numeric = {p.at for p in profiles if p.is_numeric}
    roles = [None if at in numeric else role_of(t) for at, t in enumerate(layout.header)]
    below = [role_of(text) for p in profiles[:1] for text in p.texts]
    if len(roles) > 2 and not any(roles[1:]) and below and {*below} <= {"count", "definition"}:
        layout.doubt = "its words run along a row. Save them down a column"
    for role in *WORD_ROLES, "language":
        found = [at for at, other in enumerate(roles) if other == role]
        if len({re.sub(r"[\d\W_]", "", layout.header[at].lower()) for at in found}) > 1:
            names = listing(map(layout.name, found[:5]), "or")
            layout.doubt = Message(f"the words could be in {names}. Say which with ", COLUMN)
        if found and role != "language":
            return found
    return []


def count_column(
    word: int, profiles: Sequence[Profile], layout: Layout, request: Request, width: int
) -> int | None:
    if request.count_column is not None:
        return named(request.count_column, COUNT_COLUMN, layout, width)
    roles = list(map(role_of, layout.header))
    textual = {p.at for p in profiles if not any(map(is_number, p.texts))}
    found = [at for at, role in enumerate(roles) if role == "count" and at not in textual]
    found = found or [at for at, role in enumerate(roles) if role == "rank" and at not in textual]
    for column in [] if found else profiles:
        is_free = column.at != word and not role_of(cell(layout.header, column.at))
        if not (is_free and column.is_numeric) or is_numbering(column):
            continue
        if word < len(profiles) and is_labelling(column, profiles[word]):
            labels = "its numbers only rise, so they were taken as labels ("
            layout.guesses.append(Message(labels, COUNT_COLUMN, " makes them counts)"))
        else:
            found.append(column.at)
    if len({cell(layout.header, at) or at for at in found}) > 1:
        taken = f"the counts were taken from column {layout.name(found[0])}, of several ("
        layout.guesses.append(Message(taken, COUNT_COLUMN, " overrides)"))
    return found[0] if found else None


def definition_column(word: int, profiles: Sequence[Profile], layout: Layout) -> int | None:
    roles = list(map(role_of, layout.header))
    if "definition" in roles and roles.index("definition") != word:
        return roles.index("definition")
    unnamed = (p for p in profiles if p.at != word and not role_of(cell(layout.header, p.at)))
    prose = (p for p in unnamed if p.phrases >= 0.5 and not all(map(SECTION.fullmatch, p.texts)))
    return next((p.at for p in prose), None)


def beside(first: Columns, word: int, header: Row) -> Columns:
    """The columns of a table that stands beside the first, under the same headings."""

    def shifted(at: int | None) -> int | None:
        there = None if at is None else at + word - first.word
        is_alike = role_of(cell(header, at)) == role_of(cell(header, there))
        return there if is_alike else at

    return Columns(word, shifted(first.counts), shifted(first.definition))
