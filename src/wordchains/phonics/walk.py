"""Makes sound chains, by walking among the words that a class can read.

With one symbol for each spelling, those words make an ordinary WordGraph in which a symbol may be
changed, added or dropped. A chain has no goal, so there is no best one. A walk has flaws, for what
a teacher would take only as a last resort, and a cost, for what they would rather not see. A beam
search keeps the best walks so far.
"""

import operator
import random
from collections.abc import Container, Iterator
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from wordchains.errors import NoPuzzle
from wordchains.phonics.lesson import USUAL_MOVES, Lesson
from wordchains.phonics.spellings import Grapheme, Sounding, fit_for_chains, graphemes
from wordchains.phonics.steps import SoundChain, SoundChains, Step, halved, step_between
from wordchains.phonics.taught import Taught, taught_in
from wordchains.search.graph import WordGraph
from wordchains.wording import counted
from wordchains.words.lexicon import Lexicon
from wordchains.work import report, spend

FIRST_SYMBOL = 0x4E00  # Chinese characters, which have no case and never combine.
# A plural or a past tense is one flaw, and so is the same place changed three times running.
EARLY_BLEND = 3  # A blend that the class has not met counts as this many flaws.
FEWEST_MOVES = 2  # Unless the lesson asks for one.
FEWEST_GOOD_MOVES = 3  # A whole chain with a flaw is better than one shorter than this.
CONTRASTS = 2  # How many steps like cap to cape a lesson on split digraphs should have.
# What a walk pays for each thing that makes a worse lesson.
SEEN_BEFORE = 5  # For each earlier chain that has the word.
OFF_FOCUS = 3
FOR_OLDER_CHILDREN = 2
SAME_PLACE = 2  # As in the step before.
NOT_A_CHANGE = 1
EXTRA_SOUND = 0.5  # For each sound of a word beyond three.
CHANCE = 3  # Each word costs up to so much more, at random, so that chains differ.
# A request that fails is tried again with this seed. So one that works with it always works, and a
# remedy can be promised.
SURE_SEED = 0
MOST_NAMED = 12  # When there are too few words, so many are listed.


class Link(NamedTuple):
    """A word that a step leads to, and where that step is made."""

    word: str
    step: Step
    is_at_end: bool
    is_contrast: bool  # It is like cap to cape, and the lesson is about that.


class Walk(NamedTuple):
    words: tuple[str, ...]
    links: tuple[Link, ...]
    flaws: int
    cost: float
    off_focus: int  # How many of its words lack the focus.
    owed: int  # How many more contrasts it should have.
    is_adrift: bool = False  # It owes one, and its last word has none.


class Beam(NamedTuple):
    """How a search chooses the unfinished walks to keep.

    Words without the focus are cheap, once the others have been seen. A walk that spends its share
    of them early comes to a dead end. So one that has more than `off_focus` of them ranks behind.
    """

    width: int
    off_focus: float  # As a share of its words.
    minds_flaws: bool = True

    def rank(self, walk: Walk) -> tuple[int, int, bool, int, float]:
        overspent = max(0, walk.off_focus - int(self.off_focus * len(walk.words)))
        return walk.flaws * self.minds_flaws, walk.owed, walk.is_adrift, overspent, walk.cost

    def keep(self, walks: list[Walk]) -> list[Walk]:
        """The best. Those that end as a better one does come last, or all would crowd together."""
        best: dict[tuple[str, int], Walk] = {}
        spare = []
        for walk in sorted(walks, key=self.rank):
            if best.setdefault((walk.words[-1], walk.off_focus), walk) is not walk:
                spare.append(walk)
            if len(best) == self.width:
                break
        return [*best.values(), *spare][: self.width]


# They are tried in turn. The hundredth chain takes no longer than the first, so long as the first
# beam nearly always finds a good walk. With a focus, that takes a wider one.
BEAMS = (Beam(10, 0), Beam(100, 0))
BEAMS_WITH_FOCUS = (Beam(40, 0.3), Beam(100, 0))
BEAMS_WITH_CHANGE = (Beam(40, 0.3), Beam(800, 0))  # Few words have such steps, and few of them.
LAST_BEAM = Beam(300, 0, minds_flaws=False)  # For when those find nothing at all.


class Vocabulary:
    """The words that a lesson may use, and the steps between them that it allows."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.taught = taught = taught_in(lesson)
        self.soundings = {sounding.word: sounding for sounding in readable(lesson, taught)}
        self.on_focus = {word for word, each in self.soundings.items() if taught.is_on_focus(each)}
        self.flaws = {
            word: sounding.inflected + EARLY_BLEND * taught.has_new_blend(sounding)
            for word, sounding in self.soundings.items()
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
        self._splits = taught.splits_to_practise()
        self.contrasting = set(self._contrasting())
        self.costs = {word: self._cost(sounding) for word, sounding in self.soundings.items()}

    def _contrasting(self) -> Iterator[str]:
        for word, sounding in self.soundings.items():
            if self._splits.intersection(sounding.names):
                for link in self.links(word):
                    if link.is_contrast:
                        yield from (word, link.word)

    def _cost(self, sounding: Sounding) -> float:
        cost = EXTRA_SOUND * max(0, len(sounding.names) - 3)
        cost += FOR_OLDER_CHILDREN * (not self._young.has(sounding.word))
        return cost + OFF_FOCUS * (sounding.word not in self.on_focus)

    def links(self, word: str) -> list[Link]:
        if word not in self._links:
            near = map(self._decoded.__getitem__, self._graph.neighbours(self._coded[word]))
            self._links[word] = [link for other in near if (link := self._link(word, other))]
        return self._links[word]

    def _link(self, word: str, other: str) -> Link | None:
        """None if the step is in doubt, or is not in the place that the teacher asked for."""
        old, new = self.soundings[word].graphemes, self.soundings[other].graphemes
        step = step_between(old, new, operator.eq)
        assert step, "The two are neighbours."
        changed, last = list(filter(None, (step.old, step.new))), max(len(old), len(new))
        is_middle = 1 < step.place < last and graphemes()[changed[0]].is_vowel
        fits = {"first": step.place == 1, "middle": is_middle, "last": step.place == last}
        is_elsewhere = self.lesson.change and not fits[self.lesson.change]
        if is_elsewhere or not is_one_sound_to_all(*changed):
            return None
        is_contrast = any(name in self._splits and name[0] in changed for name in changed)
        return Link(other, step, step.place == last, is_contrast)


@cache
def is_one_sound_to_all(*changed: str) -> bool:
    """Is adding this spelling, or swapping these two, one change of sound in every scheme?

    >>> [is_one_sound_to_all(*pair.split()) for pair in ("nk ng", "nk t", "ar or", "o aw", "ar")]
    [True, False, True, False, False]
    """

    def same(one: Grapheme, other: Grapheme) -> bool:
        return one.sounds[0] == other.sounds[0]

    old, *new = (graphemes()[name] for name in changed)
    if any(map(old.may_sound_like, new)):
        return False
    return step_between(halved([old])[-1], halved(new)[-1], same) is not None


def readable(lesson: Lesson, taught: Taught) -> list[Sounding]:
    """The words for made chains that the class can sound out, in its country's spelling."""
    listed = Lexicon.builtin("age10", spelling=lesson.spelling)
    found = []
    for sounding in fit_for_chains(taught.spellings):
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
    walks: dict[frozenset[str], Walk] = {}  # By their words, so that no two have just the same.
    while len(walks) < number and len(vocabulary.on_focus) >= words_needed(vocabulary.lesson):
        report(len(walks), number)
        shaken = {word: cost + CHANCE * dice.random() for word, cost in costs.items()}
        if not (walk := best_walk(vocabulary, shaken, walks.keys())):
            break
        walks[frozenset(walk.words)] = walk
        for word in walk.words:
            costs[word] += SEEN_BEFORE
    return list(walks.values())


def best_walk(
    vocabulary: Vocabulary, costs: dict[str, float], taken: Container[frozenset[str]]
) -> Walk | None:
    """The best new walk, from the first search that finds one with nothing to mend."""
    moves = vocabulary.lesson.moves or USUAL_MOVES

    def search(beam: Beam) -> list[Walk]:
        walks = beam_search(vocabulary, costs, beam)
        return [walk for walk in walks if frozenset(walk.words) not in taken]

    def shortcomings(walk: Walk) -> tuple[bool, int, int, int]:
        is_good = not walk.flaws and len(walk.links) >= min(moves, FEWEST_GOOD_MOVES)
        return not is_good, walk.owed, moves - len(walk.links), walk.flaws

    found: list[Walk] = []
    beams = BEAMS_WITH_FOCUS if vocabulary.taught.focus or vocabulary.contrasting else BEAMS
    for beam in BEAMS_WITH_CHANGE if vocabulary.lesson.change else beams:
        found += search(beam)
        if any(not any(shortcomings(walk)) for walk in found):
            break
    found = found or search(LAST_BEAM)
    return min(found, key=lambda walk: (shortcomings(walk), walk.cost), default=None)


def beam_search(vocabulary: Vocabulary, costs: dict[str, float], beam: Beam) -> Iterator[Walk]:
    """Walks that are mostly of words with the focus. One that stops early has no flaw."""
    lesson, on_focus, flaws = vocabulary.lesson, vocabulary.on_focus, vocabulary.flaws
    most = lesson.moves or USUAL_MOVES
    owed = min(CONTRASTS, len(vocabulary.contrasting) // 2)

    def as_a_start(word: str) -> tuple[bool, int, bool, float]:
        return word not in on_focus, flaws[word], word not in vocabulary.contrasting, costs[word]

    walks = [
        Walk((word,), (), flaws[word], costs[word], int(word not in on_focus), owed)
        for word in nsmallest(beam.width, costs, key=as_a_start)
    ]
    for moves in range(1, most + 1):
        longer = []
        for walk in beam.keep(walks):
            for link in vocabulary.links(walk.words[-1]):
                off_focus = walk.off_focus + (link.word not in on_focus)
                if link.word not in walk.words and off_focus <= most // 2:
                    longer.append(extended(walk, link, vocabulary, costs[link.word]))
        spend(len(longer))
        walks = longer
        may_stop_early = lesson.moves is None and moves >= FEWEST_MOVES
        for walk in walks:
            if walk.off_focus <= moves // 2 and (
                moves == most or (may_stop_early and not walk.flaws)
            ):
                yield walk


def extended(walk: Walk, link: Link, vocabulary: Vocabulary, cost: float) -> Walk:
    """The walk with one more step, to a word of this cost."""
    flaws = vocabulary.flaws[link.word]
    # A child must look at the whole word only if the place of the change keeps moving.
    if walk.links and not vocabulary.lesson.change and is_same_place(link, walk.links[-1]):
        cost += SAME_PLACE
        flaws += len(walk.links) > 1 and is_same_place(link, walk.links[-2])
    owed = max(0, walk.owed - link.is_contrast)
    return Walk(
        (*walk.words, link.word),
        (*walk.links, link),
        walk.flaws + flaws,
        walk.cost + cost + NOT_A_CHANGE * (link.step.kind != "change"),
        walk.off_focus + (link.word not in vocabulary.on_focus),
        owed,
        owed > 0 and link.word not in vocabulary.contrasting,
    )


def is_same_place(one: Link, other: Link) -> bool:
    return one.step.place == other.step.place or (one.is_at_end and other.is_at_end)


def chain_of(walk: Walk, vocabulary: Vocabulary) -> SoundChain:
    words = [vocabulary.soundings[word] for word in walk.words]
    return SoundChain.of(words, [link.step for link in walk.links])


def words_needed(lesson: Lesson) -> int:
    """How many words of a chain must have the focus: over half. With no focus, all count."""
    words = (lesson.moves or FEWEST_MOVES) + 1
    return words // 2 + 1 if lesson.focus else words


def why_too_few(vocabulary: Vocabulary, made: int) -> str:
    lesson, focus = vocabulary.lesson, vocabulary.taught.focus
    words, with_focus = sorted(vocabulary.on_focus), f" with {focus.name}" if focus else ""
    if not words:
        return f"These choices leave no word{with_focus}."
    named = f" ({', '.join(words)})" if len(words) <= MOST_NAMED else ""
    stock = f"These choices leave {counted(len(words), 'word')}{with_focus}{named}"
    length = f" of {counted(lesson.moves, 'move')}" if lesson.moves else ""
    if len(words) < (needed := words_needed(lesson)):
        return f"{stock}, and a chain{length} needs {needed}."
    chains = f"only {counted(made, 'chain')}" if made else "no chain"
    mostly = " made mostly of them" if focus else ""
    changing = f", changing only the {lesson.change} sound" if lesson.change else ""
    return f"{stock}, and we found {chains}{length}{mostly}{changing}."
