"""A word's place: the smallest list that shows it, and its rarity. Its label decides both."""

import math
from collections import defaultdict
from typing import NamedTuple

from curated import FLAGGED, LABELS, MARKS
from islands import Islands, dead_ends
from wordnet import Sense

LISTS = ("age7", "age10", "common", "standard", "large", "full")
SPELLINGS = ("american", "british")
LONGEST_READ = 6  # Up to this length, every word that could be familiar has a label.
BY_LABEL = {
    "7": ("age7", 0),
    "10": ("age10", 2.25),
    "everyday": ("common", 3.5),
    "read": ("standard", 4.5),
    "doubtful": ("standard", 6),
    "obscure": ("large", 7),
}
ESTIMATE_WEIGHT = 0.25  # The estimate only orders the words that share a label.
LAST_TIERS = {"common": 35, "standard": 50, "large": 70, "full": 80}
TIER_RARITY = {10: 0, 20: 1, 35: 2.5, 40: 3, 50: 4, 55: 4.5, 60: 5, 70: 7, 80: 9}


class Entry(NamedTuple):
    word: str
    tier: int
    spelling: str | None  # None if both countries write it so.
    senses: list[Sense]


class Place(NamedTuple):
    size: str
    rarity: float


OTHER_SPELLING = Place("full", 9)


def estimate(entry: Entry) -> float:
    """Rarity as SCOWL's tier and WordNet's counts suggest it."""
    uses = sum(sense.uses for sense in entry.senses)
    undefined = entry.tier >= 35 and not entry.senses
    return TIER_RARITY[entry.tier] + 1.5 - min(1.5, 0.5 * math.log2(1 + uses)) + undefined


def place(entry: Entry, spelling: str) -> Place:
    if entry.spelling not in (None, spelling):
        return Place(OTHER_SPELLING.size, max(OTHER_SPELLING.rarity, halves(estimate(entry))))
    label, mark = LABELS.get(entry.word), MARKS.get(entry.word)
    if mark in SPELLINGS and mark != spelling:  # Americans meet `lorry` in books.
        label = "read"
    if is_doubtful(entry):
        unattested = entry.tier > LAST_TIERS["standard"] and not entry.senses
        label = "obscure" if unattested else "doubtful"
    if label is None:
        size = next(size for size, last in LAST_TIERS.items() if entry.tier <= last)
        if len(entry.word) <= LONGEST_READ and entry.word not in FLAGGED:
            size = larger(size, "large")
        return Place(size, halves(estimate(entry)))
    size, rarity = BY_LABEL[label]
    if mark == "adult" or entry.word in FLAGGED:
        size = larger(size, "common")
    return Place(size, halves(rarity + ESTIMATE_WEIGHT * estimate(entry)))


def is_doubtful(entry: Entry) -> bool:
    """Is it labelled `read`, though SCOWL, WordNet or a second reading thinks less of it?"""
    if LABELS.get(entry.word) != "read":
        return False
    rare = entry.tier > LAST_TIERS["common"] or not entry.senses
    return rare or MARKS.get(entry.word) == "disputed"


def shortcuts(entries: list[Entry]) -> set[str]:
    """The doubtful words that would shorten chains in `standard`, but are needed for none.

    A search takes any shortcut, so each would be shown often, in place of a few plain words.
    """
    sizes = {entry.word: place(entry, SPELLINGS[0]).size for entry in entries}
    common, standard = (
        {word for word in sizes.keys() - FLAGGED if larger(sizes[word], size) == size}
        for size in ("common", "standard")
    )
    doubtful = [entry.word for entry in sorted(filter(is_doubtful, entries), key=estimate)]
    islands = Islands(standard.difference(doubtful))
    bridges = islands.bridges([word for word in doubtful if word in standard], ends=common)
    return set(doubtful) - bridges - dead_ends(standard)


def larger(*sizes: str) -> str:
    return max(sizes, key=LISTS.index)


def halves(rarity: float) -> float:
    return math.floor(2 * rarity + 0.5) / 2


def word_file(entries: list[Entry]) -> str:
    """Words under their places, as `[standard 4.5]`, or `[age7 0.5 british]` in one spelling."""
    sections, left_out = defaultdict(list), shortcuts(entries)
    for entry in entries:
        places = {spelling: place(entry, spelling) for spelling in SPELLINGS}
        if places["american"] == places["british"]:
            places = {"": places["american"]}
        for spelling, (smallest, rarity) in places.items():
            size = larger(smallest, "large") if entry.word in left_out else smallest
            sections[LISTS.index(size), rarity, spelling].append(entry.word)
    return "".join(
        "[" + f"{LISTS[size]} {rarity:g} {spelling}".rstrip() + "]\n" + "\n".join(words) + "\n"
        for (size, rarity, spelling), words in sorted(sections.items())
    )
