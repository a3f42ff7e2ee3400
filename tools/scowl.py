"""SCOWL, read as: which words there are, how familiar each is, and which country spells it so."""

import re
import unicodedata
from pathlib import Path

import curated

TIERS = (10, 20, 35, 40, 50, 55, 60, 70, 80)  # Each is rarer than the one before.
ADDED_TIER = 60
# The least tier of a word from each of SCOWL's files, so that a variant comes in at a later list.
FLOORS = {
    **dict.fromkeys(["english", "american", "british"], 0),
    **dict.fromkeys(["british_z", "canadian", "variant_1", "british_variant_1"], 50),
    **dict.fromkeys(["variant_2", "british_variant_2"], 60),
    "variant_3": 70,
}


def read_tiers(folder: Path) -> dict[str, int]:
    """Every word of the full list, in order, with its tier."""
    tiers = dict.fromkeys(curated.words("clipped.txt", "recent.txt"), ADDED_TIER)
    vowelless = curated.words("vowelless-ok.txt")
    for source, floor in FLOORS.items():
        for word, tier in read_source(folder, source).items():
            if re.search("[aeiouy]", word) or word in vowelless:
                tiers[word] = min(max(tier, floor), tiers.get(word, TIERS[-1]))
    return {word: tiers[word] for word in sorted(tiers.keys() - curated.words("deny.txt"))}


def read_spellings(folder: Path) -> dict[str, str]:
    """`american` or `british`, for each word that the other country spells another way."""
    shared, american, british = (
        read_source(folder, source).keys() for source in ("english", "american", "british")
    )
    spellings = dict.fromkeys(american - british - shared, "american")
    spellings |= dict.fromkeys(british - american - shared, "british")
    spellings |= curated.pairs("spellings.tsv")
    return {word: spelling for word, spelling in spellings.items() if spelling != "both"}


def read_source(folder: Path, source: str) -> dict[str, int]:
    tiers = {}
    for tier in reversed(TIERS):
        if (path := folder / f"{source}-words.{tier}").exists():
            text = unicodedata.normalize("NFD", path.read_text("utf-8"))
            for word in re.sub("[\u0300-\u036f]", "", text).split():
                if re.fullmatch("[a-z]{2,}", word):
                    tiers[word] = tier
    return tiers
