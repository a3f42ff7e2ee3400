"""The words that a Hunspell stem stands for. Compounds are not made: there is no end to them."""

from collections.abc import Callable, Iterator
from typing import Any

from wordchains.errors import LimitExceeded

Attach = Callable[[str, Any], str | None]

# Work is counted in rules tried, and a form made costs as much as ten.
FORM_WORK = 10
WORK_PER_STEM = 2_000_000
WORK_PER_BYTE = 500


class Expander:
    """A stem takes up to two suffixes and one prefix, or with COMPLEXPREFIXES the reverse.

    So the side that takes two is called `inner`, and the other `outer`.
    """

    def __init__(self, rules: Any, size: int, name: str) -> None:
        self.rules, self.name = rules, name
        sides: list[tuple[Any, Attach]] = [(rules.SFX, self.suffixed), (rules.PFX, self.prefixed)]
        if rules.COMPLEXPREFIXES:
            sides.reverse()
        (self.inner, self.attach_inner), (self.outer, self.attach_outer) = sides
        self.work, self.stem_limit = 0, 0
        self.limit = 2 * WORK_PER_STEM + WORK_PER_BYTE * size

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > self.stem_limit:
            raise LimitExceeded(f"{self.name} is over the limit: its stems have too many forms.")

    def suffixed(self, word: str, suffix: Any) -> str | None:
        kept = len(word) - len(suffix.strip)
        fits = word.endswith(suffix.strip) and (kept or self.rules.FULLSTRIP)
        return word[:kept] + suffix.add if fits and suffix.cond_regexp.search(word) else None

    def prefixed(self, word: str, prefix: Any) -> str | None:
        rest = word[len(prefix.strip) :]
        fits = word.startswith(prefix.strip) and (rest or self.rules.FULLSTRIP)
        return prefix.add + rest if fits and prefix.cond_regexp.match(word) else None

    def forms(self, stem: Any) -> Iterator[str]:
        if self.rules.ONLYINCOMPOUND in stem.flags:
            return
        self.stem_limit = min(self.limit, self.work + WORK_PER_STEM)
        for word, inner in self.extended(stem.stem, stem.flags, ()):
            if self.is_complete(stem, None, inner):
                yield word
            if all(affix.crossproduct for affix in inner):
                flags = stem.flags.union(*(affix.flags for affix in inner))
                for outer in self.affixes(self.outer, flags):
                    if outer.crossproduct or not inner:
                        yield from self.closed(word, stem, outer, inner)
        # An outer affix can itself allow inner ones that the stem alone does not take.
        for outer in self.affixes(self.outer, stem.flags):
            for word, inner in self.extended(stem.stem, outer.flags - stem.flags, ()):
                if inner:
                    yield from self.closed(word, stem, outer, inner)

    def affixes(self, side: dict[str, list[Any]], flags: set[str]) -> list[Any]:
        found = [affix for flag in flags & side.keys() for affix in side[flag]]
        self.spend(len(found))
        return found

    def extended(
        self, word: str, flags: set[str], used: tuple[Any, ...]
    ) -> Iterator[tuple[str, tuple[Any, ...]]]:
        self.spend(FORM_WORK)
        yield word, used
        if len(used) < 2 and flags:
            for affix in self.affixes(self.inner, flags):
                if (longer := self.attach_inner(word, affix)) is not None:
                    yield from self.extended(longer, affix.flags, (*used, affix))

    def closed(self, word: str, stem: Any, outer: Any, inner: tuple[Any, ...]) -> Iterator[str]:
        if (whole := self.attach_outer(word, outer)) and self.is_complete(stem, outer, inner):
            self.spend(FORM_WORK)
            yield whole

    def is_complete(self, stem: Any, outer: Any, inner: tuple[Any, ...]) -> bool:
        """Is it a word alone: outside a compound, lacking no affix and no half of a circumfix?"""
        rules, affixes = self.rules, (outer, *inner) if outer else inner
        opened = bool(outer) and rules.CIRCUMFIX in outer.flags
        return (
            not all(rules.NEEDAFFIX in part.flags for part in affixes or [stem])
            and not any(rules.ONLYINCOMPOUND in affix.flags for affix in affixes)
            and opened == any(rules.CIRCUMFIX in affix.flags for affix in inner)
        )
