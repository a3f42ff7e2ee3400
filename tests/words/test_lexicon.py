import gzip
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
import regex

from tests.support import ROOT, need, read
from wordchains import BadOption, Lexicon
from wordchains.words.builtin import DATA, NAMES
from wordchains.words.definitions import define
from wordchains.words.spelling import SIMPLE_LETTERS, Spelling


def test_spelling():
    assert list(Lexicon(["STRAßE"])) == ["straße"]
    assert list(Lexicon(["Été", "ΆΛΛΟ", "мой", "कि"], fold_accents=True)) == [
        "ete",
        "αλλο",
        "мой",
        "कि",
    ]
    assert list(Lexicon(["ILIK", "İKİ"], language="tr")) == ["iki", "ılık"]
    assert "KIZ" in read("kız", language="az")


@pytest.mark.parametrize("spelling", [Spelling(), Spelling(True, "tr")])
def test_simple_letters_are_as_simple_as_the_fast_paths_assume(spelling):
    simple = "".join(re.findall(f"[{SIMPLE_LETTERS}]", "".join(map(chr, range(0x10000)))))
    doubled = spelling.normal("".join(letter * 2 for letter in simple))
    assert simple.isalpha()
    assert len(doubled) == len(regex.findall(r"\X", doubled)) == 2 * len(simple)


def test_merging_and_top():
    one, other = read("cat 9\ncot 5\ncog 5\ndog 1"), read("dog 7\ndot 2")
    assert ((one | other).rarity("dog"), len(one | other)) == (0, 5)
    assert list(one.top(2)) == ["cat", "cog", "cot"]
    with pytest.raises(BadOption, match="has none"):
        Lexicon(["cat"]).top(1)
    with pytest.raises(BadOption):
        one | Lexicon(["é"], fold_accents=True)


def test_built_in_lists_nest_and_are_clean():
    lists = [set(Lexicon.builtin(name)) for name in NAMES]
    assert all(smaller < larger for smaller, larger in pairwise(lists))
    assert [round(len(words), -3) for words in lists] == [39_000, 64_000, 118_000, 254_000]
    assert {"mix", "app", "nth", "spiced"} <= lists[1]
    assert not {"lix", "kg", "ftp", "shit"} & lists[3]
    assert "shit" in Lexicon.builtin("standard", allow_offensive=True)


def test_definitions():
    standard = Lexicon.builtin()
    assert define("hoped", standard)[0].lemma == "hope"
    assert define("mice", standard)[0][1:3] == ("plural", "mouse")
    assert all(sense.lemma == "seed" for sense in define("seed", standard))
    assert "Maine" not in str(define("me", standard))
    assert define("gift", Lexicon(["gift", "gold"]))
    assert not define("gift", Lexicon(["gift", "haus", "maus", "über"]))


def test_the_data_rebuilds_exactly(tmp_path):
    need(Path("/usr/share/dict/scowl").is_dir() and Path("/usr/share/wordnet").is_dir(), "scowl")
    subprocess.run([sys.executable, ROOT / "tools/build_words.py", tmp_path], check=True)

    def contents(folder):  # Unpacked, since zlib's output differs between its versions.
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        unpack = {".gz": gzip.decompress}
        return {
            p.relative_to(folder): hash(unpack.get(p.suffix, bytes)(p.read_bytes())) for p in files
        }

    assert contents(tmp_path) == contents(DATA)
