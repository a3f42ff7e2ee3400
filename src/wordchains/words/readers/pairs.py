"""Pairs of words, streamed a line at a time, as people type them and spreadsheets save them."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple, cast

from wordchains.errors import BadWordList, LimitExceeded
from wordchains.wording import Message, quoted
from wordchains.words.readers import source
from wordchains.words.readers.entries import RULE, bare, unbulleted
from wordchains.words.readers.headings import role_of
from wordchains.words.spelling import is_word

MAX_LINE = 1 << 16
MAX_TITLES = 10
JUDGED = 16 << 20  # Bytes, from which the encoding is found.
START = r"start|from|source|src|begin|first|origin|anfang|von|départ|inicio|word ?(1|a|one)"
GOAL = r"goal|to|target|dst|end|finish|last|second|destination|ziel|nach|fin|word ?(2|b|two)"
ARROW = re.compile(r"[-=]{0,3}>|[→⇒⟶]")
DASH = re.compile(r"[-–—]")
NUMBERING = re.compile(r"\d+[.)]?|[*•]")
JSON = re.compile(r"\{|\[\s*([\[{]|$)")
JOINING_WORDS = ("to", "into")


class PairRow(NamedTuple):
    line: int
    cells: list[str]  # A pair has exactly two.


def read_pairs(
    file: source.File, encoding: str | None, note: Callable[[str], None]
) -> Iterator[PairRow]:
    """A row for each record, but for blank lines, comments, the header and titles above it."""
    name = source.name_of(file)
    records = records_of(text_lines(file, encoding, note), name)
    held: list[PairRow] = []  # Titles or bad rows: the lines below will tell.
    columns, header = None, None
    for line, cells in records:
        if columns := header_columns(cells):
            header = cells
            if columns[0] > columns[1] or len({*map(len, cells)}) == 1:  # It could be a pair.
                order = " and ".join(quoted(cells[at]) for at in columns)
                note(f"{name}: line {line} is a header: start and goal are under {order}.")
            break
        held.append(PairRow(line, cells))
        if is_pair(cells) or len(held) > MAX_TITLES:
            break
    for line, cells in held:
        is_title = cells[0][:1].isupper() and not is_pair(cells) and is_pair(held[-1].cells)
        if columns or is_title:
            note(f"{name}: skipped line {line}, {quoted(' '.join(cells).strip())}, as a title.")
        else:
            yield PairRow(line, pair_in(cells, None))
    for line, cells in records:
        if cells != header:  # Joining two files repeats it.
            yield PairRow(line, pair_in(cells, columns))


def text_lines(
    file: source.File, encoding: str | None, note: Callable[[str], None]
) -> Iterator[str]:
    """Each line, as soon as it has arrived."""
    name, rest = source.name_of(file), ""
    with source.opened(file) as stream:
        read = cast(io.BufferedIOBase, stream).read1
        first = read(JUDGED)
        encoding = source.encoding_of(
            first, encoding, name, lambda n: note(Message(name, ": ", n, "."))
        )
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), True)
        for chunk in chain([first], iter(lambda: read(MAX_LINE), b"") if first else [], [b""]):
            try:
                *lines, rest = (rest + decoder.decode(chunk, final=not chunk)).split("\n")
            except UnicodeError as error:
                raise source.undecodable(name, encoding) from error
            if max(map(len, [*lines, rest])) > MAX_LINE:
                raise LimitExceeded(f"{name} has a line of over {MAX_LINE:,} characters.")
            yield from lines
    yield rest


def records_of(lines: Iterator[str], name: str) -> Iterator[PairRow]:
    """Each line has a separator of its own. A note in quotation marks may run over several."""
    numbered, is_first = enumerate(lines, 1), True
    for number, line in numbered:
        if not (line := line.strip("\ufeff\x1a ")) or re.fullmatch(f"#.*|{RULE}", line):
            continue
        if is_first and JSON.match(line):
            raise BadWordList(f"{name}: JSON is not read; give a pair a line.")
        line = re.sub(r"^\d+[.)]\t", "", line)  # A word processor's numbering.
        is_first, outside = False, re.sub(r'"[^"]*(?:"|$)', "x", line).partition(" #")[0]
        if mark := re.search("\t", outside) or re.search("[;,|]", outside):
            more = (f"{later}\n" for _, later in numbered)
            try:
                row = next(
                    csv.reader(
                        chain([line], more), delimiter=mark[0], skipinitialspace=True, strict=True
                    )
                )
            except csv.Error as error:
                raise BadWordList(f"Line {number} of {name} is not valid CSV: {error}.") from error
        else:
            row = unbulleted(line).replace('"', " ").split()
        if any(cells := [bare(cell) or cell.strip() for cell in row]):
            yield PairRow(number, cells)


def header_columns(cells: list[str]) -> tuple[int, int] | None:
    names = [
        re.sub(r"[\s_]+", " ", re.sub(r"\(.*\)", "", cell[:80])).strip().lower() for cell in cells
    ]
    found = [
        [at for at, name in enumerate(names) if re.fullmatch(f"({end})(ing)?( ?word)?", name)]
        for end in (START, GOAL)
    ]
    return (found[0][0], found[1][0]) if all(found) else None


def pair_in(cells: list[str], columns: tuple[int, int] | None) -> list[str]:
    if columns and len(cells) > max(2, *columns):
        return [cells[at] for at in columns if cells[at]]
    filled = chain_in(cells)
    if len(filled) > 2 and not any(map(is_word, filled[2:])) and all(map(is_word, filled[:2])):
        del filled[2:]  # A number or a remark.
    return filled[::-1] if columns and columns[0] > columns[1] else filled


def typed_chain(line: str) -> list[str]:
    """The words of a pair or a whole chain that is typed on one line.

    >>> typed_chain("1. Ape to Man."), typed_chain("cat -> cot, cog"), typed_chain("head-tail")
    (['Ape', 'Man'], ['cat', 'cot', 'cog'], ['head', 'tail'])
    """
    return chain_in(re.split(r"[\s,;]+", re.sub(r"^\s*\d+[.)]", "", line)))


def chain_in(cells: list[str]) -> list[str]:
    """The words of a row, without its number, its full stop, and what joins one to the next."""
    parts = [part.strip() for cell in cells for part in ARROW.split(cell)]
    words = [part for part in parts if part and not DASH.fullmatch(part)]
    if len(words) > 2 and NUMBERING.fullmatch(words[0]) and words[1][0].isalpha():
        del words[0]
    if words and is_word(words[-1].removesuffix(".")):
        words[-1] = words[-1].removesuffix(".")
    if len(words) == 1 and all(map(is_word, joined := DASH.split(words[0]))):
        return joined
    if len(words) % 2 and all(word.lower() in JOINING_WORDS for word in words[1::2]):
        return words[::2]
    return words


def is_pair(cells: list[str]) -> bool:
    """Is it a pair beyond doubt? "Word list" is not."""
    pair = pair_in(cells, None)
    if len(pair) != 2 or not all(map(is_word, pair)):
        return False
    return pair[0].islower() or (len(pair[0]) == len(pair[1]) and not any(map(role_of, pair)))
