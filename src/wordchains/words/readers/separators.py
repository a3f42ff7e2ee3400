"""Finds the separator that makes a text a table, and divides the text into rows."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from wordchains.words.readers.entries import RULE, is_entry, listed, most, unbulleted
from wordchains.words.readers.headings import Row, names_the_words
from wordchains.words.readers.reading import Reading, lines_of, paced

OF_SPREADSHEETS = ("\t", ";", ",", "|")
NUMBER = r"[-+]?\d[\d.,%]*+(?!\S)"
# The separators that people type. Each has the pattern that divides a line, and how many times.
TYPED = {
    "spaces": (rf"\s\s++|(?<=\d)\s|\s(?={NUMBER})", 0),
    ", ": (r",\s", 1),
    "dash": (r"\s[-–—]++|[-–—]++\s|[–—]", 1),
    ":": (r":++", 1),
    "=": (r"\s*+(?:=++>?|->|→)", 1),
    "mark": (r"[#/.~]{2,}+|@|(?<=\w)-(?=\w+ )", 1),
    "brackets": (r"\s(?=\(.*\)$)", 1),
    "space": (
        r"(?:(?<=^[A-Z]{2})|(?<=[A-Z]{3}))\s(?=.*[a-z])|\s(?=\(\w+\.?\) )",
        1,
    ),  # CAT a small pet
}
ANY_TYPED = "|".join(TYPED[name][0] for name in ("dash", ":", "=")) + "|\t"
ONLY_NUMBERS_BESIDE = rf"(?:{NUMBER}\s++)*+(?:[^\s\d,;|:=(]++\s*+)++(?:(?<=\s){NUMBER}\s*+)*+"
# What stands before a colon on a timetable or an email, and is no entry.
LABELS = r"(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|From|To|Cc|Sent|Subject|Date|Words|Spellings"
BESIDE_A_QUOTE = r'(?<=")[\t;,|](?=[\w"])|[\t;,|](?="\w)'  # As a spreadsheet writes it.
ANKI_COLUMN = r"(?m)^#\w+ column:(\d\d?)$"


def rows_of(text: str, sample: Sequence[str], declared: bool, reading: Reading) -> list[Row]:
    """The rows, by the commonest separator that leaves a column of words. None if none does."""
    named = re.match(r'"?sep=([\t;,|])"?\n', text)  # Excel's way to say.
    firsts = [mark for mark, _ in Counter(map(first_separator, sample)).most_common()]
    by_quotes = Counter(re.findall(BESIDE_A_QUOTE, "\n".join(sample))).most_common()
    for separator in [named[1]] if named else [mark for mark, _ in by_quotes] + firsts:
        rows = divided(sample, separator) if separator else []
        if named or has_words(rows, separator, reading):
            break
    else:
        if not declared:
            return []
        is_spaced = most(" " in line.strip() for line in sample) and reading.format != "csv"
        separator = next(
            (mark for mark in firsts if mark in OF_SPREADSHEETS), " " if is_spaced else ","
        )
    if separator == ", " and (reading.format == "csv" or names_the_words(sample[0].split(", "))):
        separator = ","
    reading.separator = " " if "space" in separator else separator
    lines = list(lines_of(text[named.end() if named else 0 :]))
    return anki_header(text) + divided(lines, separator)


def first_separator(line: str) -> str:
    """A tab, or else the first separator outside quotation marks."""
    if "\t" in line.strip(" "):
        return "\t"
    line = unbulleted(re.sub(r'"[^"]*+"', "x", line[:1000]))
    if re.search(r"\d", line) and re.fullmatch(ONLY_NUMBERS_BESIDE, line):
        return "spaces"
    patterns = {mark: re.escape(mark) for mark in OF_SPREADSHEETS} | {",": r",(?!\s)"}
    patterns |= {name: pattern for name, (pattern, _) in TYPED.items()} | {
        "spaces": r"\s\s++(?!\|)"
    }
    if re.match(r"\w+=[^,]*,\w+=", line):
        del patterns["="]  # word=cat,f=150
    found = {name: re.search(pattern, line) for name, pattern in patterns.items()}
    places = {name: place.start() for name, place in found.items() if place}
    return min(places, key=places.__getitem__, default="")


def has_words(rows: Sequence[Row], separator: str, reading: Reading) -> bool:
    """Do most rows have an entry and more? Only a spreadsheet may have its words further right."""
    if separator in OF_SPREADSHEETS and any(map(names_the_words, rows[:-1][:10])):
        return True
    firsts = {row[0] for row in rows if row}
    if separator != "\t" and 2 * len(firsts) <= max(2, len(rows) if separator in TYPED else 0):
        return False  # One line is no table, nor is `word: cat` above `word: dog`.
    if separator in TYPED and not most(any(row[1:]) for row in rows):
        return False
    if separator == ":" and most(re.fullmatch(LABELS, row[0]) for row in rows):
        return False
    if separator == ", ":  # It may divide a list, or a sentence.
        lines = [", ".join(row) for row in rows]
        if most(
            listed(line, reading.spelling) or re.fullmatch(r"[A-Z][a-z].*[.!?]", line)
            for line in lines
        ):
            return False
    columns = range(8 if separator in (*OF_SPREADSHEETS, "spaces") else 1)
    return any(
        most(len(row) > max(at, 1) and is_entry(row[at], reading.spelling) for row in rows)
        for at in columns
    )


def divided(lines: Sequence[str], separator: str) -> list[Row]:
    """Each row's cells. A comment gives none, and nor does a line that only decorates."""
    if separator in OF_SPREADSHEETS:
        rows = records(lines, separator)
    else:
        pattern, times = TYPED.get(separator, (r"\s+", 0))
        rows = [re.split(pattern, unbulleted(line), maxsplit=times) for line in paced(lines)]
        if times:  # People who type do not keep to one separator.
            rows = [row if row[1:] else re.split(ANY_TYPED, row[0], maxsplit=1) for row in rows]
    kept = []  # Without the key of `word=cat`, or a blank to write in.
    for row in paced(rows):
        if not re.fullmatch(f"{RULE}|#[^\t].*", "\t".join(row).strip()):
            kept.append([re.sub(r"^\s*\w+=|__+", "", cell).strip() for cell in row])
    return kept


def records(lines: Sequence[str], separator: str) -> list[Row]:
    """The rows of CSV. If its quotation marks do not pair up, they are taken as they stand."""
    if separator == "|":  # A Markdown table has a bar at each end.
        lines = [line.strip().strip("|").replace("\\|", "/") for line in lines]
    with suppress(csv.Error):
        rows = list(
            csv.reader(
                (f"{line}\n" for line in paced(lines)),
                delimiter=separator,
                strict=True,
                skipinitialspace=True,
            )
        )
        if not any("\t" in cell and "\n" in cell for row in rows for cell in row):
            return rows
    return [line.split(separator) for line in lines]


def anki_header(text: str) -> list[Row]:
    """Anki says in comments which columns are its own. The first two of the others are the card."""
    if not text.startswith("#separator:"):
        return []
    own = {int(number) for number in re.findall(ANKI_COLUMN, text[:1000])}
    card = iter(["front", "back"])
    return [["tags" if at in own else next(card, "tags") for at in range(1, len(own) + 3)]]
