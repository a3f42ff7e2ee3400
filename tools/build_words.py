"""Rebuild the built-in English data from Debian 12's scowl and wordnet-base, byte for byte.

    python tools/build_words.py [OUTPUT_FOLDER]

tools/README.md gives the recipe and its reasons.
"""

import gzip
import sys
from collections import defaultdict
from pathlib import Path

from curated import CURATION, MILD, OFFENSIVE, upstream_notice
from meanings import definition_lines
from places import Entry, word_file
from scowl import read_spellings, read_tiers
from wordnet import read_senses

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
NOTICES = {
    "LICENSE-SCOWL": Path("/usr/share/doc/scowl/copyright"),
    "LICENSE-WORDNET": Path("/usr/share/doc/wordnet-base/copyright"),
}
DATA = Path(__file__).parent.parent / "src/wordchains/words/data"


def entries_by_length() -> dict[int, list[Entry]]:
    senses, spellings = read_senses(WORDNET), read_spellings(SCOWL)
    by_length = defaultdict(list)
    for word, tier in read_tiers(SCOWL).items():
        by_length[len(word)].append(Entry(word, tier, spellings.get(word), senses.get(word, [])))
    return by_length


def build(output: Path) -> None:
    files = {name: upstream_notice(path) for name, path in NOTICES.items()}
    files["unlisted.tsv"] = (CURATION / "clues-unlisted.tsv").read_bytes()
    for name, words in ("offensive", OFFENSIVE), ("mild", MILD):
        files[f"{name}.txt"] = "".join(word + "\n" for word in sorted(words)).encode()
    for length, entries in entries_by_length().items():
        files[f"words/{length}.txt"] = word_file(entries).encode()
        lines = (line for entry in entries for line in definition_lines(entry.word, entry.senses))
        files[f"definitions/{length}.tsv.gz"] = gzip.compress("".join(lines).encode(), mtime=0)
    for name, content in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(content)


if __name__ == "__main__":
    if not (SCOWL.is_dir() and WORDNET.is_dir()):
        sys.exit("Install the sources first: apt-get install scowl wordnet-base")
    build(Path(sys.argv[1]) if sys.argv[1:] else DATA)
