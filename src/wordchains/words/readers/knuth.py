"""`words.dat` from Knuth's Stanford GraphBase: a word, a mark, then counts in seven corpora."""

import re

from wordchains.words.readers.reading import Reading

ENTRY = re.compile(r"([a-zA-Z]{5})([*+ ]?)([\d,]{0,60})")
# The GraphBase's default weights: for common (*) and advanced (+) words, and for each corpus.
MARK_WEIGHTS = {"*": 100, "+": 10}
CORPUS_WEIGHTS = (4, 2, 2, 1, 1, 1, 1)


def read(text: str, reading: Reading) -> None:
    for line in map(str.strip, text.split("\n")):
        if entry := ENTRY.fullmatch(line):
            word, mark, counts = entry.groups()
            uses = zip(counts.split(","), CORPUS_WEIGHTS, strict=False)
            weight = sum(int(count or 0) * factor for count, factor in uses)
            reading.add(word, weight + MARK_WEIGHTS.get(mark, 0))
        elif not line.startswith("*"):  # A comment.
            reading.add(line)
