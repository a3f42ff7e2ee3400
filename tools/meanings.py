"""A word's meanings: its written clue first, then those of WordNet's that are fit to print."""

import re

import curated
from curated import FLAGGED, LABELS, MARKS, OFFENSIVE
from wordnet import Sense

MOST = 3
PART_NAMES = {"adj": "adjective", "adv": "adverb"}
CLUES = curated.pairs("clues.tsv")
MISLEADING = curated.words("wordnet-misleads.txt")
INSULT = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative|slur)\b.*\b(terms?|names?"
    r"|words?|slang)\b|\b(terms?|slang) .*\b(offensive|derogatory|disparaging)|ethnic slur"
)
UNSAFE = re.compile(
    r"\b(sex|erotic|genital|intercourse|copulat|excre|fec[ae]|urin|defec|buttock|breasts"
    r"|street name|slang|derogat|obscen|disparag|promiscu|suicid|retard|seduc|unattractive"
    r"|effemina|(black|white|fat|ugly|insane|unpleasant) (person|man|woman|people|girl)"
    r"|blacks|white race|skin pigment)"
)
ADULT = re.compile(
    r"\b(alcohol|drunk|intoxica|liquor|beer|whisk(e?y)|drug|narcotic|marijuana|cannabis|tobacco"
    r"|cigar|kill|murder|tortur|slaughter|weapon|firearm|guns?\b|pistol|bomb|homosex|lesbian)"
)


def definition_lines(word: str, senses: list[Sense]) -> list[str]:
    """Each is the word, part of speech, form, lemma and gloss. A clue has no part or form."""
    rows = {CLUES[word]: ("", "", word)} if word in CLUES else {}
    for sense in printable(word, senses):
        part = PART_NAMES.get(sense.part, sense.part)
        rows.setdefault(sense.gloss, (part, sense.form, sense.lemma))
    return ["\t".join((word, *row, gloss)) + "\n" for gloss, row in rows.items()][:MOST]


def printable(word: str, senses: list[Sense]) -> list[Sense]:
    if word in MISLEADING:
        return []
    plain = [sense for sense in senses if sense.gloss and not is_slang(sense)]
    if word in FLAGGED:  # Whoever looks it up has typed it, and it is never given a clue.
        return [sense for sense in plain if OFFENSIVE.isdisjoint(words_of(sense))]
    # `vodka` is about drink before all else. `wet` is not, and must not be shown so.
    for_adults = (
        plain
        and ADULT.search(plain[0].gloss)
        and (word not in CLUES or MARKS.get(word) == "adult")
        and (LABELS.get(word) not in ("7", "10") or MARKS.get(word) == "adult")
    )
    return [sense for sense in plain if is_safe(sense) and (for_adults or not is_adult(sense))]


def words_of(sense: Sense) -> list[str]:
    return [sense.lemma, *re.findall("[a-z]+", sense.gloss.lower())]


def is_slang(sense: Sense) -> bool:
    return sense.slang or bool(INSULT.search(sense.gloss))


def is_safe(sense: Sense) -> bool:
    return FLAGGED.isdisjoint(words_of(sense)) and not UNSAFE.search(sense.gloss.lower())


def is_adult(sense: Sense) -> bool:
    return bool(ADULT.search(sense.gloss))
