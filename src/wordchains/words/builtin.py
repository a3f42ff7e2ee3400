"""The built-in lists. The scripts in tools/ write their data, one file for each length."""

import os
from functools import cache, lru_cache

from wordchains.words.languages import data_path, data_text, is_foreign
from wordchains.words.rarity import LAST_RESORT, RARITY_SCALE, Rarities
from wordchains.words.spelling import Spelling

NAMES = ("age7", "age10", "common", "standard", "large", "full")  # Each contains the one before.
FOREIGN_NAMES = ("age10", "common", "full")  # Those that a language other than English has.
SOLVING_LIST, PUZZLE_LIST = "standard", "common"  # The defaults.
WITH_MILD_WORDS = ("large", "full")
MAX_KEPT = 64  # Lengths of lists. Each graph has its own Lexicon, and they share these.
SPELLINGS = ("american", "british")  # The first is the default.


def names(language: str | None) -> tuple[str, ...]:
    return FOREIGN_NAMES if is_foreign(language) else NAMES


def usual(default: str, language: str | None) -> str:
    """The default list, or what stands in for it in this language."""
    return default if default in names(language) else PUZZLE_LIST


@cache
def offensive_words(spelling: Spelling) -> frozenset[str]:
    """The slurs and obscenities of the spelling's language."""
    return words_in("offensive.txt", spelling)


@cache
def flagged_words(spelling: Spelling) -> frozenset[str]:
    """The offensive words, and the milder ones that have no place on a classroom sheet."""
    return offensive_words(spelling) | words_in("mild.txt", spelling)


def words_in(name: str, spelling: Spelling) -> frozenset[str]:
    """The words of a file of data, without their accents if those are folded."""
    text = data_text(name, spelling.language)
    return frozenset((spelling.normal(text) if spelling.fold_accents else text).split())


@cache
def lengths(language: str | None) -> list[int]:
    files = os.listdir(data_path("words", language))
    return sorted(int(name.removesuffix(".txt")) for name in files)


@lru_cache(MAX_KEPT)
def load(
    size: str, country: str, allow_offensive: bool, spelling: Spelling, length: int
) -> Rarities:
    """The words of so many letters. A named letter, such as `sh`, takes several characters."""
    rarities: Rarities = {}
    for characters in lengths(spelling.language):
        if length <= characters <= length * max(map(len, spelling.named), default=1):
            rarities |= read(size, country, spelling.language, characters)
    as_written = Spelling(language=spelling.language)
    flagged = frozenset() if allow_offensive else flagged_words(as_written)
    for word in () if allow_offensive else rarities.keys() & offensive_words(as_written):
        del rarities[word]
    rarities = demoted(rarities, flagged, size)
    if spelling.fold_accents:  # An innocent word may be a flagged one without its accent.
        rarities = demoted(respelled(rarities, spelling), flagged, size)
    if spelling.named:
        return {word: n for word, n in rarities.items() if len(spelling.letters(word)) == length}
    return rarities


def read(size: str, country: str, language: str | None, length: int) -> Rarities:
    """The words of so many characters in the list that `size` names, as `country` spells them.

    The file is in sections. Each heading, in square brackets, gives the smallest list that has the
    section's words, their rarity, and perhaps the one country that spells them so.
    """
    wanted = NAMES[: NAMES.index(size) + 1]
    rarities: Rarities = {}
    for section in data_text(f"words/{length}.txt", language).split("[")[1:]:
        heading, _, words = section.partition("]")
        smallest, rarity, *only_in = heading.split()
        if smallest in wanted and only_in in ([], [country]):
            rarities.update(dict.fromkeys(words.split(), round(float(rarity) * RARITY_SCALE)))
    return rarities


def demoted(rarities: Rarities, flagged: frozenset[str], size: str) -> Rarities:
    """The largest lists keep a flagged word as a last resort, and the others drop it."""
    for word in rarities.keys() & flagged:
        if size in WITH_MILD_WORDS:
            rarities[word] = LAST_RESORT
        else:
            del rarities[word]
    return rarities


def respelled(rarities: Rarities, spelling: Spelling) -> Rarities:
    """Words that become the same keep their lowest rarity."""
    rarest_first = sorted(rarities.items(), key=lambda item: -item[1])
    return {spelling.normal(word): rarity for word, rarity in rarest_first}
