"""The built-in English lists. tools/build_words.py writes their data, one file for each length."""

import os
from functools import cache

from wordchains.words.rarity import RARITY_SCALE, Rarities

NAMES = ("common", "standard", "large", "full")  # Each contains the one before.
SOLVING_LIST, PUZZLE_LIST = "standard", "common"  # The defaults.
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
    """Those, and the milder words that have no place on a classroom sheet."""
    return offensive_words() | frozenset(data_text("mild.txt").split())


def lengths() -> list[int]:
    return [int(name.removesuffix(".txt")) for name in os.listdir(os.path.join(DATA, "words"))]


def load(size: str, length: int, allow_offensive: bool) -> Rarities:
    """The words of one length in the list of this name."""
    if length not in lengths():
        return {}
    wanted = NAMES[: NAMES.index(size) + 1]
    rarities: Rarities = {}
    for section in data_text(f"words/{length}.txt").split("[")[1:]:
        heading, _, words = section.partition("]")
        smallest, rarity = heading.split()
        if smallest in wanted:
            rarities.update(dict.fromkeys(words.split(), round(float(rarity) * RARITY_SCALE)))
    if not allow_offensive:
        for word in offensive_words():
            rarities.pop(word, None)
    return rarities
