"""The forms of delimited text. Each parses any text into rows, and `choosing` judges the rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wordchains.errors import BadWordList
from wordchains.words.readers.collector import bare, unbulleted, uncommented
from wordchains.words.readers.content import PART_OF_SPEECH
from wordchains.words.readers.delimited import Records, Row, is_remark
from wordchains.words.readers.headings import SECTION
from wordchains.words.readers.layout import Table
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.report import Report

BLOCK = 1 << 20
SAMPLED = 1 << 12  # Characters from each of several places.
MARKS = "\t;|,，、；"
ANY_MARK = re.compile(f"[{MARKS}]")
DASH = r"(?<!\s)\s++[-–—=]\s+|:\*{0,2}\s+"  # cat - a small pet
GAP = r"(?<!\s)\s{2,}"  # Columns that are lined up.
LABEL = re.compile(r"([^,;:]{1,30}?)(?::|\s[-–—])\s++(?=\S)")  # Monday: cat, dog
ODD_MARK = re.compile(r"\w++\s?([^\w\s\"'’.,;|(\[<-]++|[-.]{2,}+>?|->|-(?=\w+ ))\s?\S")
LAST_ITEM = re.compile(r"(,\s?\w+) and (?=\w+\.?$)")  # cat, cot and dog
QUOTED_CELL = re.compile(f'(?m)(?<![^{MARKS}\\n])"(?:[^"]|"")*+"(?=[{MARKS}]|$)')
OPENER = re.compile(r"[(\[</]|(?:[Aa]n?|[Tt]he|[Tt]o) \S+ ?\S|[a-z]{1,4}\.\s")


class Form(NamedTuple):
    name: str  # As LIST_FORMATS has it.
    separator: str
    parse: Callable[[str, Report], Iterator[Row]]
    weight: float = 1  # Any text can be cut at its spaces, so that it can proves less.
    every_cell: bool = False

    def table(self, text: str, report: Report) -> Table:
        return Table(self.parse(text, report), self.separator, self.every_cell)


def sample_of(text: str) -> str:
    """All of a short text, and whole lines from all over a long one."""
    if len(text) <= 8 * SAMPLED:
        return text
    starts = range(len(text) // 8, len(text), len(text) // 8)
    pieces = [text[at : at + SAMPLED].partition("\n")[2].rpartition("\n")[0] for at in starts]
    return "\n".join([text[: 2 * SAMPLED].rpartition("\n")[0] or text[:SAMPLED], *pieces])


def blocks(text: str) -> Iterator[str]:
    at = 0
    while at < len(text):
        end = text.find("\n", at + BLOCK) + 1 or len(text)
        yield text[at:end]
        at = end


def all_lines(text: str) -> Iterator[str]:
    return (line for block in blocks(text) for line in block.removesuffix("\n").split("\n"))


def lines_of(text: str, report: Report) -> Iterator[str]:
    """Those that are neither blank nor comments."""
    for line in all_lines(text):
        if is_remark(line):
            report.comment(line)
        elif line.strip():
            yield line.strip()


def delimited(mark: str, text: str, report: Report) -> Iterator[Row]:
    def refuse(fault: str) -> None:
        if report.name:  # A trial has no name, and goes on.
            raise BadWordList(f"{report.name}: {fault}.")

    lines = enumerate(all_lines(text), 1)
    return (row for _, row in Records(lines, lambda _: mark, report.comment, report.guess, refuse))


def divided(gap: str, most: int, text: str, report: Report) -> Iterator[Row]:
    split = re.compile(gap).split
    for line in lines_of(text, report):
        yield [line] if line.endswith("___") else split(unbulleted(line), most)


def tokens_of(line: str) -> Row:
    """`1 234` is one number, and `2.` only numbers the word after it."""
    tokens = re.split(r"(?<![\d\s])\s++|(?<=\d)\s++(?!\d{3}\b)", uncommented(line).strip("[] "))
    if len(tokens) > 2 and tokens[2].isalpha() and SECTION.fullmatch(" ".join(tokens[:2])):
        tokens[:2] = [" ".join(tokens[:2])]
    if any(map(str.isalpha, tokens)):
        return [token for token in tokens if not re.fullmatch(r"\d+[.)]|[-*•+]", token)]
    return uncommented(line).split()


def spaced(width: int | None, text: str, report: Report) -> Iterator[Row]:
    """Where rows have a `width`, a longer one holds a phrase: `ice cream 50` gives no `ice`."""
    for line in lines_of(text, report):
        row = tokens_of(line)
        yield [line] if width and len(row) > width else row


def headword_and_rest(line: str) -> Row:
    return re.sub(r"^\d+\s+", "", unbulleted(line)).split(maxsplit=1)


def is_defined(line: str) -> bool:
    """Is what follows the first word unlike it: a definition, its sounds or its part of speech?"""
    word, rest = [*headword_and_rest(line), "", ""][:2]
    if OPENER.match(rest) or PART_OF_SPEECH.fullmatch(rest.partition(" ")[0]):
        return True
    if word.isupper() and len(word) > 1:
        return rest[:1].isalpha() and (not rest.isupper() or bool(re.search(r"[A-Z]\d", rest)))
    return word.islower() and rest[:1].isupper() and (rest.isupper() or rest[-1] in ".?!")


def defined(text: str, report: Report) -> Iterator[Row]:
    for line in lines_of(text, report):
        is_sentence = re.match(r"[A-Z][a-z]+ [a-z\d]", line) and not is_defined(line)
        yield [line] if is_sentence or SECTION.fullmatch(line) else headword_and_rest(line)


def listed(text: str, report: Report) -> Iterator[Row]:
    """Marks divide a line if it has any, so that `ice cream, cake` holds a phrase."""
    for line in lines_of(text, report):
        line = unbulleted(uncommented(line)).strip("[]() ").rstrip(".")
        if label := LABEL.match(line):
            report.guess("the label before each colon was left out")
            report.skip(label[1], "a label", quietly=True)
            line = line[label.end() :].lstrip("[")
        yield items_of(line) if ANY_MARK.search(line) else line.split()


def items_of(line: str) -> Row:
    return [item.strip() for item in ANY_MARK.split(LAST_ITEM.sub(r"\1,", line))]


def has_label(line: str) -> bool:
    """`Week 2: cat dog` and `Pets: cat, dog` have one. `cat: pet, animal` may be a definition."""
    if not (label := LABEL.match(line := unbulleted(line))):
        return False
    items = items_of(line[label.end() :].rstrip(".,;"))
    is_list = len(items) > 1 and 3 * sum(" " in item for item in items) < len(items)
    return is_list or (len(items) == 1 and bool(SECTION.fullmatch(label[1])))


def forms_for(lines: Sequence[str]) -> Iterator[Form]:
    """Those worth a trial on these lines, the likeliest first."""

    def most(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(line)) for line in lines) >= len(lines)

    text = "\n".join(lines)
    if most(has_label):
        yield Form("words", " ", listed, 0.975, every_cell=True)
    # A mark with a space after it is punctuation, if another mark has none.
    tight = {m for m in MARKS if most(re.compile(rf"[^\d\s][{m}]\S|[{m}][^\d\s]").search)}
    loose = 0.6 if tight else 1
    for mark in filter(text.__contains__, MARKS):
        yield Form("csv", mark, partial(delimited, mark), 1 if mark in {"\t", *tight} else loose)
    if most(re.compile(DASH).search):
        yield Form("csv", " - " if ": " not in text else ": ", partial(divided, DASH, 1), 0.97)
    odd = Counter(found[1] for line in lines if (found := ODD_MARK.match(line)))
    for mark, _ in odd.most_common(len(lines) > 1):
        yield Form("csv", mark, partial(divided, re.escape(mark), 0), 0.94)
    if 2 * len({headword_and_rest(line)[0] for line in filter(is_defined, lines)}) > len(lines):
        yield Form("csv", " ", defined, 0.91 * loose)
    if most(re.compile(GAP).search):
        yield Form("csv", "  ", partial(divided, GAP, 0), 0.88 * loose)
    rows = [tokens_of(line) for line in lines]
    widths = Counter(len(row) for row in rows if any(map(is_number, row)))
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    is_regular = 2 * count > len(rows) and any(text.isalpha() for row in rows[1:] for text in row)
    yield Form("csv", " ", partial(spaced, width if is_regular else None), 0.85 * loose)
    if ANY_MARK.search(text):
        yield Form("words", " ", listed, 0.7, every_cell=True)


def entry_lines(sample: str) -> list[str]:
    return [line.strip(" ") for line in sample.split("\n") if bare(line) and not is_remark(line)]


def unquoted_lines(sample: str) -> list[str]:
    """With each quoted cell cut down to a letter: the marks and lines inside it divide nothing."""
    return entry_lines(QUOTED_CELL.sub("x", sample))
