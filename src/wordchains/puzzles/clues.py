"""A clue for each blank rung: short, fit for a classroom, and never giving its answer away."""

import re
from collections.abc import Iterator
from functools import cache

from wordchains.search.rules import Rules
from wordchains.words.builtin import data_text, flagged_words
from wordchains.words.definitions import Definition, define, is_english
from wordchains.words.lexicon import Lexicon

SHORT = 64
LONGEST = 90
SENSITIVE = re.compile(
    r"\b(sex|erotic|genital|prostitut|intercourse|copulat|homosex|lesbian|excre|fec[ae]|urin|defec"
    r"|buttock|breast|narcotic|drug|marijuana|cannabis|street name|slang|offensive|derogat|obscen"
    r"|vulgar|disparag|promiscu|lewd|suicid|tortur|retard|insane|castrat|black person|white person)"
)
CUTS = r",| (?:especially|usually|typically|often|such as|as in|as by|as if|used|that|which|so) "


@cache
def written_clues() -> dict[str, str]:
    return dict(line.split("\t") for line in data_text("clues.tsv").splitlines())


def meaning_clue(word: str, accepted: Lexicon, ends: Lexicon | None) -> str | None:
    """The user's own definition, else our clue, else WordNet's. `move_clue` is the last resort."""
    own = (ends is not None and ends.own_definition(word)) or accepted.own_definition(word)
    if own and (text := own_clue(word, own)):
        return text
    if word in written_clues() and is_english(accepted, len(word)):
        return written_clues()[word]
    wordings = (text for sense in define(word, accepted) for text in wordings_of(word, sense))
    return next(wordings, None)


def is_flagged(text: str) -> bool:
    return not flagged_words().isdisjoint(re.findall(r"\w+", text.lower()))


def own_clue(word: str, definition: str) -> str | None:
    """The definition, with its answer blanked out and without Collins' notes in brackets."""
    text = re.sub(r"\s*\[.*?\]", "", definition)
    text = re.sub(r"[^\s.,;:!?()]+", lambda m: "___" if holds(m[0], word) else m[0], text)
    if is_flagged(text) or not re.search(r"[^\W_]", text):
        return None
    return text if len(text) <= 2 * SHORT else text[: 2 * SHORT].rsplit(" ", 1)[0] + "…"


def wordings_of(word: str, sense: Definition) -> Iterator[str]:
    if not sense.part or is_flagged(sense.gloss) or SENSITIVE.search(sense.gloss):
        return
    for clause in re.sub(r"\s*\([^()]*\)", "", sense.gloss).split(";")[:2]:
        text = shortened(clause.strip(" :,."))
        if len(text) <= 2:
            continue
        if sense.form:
            text += f" ({sense.form})"
        elif sense.part == "verb" and not text.startswith("to "):
            text = "to " + text
        parts = re.findall(r"[a-z]+", text.lower())
        if len(text) <= LONGEST and not any(reveals(part, word, sense.lemma) for part in parts):
            yield text


def shortened(text: str) -> str:
    """Cut at the last natural break that leaves it short, if there is one."""
    cuts = [cut.start() for cut in re.finditer(CUTS, text) if 24 <= cut.start() <= SHORT]
    if len(text) <= SHORT or not cuts:
        return text
    return re.sub(
        r"(,? (and|or|is|are|in|of|by|to|for|with|from|but|most))+$",
        "",
        text[: cuts[-1]].rstrip(","),
    )


def holds(part: str, word: str) -> bool:
    """Does one word of a clue hold the answer, or its stem?

    >>> holds("Hills", "hilly"), holds("baking", "bakes"), holds("the", "then")
    (True, True, False)
    """
    return re.sub("(?<=...)(ing|ed|er|es|e|s|y)$", "", word, count=1) in part.lower()


def reveals(part: str, word: str, lemma: str) -> bool:
    """Stricter than `holds`: WordNet has other senses to try, and a teacher's text has none."""
    return holds(part, word) or holds(part, lemma) or (len(part) > 2 and word.startswith(part[:4]))


def move_clue(before: str, word: str, rules: Rules) -> str:
    """Each kind has a second wording, in case the answer hides in the first."""
    move = rules.move(before, word)
    assert move, "The two are neighbours in a chain."
    first, second = {
        "change": ("Change letter {}", "Swap no. {}"),
        "add": ("Add a letter at position {}", "New no. {}"),
        "drop": ("Drop letter {}", "Minus no. {}"),
        "anagram": ("Rearrange the letters", "Mix up"),
    }[move.kind]
    texts = (text.format(move.position) for text in (first, second))
    return next((text for text in texts if word not in text.lower()), "?")
