"""Makes sound chains, by walking among the words that a class can read.

With one symbol for each spelling, those words make an ordinary WordGraph in which a symbol may be
changed, added or dropped. A chain has no goal, so there is no best one. Each word and step has a
cost for what a teacher would rather not see, and a beam search keeps the cheapest walks so far.
"""

import operator
import random
from collections.abc import Callable
from functools import cache
from heapq import nsmallest
from itertools import pairwise
from typing import Any, NamedTuple

from wordchains.errors import NoPuzzle
from wordchains.phonics.lesson import USUAL_MOVES, Lesson
from wordchains.phonics.spellings import Sounding, fit_for_chains, graphemes
from wordchains.phonics.steps import SoundChain, SoundChains, step_between
from wordchains.search.graph import WordGraph
from wordchains.wording import counted
from wordchains.words.lexicon import Lexicon
from wordchains.work import report, spend

FIRST_SYMBOL = 0x4E00  # Chinese characters, which have no case and never combine.
# What a walk pays for each thing that makes a worse lesson. A FLAW outweighs all the rest.
FLAW = 1000  # A plural or a past tense, or the same place changed three times running.
SEEN_BEFORE = 5  # For each earlier chain that has the word.
OFF_FOCUS = 3
FOR_OLDER_CHILDREN = 2
SAME_PLACE = 2  # As in the step before.
NOT_A_CHANGE = 1
EXTRA_SOUND = 0.5  # For each sound of a word beyond three.
CHANCE = 3  # Each word costs up to so much more, at random, so that chains differ.
BEAMS = (8, 80)  # How many walks a search keeps. The narrow one nearly always finds a flawless one.
LAST_BEAM = 800
# A request that fails is tried again with this seed. So one that works with it always works, and a
# remedy can be promised.
SURE_SEED = 0
MOST_NAMED = 12  # When there are too few words, so many are listed.


class Link(NamedTuple):
    """A word that a step leads to, and where that step is made."""

    word: str
    place: int  # In the longer word, from 0.
    is_at_end: bool
    is_change: bool  # Or else a sound is added or dropped.


class Walk(NamedTuple):
    cost: float
    words: tuple[str, ...]
    links: tuple[Link, ...]
    off_focus: int  # How many of its words lack today's spelling.


Rank = Callable[[Walk], Any]  # A key by which to sort walks.


class Vocabulary:
    """The words that a lesson may use, and the steps between them that it allows."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.soundings = {sounding.word: sounding for sounding in readable(lesson)}
        self.on_focus = {
            word
            for word, sounding in self.soundings.items()
            if lesson.today is None or lesson.today in sounding.names
        }
        self._young = Lexicon.builtin("age7", spelling=lesson.spelling)
        symbols = {name: chr(FIRST_SYMBOL + at) for at, name in enumerate(graphemes())}
        self._coded = {
            word: "".join(symbols[name] for name in sounding.names)
            for word, sounding in self.soundings.items()
        }
        self._decoded = {code: word for word, code in self._coded.items()}
        self._graph = WordGraph(self._decoded.keys(), add_drop=lesson.change is None)
        self._links: dict[str, list[Link]] = {}
        self.costs = {word: self._cost(sounding) for word, sounding in self.soundings.items()}

    def _cost(self, sounding: Sounding) -> float:
        cost = FLAW * sounding.inflected + EXTRA_SOUND * max(0, len(sounding.names) - 3)
        cost += FOR_OLDER_CHILDREN * (not self._young.has(sounding.word))
        return cost + OFF_FOCUS * (sounding.word not in self.on_focus)

    def links(self, word: str) -> list[Link]:
        if word not in self._links:
            near = map(self._decoded.__getitem__, self._graph.neighbours(self._coded[word]))
            self._links[word] = [link for other in near if (link := self._link(word, other))]
        return self._links[word]

    def _link(self, word: str, other: str) -> Link | None:
        """None if the step cannot be heard, or is not in the place that the teacher asked for."""
        old, new = self.soundings[word].names, self.soundings[other].names
        place, last = 0, max(len(old), len(new)) - 1
        while place < last and old[place] == new[place]:
            place += 1
        link = Link(other, place, place == last, len(old) == len(new))
        if link.is_change and may_sound_alike(old[place], new[place]):
            return None
        match self.lesson.change:
            case "first":
                fits = place == 0
            case "middle":
                fits = 0 < place < last and graphemes()[old[place]].is_vowel
            case "last":
                fits = place == last
            case _:
                fits = True
        return link if fits else None


@cache
def may_sound_alike(one: str, other: str) -> bool:
    return graphemes()[one].may_sound_like(graphemes()[other])


def readable(lesson: Lesson) -> list[Sounding]:
    """The words for made chains that the class can sound out, in its country's spelling."""
    listed = Lexicon.builtin("age10", spelling=lesson.spelling)
    found = []
    for sounding in fit_for_chains(lesson.known()):
        is_short_enough = lesson.sounds is None or len(sounding.names) <= lesson.sounds
        is_said_otherwise = sounding.depends_on_accent and lesson.spelling == "british"
        if is_short_enough and not is_said_otherwise and listed.has(sounding.word):
            found.append(sounding)
    return found


def make(lesson: Lesson) -> SoundChains:
    """Chains that differ from each other, or NoPuzzle with the reason why there are too few."""
    vocabulary, number = Vocabulary(lesson), lesson.number or 1
    for seed in dict.fromkeys([lesson.seed, SURE_SEED]):
        walks = walks_from(seed, vocabulary)
        if len(walks) == number:
            return SoundChains(tuple(chain_of(walk, vocabulary) for walk in walks))
    raise NoPuzzle(why_too_few(vocabulary, len(walks)), len(walks))


def walks_from(seed: int | None, vocabulary: Vocabulary) -> list[Walk]:
    """As many walks as the lesson asks for, or fewer if no more are found."""
    dice, costs, number = random.Random(seed), dict(vocabulary.costs), vocabulary.lesson.number or 1
    walks: list[Walk] = []
    while len(walks) < number and len(vocabulary.on_focus) >= words_needed(vocabulary.lesson):
        report(len(walks), number)
        shaken = {word: cost + CHANCE * dice.random() for word, cost in costs.items()}
        if not (walk := good_walk(vocabulary, shaken, walks)):
            break
        walks.append(walk)
        for word in walk.words:
            costs[word] += SEEN_BEFORE
    return walks


def good_walk(vocabulary: Vocabulary, costs: dict[str, float], earlier: list[Walk]) -> Walk | None:
    """A walk whose words are not just those of an earlier one, from the first search that will do.

    Cheap walks may all stray too far from a rare spelling. So if none is found, a last search
    keeps those that stray least.
    """
    taken = {frozenset(walk.words) for walk in earlier}

    def search(width: int, rank: Rank) -> list[Walk]:
        walks = beam_search(vocabulary, costs, width, rank)
        return [walk for walk in walks if frozenset(walk.words) not in taken]

    found: list[Walk] = []
    for width in BEAMS:
        found += search(width, by_cost)
        if found and min(map(by_cost, found)) < FLAW:
            break
    return min(found or search(LAST_BEAM, by_straying), key=by_cost, default=None)


def by_cost(walk: Walk) -> float:
    return walk.cost


def by_straying(walk: Walk) -> tuple[int, float]:
    return walk.off_focus, walk.cost


def beam_search(
    vocabulary: Vocabulary, costs: dict[str, float], width: int, rank: Rank
) -> list[Walk]:
    """Whole walks, found by keeping only the first `width` in rank after each step."""
    moves, on_focus = vocabulary.lesson.moves or USUAL_MOVES, vocabulary.on_focus
    starts = nsmallest(width, costs, key=lambda word: (word not in on_focus, costs[word]))
    walks = [Walk(costs[word], (word,), (), int(word not in on_focus)) for word in starts]
    for _ in range(moves):
        longer = []
        for walk in nsmallest(width, walks, key=rank):
            for link in vocabulary.links(walk.words[-1]):
                off_focus = walk.off_focus + (link.word not in on_focus)
                if link.word not in walk.words and off_focus <= moves // 2:
                    cost = walk.cost + costs[link.word]
                    cost += 0 if vocabulary.lesson.change else step_cost(link, walk.links)
                    words, links = (*walk.words, link.word), (*walk.links, link)
                    longer.append(Walk(cost, words, links, off_focus))
        spend(len(longer))
        walks = longer
    return walks


def step_cost(link: Link, before: tuple[Link, ...]) -> float:
    """A child must look at the whole word only if the place of the change keeps moving."""
    cost = NOT_A_CHANGE * (not link.is_change)
    if before and is_same_place(link, before[-1]):
        is_third = len(before) > 1 and is_same_place(link, before[-2])
        cost += FLAW if is_third else SAME_PLACE
    return cost


def is_same_place(one: Link, other: Link) -> bool:
    return one.place == other.place or (one.is_at_end and other.is_at_end)


def chain_of(walk: Walk, vocabulary: Vocabulary) -> SoundChain:
    words = [vocabulary.soundings[word] for word in walk.words]
    steps = [step_between(a.graphemes, b.graphemes, operator.eq) for a, b in pairwise(words)]
    return SoundChain.of(words, steps)


def words_needed(lesson: Lesson) -> int:
    """How many words of a chain must have today's spelling: over half. With no focus, all count."""
    words = (lesson.moves or USUAL_MOVES) + 1
    return words // 2 + 1 if lesson.today else words


def why_too_few(vocabulary: Vocabulary, made: int) -> str:
    focus, moves = vocabulary.lesson.today, vocabulary.lesson.moves or USUAL_MOVES
    words, with_focus = sorted(vocabulary.on_focus), f" with {focus}" if focus else ""
    if not words:
        return f"These choices leave no word{with_focus}."
    named = f" ({', '.join(words)})" if len(words) <= MOST_NAMED else ""
    stock = f"These choices leave {counted(len(words), 'word')}{with_focus}{named}"
    if len(words) < (needed := words_needed(vocabulary.lesson)):
        return f"{stock}, and a chain of {counted(moves, 'move')} needs {needed}."
    chains = f"only {counted(made, 'chain')}" if made else "no chain"
    mostly = " made mostly of them" if focus else ""
    change = vocabulary.lesson.change
    changing = f", changing only the {change} sound" if change else ""
    return f"{stock}, and we found {chains} of {counted(moves, 'move')}{mostly}{changing}."
