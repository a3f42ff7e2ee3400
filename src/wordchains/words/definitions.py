"""Looks up what words mean: in a list's own definitions, or else in ours."""

import gzip
import os
from functools import cache
from typing import NamedTuple

from wordchains.words.languages import ENGLISH, data_path
from wordchains.words.lexicon import Lexicon
from wordchains.words.recognising import language_of
from wordchains.words.spelling import without_accents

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
    """The list's own definition, else ours in its language."""
    if own := lexicon.own_definition(word):
        return [Definition("", "", word, own)]
    return builtin_senses(word, lexicon)


def builtin_senses(word: str, lexicon: Lexicon) -> list[Definition]:
    """Up to three meanings: our own clue if there is one, then in English WordNet's most used."""
    if (language := language_of(lexicon)) is None:
        return []
    senses = []
    for line in sense_lines(language, len(word), lexicon.spelling.fold_accents).get(word, ()):
        part, form, lemma, gloss = line.split("\t")
        senses.append(Definition(part, FORM_NAMES.get(form, ""), lemma, gloss))
    return senses


def is_english(lexicon: Lexicon) -> bool:
    return language_of(lexicon) == ENGLISH


@cache
def sense_lines(language: str, length: int, fold_accents: bool) -> dict[str, list[str]]:
    """The stored senses of each word of this length, as lines that are not yet parsed."""
    senses: dict[str, list[str]] = {}
    if os.path.exists(path := data_path(f"definitions/{length}.tsv.gz", language)):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            for line in file:
                word, _, sense = line.rstrip("\n").partition("\t")
                senses.setdefault(without_accents(word) if fold_accents else word, []).append(sense)
    return senses
