"""A Board: some words, numbered alphabetically and indexed, with the searches between two of them.

Threads can share one. Each search borrows its scratch space from a pool, and puts it back only if
it finishes.
"""

from array import array
from collections.abc import Iterable, Mapping
from functools import cached_property

from wordchains.search import textbook
from wordchains.search.chain import Chain
from wordchains.search.kernel.groups import Index
from wordchains.search.kernel.pair import PairSearch, Trace
from wordchains.search.kernel.sweep import UNSEEN, Sweep
from wordchains.search.rules import Rules
from wordchains.words.stock import Shelf


class Board:
    def __init__(self, shelves: Mapping[int, Shelf], rules: Rules) -> None:
        by_length = {length: sorted(shelf) for length, shelf in shelves.items() if shelf}
        if len(by_length) == 1:
            ((length, self.words),) = by_length.items()
            rarity = shelves[length]
        else:
            rarity = {word: value for shelf in shelves.values() for word, value in shelf.items()}
            self.words = sorted(rarity)
        self.rarities = array("i", list(map(rarity.__getitem__, self.words)))
        self.numbers = dict(zip(self.words, range(len(self.words)), strict=True))
        self.index = Index(len(self.words), *rules.groups(by_length, self.numbers))
        self._idle: list[PairSearch] = []

    @cached_property
    def islands(self) -> "array[int]":
        """Each word's island, named by the first word on it."""
        islands = array("i", [UNSEEN]) * len(self.words)
        Sweep(self.index).label_islands(islands)
        return islands

    @cached_property
    def patterns(self) -> textbook.Patterns:
        return textbook.patterns_of(self.words)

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
        trace: Trace | None = None,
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
