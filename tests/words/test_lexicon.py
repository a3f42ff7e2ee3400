import re

import pytest
import regex

from tests.support import read
from wordchains import BadOption, Lexicon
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
