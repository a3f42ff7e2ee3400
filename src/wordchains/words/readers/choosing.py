"""Try a text as each form, and take the reading that accounts for it best, or refuse a tie."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wordchains.errors import BadWordList
from wordchains.wording import Message, quoted
from wordchains.words.readers import forms, markup, sheets, tables
from wordchains.words.readers.collector import Collector, bare, unbulleted
from wordchains.words.readers.columns import find_layout
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.forms import Form
from wordchains.words.readers.headings import WORD_ROLES, cell, filled, role_of
from wordchains.words.readers.layout import COLUMN, LIST_FORMAT, Layout
from wordchains.words.readers.report import Report
from wordchains.words.spelling import Spelling

PHRASE = re.compile(r"[^\W\d]+(?:[-'’ /][^\W\d]+){1,3}|[^\W\d]+(?:, [^\W\d]+)+")
TIE = 0.01
ONE_COLUMN = Form("csv", ",", partial(forms.delimited, ","))
WORDS = Form("words", " ", forms.listed, every_cell=True)


class Trial(NamedTuple):
    form: Form
    score: float
    layout: Layout
    words: list[str]


def read(text: str, collector: Collector) -> None:
    report, request = collector.report, collector.request
    if not request.list_format:
        text = markup.without_prose(text, report)
    sample = forms.sample_of(text := markup.cards_on_lines(text))
    lines = forms.entry_lines(sample)
    if declared := re.match(r'\s*"?sep=([^"\s]|\t)', sample):  # Excel's hint
        form: Form | None = Form("csv", declared[1], partial(forms.delimited, declared[1]))
    elif request.list_format in ("lines", "words"):
        form = WORDS if request.list_format == "words" else None
    else:
        form = best_form(sample, lines, collector)
    if form:
        table = form.table(text, report)
        is_typed = form.separator != " " and len(text) <= markup.MAX_MARKED_UP
        tables.collect(sheets.tables_in(table, collector) if is_typed else [table], collector)
        is_grid = form.separator == " " and not report.columns
        report.format = request.list_format or ("words" if is_grid else form.name)
    else:
        report.format = "lines"
        read_lines(markup.without_headings(text, lines, report), lines, collector)


def best_form(sample: str, lines: Sequence[str], collector: Collector) -> Form | None:
    """None if the text is best read as one entry a line."""
    report, request = collector.report, collector.request
    is_plain = 2 * sum(map(str.isalpha, lines)) > len(lines) and not forms.ANY_MARK.search(sample)
    candidates = forms.forms_for(forms.unquoted_lines(sample)) if lines and not is_plain else ()
    tried = (trial(form, sample, collector) for form in candidates)
    trials = sorted(filter(None, tried), key=lambda each: -each.score)
    as_lines = sum(credit(line, request.spelling) for line in lines) / max(1, len(lines))
    if not trials or trials[0].score < 0.8 * as_lines:
        is_csv = re.search(r"(?i)\.[ct]sv$", report.name)
        is_headed = is_csv and any(role_of(bare(line)) in WORD_ROLES for line in lines[:1])
        is_named = str(request.column).casefold() in [bare(line).casefold() for line in lines[:1]]
        if is_headed or request.list_format or (request.column and is_named):
            return ONE_COLUMN
        return trials[0].form if trials and request.column is not None else None
    best = trials[0]
    if request.column is None and not best.layout.is_named:
        for rival in trials[1:]:
            if best.score - rival.score < TIE and is_rival(rival, best):
                raise BadWordList(tie_between(best, rival, report.name))
    return best.form


def is_rival(rival: Trial, best: Trial) -> bool:
    if best.form.every_cell:  # A label is no word: it has a capital, or is more than letters.
        are_words = all(word.islower() and not role_of(word) for word in rival.words)
        return rival.form.separator in (": ", " - ") and are_words
    return set(rival.words) != set(best.words) and not rival.form.every_cell


def tie_between(best: Trial, rival: Trial, name: str) -> Message:
    one, other = (quoted(" ".join(each.words[:3])) for each in (best, rival))
    return Message(
        f"{name} can be read in two ways, as {one} or as {other}. Give ",
        *(COLUMN, " the number of the words' column, or ", LIST_FORMAT, ' "words" to take all.'),
    )


def trial(form: Form, sample: str, collector: Collector) -> Trial | None:
    """How much of the text the form accounts for. None if it divides too little of it."""
    request = collector.request
    if form.every_cell and request.column is not None:
        return None
    table = form.table(sample, Report(""))
    rows = list(tables.tidy(table.rows))
    layout = find_layout(rows[: tables.SAMPLED_ROWS], table, request)
    body = rows[layout.first_row :]
    is_headed = len(layout.header) > 1 and layout.is_named and form.separator != " "
    divided = sum(len(row) > 1 for row in body)
    is_sparse = form.separator == "\t" and divided  # Only some words may be defined.
    is_narrow = form.separator == " " and all(len(row) < 3 for row in body)  # It may be phrases.
    if not (is_headed or is_sparse or 2 * divided >= max(1, len(body) + is_narrow)):
        return None
    entries = [entries_of(row, layout) for row in body]
    credits = [
        sum(credit(text, request.spelling) for text in row) / max(1, len(row)) for row in entries
    ]
    score = form.weight * sum(credits) / len(body) if body else 1
    is_first = layout.is_named or not (layout.groups and layout.groups[0].word)
    if not is_first and any(re.search(r"[\s,;|]", row[0]) for row in body):
        score *= 0.8  # The tail of a definition can look like a word, but words mostly come first.
    if layout.doubt and request.column is not None:
        score = 0  # It lacks that column.
    words = [bare(text) for row in entries for text in row if request.spelling.is_word(bare(text))]
    return Trial(form, 1.5 * score if is_headed else score, layout, words)


def entries_of(row: Row, layout: Layout) -> Row:
    return filled([cell(row, group.word) for group in layout.groups] if layout.groups else row)


def credit(text: str, spelling: Spelling) -> float:
    """Lists hold some phrases and codes, but a word is better proof of a right reading."""
    if spelling.is_word(entry := bare(text)):
        return 1 if entry == text or not unbulleted(text).endswith((",", ";")) else 0.5
    return 0.4 if PHRASE.fullmatch(entry) or entry.isdecimal() else 0


def read_lines(text: str, sample: Sequence[str], collector: Collector) -> None:
    entries = list(map(bare, sample))
    collector.expect(entries)
    if entries and collector.accepts(first := entries[0]) and text.count(sample[0], 0, 1 << 16):
        rest = [entry for entry in entries[1:] if entry.isalpha()]
        stands_out = first[0].isupper() and len(rest) > 1 and all(map(str.islower, rest))
        if stands_out or role_of(first) in WORD_ROLES or first.lower() == "list":
            collector.report.guess(f"its first line, {quoted(first)}, was kept as a word")
    for block in forms.blocks(text):
        collector.add_lines(block)
