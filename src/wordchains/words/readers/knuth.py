"""`words.dat` from Knuth's Stanford GraphBase: a word, a mark, then counts in seven corpora."""

import re
from collections.abc import Sequence

from wordchains.words.readers.collector import Collector

ENTRY = re.compile(r"([a-zA-Z]{5})([*+ ]?)([\d,]{0,60})")
# The GraphBase's default weights: for common (*) and advanced (+) words, and for each corpus.
MARK_WEIGHTS = {"*": 100, "+": 10}
CORPUS_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)


def matches(lines: Sequence[str]) -> bool:
    entries = [ENTRY.fullmatch(line.strip()) for line in lines if not line.startswith("*")]
    marked = sum(entry[2] in MARK_WEIGHTS for entry in entries if entry)
    return 4 * marked > len(entries) and all(entries)


def read(text: str, collector: Collector) -> None:
    for line in map(str.strip, text.split("\n")):
        if entry := ENTRY.fullmatch(line):
            word, mark, counts = entry.groups()
            uses = zip(counts.split(","), CORPUS_WEIGHTS, strict=False)
            weight = sum(int(count or 0) * factor for count, factor in uses)
            collector.add(word, weight + MARK_WEIGHTS.get(mark, 0))
        elif line.startswith("*"):
            collector.report.comment(line)
        else:
            collector.add(line)
