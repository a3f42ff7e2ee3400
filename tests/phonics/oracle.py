"""What a sound chain must be, from the data as plain text. It shares no code with the product."""

import csv
import re
from functools import cache
from itertools import pairwise, product
from pathlib import Path

from tests.support import ROOT, need

DATA = ROOT / "src/wordchains/phonics/data"
DICTIONARY = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
STAGES = ["first", "letters", "doubles", "digraphs", "split", "teams", "r-vowels", "all"]


def records(name):
    return list(csv.DictReader((DATA / name).read_text("utf-8").splitlines(), delimiter="\t"))


TABLE = {record["name"]: record for record in records("spellings.tsv")}
WORDS = [(r["word"], r["spellings"].split(), r["marks"].split()) for r in records("words.tsv")]
MARKS = {word: marks for word, _, marks in WORDS}


def taught_by(stage):
    return {name for name in TABLE if TABLE[name]["stage"] in STAGES[: STAGES.index(stage) + 1]}


def sounds_of(name):
    return TABLE[name]["sound"].split("|")


def spelled(names):
    tiles = " ".join(name.split(":")[0] for name in names)
    return re.sub(r"_e (\w+)", r"\1e", tiles).replace(" ", "")


@cache
def dictionary():
    """Its lines, such as "cat K AE T"."""
    need(DICTIONARY.is_file(), "pocketsphinx-en-us")
    added = (ROOT / "tools/curation/sounds-added.tsv").read_text("utf-8").replace("\t", " ")
    return set(re.sub(r"\(\d\)", "", DICTIONARY.read_text("utf-8") + added).splitlines())


def as_the_dictionary_says(word, names):
    """Each way to give every spelling a sound so that the word is said as the dictionary has it."""
    ways = product(*map(sounds_of, names))
    return [way for way in ways if " ".join([word, *way]) in dictionary()]


def edits(a, b):
    """Each (kind, place, from, to) that turns one row into the other."""
    a, b = list(a), list(b)
    for at in range(max(len(a), len(b))):
        if len(a) == len(b) and a[at] != b[at] and a[:at] + a[at + 1 :] == b[:at] + b[at + 1 :]:
            yield "change", at + 1, a[at], b[at]
        if len(b) > len(a) and b[:at] + b[at + 1 :] == a:
            yield "add", at + 1, None, b[at]
        if len(a) > len(b) and a[:at] + a[at + 1 :] == b:
            yield "drop", at + 1, a[at], None


def hold_made_chain(chain, taught):
    """Check one chain of the JSON, but for its sounds."""
    words, rows = chain["words"], chain["spellings"]
    assert len(set(words)) == len(words) and list(map(spelled, rows)) == words
    assert all(taught.issuperset(row) for row in rows)
    assert all("made" in MARKS[word] for word in words)
    for (a, b), step in zip(pairwise(rows), chain["steps"], strict=True):
        assert (step["kind"], step["place"], step["from"], step["to"]) in edits(a, b)


def hold_sounds(chain):
    """By the dictionary, each step changes, adds or drops the sound of just one spelling.

    It writes the vowel of hot and dog in two ways, and that of dear and hear. Each counts as one.
    """
    one_way = {"AO": "AA", "IY R": "IH R"}
    said = [
        {tuple(one_way.get(sound, sound) for sound in way) for way in ways}
        for ways in map(as_the_dictionary_says, chain["words"], chain["spellings"])
    ]
    for ways, next_ways in pairwise(said):
        assert ways and next_ways and not ways & next_ways, chain["words"]
        assert any(list(edits(a, b)) for a, b in product(ways, next_ways)), chain["words"]
        pairs = product(map(in_halves, ways), map(in_halves, next_ways))
        assert any(list(edits(a, b)) for a, b in pairs), chain["words"]


def in_halves(way):
    """The sounds for a scheme that counts nk, and a vowel with r, as two."""
    halves = []
    for sound in way:
        is_double = sound == "NG K" or sound.endswith(" R")
        halves += sound.rsplit(" ", 1) if is_double else [sound]
    return halves


def blends_in(row):
    """Each two consonants that stand side by side."""
    consonants = {name for name in row if not re.search(r"\b[AEIOU]", TABLE[name]["sound"])}
    return {a + b for a, b in pairwise(row) if {a, b} <= consonants}
