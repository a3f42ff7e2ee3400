"""Rebuild the words of sound chains from Debian 12's pocketsphinx-en-us, byte for byte.

    python tools/build_sounds.py [OUTPUT_FOLDER]

tools/SOUNDS.md gives the recipe and its reasons.
"""

import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import curated
from aligning import Row, Sounds, alignments, oddness, written

from wordchains import Lexicon
from wordchains.phonics.spellings import DATA
from wordchains.words.builtin import SPELLINGS

DICTIONARY = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
NOTICE = Path("/usr/share/doc/pocketsphinx-en-us/copyright")
VOWELS = {"AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW"}

LEFT_OUT = curated.words("sounds-left-out.tsv")
CHOSEN = {word: names for word, *names in curated.rows("sounds-readings.tsv")}
ADDED = [" ".join(row) for row in curated.rows("sounds-added.tsv")]
UNSUITED = curated.words("sounds-unsuited.tsv")
ACCENT = curated.words("sounds-accent.txt")
FALSE_ENDINGS = curated.words("sounds-endings.txt")


def in_either_spelling(name: str) -> set[str]:
    return {word for spelling in SPELLINGS for word in Lexicon.builtin(name, spelling=spelling)}


@cache
def read_dictionary() -> dict[str, list[Sounds]]:
    """Each word's pronunciations, in the dictionary's order, and then those that it lacks."""
    pronunciations = defaultdict(list)
    for line in DICTIONARY.read_text("utf-8").splitlines() + ADDED:
        entry, *sounds = line.split()
        word = entry.partition("(")[0]  # The second pronunciation of wind is under "wind(2)".
        pronunciations[word].append(tuple(sounds))
    return pronunciations


def syllables(sounds: Sounds) -> int:
    return sum(sound in VOWELS for sound in sounds)


def read_all(words: set[str]) -> dict[str, list[Row]]:
    """The readings of each word that has any."""
    dictionary = read_dictionary()
    readings: dict[str, list[Row]] = {}
    for word in sorted(words & dictionary.keys(), key=len):  # A stem comes before its forms.
        stems = [word.removesuffix(ending) for ending in ("s", "d", "ed")]
        stem_rows = [row for stem in stems for row in readings.get(stem, [])]
        short = [sounds for sounds in dictionary[word] if syllables(sounds) == 1]
        if rows := read_word(word, short, stem_rows):
            readings[word] = rows
    return readings


def read_word(word: str, pronunciations: list[Sounds], stem_rows: list[Row]) -> list[Row]:
    """The readings that curation chose, or else the best one, or none if nothing aligns."""
    rows = [row for said in pronunciations for row in sorted(alignments(word, said), key=oddness)]
    if word in CHOSEN:
        by_names = {written(row): row for row in rows}
        if unknown := set(CHOSEN[word]) - by_names.keys():
            sys.exit(f"The dictionary does not allow {word} to be read as {min(unknown)}.")
        return [by_names[names] for names in CHOSEN[word]]
    # A form keeps the spellings of its stem, so that roll to rolled only adds one.
    forms = [row for row in rows if row[:-1] in stem_rows]
    return (forms or rows)[:1]


def is_inflected(word: str, row: Row) -> bool:
    """Does it have the ending -s or -ed? Those letters end bus, bed and need, but as no ending."""
    before, last = ["", *written(row).split()][-2:]
    has_s = word.endswith("s") and last in ("s", "s:is") and before not in (*"aeiou", "a:was")
    has_ed = word.endswith("ed") and (before, last) not in [("e", "d"), ("ee", "d")]
    return (has_s or has_ed) != (word in FALSE_ENDINGS)


def word_file() -> str:
    readings = read_all(in_either_spelling("standard") - LEFT_OUT)
    suited = in_either_spelling("age10") - UNSUITED
    lines = ["word\tspellings\tmarks\n"]
    for word, rows in sorted(readings.items()):
        for row in rows:
            marks = {
                "made": word in suited and len(rows) == 1,
                "inflected": is_inflected(word, row),
                "accent": word in ACCENT,
            }
            held = " ".join(mark for mark, holds in marks.items() if holds)
            lines.append(f"{word}\t{written(row)}\t{held or '-'}\n")
    return "".join(lines)


def key_word_file() -> str:
    """The sounds of children's longer words, which a teacher may give as key words."""
    dictionary = read_dictionary()
    lines = ["word\tsounds\n"]
    for word in sorted(in_either_spelling("age10") & dictionary.keys()):
        if syllables(dictionary[word][0]) > 1:
            lines.append(f"{word}\t{' '.join(dictionary[word][0])}\n")
    return "".join(lines)


def build(output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    (output / "words.tsv").write_bytes(word_file().encode())
    (output / "key-words.tsv").write_bytes(key_word_file().encode())
    (output / "LICENSE-CMUDICT").write_bytes(curated.upstream_notice(NOTICE))


if __name__ == "__main__":
    if not DICTIONARY.is_file():
        sys.exit("Install the source first: apt-get install pocketsphinx-en-us")
    build(Path(sys.argv[1]) if sys.argv[1:] else Path(DATA))
