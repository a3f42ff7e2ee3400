"""Reads what a class has been taught, and today's focus, as a teacher types or pastes them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, pairwise, product
from typing import NamedTuple

from wordchains.common import Json
from wordchains.errors import BadOption, Remedy
from wordchains.phonics.lesson import Lesson
from wordchains.phonics.spellings import (
    STAGES,
    Sounding,
    fit_for_chains,
    graphemes,
    rows,
    soundings,
    tiles,
)
from wordchains.wording import listing, quoted

USUAL_STAGE = "letters"
MOST_SOUNDS_WITHOUT_BLEND = 3
MOST_REMEDIES = 4
# What to replace in a pasted list, in this order, to leave only names with spaces between.
TIDYING = [
    (r"\b[a-z]{3,} ?\d+\b[:.]?", " "),  # A label with a number: "Set 1:".
    (r"(\b[a-z]{5,} ){0,3}\b[a-z]{3,}( [a-z])?:\s", " "),  # Any other: "Vowel teams: ".
    (r"(?<![\w-])([aeiouy])[-–]e\b(?!-)", r"\1_e"),
    (r"/? ?\((?:as in )?(\w+)\)", r":\1"),
    (r"/? as in ", ":"),
    (r"[,;/|.•–—-]|:(?!\w)", " "),
]


class Topic(NamedTuple):
    """Something that is taught: a spelling, or a run of them that is a blend or a word family."""

    name: str  # As it may be typed: "sh", "ow:cow", "st", "ake".
    spellings: tuple[str, ...]

    def is_in(self, sounding: Sounding) -> bool:
        """A word family is at the end of its words, and anything else may be anywhere."""
        size, names = len(self.spellings), sounding.names
        if size > 1 and graphemes()[self.spellings[0]].is_vowel:
            return names[-size:] == self.spellings
        return any(names[at : at + size] == self.spellings for at in range(len(names)))


class Taught(NamedTuple):
    listed: list[Topic]  # By the lesson's `taught`.
    focus: Topic | None
    spellings: set[str]  # All that the class knows, today's among them.
    blends: set[tuple[str, str]] | None  # The neighbouring spellings that it has met. None is all.

    def is_on_focus(self, sounding: Sounding) -> bool:
        return self.focus is None or self.focus.is_in(sounding)

    def has_new_blend(self, sounding: Sounding) -> bool:
        """Has the word two consonants side by side, which the class has not met so?"""
        return self.blends is not None and any(
            not (one.is_vowel or other.is_vowel or (one.name, other.name) in self.blends)
            for one, other in pairwise(sounding.graphemes)
        )

    def splits_to_practise(self) -> set[str]:
        """The split digraphs that the lesson is about: its focus, or else the last thing taught."""
        topic = (
            set(self.focus.spellings) if self.focus else self.spellings - {*taught_by("digraphs")}
        )
        return topic if all(graphemes()[name].is_split for name in topic) else set()


def taught_in(lesson: Lesson) -> Taught:
    """What the lesson says that the class knows. Raises BadOption."""
    typed, typed_focus = names_in(lesson.taught), names_in(lesson.focus or "")
    if lesson.focus and len(typed_focus) != 1:
        raise BadOption(
            f"The focus must be one spelling, blend or word family, not {quoted(lesson.focus)}."
        )
    meanings = {name: meanings_of(name) for name in [*typed, *typed_focus]}
    if unclear := {name: topics for name, topics in meanings.items() if len(topics) > 1}:
        raise which_is_meant(unclear, typed, typed_focus)
    topics = [topic for (topic,) in meanings.values()]
    stage = lesson.stage or (None if typed else USUAL_STAGE)
    spellings = {name for topic in topics for name in topic.spellings}
    spellings.update(taught_by(stage) if stage else ())
    blends = {pair for topic in topics for pair in pairwise(topic.spellings)}
    # Whatever else schemes differ on, blends come before split digraphs.
    is_past_blends = any(graphemes()[name].is_split for name in spellings)
    wants_blends = (lesson.sounds or 0) > MOST_SOUNDS_WITHOUT_BLEND
    return Taught(
        listed=list(dict.fromkeys(meanings[name][0] for name in typed)),
        focus=meanings[typed_focus[0]][0] if typed_focus else None,
        spellings=spellings,
        blends=None if is_past_blends or wants_blends else blends,
    )


def taught_by(stage: str) -> list[str]:
    """The spellings of a stage and of those before it.

    >>> taught_by("first")
    ['s', 'a', 't', 'p', 'i', 'n', 'm', 'd']
    """
    stages = list(STAGES)
    reached = stages[: stages.index(stage) + 1]
    return [name for name, grapheme in graphemes().items() if grapheme.stage in reached]


def names_in(typed: Iterable[str]) -> list[str]:
    """The spellings that are named in a pasted list.

    >>> names_in("Set 1: /s/ /a/, A-E; ow (as in town)")
    ['s', 'a', 'a_e', 'ow:town']
    """
    text = typed if isinstance(typed, str) else ", ".join(typed)
    text = " ".join(text.lower().split())
    for pattern, replacement in TIDYING:
        text = re.sub(pattern, replacement, text)
    return text.split()


def meanings_of(name: str) -> list[Topic]:
    """What a name stands for. There is more than one if the teacher must choose between them."""
    if name in graphemes():
        return [Topic(name, (name,))]
    letters, _, key_word = name.partition(":")
    topics = [Topic(g.name, (g.name,)) for g in graphemes().values() if g.letters == letters]
    topics = topics or runs_spelled(letters)
    if not topics:
        raise not_a_spelling(name)
    if key_word and not (heard := heard_in(key_word, topics)):
        raise BadOption(
            f"We do not know {quoted(key_word)} as a word with a sound of {letters}. "
            f"Did you mean {listing([topic.name for topic in topics], 'or')}?"
        )
    if key_word:
        return heard
    return [topic for topic in topics if graphemes()[topic.spellings[0]].stage] or topics


def runs_spelled(letters: str) -> list[Topic]:
    """The blend or word family with these letters, in the sounds that most of its words have.

    If schemes differ on one of its spellings, as in town and grown, there is one for each sound.
    """
    words: dict[tuple[str, ...], list[str]] = {}
    for sounding in childrens_words():
        if letters in sounding.word and (run := run_in(sounding, letters)):
            words.setdefault(run, []).append(sounding.word)
    runs = sorted(words, key=lambda run: -len(words[run]))
    if runs and graphemes()[runs[0][0]].letters not in graphemes():
        rivals = [run for run in runs if graphemes()[run[0]].stage and run[1:] == runs[0][1:]]
        if len(rivals) > 1:
            return [Topic(f"{letters}:{words[run][0]}", run) for run in rivals]
    return [Topic(letters, run) for run in runs[:1]]


def run_in(sounding: Sounding, letters: str) -> tuple[str, ...]:
    """The word's spellings that have these letters, if they are all consonants or are its rhyme."""
    row = sounding.graphemes
    vowel = next(at for at, grapheme in enumerate(row) if grapheme.is_vowel)
    for run in row[vowel:], row[:vowel], row[vowel + 1 :]:
        if "".join(tile for tile, _ in tiles(run)) == letters:
            return tuple(grapheme.name for grapheme in run)
    return ()


def heard_in(key_word: str, topics: Sequence[Topic]) -> list[Topic]:
    """The topics that a key word has. Of a longer word, we know only the sounds."""
    readings = soundings().get(key_word, [])
    if spelled_so := [topic for topic in topics if any(map(topic.is_in, readings))]:
        return spelled_so if len(readings) > 1 else spelled_so[:1]
    said = sounds_of(readings[0].names)[0] if readings else longer_words().get(key_word, "")
    heard = [
        (len(sounds.split()), topic)
        for topic in topics
        for sounds in sounds_of(topic.spellings)
        if f" {sounds} " in f" {said} "
    ]
    # The most sounds, since whatever has the vowel of few has that of chew too.
    return [max(heard, key=lambda match: match[0])[1]] if heard else []


def sounds_of(names: Iterable[str]) -> list[str]:
    """Each way in which the dictionary may write the sounds of these spellings."""
    return list(map(" ".join, product(*(graphemes()[name].sounds for name in names))))


@cache
def childrens_words() -> list[Sounding]:
    return fit_for_chains(set(graphemes()))


@cache
def longer_words() -> dict[str, str]:
    return {row[0]: row[1] for row in rows("key-words.tsv")}


def which_is_meant(
    unclear: dict[str, list[Topic]], taught: list[str], focus: list[str]
) -> BadOption:
    """A refusal whose remedies are the choices."""
    choices = [[topic.name for topic in topics] for topics in unclear.values()]
    error = BadOption(
        f"Schemes differ on the sound of {listing(map(quoted, unclear))}. "
        f"Say which you mean: {'; '.join(listing(names, 'or') for names in choices)}."
    )
    remedies = []
    for chosen in islice(product(*choices), MOST_REMEDIES):
        clear = dict(zip(unclear, chosen, strict=True))
        change: Json = {}
        if clear.keys() & focus:
            change["focus"] = clear[focus[0]]
        if clear.keys() & taught:
            change["taught"] = [clear.get(name, name) for name in taught]
        remedies.append(Remedy(change))
    error.remedies = remedies
    return error


def not_a_spelling(name: str) -> BadOption:
    from difflib import get_close_matches

    near = get_close_matches(name[:20], graphemes(), 3)
    advice = f"Did you mean {listing(near, 'or')}?" if near else "Put commas between spellings."
    return BadOption(f"{quoted(name)} is not a spelling that we know. {advice}")
