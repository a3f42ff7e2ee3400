"""Plain text: one word a line, or several."""

import re
from collections.abc import Iterator, Sequence

from wordchains.wording import quoted
from wordchains.words.readers.collector import Collector, bare
from wordchains.words.spelling import is_word

BLOCK = 1 << 20
SAMPLED = 1 << 14  # Characters from each of several places.
SEPARATORS = r"[,;\t|，、]"
LABEL = r"[^,;:]{1,30}:\s+(?=[^\s,;]+([,;]\s*[^\s,;]+)+[,;.]?\s*$)"  # Monday: cat, dog
HEADER_LIKE = "word words wordlist vocabulary vocab term terms list spelling spellings lemma"


def sample(text: str) -> list[str]:
    """Lines from all over the text, in order, without blank lines and comments."""
    if len(text) <= 8 * SAMPLED:
        lines = text.split("\n")
    else:
        lines = text[:SAMPLED].split("\n")[:-1] or [text[:SAMPLED]]
        for at in range(len(text) // 8, len(text), len(text) // 8):
            lines += text[at : at + SAMPLED].split("\n")[1:-1]
    return [line for line in lines if bare(line) or re.match("#[,;\t]", line)]


def blocks(text: str) -> Iterator[str]:
    at = 0
    while at < len(text):
        end = text.find("\n", at + BLOCK) + 1 or len(text)
        yield text[at:end]
        at = end


def read_lines(text: str, collector: Collector) -> None:
    entries = [bare(line) for line in sample(text)]
    collector.expect(entries)
    if entries and collector.accepts(entries[0]) and looks_like_header(entries):
        collector.report.guess(f"its first line, {quoted(entries[0])}, was kept as a word")
    for block in blocks(text):
        collector.add_lines(block)


def looks_like_header(entries: Sequence[str]) -> bool:
    first, rest = entries[0], entries[1:]
    stands_out = first[0].isupper() and len(rest) > 1 and all(map(str.islower, rest))
    return stands_out or first.lower() in HEADER_LIKE.split()


def entries_in(line: str) -> list[str]:
    """Separators divide a line if it has any, so that `ice cream, cake` holds a phrase."""
    line = bare_line(line)
    if label := re.match(LABEL, line):
        line = line[label.end() :]
    return re.split(SEPARATORS, line) if re.search(SEPARATORS, line) else line.split()


def bare_line(line: str) -> str:
    return bare(line.strip().strip("[]()") + " |").removesuffix("|").strip().rstrip(",;.")


def are_labelled(lines: Sequence[str]) -> bool:
    return 2 * sum(bool(re.match(LABEL, line)) for line in lines) > len(lines)


def has_several_a_line(lines: Sequence[str]) -> bool:
    """Do most lines? A title above them has no say."""
    sizes = [len(entries_in(line)) for line in lines]
    if len(lines) > 1 and is_title(lines[0], lines[1:]):
        del sizes[0]
    several = sum(size > 1 for size in sizes)
    return 2 * several > len(sizes) or (2 * several == len(sizes) > 0 and max(sizes) > 2)


def is_title(line: str, body: Sequence[str]) -> bool:
    """Does a line at the top read as a heading, unlike the lines below it?"""
    line = bare_line(line)
    if line.endswith(":") or not (body and line):
        return bool(body)
    separated = sum(bool(re.search(SEPARATORS, bare_line(other))) for other in body)
    if re.search(SEPARATORS, line):
        return not separated and " " in line
    below = [entry for other in body for entry in map(bare, entries_in(other)) if entry]
    capitals = any(entry[0].isupper() for entry in below)
    all_words = 2 * sum(map(is_word, below)) > len(below)
    has_stray = not all(is_word(bare(part)) for part in line.split())  # as in "Week 3"
    return (
        (line[0].isupper() and (not capitals or (all_words and has_stray)))
        or (" " in line and 2 * separated > len(body))
        or (line[0].isalpha() and not any(map(is_word, below)))
    )


def read_words(text: str, collector: Collector) -> None:
    lines, titles = sample(text), set[str]()
    while len(titles) < 3 and lines and is_title(lines[0], lines[1:]):
        titles.add(lines[0])
        collector.report.skip(lines.pop(0).strip(), "a title")
    entries = [entry.strip() for line in lines for entry in entries_in(line)]
    collector.expect(entries)
    if are_labelled(lines):
        collector.report.guess("the label before each colon was left out")
    elif len(set(map(len, entries))) > 1 and not re.search(SEPARATORS, "".join(lines)):
        collector.report.guess("read as several words a line, not as phrases or definitions")
    for block in blocks(text):
        kept = (line for line in block.split("\n") if line not in titles)
        collector.add_lines("\n".join(e.strip() for line in kept for e in entries_in(line)))
