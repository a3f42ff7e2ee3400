"""The page's own words: the lists' names, remedies as buttons, and errors without flags."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordchains.api import Search
from wordchains.api.making import Phonics
from wordchains.common import Json
from wordchains.errors import LengthMismatch, NoChain, Remedy, UnknownWord, WordchainsError
from wordchains.options import Options
from wordchains.phonics.spellings import STAGES
from wordchains.remedies import NONE_FOUND
from wordchains.remedies.changes import choices_set
from wordchains.wording import OptionName, counted, listing, parts_of, worded
from wordchains.words.languages import LANGUAGES

OWN_LIST = "your list"
MARK = "\0"  # Stands for an option. A user's text is quoted, and so cannot hold it.
WRONG_LETTERS = "If letters look wrong, save the file as UTF-8, or paste its words."


class ListName(NamedTuple):
    """What a built-in list is called in each place. A *rare* word is one outside `standard`."""

    menu: str
    among: str  # "The shortest chain ..."
    offer: str  # To change to it from a smaller list, "allow ...".
    usual: str  # Its words: "Par 4 means that the shortest way with ... takes 4 moves."
    other: str  # The words that are only accepted: "With ..., you can beat par."


LIST_NAMES = {
    "age7": ListName(
        menu="Words for age 7",
        among="in words for age 7",
        offer="words for age 7",
        usual="words for age 7",
        other="harder words",
    ),
    "age10": ListName(
        menu="Words for age 10",
        among="in words for age 10",
        offer="words for age 10",
        usual="words for age 10",
        other="harder words",
    ),
    "common": ListName(
        menu="Everyday words",
        among="in everyday words",
        offer="all everyday words",
        usual="everyday words",
        other="less common words",
    ),
    "standard": ListName(
        menu="No rare words",
        among="without rare words",
        offer="less common words",
        usual="words that are not rare",
        other="rare words",
    ),
    "large": ListName(
        menu="Some rare words",
        among="with some rare words",
        offer="some rare words",
        usual="all but the rarest words",
        other="the rarest words",
    ),
    "full": ListName(
        menu="Rare words too",
        among="with rare words too",
        offer="rare words",
        usual="any words",
        other="other words",
    ),
}
MOVE_NAMES = {"add_drop": "adding or dropping letters", "anagram": "anagrams"}
LIST_NAMES["accepted"] = LIST_NAMES["full"]  # All that a site's own list accepts.
AGE_LISTS = {"age7", "age10"}

# What a button says when it leaves an option out, or turns one on.
ACTIONS = {
    "difficulty": "allow any level",
    "unique": "allow more than one answer",
    "length": "let us choose the number of letters",
    "moves": "let us choose the number of moves",
    "theme": "use no theme",
    "goal": "end on any word",
    "avoid": "leave no words out",
    "any_ends": "allow words that are not in the dictionary",
    "fold_accents": "ignore accents",
    "change": "let any sound change",
    "sounds": "allow longer words",
    "focus": "do without today’s spelling",
} | {name: f"allow {move}" for name, move in MOVE_NAMES.items()}
# What to call the fields that narrow the choice of puzzles.
FIELDS = {
    "words": "the words",
    "theme": "the theme",
    "goal": "the last word",
    "length": "the number of letters",
    "moves": "the number of moves",
    "difficulty": "the level",
    "unique": "only one answer",
    "avoid": "the words to leave out",
    "number": "the number of puzzles",
}


def offers(found: Sequence[Remedy], asked: Options, refused: bool) -> Json:
    """A button for each remedy. A `refused` request with none gets a note of its choices."""
    chosen = [FIELDS[name] for name in choices_set(asked) if name in FIELDS]
    note = NONE_FOUND + (f" These are set: {listing(chosen)}." if chosen else "")
    return {
        "offers": [offer(each, asked) for each in found],
        "note": note if refused and not found else None,
    }


def offer(remedy: Remedy, asked: Options, label: str = "") -> Json:
    """A button. Its `changes` are the remedy's own, for the page to make to its request."""
    changes, given = remedy.options, asked.given()
    label = label or label_of([action(name, asked, changes) for name in changes])
    was_for_children = "number" in asked.declared and AGE_LISTS.intersection(given.get("words", ()))
    if was_for_children and AGE_LISTS.isdisjoint(changes.get("words", AGE_LISTS)):
        label += ": some words are for adults"
    if remedy.fits:
        label += f" ({len(remedy.fits)}\N{NO-BREAK SPACE}more{' on ladders' * ('week' in given)})"
    outcome = None if remedy.moves is None else counted(remedy.moves, "move")
    return {"label": label, "outcome": outcome, "changes": changes}


def action(name: str, asked: Options, changes: Json) -> str:
    """What a button says about changing one option."""
    new: Any = changes[name]
    if isinstance(asked, Search) and name in ("via", "avoid"):
        return action_on_words(name, getattr(asked.query(), name), new or [])
    if isinstance(asked, Search) and name == "any_ends":
        ends = asked.changed(changes).query()[:2]
        unlisted = dict.fromkeys(word for word in ends if word not in asked.graph.accepted)
        return f"use {' and '.join(unlisted)} anyway"
    if new in (None, True) and type(new) is not int:
        return ACTIONS[name]
    match name:
        case "start" | "goal":
            return f"use {new}"
        case "moves" if type(new) is int:
            return f"use {counted(new, 'move')}"
        case "moves":
            return f"allow {new.replace('-', ' to ')} moves"
        case "length":
            return f"use {counted(new, 'letter')}"
        case "number":
            return f"make {counted(new, 'chain' if isinstance(asked, Phonics) else 'puzzle')}"
        case "focus":
            return f"use {new.replace(':', ' as in ')}"
        case "stage":
            return f"tick the spellings up to “{STAGES[new]}”"
        case "language":
            return f"use {LANGUAGES[new].name}"
        case "theme":
            return "mix all the themes"
        case "accept":
            return "allow puzzles that harder words could shorten"
    return f"allow {LIST_NAMES[new[0]].offer}"


def action_on_words(name: str, old: list[str], new: list[str]) -> str:
    if guesses := [word for word in new if word not in old]:
        return f"use {guesses[0]}"
    dropped = [word for word in old if word not in new]
    if len(dropped) > 1:
        return "drop the words to go through" if name == "via" else "drop the words to avoid"
    return f"do not go through {dropped[0]}" if name == "via" else f"stop avoiding {dropped[0]}"


def plainly(error: WordchainsError) -> str:
    """The error's message, with no name of a list or of an option."""
    if isinstance(error, UnknownWord):
        return error.sentence("the dictionary")
    if isinstance(error, NoChain):
        return "No chain of the chosen words joins them."
    if isinstance(error, LengthMismatch):
        return "The words must have the same number of letters."
    return error.message


def label_of(actions: list[str]) -> str:
    """The text of a button that takes one or two actions.

    >>> label_of(["allow rare words", "allow anagrams"]), label_of(["use act", "allow anagrams"])
    ('Allow rare words and anagrams', 'Use act and allow anagrams')
    """
    first, *others = actions
    if first.startswith("allow "):
        others = [action.removeprefix("allow ") for action in others]
    return capitalised(" and ".join([first, *others]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_options(text: str) -> str:
    """A reader's message for the page, which has controls in place of options and their advice.

    >>> from wordchains.wording import Message
    >>> without_options(Message("your list: unclear (", OptionName("column"), " settles it)."))
    'Unclear.'
    """
    marked = worded(text, lambda option: MARK).removeprefix(f"{OWN_LIST}: ")
    marked = re.sub(rf" \([^()]*{MARK}[^()]*\)", "", marked)
    facts = [sentence for sentence in re.split(r"(?<=[.?]) ", marked) if MARK not in sentence]
    options = {part for part in parts_of(text) if isinstance(part, OptionName)}
    return capitalised(" ".join([*facts, WRONG_LETTERS] if "encoding" in options else facts))
