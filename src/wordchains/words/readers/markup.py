"""Text that says how it is laid out: Markdown, Anki's exports, and records of named fields."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby

from wordchains.words.readers import forms
from wordchains.words.readers.collector import BULLET, bare
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.headings import WORD_ROLES, role_of
from wordchains.words.readers.layout import Table
from wordchains.words.readers.report import Report

FENCE = re.compile(r"(?m)^ {0,3}(?:```|~~~)[^\n]*$")
RULE = re.compile(r"(?m)^(?=.*\|)(?=.*--)[-|:+ ]++$")  # The line under a table's header.
ANKI = re.compile(r"(?m)^#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)")
ANKI_MARKS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
ANKI_MARKS |= {mark: mark for mark in ANKI_MARKS.values()}
FIELD = re.compile(r"(?:^\s*+(?:- )?|,)(\w++) ?[=:] ?((?:[^,]|,(?!\w+=))*+)")
SENTENCE = re.compile(r"(?=.*\w \w)[A-Z][a-z']*+,? [^\W\d][^\t;:|]*+")
MAX_REMARKS = 4  # Paragraphs. More of them are the list itself.
MAX_MARKED_UP = 1 << 21  # Characters. Nobody types a longer list, so it is not searched.


def unfenced(text: str, report: Report) -> str:
    """What Markdown's code fences hold, unless the list is outside them. No line moves."""
    if len(text) > 8 * MAX_MARKED_UP or ("```" not in text and "~~~" not in text):
        return text
    parts = FENCE.split(text)
    outside = "\n".join(parts[::2]).split("\n")
    is_list = sum(bare(line).isalpha() or line.startswith("|") for line in outside) > 2
    if len(parts) == 1 or is_list:
        return "".join(parts)
    for line in filter(str.strip, outside):
        report.skip(line, "outside the code fence")
    return "".join(part if at % 2 else "\n" * part.count("\n") for at, part in enumerate(parts))


def without_prose(text: str, report: Report) -> str:
    """Less the few paragraphs of sentences around a list that is unlike them. No line moves."""
    if len(text) > MAX_MARKED_UP or "\n\n" not in text or '"' in text:
        return text
    paragraphs = [forms.entry_lines(part) for part in text.split("\n\n")]
    prose = [lines for lines in paragraphs if lines and is_prose(lines)]
    rest = [line for lines in paragraphs if not is_prose(lines) for line in lines]
    if len(prose) > MAX_REMARKS or 2 * sum(bool(SENTENCE.match(line)) for line in rest) >= len(
        rest
    ):
        return text
    remarks = dict.fromkeys(line for lines in prose for line in lines)
    for line in remarks:
        report.skip(line, "a title or a remark")
    return "\n".join("" if line.strip(" ") in remarks else line for line in text.split("\n"))


def is_prose(lines: Sequence[str]) -> bool:
    """`London Paris Rome` is not, nor is `Cat, cot, ice cream`."""
    are_names = all(line.istitle() and line.count(",") != 1 for line in lines)
    return not are_names and all(SENTENCE.fullmatch(line) and line.count(",") < 2 for line in lines)


def without_headings(text: str, sample: Sequence[str], report: Report) -> str:
    """A list of one word a line, less the lines that its layout shows to be headings."""
    if len(text) > MAX_MARKED_UP:
        return text
    is_bulleted = 2 * sum(bool(BULLET.match(line)) for line in sample) > len(sample)
    if not (is_bulleted or "\n\n" in text or "\n==" in text or "\n--" in text):
        return text
    lines = [line.strip() for line in text.split("\n")]
    rows = list(enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False)))
    capitals = {at: (up, down) for at, (up, line, down) in rows if line[:1].isupper()}
    headings = {at for at, (_, down) in capitals.items() if re.fullmatch("={3,}|-{3,}", down)}
    if len(capitals) > 1 and all(not up and down.islower() for up, down in capitals.values()):
        headings = set(capitals)  # Each block of small words begins with a capital.
    if is_bulleted:
        depths = [len(line) - len(line.lstrip()) for line in text.split("\n")]
        headings = {at for at, line in enumerate(lines) if bare(line) and not BULLET.match(line)}
        headings |= {  # A capitalised bullet that has bullets of its own.
            at
            for at, (_, line, down) in rows
            if bare(line).istitle() and BULLET.match(down) and depths[at + 1] > depths[at] + 1
        }
    for at in sorted(at for at in headings if bare(lines[at]).isalpha()):
        report.skip(lines[at], "a title")
        lines[at] = ""
    return "\n".join(lines)


def cards_on_lines(text: str) -> str:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    if ";" not in text or "\n" in text.strip():
        return text
    cards = text.strip().rstrip(";").split(";")
    for mark in "\t", ",", " - ":
        if len(cards) > 1 and all(re.match(rf" ?[^\W\d]+{mark}\S", card) for card in cards):
            return "\n".join(cards)
    return text


def tables_in(text: str, sample: str, report: Report) -> list[Table]:
    """None, if the text has no such markup."""
    settings = dict(ANKI.findall(sample))
    if mark := ANKI_MARKS.get(settings.get("separator", "").lower()):
        return [anki_table(text, mark, settings, report)]
    if "|" in sample and RULE.search(sample):
        return list(markdown_tables(text, report))
    fields = [field for line in sample.split("\n") if (field := FIELD.match(line))]
    keys = Counter(field[1] for field in fields)
    named = Counter(f[1] for f in fields if role_of(f[1]) in WORD_ROLES and " " not in f[2].strip())
    if not named or max(named.values()) <= max(1, len(fields) // 20):
        return []
    opener = next(key for key, uses in keys.items() if uses >= max(named.values()))
    return [Table(field_rows(text, opener, report), headed=True)]


def markdown_tables(text: str, report: Report) -> Iterator[Table]:
    lines = (line.strip() for line in text.split("\n"))
    for in_table, group in groupby(lines, lambda line: "|" in line or line.startswith("+-")):
        block = list(filter(None, group))
        if in_table:
            rows = [cells_of(line) for line in block if not re.fullmatch(r"[-=|:+ ]+", line)]
            is_headed = any(map(RULE.match, block[1:3])) and bool(rows) and any(rows[0])
            yield Table(rows, "|", headed=is_headed)
        else:
            for line in block:
                report.skip(line, "outside the tables")


def cells_of(line: str) -> Row:
    cells = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
    return [text.replace("\\|", "|").strip(" *`") for text in cells]


def anki_table(text: str, mark: str, settings: dict[str, str], report: Report) -> Table:
    """The `#` lines name Anki's own columns. Of the rest, the first is the front of the card."""
    own = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    names = [settings["columns"].split(mark)] if "columns" in settings else []
    rows = [
        ["" if str(at) in own else plain(field) for at, field in enumerate(row, 1)]
        for row in [*names, *forms.delimited(mark, text, report)]
    ]
    front = next(at for at in count() if str(at + 1) not in own)
    return Table(rows, mark, headed=bool(names), front=front)


def plain(field: str) -> str:
    broken = re.sub(r"<(?:br|/?div|/?p)\b[^<>]*>|\[sound:[^][]*\]", " ", field)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", broken))


def field_rows(text: str, opener: str, report: Report) -> Iterator[Row]:
    """`word=cat,f=150`, or YAML's `- word: cat` above its other fields. `opener` begins each."""
    records: list[dict[str, str]] = []
    for line in forms.lines_of(text, report):
        fields = FIELD.findall(line)
        if fields and fields[0][0] == opener:
            records.append({})
        if fields and records:
            records[-1] = {key: value.strip('"') for key, value in fields} | records[-1]
        else:
            report.skip(line, "outside the records")
    keys = list(dict.fromkeys(key for record in records for key in record))[:50]
    yield keys
    yield from ([record.get(key, "") for key in keys] for record in records)
