"""Which rows of a sheet are titles and headers, and what a heading says of its column."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile

from wordchains.words.readers.entries import is_entry, listed, most
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.reading import Reading

Row = list[str]

HEADINGS = {  # The first that fits a heading's first or last word wins: `word_count` is a count.
    "rank": "rank|rang|rarity",
    "count": r"n|f|counts?|fr[eé]q\w*|occurrences|zipf|uses|anzahl|häufigkeit|frecuencia|liczba"
    "|частота",
    "definition": "def|definitions?|meanings?|clues?|gloss|description|hints?|bedeutung|erklärung"
    "|définition|definición|significado|znaczenie|translations?|übersetzung|traduction|back"
    "|význam|перевод|释义",
    "other": "#|no|nr|id|index|number|week|unit|lesson|level|grade|year|length|letters|points"
    "|pos|speech|class|type|category|topic|notes?|examples?|sentence|date|tags?|syllables"
    "|reading|pronunciation|ipa|question|authors?|keywords|languages?|meta|metadata|sources?"
    "|name|title|version",
    "word": "words?|wordlist|spellings?|wort|wörter|mots?|palabras?|palavras?|słowo|wyraz|ord"
    "|parola|woord|slovo|слово|单词",
    "term": "terms?|lemma|headword|vocab(ulary)?|tokens?|ortho|answer|entry|expression|front"
    "|begriff|vokabel",
    "language": "english|spanish|french|german|italian|deutsch|englisch|español|français",
}
WORD_ROLES = ("word", "term")  # Beside `Word`, `Term` is the autumn.
NO_VALUE = r"(?i)#?n/?a|nan|null|[-–—?]"
TOTAL = "Total|TOTAL|Sum|Summe"
MAX_TITLES = 10  # Rows.
SAMPLED = 200  # Rows.


def role_of(heading: str) -> str | None:
    """What a heading says that its column holds.

    >>> role_of("Spelling word"), role_of("word_count"), role_of("cat"), role_of("a clue")
    ('word', 'count', None, None)
    """
    spaced = re.sub(r"(?<=.)\(.*\)|(?<=[a-z])(?=[A-Z\d])", " ", heading[:80])
    parts = re.findall(r"[^\W_]+|^#$", spaced.lower())
    if not 0 < len(parts) <= 3 or parts[0] in ("a", "an", "the", "to") or "," in heading:
        return None
    first, last = parts[0], parts[-2] if parts[1:] and parts[-1].isdecimal() else parts[-1]
    for role, names in HEADINGS.items():
        if role == "other" and parts[-1].isdecimal():
            continue  # `Week 1` heads that week's words.
        if re.fullmatch(names, last):
            return role
        if re.fullmatch(names, first):
            return "term" if role == "word" else role  # `Word family` gives way to `Word`.
    return None


def filled(row: Row) -> Row:
    return list(filter(None, row))


def cell(row: Row, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def names_the_words(row: Row) -> bool:
    """Is it a header beyond doubt, with a heading for the words and another that we know?"""
    roles = list(filter(None, map(role_of, row[:50])))
    are_enough = len(roles) > 1 and (2 * len(roles) >= len(filled(row)) or row[0].istitle())
    return are_enough and bool({*roles} & {*WORD_ROLES}) and not any(map(is_number, row))


def tables_in(rows: list[Row], reading: Reading) -> Iterator[tuple[Row, list[Row]]]:
    """Each table's header, which may be empty, and its other rows. Titles are left out."""
    starts = [at for at in range(1, len(rows)) if begins_a_table(rows[at], rows[at - 1], at)]
    for start, end in pairwise([0, *starts, len(rows)]):
        part = [row for row in rows[start:end] if any(row)]
        is_wide = most(len(filled(row)) > 1 for row in part[:SAMPLED])
        titles = list(takewhile(partial(is_title, is_wide=is_wide, reading=reading), part[:-1]))
        if starts and end == starts[0] <= MAX_TITLES and not most(r[0].islower() for r in part):
            titles = part  # Such as the teacher's name and the date.
        for row in titles:
            reading.skip(" ".join(filled(row)), "a title")
        if part[1:] and re.fullmatch(TOTAL, part[-1][0]) and not part[-2][0].istitle():
            reading.skip(part.pop()[0], "a total")
        if part := part[len(titles) :]:
            header = part[0] if is_header(part[0], part[1:SAMPLED], reading) else []
            yield header, [row for row in part if row != header]


def begins_a_table(row: Row, above: Row, at: int) -> bool:
    """Is it a header, below a gap, a title, or a top row that groups the columns?"""
    is_apart = not any(above[1:]) or (at == 1 and not above[0].islower())
    return is_apart and any(row[1:]) and names_the_words(row)


def is_title(row: Row, is_wide: bool, reading: Reading) -> bool:
    """Above a table, a cell alone is a title, unless it could be an entry or a heading."""
    first, *others = filled(row)
    if others or listed(first, reading.spelling):
        return False
    if is_entry(first, reading.spelling):
        return is_wide and first.istitle()
    return is_wide or role_of(first) not in WORD_ROLES


def is_header(row: Row, below: Sequence[Row], reading: Reading) -> bool:
    """The top row is a header if it names a column, or is unlike the rows below it."""
    names = filled(row)
    if any(is_number(name) or re.fullmatch(NO_VALUE, name) for name in names):
        return False
    if names_the_words(row) or str(reading.request.column).casefold() in map(str.casefold, names):
        return True
    columns = [filled([cell(other, at) for other in below]) for at, name in enumerate(row) if name]
    if any(most(map(is_number, column)) for column in columns):
        return True
    is_named = any(role_of(name) in (*WORD_ROLES, "definition") for name in names)
    if any(name[0].islower() for name in names):
        is_grid = len(names) > 2 and all(text.isalpha() for column in columns for text in column)
        return is_named and not is_grid and (len(names) == 1 or " " not in "".join(names))
    are_short = not any(re.search(r" \D", name) for name in names)
    return is_named or (are_short and bool(columns[0]) and all(t[0].islower() for t in columns[0]))
