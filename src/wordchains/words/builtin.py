"""The built-in English lists. tools/build_words.py writes their data, one file for each length."""

import os
from collections.abc import Collection
from functools import cache

from wordchains.errors import require_choice
from wordchains.words.spelling import Spelling
from wordchains.words.stock import RARITY_SCALE, Shelf, Stock

NAMES = ("common", "standard", "large", "full")  # Each contains the one before.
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


class Builtin(Stock):
    rated = builtin = True

    def __init__(self, size: str, allow_offensive: bool, spelling: Spelling) -> None:
        require_choice("A built-in list", size, NAMES)
        super().__init__(f"the {size} list", spelling)
        self.size, self.allow_offensive = size, allow_offensive

    def lengths(self) -> Collection[int]:
        return [int(name.removesuffix(".txt")) for name in os.listdir(os.path.join(DATA, "words"))]

    def load(self, length: int) -> Shelf:
        if length not in self.lengths():
            return {}
        wanted = NAMES[: NAMES.index(self.size) + 1]
        shelf: Shelf = {}
        for section in data_text(f"words/{length}.txt").split("[")[1:]:
            heading, _, words = section.partition("]")
            size, rarity = heading.split()
            if size in wanted:
                shelf.update(dict.fromkeys(words.split(), round(float(rarity) * RARITY_SCALE)))
        if not self.allow_offensive:
            for word in offensive_words():
                shelf.pop(word, None)
        return shelf

    def accepted(self) -> Stock:
        return self if self.size == "full" else Builtin("full", self.allow_offensive, self.spelling)

    def withholds(self, word: str) -> bool:
        return not self.allow_offensive and word in offensive_words()
