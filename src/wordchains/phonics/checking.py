"""Judges a teacher's own chain: is each step one sound, and has each spelling been taught?"""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from wordchains.errors import BadOption, UnknownWord
from wordchains.options import refuse_with_own_words
from wordchains.phonics.lesson import MAX_WORDS, Lesson
from wordchains.phonics.spellings import Grapheme, Sounding, graphemes, soundings
from wordchains.phonics.steps import SoundChain, SoundChains, Step, step_between
from wordchains.wording import counted, listing, quoted

FOR_MAKING = ("change", "sounds", "moves", "number", "seed")


class Attempt(NamedTuple):
    """One way to read the words so far, and what would be wrong with it."""

    problems: tuple[str, ...]
    soundings: tuple[Sounding, ...]


def check(words: Sequence[str], lesson: Lesson) -> SoundChains:
    """A word with two soundings, such as wind, is given the one that suits the chain."""
    refuse_with_own_words([name for name in FOR_MAKING if name in lesson.given()], "chain")
    if not 2 <= len(words) <= MAX_WORDS:
        raise BadOption(f"A chain has from 2 to {MAX_WORDS} words, not {len(words):,}.")
    known = lesson.known()
    if not lesson.named:
        known = set(graphemes())
    attempts = [Attempt((), ())]
    for word in words:  # Keep the best attempt that ends in each sounding of the word.
        attempts = [
            min(
                (extended(so_far, sounding, known, lesson.spelling) for so_far in attempts),
                key=faults,
            )
            for sounding in soundings_of(word)
        ]
    problems, read = min(attempts, key=faults)
    steps = [step_in_sounds(a, b, lesson.spelling) for a, b in pairwise(read)]
    notes = [
        f"From {quoted(a.word)} to {quoted(b.word)} one sound changes, but so does the spelling "
        f"of another: {'-'.join(a.names)}, {'-'.join(b.names)}."
        for (a, b), step in zip(pairwise(read), steps, strict=True)
        if step and step != step_between(a.graphemes, b.graphemes, Grapheme.__eq__)
    ]
    return SoundChains((SoundChain.of(read, steps),), not problems, problems, tuple(notes))


def soundings_of(word: str) -> list[Sounding]:
    if word not in soundings():
        where = f"the {counted(len(soundings()), 'word')} of one syllable whose sounds we know"
        raise UnknownWord(word, "word", where, get_close_matches(word[:20], soundings(), 3, 0.75))
    return soundings()[word]


def faults(attempt: Attempt) -> int:
    return len(attempt.problems)


def extended(so_far: Attempt, sounding: Sounding, known: set[str], country: str) -> Attempt:
    problems = list(so_far.problems)
    if so_far.soundings and not step_in_sounds(so_far.soundings[-1], sounding, country):
        problems.append(why_no_step(so_far.soundings[-1], sounding, len(so_far.soundings), country))
    if untaught := [name for name in dict.fromkeys(sounding.names) if name not in known]:
        problems.append(f"{quoted(sounding.word)} has {listing(untaught)}, not yet taught.")
    return Attempt(tuple(problems), (*so_far.soundings, sounding))


def step_in_sounds(a: Sounding, b: Sounding, country: str) -> Step | None:
    return step_between(a.graphemes, b.graphemes, lambda x, y: x.sounds_like(y, country))


def why_no_step(a: Sounding, b: Sounding, move: int, country: str) -> str:
    is_alike = len(a.graphemes) == len(b.graphemes) and all(
        x.sounds_like(y, country) for x, y in zip(a.graphemes, b.graphemes, strict=True)
    )
    fault = "changes no sound" if is_alike else "is not one sound"
    said = [" ".join(grapheme.said(country) for grapheme in each.graphemes) for each in (a, b)]
    return f"Move {move}, {quoted(a.word)} to {quoted(b.word)}, {fault}: {said[0]} to {said[1]}."
