"""Rebuild the built-in English data from Debian 12's scowl and wordnet-base, byte for byte.

    python tools/build_words.py [OUTPUT_FOLDER]

tools/README.md gives the recipe and its reasons.
"""

import gzip
import math
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordnet import Sense, read_senses

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
NOTICES = {
    "LICENSE-SCOWL": Path("/usr/share/doc/scowl/copyright"),
    "LICENSE-WORDNET": Path("/usr/share/doc/wordnet-base/copyright"),
}
CURATION = Path(__file__).parent / "curation"
DATA = Path(__file__).parent.parent / "src/wordchains/words/data"

LISTS = {"common": 35, "standard": 50, "large": 70, "full": 80}
TIER_RARITY = {10: 0, 20: 1, 35: 2.5, 40: 3, 50: 4, 55: 4.5, 60: 5, 70: 7, 80: 9}
TIER_FLOORS = {
    **dict.fromkeys(["english", "american"], 0),
    **dict.fromkeys(["british", "british_z", "canadian"], 40),
    **dict.fromkeys(["variant_1", "british_variant_1"], 50),
    **dict.fromkeys(["variant_2", "british_variant_2"], 60),
    "variant_3": 70,
}
PART_NAMES = {"adj": "adjective", "adv": "adverb"}
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|obscene|vulgar|pejorative|slur)\b.*\b(terms?|names?"
    r"|words?|slang)\b|\b(terms?|slang) .*\b(offensive|derogatory|disparaging)|ethnic slur"
)


def curated(name: str) -> list[str]:
    return (CURATION / name).read_text("utf-8").splitlines()


def scowl_words() -> Iterator[tuple[str, int]]:
    for spelling, floor in TIER_FLOORS.items():
        for tier in TIER_RARITY:
            if (path := SCOWL / f"{spelling}-words.{tier}").exists():
                text = unicodedata.normalize("NFD", path.read_text("utf-8"))
                for word in re.sub("[\u0300-\u036f]", "", text).split():
                    yield word, max(tier, floor)


def read_tiers() -> dict[str, int]:
    vowelless = set(curated("vowelless-ok.txt"))
    tiers: dict[str, int] = {}
    for word, tier in scowl_words():
        if re.fullmatch("[a-z]{2,}", word) and (re.search("[aeiouy]", word) or word in vowelless):
            tiers[word] = min(tier, tiers.get(word, tier))
    tiers |= {word: int(tier) for word, tier in map(str.split, curated("overrides.tsv"))}
    return {word: tiers[word] for word in sorted(tiers.keys() - set(curated("deny.txt")))}


def rarity(tier: int, senses: list[Sense]) -> float:
    uses = sum(sense.uses for sense in senses)
    undefined = tier >= 35 and not senses
    exact = TIER_RARITY[tier] + 1.5 - min(1.5, 0.5 * math.log2(1 + uses)) + undefined
    return math.floor(2 * exact + 0.5) / 2


def word_file(tiers: dict[str, int], senses: dict[str, list[Sense]]) -> str:
    """Words under headings such as `[standard 4.5]`: their smallest list, and their rarity."""
    sections = defaultdict(list)
    for word, tier in tiers.items():
        last_tier, name = min((last, name) for name, last in LISTS.items() if tier <= last)
        sections[last_tier, name, rarity(tier, senses.get(word, []))].append(word)
    return "".join(
        f"[{name} {level:g}]\n" + "\n".join(words) + "\n"
        for (_, name, level), words in sorted(sections.items())
    )


def definition_lines(word: str, senses: list[Sense], offensive: set[str]) -> list[str]:
    lines = {
        sense.gloss: "\t".join(
            (word, PART_NAMES.get(sense.part, sense.part), sense.form, sense.lemma, sense.gloss)
        )
        for sense in senses
        if sense.gloss
        and not sense.offensive
        and not OFFENSIVE_GLOSS.search(sense.gloss)
        and offensive.isdisjoint([sense.lemma, *re.findall("[a-z]+", sense.gloss.lower())])
    }
    return [line + "\n" for line in lines.values()][:3]


def build(output: Path) -> None:
    senses = read_senses(WORDNET)
    own = defaultdict(list)
    for word, part, gloss in (line.split("\t") for line in curated("glosses.tsv")):
        own[word].append(Sense(word, part, "", gloss, uses=0, offensive=False))
    offensive = {*curated("offensive-slurs.txt"), *curated("offensive-obscene.txt")}
    by_length: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for word, tier in read_tiers().items():
        by_length[len(word)][word] = tier

    files = {name: path.read_bytes() for name, path in NOTICES.items()}
    for name, words in ("offensive", offensive), ("mild", set(curated("offensive-mild.txt"))):
        files[f"{name}.txt"] = "".join(word + "\n" for word in sorted(words)).encode()
    clues = (line for path in CURATION.glob("clues-*.tsv") for line in curated(path.name))
    files["clues.tsv"] = "".join(line + "\n" for line in sorted(clues)).encode()
    for length, tiers in by_length.items():
        files[f"words/{length}.txt"] = word_file(tiers, senses).encode()
        text = "".join(
            line
            for word in tiers
            for line in definition_lines(word, own[word] or senses.get(word, []), offensive)
        )
        files[f"definitions/{length}.tsv.gz"] = gzip.compress(text.encode(), mtime=0)
    for name, content in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(content)


if __name__ == "__main__":
    if not (SCOWL.is_dir() and WORDNET.is_dir()):
        sys.exit("Install the sources first: apt-get install scowl wordnet-base")
    build(Path(sys.argv[1]) if sys.argv[1:] else DATA)
