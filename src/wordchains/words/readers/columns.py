"""Which columns of a table hold the words, their counts and their definitions.

The user's word comes first, then the header's, and then what the cells show. The words are in the
first column of words, if another column says something about them. If none does, every cell is a
word. A Layout has a doubt only on evidence that this would be wrong.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from wordchains.wording import Message, OptionName, listing, quoted
from wordchains.words import builtin
from wordchains.words.readers.entries import bare, is_written_word
from wordchains.words.readers.headings import (
    MAX_TITLE_ROWS,
    PART_OF_SPEECH,
    SECTION,
    WORD_ROLES,
    header_at,
    is_unknown_header,
    role_of,
)
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.request import COLUMN, COUNT_COLUMN, LIST_FORMAT, Column, Request
from wordchains.words.readers.rows import (
    MAX_COLUMNS,
    Row,
    Table,
    case_of,
    cell,
    filled,
    is_one_list,
    most,
)
from wordchains.words.readers.typed import ARTICLE, LAST_ITEMS


class Columns(NamedTuple):
    word: int
    counts: int | None = None
    definition: int | None = None


@dataclass
class Layout:
    titles: int = 0
    header: Row = field(default_factory=list)
    groups: list[Columns] = field(default_factory=list)  # Side by side. None: all cells are words.
    is_named: bool = False  # Did the user or the header say where the words are?
    guesses: list[str] = field(default_factory=list)
    doubt: str = ""  # Why the table should be refused. `groups` then follows the first advice.
    advice: str = ""

    @property
    def first_row(self) -> int:
        return self.titles + bool(self.header)

    def name(self, column: int) -> str:
        heading = cell(self.header, column)
        return quoted(heading) if heading else str(column + 1)


class Profile:
    """What the cells of one column are like."""

    def __init__(self, body: Sequence[Row], at: int, request: Request) -> None:
        self.at = at
        self.texts = [t if "#" in t else bare(t) or t for row in body if (t := cell(row, at))]
        self.texts[-1:] = [t.removesuffix(".") for t in self.texts[-1:]]  # It may end the list.
        if at > 1:  # In `cat, cot, dog and dot`, the last cell is words too.
            self.texts = [last[2] if (last := LAST_ITEMS.fullmatch(t)) else t for t in self.texts]
        self.words = [text for text in self.texts if is_written_word(text, request.spelling)]
        self.is_full = 2 * len(self.texts) > len(body)
        self.is_numeric = most(is_number(cell(row, at)) for row in body)
        size = max(1, len(self.texts))
        self.phrases = sum(len(t.split()) > 1 and not is_number(t) for t in self.texts) / size
        # Parts of speech and categories are words too, but few different ones.
        self.variety = len({w for w in self.words if not PART_OF_SPEECH.fullmatch(w)}) / size
        numbers = [int(t.rstrip(".)")) for t in self.texts if re.fullmatch(r"\d{1,15}[.)]?", t)]
        self.steps = [b - a for a, b in pairwise(numbers)]
        is_numbering = (
            {*self.steps} in ({0}, {1}, {0, 1})
            if at == 0
            else self.steps[3:] and {*self.steps} == {1}
        )
        self.is_counts = self.is_numeric and not is_numbering


def find_layout(rows: Sequence[Row], table: Table, request: Request) -> Layout:
    layout = Layout() if table.every_cell else above_body(rows, table, request)
    if table.every_cell or request.every_column or not rows:
        return layout
    body, width = rows[layout.first_row :], max(map(len, rows), default=0)
    profiles = [Profile(body, at, request) for at in range(min(width, MAX_COLUMNS))]
    if request.column is not None:
        words = [named(request.column, COLUMN, layout, width)]
    else:
        words = by_header(layout, profiles) or ([] if table.front is None else [table.front])
    layout.is_named = bool(words) and not layout.doubt
    words = words or by_cells(body, profiles, layout)
    if words:
        count = count_column(words[0], profiles, layout, request, width)
        first = Columns(words[0], count, definition_column(words[0], profiles, layout))
        layout.groups = [beside(first, word, layout.header) for word in words]
        if not layout.header and table.front is None and may_head(body):
            kept = f"its first row, {quoted(' '.join(body[0]))}, was not taken as a header ("
            layout.guesses.append(Message(kept, COLUMN, " can name a heading)"))
    return layout


def above_body(rows: Sequence[Row], table: Table, request: Request) -> Layout:
    """A Layout that has only its titles and its header."""
    names = {str(c).casefold() for c in (request.column, request.count_column) if c}
    names = {name for name in names if not name.isdecimal()}
    top = enumerate(rows[:MAX_TITLE_ROWS])
    naming = (at for at, row in top if names & {text.casefold() for text in row})
    at = 0 if table.headed else next(naming, None)
    if at is None and table.front is None and (at := header_at(rows)) is None:
        for up, row in enumerate(rows[:MAX_TITLE_ROWS]):
            if not is_unknown_header(row, rows[up + 1 : up + 30]):
                return Layout(up) if at is None or len(rows[at]) == 1 else Layout(at, rows[at])
            at = up
    return Layout() if at is None or not rows else Layout(at, rows[at])


def named(column: Column, option: OptionName, layout: Layout, width: int) -> int:
    headings = [text.casefold() for text in layout.header]
    if re.fullmatch(r"\d{1,8}", str(column)) and 1 <= int(column) <= width:
        return int(column) - 1
    if str(column).casefold() in headings:
        return headings.index(str(column).casefold())
    known = listing(map(quoted, filled(layout.header)[:20]), "or") if any(headings) else ""
    choice = f"{known}, or a number up to {width}" if known else f"a number up to {width}"
    layout.doubt = f"it has no column {quoted(str(column))}"
    layout.advice = Message(option, f" takes {choice}")
    return 0


def by_header(layout: Layout, profiles: Sequence[Profile]) -> list[int]:
    """Several only if they are headed alike, as `Word 1` and `Word 2` are."""
    numeric = {p.at for p in profiles if p.is_numeric}
    roles = [None if at in numeric else role_of(t) for at, t in enumerate(layout.header)]
    below = [role_of(text) for p in profiles[:1] for text in p.texts]
    if len(roles) > 2 and not any(roles[1:]) and below and {*below} <= {"count", "definition"}:
        layout.doubt, layout.advice = "its words run along a row", "Save them down a column"
    for role in *WORD_ROLES, "language":
        found = [at for at, other in enumerate(roles) if other == role]
        if len({re.sub(r"[\d\W_]", "", layout.header[at].lower()) for at in found}) > 1:
            layout.doubt = f"the words could be in {listing(map(layout.name, found[:5]), 'or')}"
            layout.advice = Message("Say which with ", COLUMN)
            return found[:1]
        if found and role != "language":
            return found
    return []


def by_cells(body: Sequence[Row], profiles: list[Profile], layout: Layout) -> list[int]:
    """The column of words, or none if every cell is one."""
    if not any(p.words for p in profiles):
        return []
    wordy = [p for p in profiles if p.variety > 0.5]
    first = wordy[0] if wordy else max(profiles, key=lambda p: p.variety)
    if len(wordy) > 1 and not is_described(wordy, profiles, len(body)):
        are_weeks = most(map(SECTION.fullmatch, layout.header)) or SECTION.fullmatch(body[0][0])
        if are_weeks or not are_unlike(body, wordy):
            return []
        layout.doubt = f"what follows {quoted(first.words[0])} may be its meaning"
        advice = Message("Give ", COLUMN, " the words' heading or column number, or ")
        layout.advice = Message(advice, LIST_FORMAT, ' "words" to take them all')
        return [first.at]
    if wordy[1:] and most(re.fullmatch(ARTICLE, word) for word in first.words):
        first = wordy[1]  # As in `die Tür, -en`.
    if first.words and (any(p.words or p.phrases for p in profiles[: first.at]) or wordy[1:]):
        taken = f"the words were taken from the column with {quoted(first.words[0])} ("
        layout.guesses.append(Message(taken, COLUMN, " overrides)"))
    return [first.at]


def is_described(wordy: Sequence[Profile], profiles: Sequence[Profile], rows: int) -> bool:
    """Does a column hold counts, definitions, tags or sounds for the first column of words?"""
    are_side_by_side = sum(p.is_numeric for p in profiles) == len(wordy)  # Each has its numbers.
    if any(p.is_counts for p in profiles) and not are_side_by_side:
        return True
    first = wordy[0]
    for column in profiles[first.at + 1 :]:
        if rows > 1 and column.is_full and not column.is_numeric:
            styles, own = set(map(case_of, first.words)), set(map(case_of, column.words))
            is_restyled = "capital" not in styles | own and styles.isdisjoint(own)
            is_prose = column.phrases > 0.5 or (len(wordy) == 2 and column.phrases > first.phrases)
            is_tags = column.variety + column.phrases <= 0.5
            if is_prose or is_tags or (is_restyled and len(column.words) > 1):
                return True
    return False


def are_unlike(body: Sequence[Row], wordy: Sequence[Profile]) -> bool:
    """Is one column in English and another not? Or is one the other's letters, in order?"""
    if all(len(row) == 2 and list(row[0]) == sorted(row[1]) for row in body):
        return True
    across = [bare(text) for row in body for text in row if bare(text)[:1].isalpha()]
    if len(body) < 2 or is_one_list(across) or is_one_list([w for p in wordy for w in p.words]):
        return False
    columns = [[w.lower() for w in p.words[:50] if len(w.encode()) > 1] for p in wordy if p.is_full]
    columns = [words for words in columns if len(words) > 1]  # One word is no evidence.
    has_english = any(most(w in english("common", len(w)) for w in words) for words in columns)
    has_other = any(most(w not in english("large", len(w)) for w in words) for words in columns)
    return has_english and has_other


@cache
def english(name: str, length: int) -> frozenset[str]:
    return frozenset(builtin.read(name, "american", True, length))


def may_head(body: Sequence[Row]) -> bool:
    """Could the first row be a header? Not if it has a phrase, or a tag that comes again."""
    top = filled(body[0]) if body else []
    again = {text for row in body[1:] for text in row}
    is_tagged = any(name in again or PART_OF_SPEECH.fullmatch(name) for name in top)
    return len(top) > 1 and all(map(str.isidentifier, top)) and not is_tagged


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
        if column.at == word or role_of(cell(layout.header, column.at)) or not column.is_counts:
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


def is_labelling(column: Profile, words: Profile) -> bool:
    """Numbers that only rise down an alphabetical list, as a dice list's do, count nothing."""
    steps = column.steps
    in_order = sum(a.lower() <= b.lower() for a, b in pairwise(words.words))
    return len(steps) >= 3 and min(steps) > 0 and in_order >= 0.9 * (len(words.words) - 1)


def definition_column(word: int, profiles: Sequence[Profile], layout: Layout) -> int | None:
    """The one that the header names. Otherwise the first with phrases, and a note names it."""
    roles = list(map(role_of, layout.header))
    if "definition" in roles and roles.index("definition") != word:
        return roles.index("definition")
    for column in profiles:
        is_free = column.at != word and not role_of(cell(layout.header, column.at))
        is_code = all(text.isupper() and re.search(r"\d", text) for text in column.texts)  # K AE1 T
        if is_free and column.phrases >= 0.5 and not (is_code or SECTION.match(column.texts[0])):
            source = f"column {layout.name(column.at)} ({quoted(column.texts[0])})"
            layout.guesses.append(f"definitions and clues were taken from {source}")
            return column.at
    return None


def beside(first: Columns, word: int, header: Row) -> Columns:
    """The columns of a table that stands beside the first, under the same headings."""

    def shifted(at: int | None) -> int | None:
        there = None if at is None else at + word - first.word
        is_alike = role_of(cell(header, at)) == role_of(cell(header, there))
        return there if is_alike else at

    return Columns(word, shifted(first.counts), shifted(first.definition))
