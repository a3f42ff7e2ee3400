"""A sound chain and its steps. In a step, one sound is changed, added or dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from wordchains.common import Result
from wordchains.phonics.spellings import Grapheme, Sounding, graphemes

Graphemes = Sequence[Grapheme]
# Some schemes count each of these sounds as one, and others as two. Here are the ways to halve it,
# by the names of spellings. The last way is the dictionary's.
HALVES = {
    "/nk/": ["n k", "ng k"],
    "/ar/": ["ah r"],
    "/or/": ["oa r", "aw r"],
    "/air/": ["ai r", "e r"],
    "/ear/": ["ee r", "i r"],
    "/oor/": ["oo:moon r", "oo:book r"],
    "/ure/": ["u_e r"],
}


class Step(NamedTuple):
    """One move. `old` and `new` are spellings, and one is None if a sound is added or dropped."""

    kind: str  # change, add or drop
    place: int  # Of the sound in the longer word, from 1.
    old: str | None
    new: str | None


def step_between(
    a: Graphemes, b: Graphemes, same: Callable[[Grapheme, Grapheme], bool]
) -> Step | None:
    """The step from one row of spellings to the other, if by `same` they differ in one place."""
    at = 0
    while at < min(len(a), len(b)) and same(a[at], b[at]):
        at += 1
    rest_of_a, rest_of_b = a[at + (len(a) >= len(b)) :], b[at + (len(b) >= len(a)) :]
    if at == max(len(a), len(b)) or len(rest_of_a) != len(rest_of_b):
        return None
    if not all(map(same, rest_of_a, rest_of_b)):
        return None
    if len(a) == len(b):
        return Step("change", at + 1, a[at].name, b[at].name)
    if len(a) < len(b):
        return Step("add", at + 1, None, b[at].name)
    return Step("drop", at + 1, a[at].name, None)


def halved(row: Graphemes) -> list[Graphemes]:
    """Each way to say the row, for a scheme that counts nk, or a vowel with r, as two sounds.

    >>> [[half.name for half in way] for way in halved([graphemes()["d"], graphemes()["eer"]])]
    [['d', 'ee', 'r'], ['d', 'i', 'r']]
    """
    choices = [HALVES.get(grapheme.american, [grapheme.name]) for grapheme in row]
    return [[graphemes()[name] for name in " ".join(way).split()] for way in product(*choices)]


class Move(NamedTuple):
    """A step, and the sounds that it counts: the words' own spellings, or else their halves."""

    step: Step
    before: Graphemes
    after: Graphemes


def move_between(a: Graphemes, b: Graphemes, country: str) -> Move | None:
    """The move from one word to the other, if any scheme in that country hears just one change."""

    def same(one: Grapheme, other: Grapheme) -> bool:
        return one.sounds_like(other, country)

    if not a or not b or (len(a) == len(b) and all(map(same, a, b))):
        return None
    for before, after in [(a, b), *product(halved(a), halved(b))]:
        if step := step_between(before, after, same):
            return Move(step, before, after)
    return None


@dataclass(frozen=True)
class SoundChain(Result):
    """Words, each as its spellings, and the steps between them.

    A step is None if it is faulty, or if one of its words could not be sounded out.
    """

    words: tuple[str, ...]
    spellings: tuple[tuple[str, ...], ...]
    steps: tuple[Step | None, ...]

    @classmethod
    def of(cls, soundings: Sequence[Sounding], steps: Sequence[Step | None]) -> "SoundChain":
        words = tuple(each.word for each in soundings)
        return cls(words, tuple(each.names for each in soundings), tuple(steps))

    def rows(self) -> list[Graphemes]:
        return [[graphemes()[name] for name in names] for names in self.spellings]


@dataclass(frozen=True)
class SoundChains(Result):
    """The chains that were made, or a teacher's own chain with what was found in it."""

    chains: tuple[SoundChain, ...]
    valid: bool = True
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
