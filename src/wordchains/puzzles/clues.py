"""A clue for each blank rung: short, fit for a classroom, and never giving its answer away."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from wordchains.puzzles.phrases import numbered, phrases
from wordchains.search.rules import Rules
from wordchains.words.builtin import flagged_words
from wordchains.words.definitions import Definition, builtin_senses
from wordchains.words.languages import data_text
from wordchains.words.lexicon import Lexicon
from wordchains.words.spelling import Spelling

LONGEST = 90  # Characters. A longer WordNet sense is passed over, since a cut could spoil it.
LONGEST_OWN = 128  # A user's own definition is cut to this length.
LEAST_TELLING = 4  # Letters. A shorter answer may be inside another word by chance, as `at` is.


class Unlisted(NamedTuple):
    """A word that schools set and our lists lack, such as `Monday` or `can't`."""

    written: str
    clue: str
    is_ordinary_too: bool  # As `March` is, without its capital.


@cache
def unlisted_words(language: str | None, spelling: Spelling) -> dict[str, Unlisted]:
    """A language's own, by their normal spelling, with either kind of apostrophe."""
    found = {}
    for line in data_text("unlisted.tsv", language).splitlines() if language else ():
        word, clue, *mark = line.split("\t")
        for written in word, word.replace("'", "’"):
            found[spelling.normal(written)] = Unlisted(written, clue, bool(mark))
    return found


def meaning_clue(word: str, accepted: Lexicon, ends: Lexicon | None) -> str | None:
    """A clue to the word's meaning, or None if there is none fit to print.

    The user's own definition comes first, then a clue of ours, and then a sense from WordNet.
    """
    own = (ends is not None and ends.own_definition(word)) or accepted.own_definition(word)
    if own and (text := own_clue(word, own)):
        return text
    for sense in builtin_senses(word, accepted):
        if text := sense_clue(word, sense):
            return text
    return None


def own_clue(word: str, definition: str) -> str | None:
    """A user's definition as a clue, whatever words it has, or None if nothing is left of it.

    The answer is blanked out, and notes in square brackets, such as Collins has, are dropped.

    >>> own_clue("cat", "a pet, as cats are [n -S]")
    'a pet, as ___ are'
    >>> own_clue("at", "located at that place")
    'located ___ that place'
    """
    text = re.sub(r"\s*\[.*?\]", "", definition)
    stem, whole = (re.sub("['’]", "['’]", re.escape(each)) for each in (stem_of(word), word))
    forms = rf"{stem}(?:\w?(?:ing|ed|er|est)|ie[sd]|es|[esy])?"
    if len(word) >= LEAST_TELLING or not word.isascii():
        forms += rf"|\w*{whole}\w*"
    text = re.sub(rf"(?i)(?<!\w)(?:{forms})(?!\w)", "___", text)
    if not re.search(r"[^\W_]", text):
        return None
    return text if len(text) <= LONGEST_OWN else text[:LONGEST_OWN].rsplit(" ", 1)[0] + "…"


def sense_clue(word: str, sense: Definition) -> str | None:
    """One sense as a clue, or None if it is too long or gives the answer away.

    A clue of ours is used as it stands. A WordNet sense is cut to its first clause, without asides.
    """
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


def stem_of(word: str) -> str:
    """The word without any common ending, so long as three letters are left.

    >>> stem_of("hilly"), stem_of("bakes"), stem_of("red")
    ('hill', 'bak', 'red')
    """
    return re.sub("(?<=...)(ing|ed|er|es|e|s|y)$", "", word, count=1)


def reveals(part: str, word: str, lemma: str) -> bool:
    """Might one word of a WordNet sense give the answer away?

    This is stricter than `own_clue`. It can afford to be, since WordNet has other senses to try,
    while a teacher's definition is the only one.
    """
    has_stem = stem_of(word) in part or stem_of(lemma) in part
    return has_stem or (len(part) > 2 and word.startswith(part[:4]))


def shuffled_clue(word: str, spelling: Spelling, draw: Callable[[], float]) -> str:
    """The word's letters out of order, for a word with no meaning on file. The sheet explains it.

    >>> shuffled_clue("gnu", Spelling(), draw=lambda: 0)
    'n u g'
    """
    letters = list(spelling.letters(word.replace(" ", "")))
    shuffled = sorted(letters, key=lambda _: draw())
    rude = flagged_words(spelling)
    for at in range(len(letters)):  # Chance may give the word itself, or a rude one.
        turned = shuffled[at:] + shuffled[:at]
        if turned != letters and "".join(turned) not in rude:
            return " ".join(turned)
    return " ".join(shuffled)


def is_shuffle(clue: str, word: str) -> bool:
    """Is it what `shuffled_clue` gives for the word?"""
    return " " in clue and sorted(clue.replace(" ", "")) == sorted(word.replace(" ", ""))


def move_clue(before: str, word: str, rules: Rules) -> str:
    """A clue that describes the move, for a word that has no clue to its meaning.

    Each kind of move has a second wording, in case the answer appears in the first.

    >>> move_clue("cold", "cord", Rules()), move_clue("bet", "let", Rules())
    ('Change letter 3', 'Swap no. 1')
    """
    move = rules.move(before, word)
    assert move, "The two are neighbours in a chain."
    for template in phrases(rules.spelling.language)["move_clues"][move.kind]:
        text: str = template.format(move.position)
        if word not in text.lower():
            return text
    return "?"


def step_clue(before: str, word: str, rules: Rules) -> str:
    """What to do to one word to make the next, as a classroom ladder says it.

    >>> step_clue("cold", "cord", Rules()), step_clue("cat", "can", Rules())
    ('Change the third letter.', 'Change the last letter.')
    """
    move = rules.move(before, word)
    assert move, "The two are neighbours in a chain."
    steps = phrases(rules.spelling.language)["steps"]
    if move.kind != "change":
        return str(steps[move.kind])
    if 1 < move.position == rules.spelling.length(word):
        return str(steps["change_last"])
    return numbered(steps["change"], move.position)
