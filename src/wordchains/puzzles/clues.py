"""A clue for each blank rung: short, fit for a classroom, and never giving its answer away."""

import re

from wordchains.search.rules import Rules
from wordchains.words.builtin import flagged_words
from wordchains.words.definitions import Definition, english_senses
from wordchains.words.lexicon import Lexicon

LONGEST = 90  # Of WordNet's senses. A longer one is passed over, since a cut could break it.
LONGEST_OWN = 128


def meaning_clue(word: str, accepted: Lexicon, ends: Lexicon | None) -> str | None:
    """The user's own definition, else our clue, else WordNet's. `move_clue` is the last resort."""
    own = (ends is not None and ends.own_definition(word)) or accepted.own_definition(word)
    if own and (text := own_clue(word, own)):
        return text
    wordings = (wording(word, sense) for sense in english_senses(word, accepted))
    return next(filter(None, wordings), None)


def is_flagged(text: str) -> bool:
    return not flagged_words().isdisjoint(re.findall(r"\w+", text.lower()))


def own_clue(word: str, definition: str) -> str | None:
    """The definition, with its answer blanked out and without Collins' notes in brackets."""
    text = re.sub(r"\s*\[.*?\]", "", definition)
    text = re.sub(r"[^\s.,;:!?()]+", lambda m: "___" if holds(m[0], word) else m[0], text)
    if is_flagged(text) or not re.search(r"[^\W_]", text):
        return None
    return text if len(text) <= LONGEST_OWN else text[:LONGEST_OWN].rsplit(" ", 1)[0] + "…"


def wording(word: str, sense: Definition) -> str | None:
    """A sense as a clue, if it will do. Of WordNet's that is the first clause, without asides."""
    if not sense.part:
        return sense.gloss
    text = re.sub(r"\s*\([^()]*\)", "", sense.gloss).partition(";")[0].strip(" :,")
    if len(text) <= 2 or "(" in text or ")" in text:
        return None
    if sense.form:
        text += f" ({sense.form})"
    elif sense.part == "verb" and not text.startswith("to "):
        text = "to " + text
    revealing = any(reveals(part, word, sense.lemma) for part in re.findall("[a-z]+", text.lower()))
    return None if revealing or len(text) > LONGEST else text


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
