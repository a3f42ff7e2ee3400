"""The spellings that teachers teach, and one-syllable words as rows of them.

A `Grapheme` is one spelling with one sound, such as the `oo` of book. A `Sounding` is a word as a
row of those: b, oo:book, k. tools/SOUNDS.md describes the files that are read here.
"""

import os
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

DATA = os.path.join(os.path.dirname(__file__), "data")  # pathlib would slow every start.
# In the order of teaching, each with what it adds to the one before.
STAGES = {
    "first": "First letters",
    "letters": "All single letters",
    "doubles": "Doubles and ck",
    "digraphs": "Consonant digraphs",
    "split": "Split digraphs",
    "teams": "Vowel teams",
    "r-vowels": "Vowels with r",
    "all": "The rest",
}


class Grapheme(NamedTuple):
    """One spelling of one sound."""

    name: str  # The letters, with a key word unless this sound is taught first: "oo:book".
    sounds: tuple[str, ...]  # The ways in which the dictionary writes its sound: "AA", "AO".
    american: str  # How a teacher writes the sound: "/aw/".
    british: str
    example: str
    stage: str | None  # None if it is too rare for any stage to offer.

    @property
    def letters(self) -> str:
        """What is written on its tile: "oo", or "a_e" for a split digraph."""
        return self.name.partition(":")[0]

    @property
    def is_vowel(self) -> bool:
        return any(symbol[0] in "AEIOU" for symbol in self.sounds[0].split())

    @property
    def is_split(self) -> bool:
        return "_" in self.letters

    def said(self, country: str) -> str:
        """Its sound, as a teacher in that country writes it."""
        return self.british if country == "british" else self.american

    def sounds_like(self, other: "Grapheme", country: str) -> bool:
        """Do people there say the two alike? Many Americans say tot as taught."""
        if country == "british":
            return self.british == other.british
        return not set(self.sounds).isdisjoint(other.sounds)

    def may_sound_like(self, other: "Grapheme") -> bool:
        """Might a class in either country hear no change? In Britain, saw is said as sore.

        >>> o, aw, ore = (graphemes()[name] for name in ("o", "aw", "ore"))
        >>> o.may_sound_like(aw), aw.may_sound_like(ore), o.may_sound_like(ore)
        (True, True, False)
        """
        return self.sounds_like(other, "british") or self.sounds_like(other, "american")


class Sounding(NamedTuple):
    """One way to sound out a word. Most words have one, and wind has two."""

    word: str
    names: tuple[str, ...]  # Of its graphemes. There are none if it cannot be sounded out.
    inflected: bool = False  # It has the ending -s or -ed.
    depends_on_accent: bool = False  # British speakers may say it with other sounds than these.

    @property
    def graphemes(self) -> list[Grapheme]:
        return list(map(graphemes().__getitem__, self.names))


def tiles(row: Sequence[Grapheme]) -> list[tuple[str, int]]:
    """The letters in the order in which they are written, each with the place of its sound.

    The e of a split digraph has a tile of its own.

    >>> tiles(soundings()["shapes"][0].graphemes)
    [('sh', 0), ('a', 1), ('p', 2), ('e', 1), ('s', 3)]
    """
    found: list[tuple[str, int]] = []
    waiting: list[tuple[str, int]] = []
    for place, grapheme in enumerate(row):
        first, _, split_off = grapheme.letters.partition("_")
        found += [(first, place), *waiting]
        waiting = [(split_off, place)] if split_off else []
    return found + waiting


def rows(name: str) -> list[list[str]]:
    """The rows of a file of data, below its heading."""
    with open(os.path.join(DATA, name), encoding="utf-8") as file:
        return [line.split("\t") for line in file.read().splitlines()[1:]]


@cache
def graphemes() -> dict[str, Grapheme]:
    """Every spelling by its name, in the order of teaching."""
    table = {}
    for name, sound, american, british, example, stage in rows("spellings.tsv"):
        sounds = tuple(sound.split("|"))
        offered_at = None if stage == "none" else stage
        table[name] = Grapheme(name, sounds, american, british, example, offered_at)
    return table


@cache
def soundings() -> dict[str, list[Sounding]]:
    """Every word's soundings.

    >>> [sounding.names for sounding in soundings()["bow"]]
    [('b', 'ow:snow'), ('b', 'ow:cow')]
    """
    found: dict[str, list[Sounding]] = {}
    for row in rows("words.tsv"):
        found.setdefault(row[0], []).append(sounding_of(*row))
    return found


def fit_for_chains(known: set[str]) -> list[Sounding]:
    """The soundings that a made chain may have, if the class knows the spellings of these names.

    Such a word is in age10, has one sounding, and suits a five-year-old.
    """
    return [
        sounding_of(word, spelled, marks)
        for word, spelled, marks in rows("words.tsv")
        if "made" in marks and known.issuperset(spelled.split())
    ]


def sounding_of(word: str, spelled: str, marks: str) -> Sounding:
    names = tuple(spelled.split())
    return Sounding(word, names, "inflected" in marks, "accent" in marks)
