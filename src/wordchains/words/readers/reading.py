"""The words that were read from a file, kept so that only the lengths in use cost anything."""

import re
from collections.abc import Collection, Iterable
from itertools import chain

from wordchains.words.rarity import Rarities, rarity_at
from wordchains.words.readers.entries import blocks
from wordchains.words.readers.report import Report
from wordchains.words.spelling import INVISIBLE, MAX_LETTERS, Spelling


class Reading:
    """The words of a file. Runs of simple words wait as text until their length is asked for."""

    def __init__(self, report: Report, spelling: Spelling, skip_capitalised: bool) -> None:
        self.report, self.spelling, self.skip_capitalised = report, spelling, skip_capitalised
        self.entries: dict[int, list[str]] = {}  # As the file has them, capitals and all.
        self.runs: list[str] = []  # A simple word on each line, and a line end before the first.
        self.listed: list[str] = []  # The first entries in order, as written, words or not.
        self.rarities: dict[str, int] = {}
        self.definitions: dict[str, str] = {}
        self.mixed_case = False  # Does any word begin without a capital?
        self.capitalised: set[str] = set()  # Listed only so, of the lengths loaded so far.
        self._lengths: set[int] | None = None  # Finding them takes a pass over the whole file.
        report.not_kept = self.not_kept

    def lengths(self) -> Collection[int]:
        if self._lengths is None:
            self._lengths = {*self.entries}.union(*(map(len, run.split()) for run in self.runs))
        return self._lengths

    def load(self, length: int) -> Rarities:
        entries = list(self.entries.get(length, ()))
        if 0 < length <= MAX_LETTERS:
            of_length = re.compile(f"\n({'.' * length})(?=\n)")
            for run in self.runs:
                entries += of_length.findall(run)
        text = "\n".join(entries)
        normal = self.spelling.normal(text)
        words = entries if normal == text else normal.split("\n")
        if self.mixed_case and words is not entries:
            lower = {w for w, entry in zip(words, entries, strict=True) if not entry[0].istitle()}
            self.capitalised.update(set(words) - lower)
            words = [word for word in words if word in lower or not self.skip_capitalised]
        if not self.rarities:
            return dict.fromkeys(words, 0)
        uncounted = rarity_at(len(self.rarities))
        return {word: self.rarities.get(word, uncounted) for word in words}

    def merged_by_folding(self) -> int:
        text = "\n".join([*self.runs, *map("\n".join, self.entries.values())])
        unfolded = self.spelling._replace(fold_accents=False).normal(text)
        return len(set(unfolded.split())) - len(set(self.spelling.normal(text).split()))

    def not_kept(self, texts: Iterable[str], besides: Iterable[str] = ()) -> list[str]:
        """The words of these texts that are neither in the list nor in `besides`."""
        normal, words_in = self.spelling.normal, self.spelling.words_in
        found: dict[str, str] = {}  # As each is first written, by its normal spelling.
        for block in chain.from_iterable(map(blocks, texts)):
            written = words_in(re.sub(f"[{INVISIBLE}]", "", block))
            for word, text in zip(normal("\n".join(written)).split(), written, strict=True):
                found.setdefault(word, text)
        kept = chain(self.runs, map("\n".join, self.entries.values()))
        explained = blocks("\n".join(besides))
        for split, parts in (str.split, kept), (words_in, explained):
            for part in parts if found else ():
                for word in found.keys() & split(normal(part)):
                    del found[word]
        return list(found.values())
