"""Which rows are titles and which is the header, and what a heading says of its column."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from wordchains.words.readers.collector import bare
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.numbers import is_number

HEADINGS = {  # The first that fits any part of a heading wins: `word_count` is a count.
    "rank": "rank|rang|rarity",
    "count": r"n|f|counts?|fr[eé]q\w*|occurrences|zipf|uses|anzahl|häufigkeit|frecuencia|liczba"
    "|частота",
    "definition": "def|definitions?|meanings?|clues?|gloss|description|hints?|bedeutung"
    "|définition|definición|significado|znaczenie|translations?|übersetzung|traduction|back",
    "other": "#|no|nr|id|index|number|week|unit|lesson|level|grade|year|length|letters|points"
    "|score|pos|speech|class|type|category|topic|notes?|examples?|sentence|date|tags?|syllables"
    "|reading|pronunciation|ipa|question|authors?|keywords|languages?|meta|metadata|sources?"
    "|name|title|version",
    "word": "words?|wordlist|spellings?|wort|wörter|mots?|palabras?|palavras?|słowo|wyraz|ord"
    "|parola|woord|слово",
    "term": "terms?|lemma|headword|vocab(ulary)?|tokens?|entry|expression|ortho|front|answer",
    "language": "english|spanish|french|german|italian|deutsch|englisch|español|français",
}
WORD_ROLES = ("word", "term")  # A column of words. Beside `Word`, `Term` is the autumn.
SECTION_WORD = "week|day|list|set|unit|group|lesson|level|year|grade|stage|part|term|woche|semaine"
SECTION = re.compile(rf"(?i)({SECTION_WORD}) ?\d{{1,2}}|(mon|tues|wednes|thurs|fri|satur|sun)day")
NO_VALUE = re.compile(r"(?i)#?n/?a|null|none|nan|[-–—?]*")
MAX_TITLE_ROWS = 10


@lru_cache(maxsize=1024)
def role_of(heading: str) -> str | None:
    """What a heading says that its column holds.

    >>> role_of("Spelling word"), role_of("word_count"), role_of("cat"), role_of("a clue")
    ('word', 'count', None, None)
    """
    spaced = re.sub(r"\(.*\)|(?<=[a-z])(?=[A-Z\d])", " ", heading[:80])
    parts = re.findall(r"[^\W_]+|^#$", spaced.lower())
    if (
        not 0 < len(parts) <= 3
        or parts[0] in ("a", "an", "the", "to")
        or NO_VALUE.fullmatch(heading)
    ):
        return None
    fitting = (r for r, names in HEADINGS.items() for part in parts if re.fullmatch(names, part))
    return next(fitting, None)


def filled(row: Row) -> list[str]:
    return list(filter(None, row))


def usual_width(rows: Sequence[Row]) -> int:
    return sorted(len(filled(row)) for row in rows)[len(rows) // 2] if rows else 0


def cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "capital" if text[:1].isupper() else "lower"


def is_sorted(words: Sequence[str]) -> bool:
    return all(a.lower() <= b.lower() for a, b in pairwise(words))


def is_one_list(words: Sequence[str]) -> bool:
    """Are they too alike for one to be a heading or a meaning: of one length, or long in order?"""
    return len(set(map(len, words))) == 1 or (len(words) > 7 and is_sorted(words))


def header_at(rows: Sequence[Row], spaced: bool) -> int | None:
    """The first row that names its columns. `word` is a word too, so one name is not enough."""
    width = usual_width(rows)
    for at, row in enumerate(rows[:MAX_TITLE_ROWS]):
        names, below = filled(row), rows[at + 1 : at + 50]
        roles = [role for name in names if (role := role_of(name)) and not is_gloss(name)]
        if not roles or len(names) < min(2, width) or any(map(is_number, names)):
            continue
        has_words = any(role in WORD_ROLES for role in roles)
        is_known = len(roles) == len(names) or (
            has_words and not {*roles} <= {*WORD_ROLES} and 2 * len(roles) >= len(names)
        )
        is_top = all(len(filled(up)) < width or is_title(up, rows[at:]) for up in rows[:at])
        proofs = [is_top, is_known, stands_out(row, below)]
        if spaced:  # Any title has several parts, so it takes more.
            proofs = [len(roles) == len(names) == width or is_over_numbers(row, below), proofs[2]]
        if (has_words or len(names) > 1) and sum(proofs) >= 2:
            return at
    return None


def is_gloss(text: str) -> bool:
    """`school year` holds a known name, but is more likely a definition than a heading."""
    is_prose = (text.islower() and " " in text) or re.search(r"[,;\"\n]|:.", text)
    return bool(is_prose) and not all(map(role_of, re.findall(r"\w+", text[:80])))


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Is a known name unlike the cells under it, or `word` beside a cell that is?"""
    unlike = [c for c, text in enumerate(row[:50]) if text and is_unlike(text, c, below)]
    roles = [role_of(text) for text in row[:50]]
    return any(roles[c] or "word" in roles or "term" in roles for c in unlike)


def is_unlike(text: str, column: int, below: Sequence[Row]) -> bool:
    others = filled([cell(row, column) for row in below])
    if not others:
        return False
    return (
        2 * sum(map(is_number, others)) > len(others)
        or (text.isalpha() and 2 * sum(map(str.isalpha, others)) < len(others))
        or (text not in others and 2 * len(set(others)) <= len(others))
        or (text[0].isupper() and all(case_of(other) != case_of(text) for other in others))
    )


def is_label(row: Row) -> bool:
    """A row that heads a section wherever it stands: `Week 3`, `Nouns:`, `Name: ____`."""
    names = filled(row)
    if names[0].islower():
        return len(names) == 1 and names[0].endswith(":")
    if "___" in names[-1] or (len(names) == 1 and names[0].endswith(":")):
        return True
    return all(SECTION.fullmatch(name) for name in names)


def is_subtitle(row: Row) -> bool:
    """Is a line that was cut at its spaces a heading: `Week 3 (vowels)`, `Challenge words`?"""
    is_telling = any(role_of(text) == "word" or not text.isalpha() for text in row[1:6])
    is_named = any(SECTION.fullmatch(" ".join(row[:n]).rstrip(":")) for n in (1, 2))
    return row[0].istitle() and (is_named or (is_telling and row[-1].isalpha()) or is_label(row))


def is_title(row: Row, below: Sequence[Row], spaced: bool = False) -> bool:
    """Is a row at the top unlike the rows below? A `spaced` row may be a sentence, cut up."""
    below = [b for b in below if not (is_label(b) or (spaced and is_subtitle(b)))]
    if not below or is_label(row) or is_over_numbers(row, below):
        return bool(below)
    if any(map(is_number, row)) and [*map(is_number, row)] == [*map(is_number, below[-1])]:
        return False  # `Haus 50` is a word and its count, as the rest are.
    names = [bare(text) or text for text in filled(row)]
    cells = [bare(text) for other in below for text in other[:50] if text]
    styles = {case_of(text) for text in cells if " " not in text}
    if len(names) > 1 and not any(map(role_of, names)) and is_one_list([*names, *cells]):
        return False  # Capitals alone do not make a title of `CAT COT`, above `dog dot`.
    if spaced and names[0][0].isupper():
        has_stray = not all(map(str.isalpha, names)) and all(map(str.isalpha, cells))
        return has_stray or case_of(names[0]) not in styles
    if usual_width(below) < 2:
        return False
    if len(names) == 1:
        full = [filled(other) for other in below if len(filled(other)) > 1]
        is_styled = case_of(names[0]) not in {case_of(bare(other[0])) for other in full}
        is_alone = len(row) == 1 and not spaced and len(full) == len(below)
        return not names[0].isalpha() or is_styled or is_alone
    if all(re.fullmatch(r"\w+ \d+", name) for name in names):
        return True
    own = {case_of(name) for name in names}
    return len(own) == 1 and len(below) > 1 and own.isdisjoint({"lower", *styles})


def is_over_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Text above a column of numbers, or the blank that heads the numbers of the rows."""
    return not any(map(is_number, row)) and any(
        (column == 0 or not NO_VALUE.fullmatch(text))
        and 2 * sum(is_number(cell(other, column)) for other in below) > len(below)
        for column, text in enumerate(row[:50])
    )


def count_titles(rows: Sequence[Row], spaced: bool) -> int:
    """The most rows at the top that are each a title to all that follows them."""
    for titles in range(min(MAX_TITLE_ROWS, len(rows) - 1), 0, -1):
        below = rows[titles : titles + 30]
        is_fair = titles == 1 or len(below) >= min(titles, 3)  # The last row is no majority.
        if is_fair and all(is_title(row, below, spaced) for row in reversed(rows[:titles])):
            return titles
    return 0
