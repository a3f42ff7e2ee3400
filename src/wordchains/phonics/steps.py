"""A sound chain and its steps. In a step, one sound is changed, added or dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordchains.common import Result, internal
from wordchains.phonics.spellings import Grapheme, Sounding, graphemes

Graphemes = Sequence[Grapheme]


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


@dataclass(frozen=True)
class SoundChain(Result):
    """Words, each as its spellings, and the steps between them. A faulty step is None."""

    words: tuple[str, ...]
    spellings: tuple[tuple[str, ...], ...]
    steps: tuple[Step | None, ...]

    @classmethod
    @internal
    def of(cls, soundings: Sequence[Sounding], steps: Sequence[Step | None]) -> "SoundChain":
        words = tuple(each.word for each in soundings)
        return cls(words, tuple(each.names for each in soundings), tuple(steps))

    @internal
    def rows(self) -> list[Graphemes]:
        return [[graphemes()[name] for name in names] for names in self.spellings]


@dataclass(frozen=True)
class SoundChains(Result):
    """The chains that were made, or a teacher's own chain with what was found in it."""

    chains: tuple[SoundChain, ...]
    valid: bool = True
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
