"""Text with no syntax of its own. Most of its lines share a shape, or it gives all its words."""

import re

from wordchains.words.languages import LANGUAGES
from wordchains.words.readers.entries import (
    BULLET,
    LABEL,
    RULE,
    is_entry,
    listed,
    most,
    unbulleted,
    with_both_forms,
)
from wordchains.words.readers.reading import Reading, lines_of, paced
from wordchains.words.spelling import Spelling

SAMPLED = 1 << 12  # Characters from each of several places.
RUN = r"(?<![\w'’-])[\w'’/-]++(?:, *+(?!and )[\w'’/-]++)++(?:,? and [\w'’/-]++)?"
ARTICLE = r"(?im)(^[\W\d]{{0,9}}|, )(?:{})(?: |(?<=['’]))(?=\w++ ?(?:$|[^\w ]))"
DEFINED = r"(\w++)(?:\t| [-–—=] )(.+)|(\w++): .+"
SENTENCE = r"\w \w+[.!?](?:\s|$)"


def read(text: str, reading: Reading) -> None:
    if (language := reading.spelling.language) in LANGUAGES:  # der Hund, l'eau
        articles = "|".join(LANGUAGES[language].articles)
        text = re.sub(ARTICLE.format(articles), r"\1", text)
    form, lines = reading.format, sample_of(text)
    if form != "words" and is_digit_codes(text):
        return read_digit_codes(text, reading)
    has_empty_cells = bool(re.match(r".*[,;\t]{2}\n", text))
    is_table = form == "csv" or reading.request.column is not None or has_empty_cells
    alone = most(map(str.isalpha, lines))  # That is far quicker to see.
    alone = alone or most(is_entry(line, reading.spelling) for line in lines if unbulleted(line))
    if form == "lines" or (alone and not is_table and not form):
        return read_lines(text, reading)
    if form != "words":
        from wordchains.words.readers import separators, table

        if rows := separators.rows_of(text, lines, is_table, reading):
            reading.format = "csv"
            return table.read(rows, reading)
    return read_words(text, reading)


def sample_of(text: str) -> list[str]:
    """The lines that say anything: all those of a short text, and some from all over a long one."""
    if len(text) > 8 * SAMPLED:
        starts = range(len(text) // 8, len(text), len(text) // 8)
        parts = [text[at : at + SAMPLED].partition("\n")[2].rpartition("\n")[0] for at in starts]
        text = "\n".join([text[:SAMPLED], *parts])
    decoration = re.compile(f"{RULE}|")
    return [line for line in text.split("\n") if not decoration.fullmatch(line.strip())]


def is_digit_codes(text: str) -> bool:
    """Is it nothing but whole numbers, after any heading?"""
    return bool(re.fullmatch(r"(?:\D{0,200}+(?<=\n))?[\s,]*+\d++[\s,]++\d[\d\s,]*+", text))


def read_digit_codes(text: str, reading: Reading) -> None:
    reading.format = "words"
    for code in reading.keep_simple_lines(re.sub(r"[^\d\n]+", "\n", text), alphabet="0-9"):
        reading.keep(code)


def without_title(text: str, reading: Reading) -> str:
    """A first line is a title if it begins with a capital, and is set apart from what follows."""
    top = re.match(r"\s*+(.{1,200}+)\n((?:[\s=-]*\n)?)(.{1,200}+)(\n\s*\n)?", text)
    if not top or not top[1][0].isupper() or re.search(r": \w|,.*,", top[1]):
        return text
    title, gap, first, next_gap = top.groups()
    is_apart = (gap and not next_gap) or re.match(BULLET, first) or re.search(r" \d+\b", title)
    if not is_apart or re.match(r"[A-Z][a-z]", first):
        return text
    reading.skip(title, "a title")
    return text[top.end(1) :]


def read_lines(text: str, reading: Reading) -> None:
    """An entry a line. Any other line is a remark, unless it is a list or defines an entry."""
    reading.format = "lines"
    rest = without_title(text, reading)
    reading.texts = [text[: len(text) - len(rest)]]
    if rest.rstrip()[-1:] == "." and rest.count(".") == 1:  # It ends the list.
        rest = rest.replace(".", "")
    for line in reading.keep_simple_lines(rest):
        reading.texts.append(line)
        is_open = reading.listed and reading.request.list_format is None
        if is_open and (items := listed(line, reading.spelling)):
            for item in items:
                reading.add(item)
        elif (defined := re.fullmatch(DEFINED, unbulleted(line))) and defined[0][0].islower():
            reading.add(defined[1] or defined[3], None, defined[2] or "")  # A colon may be prose.
        elif not line.startswith("```"):
            reading.add(line)
    first, *others = reading.listed or [""]
    if first.istitle() and len(others) > 1 and all(map(str.islower, others)):
        reading.note(f'its first line, "{first}", was kept as a word')


def read_words(text: str, reading: Reading) -> None:
    """All the words, but for a title and labels. An item of a list may be a phrase of two words."""
    reading.format, spelling = "words", reading.spelling
    if reading.request.for_a_week and re.search(SENTENCE, text):
        reading.note("it is prose, so only its longest list was taken, if it has one")
        text = "\n".join(longest_list(text, spelling)) or text
    for line in paced(lines_of(without_title(text, reading))):
        line = with_both_forms(unbulleted(line))
        if (label := re.match(LABEL, line)) and not label[1].islower():
            reading.skip(label[1], "a label")
            line = line[label.end() :]
        items = [] if ": " in line else listed(line, spelling)
        if not items and line[:1].isupper() and not (line.isupper() or line.istitle()):
            reading.note("every word of its lines was taken")
        for item in paced(items or [line]):
            for word in [item] if items and is_phrase(item) else spelling.words_in(item):
                reading.add(word)


def is_phrase(item: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]+ [^\W\d]+", item))


def longest_list(text: str, spelling: Spelling) -> list[str]:
    """The lines of prose that are lists, or else its longest run of words between commas."""
    in_lines = []
    for paragraph in re.split(r"\n\s*\n|:\n", text):
        is_rows = paragraph.islower() and not re.search("[.,!?:]", paragraph)
        for line in paragraph.split("\n"):
            if is_rows or (is_entry(line, spelling) and not line.endswith(",")):
                in_lines += unbulleted(line).split()
            elif len(items := listed(line, spelling)) > 1 and "".join(items).count(" ") < 2:
                in_lines += items
    runs = [re.split(r",? and |,", run) for run in re.findall(RUN, re.sub(r"(?<!\n)\n", " ", text))]
    longest = max([*runs, in_lines], key=len)
    return longest if len(longest) > 2 else []
