"""Looks up what words mean: in a list's own definitions, or else in our English ones."""

import gzip
import os
from functools import cache, lru_cache
from typing import NamedTuple

from wordchains.words.builtin import DATA
from wordchains.words.lexicon import Lexicon

FORM_NAMES = {
    "plural": "plural",
    "present": "-s form",
    "past": "past tense",
    "-ing": "-ing form",
    "-er": "comparative",
    "-est": "superlative",
}


class Definition(NamedTuple):
    """One meaning of a word. The `lemma` is the word that a dictionary lists: `cat` for `cats`."""

    part: str  # of speech; empty in a written clue, and in a list's own definition
    form: str  # how the word inflects the lemma, as in FORM_NAMES; empty if it is the lemma
    lemma: str
    gloss: str

    def __str__(self) -> str:
        origin = f", {self.form} of {self.lemma}" if self.form else ""
        return f"({self.part}{origin}) {self.gloss}" if self.part else self.gloss


def define(word: str, lexicon: Lexicon) -> list[Definition]:
    """The list's own definition, else the English senses."""
    if own := lexicon.own_definition(word):
        return [Definition("", "", word, own)]
    return english_senses(word, lexicon)


def english_senses(word: str, lexicon: Lexicon) -> list[Definition]:
    """Up to three English meanings: our own clue if there is one, then WordNet's most used."""
    if not is_english(lexicon):
        return []
    senses = []
    for line in sense_lines(len(word)).get(word, ()):
        part, form, lemma, gloss = line.split("\t")
        senses.append(Definition(part, FORM_NAMES.get(form, ""), lemma, gloss))
    return senses


@lru_cache(maxsize=16)
def is_english(lexicon: Lexicon) -> bool:
    """Is the list English, so that English definitions suit it?

    It matters because German `Gift`, for one, means poison. A list counts as English if two thirds
    of a sample of its words are.
    """
    if lexicon.holds_builtin:
        return True
    words = lexicon.words(5)  # On a long list one length tells enough, and the others can wait.
    words = words if len(words) >= 100 else list(lexicon)
    words = words[:: len(words) // 1000 + 1]
    english = Lexicon.builtin("full", allow_offensive=True)
    return 3 * sum(word.isascii() and english.has(word) for word in words) >= 2 * len(words)


@cache
def sense_lines(length: int) -> dict[str, list[str]]:
    """The stored senses of each word of this length, as lines that are not yet parsed."""
    senses: dict[str, list[str]] = {}
    if os.path.exists(path := os.path.join(DATA, "definitions", f"{length}.tsv.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            for line in file:
                word, _, sense = line.rstrip("\n").partition("\t")
                senses.setdefault(word, []).append(sense)
    return senses
