"""Which column of a table holds the words, which their counts, and which their definitions."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordchains.wording import quoted
from wordchains.words.readers.collector import bare
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.report import Report
from wordchains.words.spelling import is_word

Row = list[str]

HEADINGS = {
    "word": "words?|terms?|lemma|headword|vocab(ulary)?|spellings?|tokens?|wort|wörter|mots?"
    "|palabras?|słowo|wyraz|ord|parola|woord|слово",
    "count": "n|counts?|freq|frequency|freqcount|occurrences|zipf|uses|anzahl|häufigkeit"
    "|fréquence|frecuencia|liczba|частота",
    "rank": "rank|rang|rarity",
    "definition": "def|definitions?|meanings?|clues?|gloss|description|hint|bedeutung|définition"
    "|definición|znaczenie",
    "other": "#|no|nr|id|index|number|week|unit|lesson|level|grade|year|length|letters|points"
    "|score|pos|type|category|notes?|example|date",
}
MAX_TITLE_ROWS = 10


class Layout(NamedTuple):
    first_row: int
    word: int | None  # None if every cell is a word
    counts: int | None = None
    ranked: bool = False  # Is a lower count the more common?
    definition: int | None = None
    spills: bool = False  # Does the definition run on into later cells, at unquoted commas?

    def definition_in(self, row: Row) -> str:
        if self.spills:
            return ", ".join(filter(None, row[self.definition :]))
        return cell(row, self.definition)


def cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def role_of(heading: str) -> str | None:
    """What a heading says that its column holds.

    >>> role_of("Spelling word"), role_of("word_count"), role_of("cat")
    ('word', 'count', None)
    """
    parts = re.findall(r"[^\W_]+|#", re.sub(r"\(.*\)|(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    if not 0 < len(parts) <= 3:
        return None
    for role in "rank", "count", "definition", "other", "word":
        if any(re.fullmatch(HEADINGS[role], part) for part in parts):
            return role
    return None


def find_layout(rows: Sequence[Row], report: Report) -> Layout:
    layout = by_header(rows) or by_content(rows, report)
    for row in rows[: layout.first_row]:
        if "word" not in map(role_of, row) or row is not rows[layout.first_row - 1]:
            report.skip(" ".join(filter(None, row)), "a title")
    return layout


def by_header(rows: Sequence[Row]) -> Layout | None:
    width = usual_width(rows)
    for at, row in enumerate(rows[:MAX_TITLE_ROWS]):
        roles = [role_of(text) for text in row]
        if roles.count("word") != 1 or filled(row) < min(2, width):
            continue
        word, body = roles.index("word"), rows[at + 1 :]
        if len(set(roles) - {None}) == 1 and not heads_alone(rows, at, word):
            continue
        found = {role: roles.index(role) for role in HEADINGS if role in roles}
        count = found.get("count", found.get("rank"))
        unnamed = [column for column, role in enumerate(roles) if role is None]
        return Layout(
            first_row=at + 1,
            word=word,
            counts=count_column(body, unnamed) if count is None else count,
            ranked=count is not None and roles[count] == "rank",
            definition=found.get("definition"),
        )
    return None


def heads_alone(rows: Sequence[Row], at: int, column: int) -> bool:
    """Is `word` a heading, when nothing else in its row is a known one? It is a word, after all."""
    row, body = rows[at], rows[at + 1 :]
    if not body or any(map(is_number, row)) or (at and filled(rows[at - 1]) >= usual_width(rows)):
        return False
    beside = [text for below in body for c, text in enumerate(below) if text and c != column]
    all_words = 2 * len({text for text in beside if is_word(text)}) > len(beside)
    return not all_words or (row[column].istitle() and not cell(body[0], column).istitle())


def by_content(rows: Sequence[Row], report: Report) -> Layout:
    first = count_title_rows(rows)
    body, columns = rows[first:], range(max(map(len, rows), default=0))
    texts = [[bare(text) for row in body if (text := cell(row, c))] for c in columns]
    words = [len(set(filter(is_word, column))) for column in texts]
    if not any(words):
        return Layout(first, None)
    # A column of parts of speech is all words too, but few different ones.
    word_columns = [c for c in columns if 2 * words[c] > len(texts[c])]
    word = word_columns[0] if word_columns else words.index(max(words))
    others = [c for c in columns if c != word and texts[c]]
    phrases = [sum(" " in text and not is_number(text) for text in column) for column in texts]
    # Phrases before several columns of words are more entries, not definitions.
    beside = [c for c in others if c > word or len(word_columns) == 1]
    prose = [c for c in beside if 2 * phrases[c] > len(texts[c])]
    count = count_column(body, others)
    if len(word_columns) > 1 and count is None and (len(body) == 1 or not prose):
        if len(body) > 1 and len(columns) == 2:
            report.guess("both columns were read as words (a header row would settle it)")
        return Layout(first, None)
    if len(word_columns) > 1:
        report.guess(f"the words were taken from the column with {quoted(texts[word][0])}")
    definition = prose[0] if prose else None
    spills = definition is not None and (count is None or count < definition)
    spills = spills and word < prose[0] and len(set(map(len, body))) > 1
    return Layout(first, word, count, definition=definition, spills=spills)


def count_title_rows(rows: Sequence[Row]) -> int:
    """Rows at the top that are unlike the rest: a lone heading, or text above numbers."""
    width, titles = usual_width(rows), 0
    for at, row in enumerate(rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]):
        below = rows[at + 1 : at + 50]
        lone = filled(row) == 1 < width and (len(row) == 1 or not is_word(bare(max(row, key=len))))
        over_numbers = not any(map(is_number, row)) and any(
            text and mostly_numbers(below, column) for column, text in enumerate(row)
        )
        numbered = filled(row) > 1 and all(re.fullmatch(r"\w+ \d+", text) for text in row if text)
        capitals = width > 1 and len(below) > 1 and all(map(str.istitle, filter(None, row)))
        stands_out = capitals and not any(text.istitle() for other in below for text in other)
        if not (lone or over_numbers or numbered or stands_out):
            break
        titles = at + 1
    return titles


def count_column(rows: Sequence[Row], columns: Sequence[int]) -> int | None:
    """The first column of numbers that does not just number the rows."""
    for column in columns:
        texts = [cell(row, column).rstrip(".)") for row in rows]
        numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 10]
        numbering = len(numbers) > 1 and all(b - a in (0, 1) for a, b in pairwise(numbers))
        if mostly_numbers(rows, column) and not (numbering and column == 0):
            return column
    return None


def mostly_numbers(rows: Sequence[Row], column: int) -> bool:
    return 2 * sum(is_number(cell(row, column)) for row in rows) > len(rows)


def filled(row: Row) -> int:
    return sum(map(bool, row))


def usual_width(rows: Sequence[Row]) -> int:
    return sorted(map(filled, rows))[len(rows) // 2] if rows else 0
