"""The ways to read a word of a teacher's own chain, whether or not we have its sounds."""

import re
from collections.abc import Iterator
from functools import cache

from wordchains.phonics.spellings import STAGES, Grapheme, Sounding, graphemes, soundings

Row = tuple[Grapheme, ...]

LONGEST = 12  # No syllable has more letters.
# What a spelling becomes in the south of England, in a word that depends on the accent.
IN_ENGLAND = {
    "a": "a:spa",
    "al:half": "al:calm",
    "a:what": "a:was",
    "o:son": "o",
    "ew": "ew:few",
    "ue": "ue:cue",
    "u_e:rule": "u_e",
}
# A child tries these sounds only where the letters that follow fit the pattern.
ONLY_BEFORE = {
    "al": "k",
    "c": "(?![eiy])",
    "c:ice": "[eiy]",
    "g": "(?!e[sd]?$)",
    "g:cage": "e",
    "s:is": "e?$",
    "y:gym": "[^aeiou]",
    **dict.fromkeys(["ce", "ge", "se", "se:cheese", "ve", "ze"], "[sd]?$"),
    **dict.fromkeys(["e:he", "o:go", "y:my", "ed:jumped"], "$"),
}


def readings_of(word: str, country: str) -> list[Sounding]:
    """At least one, with the likeliest first. It has no spellings if the word cannot be read."""
    known = soundings().get(word)
    if known is None:
        return sounded_out(word) or [Sounding(word, ())]
    return list(map(as_in_england, known)) if country == "british" else known


def as_in_england(sounding: Sounding) -> Sounding:
    """If we do not know how it differs there, it has no spellings, and not the American ones."""
    if not sounding.depends_on_accent:
        return sounding
    names = tuple(IN_ENGLAND.get(name, name) for name in sounding.names)
    return sounding._replace(names=() if names == sounding.names else names)


def sounded_out(word: str) -> list[Sounding]:
    """A word of one syllable, in as few spellings as will do, with each sound that they may have.

    >>> [" ".join(each.names) for word in ("shabe", "zow", "rabbit") for each in sounded_out(word)]
    ['sh a_e b', 'z ow:snow', 'z ow:cow']
    """
    rows = rows_for(word) if len(word) <= LONGEST else ()
    syllables = [row for row in rows if sum(grapheme.is_vowel for grapheme in row) == 1]
    syllables.sort(key=oddness)
    return [
        Sounding(word, tuple(grapheme.name for grapheme in row))
        for row in syllables
        if letters_of(row) == letters_of(syllables[0])
    ]


def letters_of(row: Row) -> list[str]:
    return [grapheme.letters for grapheme in row]


def oddness(row: Row) -> tuple[int, bool, int]:
    """Puts first the fewest spellings, then a split digraph, then the earliest taught."""
    lateness = sum([*STAGES, None].index(grapheme.stage) for grapheme in row)
    return len(row), not any(grapheme.is_split for grapheme in row), lateness


def rows_for(letters: str) -> Iterator[Row]:
    """Every row of spellings with these letters."""
    if not letters:
        yield ()
    for first, rest in openings(letters):
        if not first.is_split:
            yield from ((first, *row) for row in rows_for(rest))
            continue
        for held, after in openings(rest):  # A split digraph holds one letter, and then has its e.
            if len(held.letters) == 1 and after.startswith("e"):
                yield from ((first, held, *row) for row in rows_for(after[1:]))


@cache
def tried_by_children() -> list[Grapheme]:
    """The spellings of the stages, less most of the last stage's further sounds, as in put."""
    return [
        grapheme
        for name, grapheme in graphemes().items()
        if grapheme.stage and (grapheme.stage != "all" or ":" not in name or name in ONLY_BEFORE)
    ]


def openings(letters: str) -> Iterator[tuple[Grapheme, str]]:
    """Each spelling that can come first, with the letters that it leaves."""
    for grapheme in tried_by_children():
        rest = letters.removeprefix(grapheme.letters.removesuffix("_e"))
        if rest != letters and re.match(ONLY_BEFORE.get(grapheme.name, ""), rest):
            yield grapheme, rest
