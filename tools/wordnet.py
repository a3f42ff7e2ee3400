"""WordNet 3.0, read as: for any word, inflected or not, its senses and how much they are used.

Inflections are generated from each lemma rather than guessed by stripping a suffix, so `hoped`
comes from `hope` and never from `hop`. Only lower-case senses count, or `me` would be Maine.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # with their codes in sense keys
SLANG_USAGES = {"slang", "street_name", "obscenity", "ethnic_slur", "disparagement"}
ANIMALS, PEOPLE = "05", "18"  # Two of the topics that WordNet files its nouns under.
EXAMPLES = re.compile(r'(?:[;:,]|\(?e\.g\.,?) *\(?"|; [^;"]*"$')


class Sense(NamedTuple):
    lemma: str
    part: str
    form: str  # "" for the lemma itself, else plural, present, past, -ing, -er or -est
    gloss: str
    uses: int
    slang: bool  # Insults count: so does an animal's name for a kind of person.


class Synset(NamedTuple):
    words: list[str]
    topic: str
    usages: list[str]
    gloss: str


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """Every word's senses, most used first."""
    senses: defaultdict[str, list[Sense]] = defaultdict(list)
    doubtful: defaultdict[str, list[Sense]] = defaultdict(list)
    irregular = {part: read_irregular(folder / f"{part}.exc") for part in PARTS}
    for sense in lemma_senses(folder):
        for word, form, certain in inflections(sense.lemma, sense.part, irregular[sense.part]):
            (senses if certain else doubtful)[word].append(sense._replace(form=form))
    return {word: ranked(found) for word, found in (doubtful | senses).items()}


def lemma_senses(folder: Path) -> Iterator[Sense]:
    counts = [line.split() for line in lines(folder / "cntlist.rev")]
    synsets = {part: dict(read_synsets(folder / f"data.{part}")) for part in PARTS}
    slangy = {
        offset for offset, synset in synsets["noun"].items() if SLANG_USAGES & {*synset.words}
    }
    for part, codes in PARTS.items():
        uses = uses_by_lemma(counts, codes)
        for lemma, offsets in read_index(folder / f"index.{part}"):
            meanings = [synsets[part][offset] for offset in offsets]
            animal = any(synset.topic == ANIMALS for synset in meanings)
            # The index lists senses by falling use, as uses_by_lemma does.
            for synset, used in zip(meanings, uses[lemma] + [0] * len(offsets), strict=False):
                nickname = animal and synset.topic == PEOPLE and is_unkind(synset.gloss)
                slang = nickname or not slangy.isdisjoint(synset.usages)
                if lemma in synset.words:
                    yield Sense(lemma, part, "", synset.gloss, used, slang)


def is_unkind(gloss: str) -> bool:
    """Tells `whale`, "a very large person", from `monarch`, "a nation's ruler"."""
    return bool(re.search(r"\b(person|someone|man|woman|girl|fellow)\b(?! who (?!is|has))", gloss))


def ranked(senses: list[Sense]) -> list[Sense]:
    if any(not sense.form for sense in senses):  # `offer` is not "more off"
        senses = [sense for sense in senses if sense.form not in ("-er", "-est")]
    return sorted(senses, key=lambda sense: (-sense.uses, sense.form != ""))


def inflections(
    lemma: str, part: str, irregular: defaultdict[str, list[str]]
) -> Iterator[tuple[str, str, bool]]:
    """Each (word, form, certain). A doubtful form counts only for a word with no other sense:
    `worked` stands beside `wrought`, but `seed` is not the past of `see`."""
    listed = [(word, form_of(word, part)) for word in irregular[lemma] if word != lemma]
    taken = {form for _, form in listed} - {"plural"}  # Both `indices` and `indexes` are right.
    yield from ((word, form, True) for word, form in [(lemma, ""), *listed])
    for word, form in regular(lemma, part):
        # An adjective listed as its own exception only looks inflected: `northerner`.
        if part != "adj" or word not in irregular[word]:
            yield word, form, form not in taken
    if part == "verb":
        yield lemma + lemma[-1] + "ed", "past", False
        yield lemma + lemma[-1] + "ing", "-ing", False
    if part == "noun" and lemma.endswith("man"):
        yield lemma[:-3] + "men", "plural", False


def regular(lemma: str, part: str) -> list[tuple[str, str]]:
    softened = re.sub(r"(?<=[^aeiou])y$", "i", lemma)
    stem = softened.removesuffix("e")
    with_s = softened + ("es" if re.search("(s|x|z|ch|sh)$", lemma) or softened != lemma else "s")
    if part == "noun":
        return [(with_s, "plural")]
    if part == "verb":
        with_ing = re.sub(r"(?<=[^eoy])e$", "", lemma) + "ing"
        forms = [(with_s, "present"), (stem + "ed", "past"), (with_ing, "-ing")]
        if re.search("[^aeiou]o$", lemma):  # `goes` and `undoes`, though `solos` too
            forms.append((lemma + "es", "present"))
        return forms
    return [(stem + "er", "-er"), (stem + "est", "-est")] if part == "adj" else []


def form_of(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part == "verb":
        return "-ing" if word.endswith("ing") else "present" if word.endswith("s") else "past"
    return "-est" if word.endswith("st") else "-er"


def lines(path: Path) -> list[str]:
    """A WordNet file without its licence header, whose lines are indented."""
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]


def read_synsets(path: Path) -> Iterator[tuple[str, Synset]]:
    for line in lines(path):
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        words = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        usages = re.findall(r";u (\d{8})", head)
        yield fields[0], Synset(words, fields[1], usages, definition_in(gloss))


def definition_in(gloss: str) -> str:
    """A gloss without its examples, and with its brackets in pairs."""
    text = EXAMPLES.split(gloss.strip())[0].replace("`", "'")
    text = re.sub(r"(?:[;:,]? \(?(?:as in|e\.g\.|for example),?)+$", "", text.strip(" ;:,"))
    text = re.sub(r"\((\w+)\)(?=\w)", "", text)  # "an (over)abundance"
    text = re.sub(r"\)(?=\w)", ") ", text)
    return text.rstrip(" ;:,(") + ")" * (text.rstrip(" (").count("(") - text.count(")"))


def read_index(path: Path) -> Iterator[tuple[str, list[str]]]:
    for fields in map(str.split, lines(path)):
        if re.fullmatch("[a-z]{2,}", fields[0]):
            yield fields[0], fields[-int(fields[2]) :]


def read_irregular(path: Path) -> defaultdict[str, list[str]]:
    forms = defaultdict(list)
    for word, *lemmas in map(str.split, lines(path)):
        for lemma in lemmas:
            forms[lemma].append(word)
    return forms


def uses_by_lemma(counts: list[list[str]], codes: str) -> defaultdict[str, list[int]]:
    uses = defaultdict(list)
    for key, _, count in sorted(counts, key=lambda fields: -int(fields[2])):
        lemma, _, code = key.partition("%")
        if code[0] in codes:
            uses[lemma].append(int(count))
    return uses
