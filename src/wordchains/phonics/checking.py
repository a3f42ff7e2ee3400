"""Judges a teacher's own chain: is each step one sound, and has each spelling been taught?"""

import operator
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordchains.errors import BadOption
from wordchains.options import refuse_with_own_words
from wordchains.phonics.lesson import MAX_WORDS, Lesson
from wordchains.phonics.sounding_out import readings_of
from wordchains.phonics.spellings import Sounding, graphemes, soundings
from wordchains.phonics.steps import HALVES, SoundChain, SoundChains, move_between, step_between
from wordchains.phonics.taught import taught_in
from wordchains.wording import counted, listing, quoted
from wordchains.words.spelling import Spelling

FOR_MAKING = ("change", "sounds", "moves", "number", "seed")
WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)?"  # Whatever else was pasted only stands between the words.
MAX_LETTERS = 24  # A sheet has room for no more boxes.


class Attempt(NamedTuple):
    """One way to read the words so far, and what would be wrong with it."""

    problems: tuple[str, ...]
    soundings: tuple[Sounding, ...]


def check(lesson: Lesson) -> SoundChains:
    """A word with two soundings, such as wind, is given the one that suits the chain."""
    refuse_with_own_words([name for name in FOR_MAKING if name in lesson.given()], "chain")
    country, taught = lesson.spelling, taught_in(lesson)
    known = taught.spellings if taught.listed or lesson.stage else set(graphemes())
    attempts = [Attempt((), ())]
    for word in words_in(lesson):  # Keep the best attempt that ends in each sounding of the word.
        attempts = [
            min((extended(so_far, sounding, known, country) for so_far in attempts), key=faults)
            for sounding in readings_of(word, country)
        ]
    problems, read = min(attempts, key=faults)
    moves = [move_between(a.graphemes, b.graphemes, country) for a, b in pairwise(read)]
    chain = SoundChain.of(read, [move.step if move else None for move in moves])
    notes = [note for sounding in read for note in notes_on_word(sounding, country)]
    notes += [note for a, b in pairwise(read) for note in notes_on_move(a, b, country)]
    return SoundChains((chain,), not problems, problems, tuple(dict.fromkeys(notes)))


def words_in(lesson: Lesson) -> list[str]:
    text = lesson.chain if isinstance(lesson.chain, str) else " ".join(lesson.chain)
    words = re.findall(WORD, Spelling().normal(text))
    if not 1 <= len(words) <= MAX_WORDS:
        raise BadOption(f"A chain has from 1 to {MAX_WORDS} words, not {len(words):,}.")
    if len(longest := max(words, key=len)) > MAX_LETTERS:
        raise BadOption(f"{quoted(longest)} has more than {MAX_LETTERS} letters.")
    return words


def faults(attempt: Attempt) -> int:
    return len(attempt.problems)


def extended(so_far: Attempt, sounding: Sounding, known: set[str], country: str) -> Attempt:
    problems = list(so_far.problems)
    for last in so_far.soundings[-1:]:
        can_be_judged = last.names and sounding.names
        if can_be_judged and not move_between(last.graphemes, sounding.graphemes, country):
            problems.append(why_no_step(last, sounding, len(so_far.soundings), country))
    if untaught := [name for name in dict.fromkeys(sounding.names) if name not in known]:
        problems.append(f"{quoted(sounding.word)} has {listing(untaught)}, not yet taught.")
    return Attempt(tuple(problems), (*so_far.soundings, sounding))


def why_no_step(a: Sounding, b: Sounding, move: int, country: str) -> str:
    is_alike = len(a.graphemes) == len(b.graphemes) and all(
        x.sounds_like(y, country) for x, y in zip(a.graphemes, b.graphemes, strict=True)
    )
    fault = "changes no sound" if is_alike else "is not one sound"
    sounds = f"{said(a, country)} to {said(b, country)}"
    return f"Move {move}, {quoted(a.word)} to {quoted(b.word)}, {fault}: {sounds}."


def notes_on_word(sounding: Sounding, country: str) -> Iterator[str]:
    word, sounds = quoted(sounding.word), said(sounding, country)
    if sounding.depends_on_accent and country == "british":
        if sounds:
            yield f"{word} depends on the accent. In the south of England it is {sounds}."
        else:
            yield f"{word} depends on the accent, so its moves are not judged."
    elif not sounds:
        yield f"We cannot sound out {word} as one syllable, so its moves are not judged."
    elif sounding.word not in soundings():
        yield f"{word} is not among our words, so we sounded it out: {sounds}."


def notes_on_move(a: Sounding, b: Sounding, country: str) -> Iterator[str]:
    move = move_between(a.graphemes, b.graphemes, country)
    opening = f"From {quoted(a.word)} to {quoted(b.word)} one sound changes"
    if move and (move.before, move.after) != (a.graphemes, b.graphemes):
        double = dict.fromkeys(g.letters for g in a.graphemes + b.graphemes if g.american in HALVES)
        yield f"{opening}, if your scheme counts {listing(double)} as two sounds."
    elif move and move.step != step_between(a.graphemes, b.graphemes, operator.eq):
        rows = ["-".join(grapheme.letters for grapheme in each.graphemes) for each in (a, b)]
        yield f"{opening}, but so does the spelling of another: {', '.join(rows)}."


def said(sounding: Sounding, country: str) -> str:
    return " ".join(grapheme.said(country) for grapheme in sounding.graphemes)


def verdict(found: SoundChains) -> list[str]:
    """What to tell a teacher of their own chain, before its notes. One word gets its spellings."""
    (chain,) = found.chains
    moves, judged = counted(len(chain.steps), "move"), sum(map(bool, chain.steps))
    if not chain.steps:
        opening = f"{chain.words[0]}: {', '.join(chain.spellings[0]) or 'not known'}"
    elif not found.valid:
        opening = "Not valid."
    elif judged < len(chain.steps):
        opening = f"No fault found, but we could judge only {judged} of {moves}."
    else:
        opening = f"Valid: {moves}, one sound at a time."
    return [opening, *found.problems]
