"""The built-in English lists. tools/build_words.py writes their data, one file for each length."""

import os
from functools import cache

from wordchains.words.rarity import LAST_RESORT, RARITY_SCALE, Rarities
from wordchains.words.spelling import Spelling

NAMES = ("age7", "age10", "common", "standard", "large", "full")  # Each contains the one before.
SOLVING_LIST, PUZZLE_LIST = "standard", "common"  # The defaults.
WITH_MILD_WORDS = ("large", "full")
SPELLINGS = ("american", "british")  # The first is the default.
DATA = os.path.join(os.path.dirname(__file__), "data")  # pathlib would slow every start.


def data_text(name: str) -> str:
    with open(os.path.join(DATA, name), encoding="utf-8") as file:
        return file.read()


@cache
def offensive_words() -> frozenset[str]:
    """Slurs and obscenities."""
    return frozenset(data_text("offensive.txt").split())


@cache
def flagged_words() -> frozenset[str]:
    """The offensive words, and the milder ones that have no place on a classroom sheet."""
    return offensive_words() | frozenset(data_text("mild.txt").split())


def lengths() -> range:
    files = os.listdir(os.path.join(DATA, "words"))
    return range(1, max(int(name.removesuffix(".txt")) for name in files) + 1)


def load(
    size: str, country: str, allow_offensive: bool, spelling: Spelling, length: int
) -> Rarities:
    """The words of so many letters. A named letter, such as `sh`, takes several characters."""
    if not spelling.named:
        return read(size, country, allow_offensive, length)
    rarities: Rarities = {}
    for characters in range(length, length * len(spelling.named[0]) + 1):
        for word, rarity in read(size, country, allow_offensive, characters).items():
            if len(spelling.letters(word)) == length:
                rarities[word] = rarity
    return rarities


def read(size: str, country: str, allow_offensive: bool, length: int) -> Rarities:
    """The words of so many characters in the list that `size` names, as `country` spells them.

    The file is in sections. Each heading, in square brackets, gives the smallest list that has the
    section's words, their rarity, and perhaps the one country that spells them so.
    """
    if not os.path.exists(os.path.join(DATA, "words", f"{length}.txt")):
        return {}
    wanted = NAMES[: NAMES.index(size) + 1]
    rarities: Rarities = {}
    for section in data_text(f"words/{length}.txt").split("[")[1:]:
        heading, _, words = section.partition("]")
        smallest, rarity, *only_in = heading.split()
        if smallest in wanted and only_in in ([], [country]):
            rarities.update(dict.fromkeys(words.split(), round(float(rarity) * RARITY_SCALE)))
    if not allow_offensive:
        for word in rarities.keys() & flagged_words():
            if size in WITH_MILD_WORDS and word not in offensive_words():
                rarities[word] = LAST_RESORT
            else:
                del rarities[word]
    return rarities
