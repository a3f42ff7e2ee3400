"""The labels, clues and flags, read from tools/curation and not through the product."""

from tests.support import ROOT


def rows(name):
    text = (ROOT / "tools/curation" / name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()]


def words_in(name):
    return {row[0] for row in rows(name)}


LABELS = {row[0]: row[1] for row in rows("labels.tsv")}
MARKS = {row[0]: row[2] for row in rows("labels.tsv") if row[2:]}
CLUES = dict(rows("clues.tsv"))
MILD = words_in("offensive-mild.txt")
FLAGGED = MILD | words_in("offensive-slurs.txt") | words_in("offensive-obscene.txt")
