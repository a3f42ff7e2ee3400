"""A Board: some words, numbered alphabetically and indexed, with the searches between two of them.

Threads can share one. Each search borrows its scratch space from a pool, and puts it back only if
it finishes.
"""

from array import array
from collections.abc import Iterable, Mapping
from functools import cached_property

from wordchains.search import grouping, textbook
from wordchains.search.chain import Chain
from wordchains.search.kernel.groups import Index
from wordchains.search.kernel.pair import LayerHook, PairSearch
from wordchains.search.kernel.sweep import UNSEEN, Sweep
from wordchains.search.rules import Rules
from wordchains.words.rarity import Rarities


class Board:
    def __init__(self, by_length: Mapping[int, Rarities], rules: Rules) -> None:
        rows = {length: sorted(words) for length, words in by_length.items() if words}
        if len(rows) == 1:
            ((length, self.words),) = rows.items()
            rarity = by_length[length]
        else:
            rarity = {word: value for some in by_length.values() for word, value in some.items()}
            self.words = sorted(rarity)
        self.rarities = array("i", list(map(rarity.__getitem__, self.words)))
        self.numbers = dict(zip(self.words, range(len(self.words)), strict=True))
        self.index = Index(len(self.words), *grouping.groups(rules, rows, self.numbers))
        self.spelling = rules.spelling
        self._idle: list[PairSearch] = []

    @cached_property
    def islands(self) -> "array[int]":
        """Each word's island, named by the first word on it."""
        islands = array("i", [UNSEEN]) * len(self.words)
        Sweep(self.index).label_islands(islands)
        return islands

    @cached_property
    def patterns(self) -> textbook.Patterns:
        return textbook.Patterns(self.words, self.spelling)

    def spelled(self, path: Iterable[int]) -> Chain:
        return Chain(map(self.words.__getitem__, path))

    def borrow(self) -> PairSearch:
        try:
            return self._idle.pop()
        except IndexError:
            return PairSearch(self.index, self.rarities)

    def give_back(self, search: PairSearch) -> None:
        self._idle.append(search)

    def distance(self, start: int, goal: int, blocked: "array[int] | None" = None) -> int | None:
        search = self.borrow()
        moves = search.distance(start, goal, blocked, None)
        self.give_back(search)
        return moves if moves >= 0 else None

    def best(
        self,
        start: int,
        goal: int,
        blocked: "array[int] | None" = None,
        familiar: bool = True,
        trace: LayerHook | None = None,
    ) -> Chain | None:
        """The first shortest chain in the order of ties."""
        search = self.borrow()
        moves = search.distance(start, goal, blocked, trace)
        chain = Chain(search.best_chain(moves, familiar, self.words)) if moves >= 0 else None
        self.give_back(search)
        return chain

    def layers(self, start: int, goal: int, blocked: "array[int] | None") -> list[list[int]]:
        """The words on shortest chains, by their moves from the start. Empty if there is none."""
        search = self.borrow()
        moves = search.distance(start, goal, blocked, None)
        layers = search.corridor(moves) if moves >= 0 else []
        self.give_back(search)
        return layers

    def flood(self, source: int, blocked: "array[int] | None" = None) -> dict[int, int]:
        """The moves to each word of the source's island, nearest first."""
        sweep = Sweep(self.index)
        if blocked is not None:
            sweep.block(blocked)
        sweep.flood(source, len(self.words))
        steps, stride = sweep.steps, self.index.stride
        return {word: steps[word] // stride for word in sweep.reached()}
