"""An Index is a set of words made ready for the kernel, which searches numbers and not words.

The words are numbered in alphabetical order, and linked by their moves. Threads can share an index:
each search borrows its scratch space from a pool, and puts it back only if it finishes.
"""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, repeat
from typing import TYPE_CHECKING

from wordchains.search import grouping
from wordchains.search.chain import Chain
from wordchains.search.kernel import groups
from wordchains.search.kernel.pair import LayerHook, PairSearch
from wordchains.search.rules import Rules
from wordchains.words.rarity import RARITY_SCALE, Rarities
from wordchains.words.spelling import MAX_LETTERS

if TYPE_CHECKING:  # Whatever a plain `solve` does not need is imported on first use.
    from wordchains.search.kernel.friendly import FriendlySearch
    from wordchains.search.textbook import Patterns

MOVE_COST = RARITY_SCALE**2  # In a friendliest chain, a move weighs as much as a rarity of 1.


class Index:
    """Some words, numbered and linked by their moves, with the searches that the kernel offers.

    A search takes its words by number, and never passes through a `blocked` word.
    """

    def __init__(
        self,
        rows: Mapping[int, list[str]],
        rules: Rules,
        rarities: Callable[[int], Rarities] | None = None,
        longest: int = MAX_LETTERS,
    ) -> None:
        """`rows` has the sorted words of each length, shortest first.

        Moves may lead to words of more letters than `longest`, but those are left out.
        """
        self.rows, self.rules, self.longest = rows, rules, longest
        self.words, self._places, numbers_by_length = numbered(rows)
        self.rarities = self.values(rarities, 0) if rarities else groups.zeros(len(self.words))
        self.links = groups.Index(len(self.words), *grouping.groups(rules, rows, numbers_by_length))
        self._last_set: tuple[object, array[int]] = None, array("i")
        self._idle: list[PairSearch] = []
        self._idle_friendly: list[FriendlySearch] = []

    def values(self, table_for: Callable[[int], Rarities], missing: int) -> "array[int]":
        """For each word by number, its value in the table for its length, or else `missing`."""
        by_place = array("i")
        for length, words in self.rows.items():
            by_place.fromlist(list(map(table_for(length).get, words, repeat(missing))))
        if self._places is None:
            return by_place
        by_number = self._places[:]
        groups.renumber(by_number, by_place)
        return by_number

    def number(self, word: str) -> int | None:
        """A word's number, or None. It does not make `numbers`, which one question cannot repay."""
        if "numbers" in vars(self):
            return self.numbers.get(word)
        at = bisect_left(self.words, word)
        return at if self.words[at : at + 1] == [word] else None

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    def numbers_of(self, words: Iterable[str]) -> "array[int]":
        """The numbers of those of the words that are here, in order. They must not be changed.

        A frozenset may have thousands, as that of the flagged words does. The answer for the last
        one is kept, since the puzzle maker avoids the same words in every search.
        """
        if not isinstance(words, frozenset):
            return array("i", [n for n in map(self.number, words) if n is not None])
        last_words, numbers = self._last_set
        if words is not last_words:
            numbers = array("i", map(self.numbers.__getitem__, self.numbers.keys() & words))
            self._last_set = words, numbers
        return numbers

    def words_of(self, path: Iterable[int]) -> Chain:
        return Chain(map(self.words.__getitem__, path))

    @cached_property
    def islands(self) -> "array[int]":
        """For each word, the number of the first word on its island."""
        from wordchains.search.kernel.sweep import UNSEEN, Sweep

        islands = array("i", [UNSEEN]) * len(self.words)
        Sweep(self.links).label_islands(islands)
        return islands

    @cached_property
    def open_islands(self) -> set[int]:
        """The islands that have a word of the longest length, and so may lead to words left out."""
        return {self.islands[word] for word in self.numbers_of(self.rows.get(self.longest, ()))}

    @cached_property
    def patterns(self) -> "Patterns":
        from wordchains.search.textbook import Patterns

        return Patterns(self.words, self.rules.spelling)

    def edges(self) -> Iterator[tuple[str, str]]:
        """Each pair of neighbours once, in alphabetical order."""
        for number, word in enumerate(self.words):
            for other in sorted(self.links.neighbours(number)):
                if other > number:
                    yield word, self.words[other]

    def borrow(self) -> PairSearch:
        """Scratch space for one search. Pass it to `give_back` afterwards, to be used again."""
        try:
            return self._idle.pop()
        except IndexError:
            return PairSearch(self.links, self.rarities)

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
    ) -> Chain:
        """The shortest chain, or an empty one. Ties go to familiar words, then to the alphabet."""
        search = self.borrow()
        moves = search.distance(start, goal, blocked, trace)
        best = Chain(search.best_chain(moves, familiar, self.words) if moves >= 0 else ())
        self.give_back(search)
        return best

    def best_between(
        self, starts: list[int], goals: list[int], blocked: "array[int]", familiar: bool
    ) -> list[str]:
        """As `best`, from any of the starts to any of the goals. No word may be given twice."""
        search = self.borrow()
        moves = search.distance_between(starts, goals, blocked)
        words = search.best_chain(moves, familiar, self.words) if moves >= 0 else []
        self.give_back(search)
        return words

    def count(self, start: int, goal: int, blocked: "array[int] | None", wanted: range) -> int:
        """The number of shortest chains, up to COUNTLESS. It is 0 unless par is in `wanted`."""
        search = self.borrow()
        moves = search.distance(start, goal, blocked, None)
        ways = search.count(moves) if moves in wanted else 0
        self.give_back(search)
        return ways

    def layers(self, start: int, goal: int, blocked: "array[int] | None") -> list[list[int]]:
        """The words on shortest chains, by their moves from the start. Empty if there is none."""
        search = self.borrow()
        moves = search.distance(start, goal, blocked, None)
        layers = search.corridor(moves) if moves >= 0 else []
        self.give_back(search)
        return layers

    def friendliest(self, start: int, goal: int, blocked: "array[int]") -> tuple[list[int], int]:
        """The friendliest chain as word numbers, or none, and how many words were visited."""
        try:
            search = self._idle_friendly.pop()
        except IndexError:
            from wordchains.search.kernel.friendly import FriendlySearch

            search = FriendlySearch(self.links, self.rarities, MOVE_COST)
        found = search.best_path(start, goal, blocked), search.visited
        self._idle_friendly.append(search)
        return found

    def moves_from(self, source: int) -> dict[int, int]:
        """The moves to each word of the source's island, by breadth-first search."""
        from wordchains.search.kernel.sweep import Sweep

        sweep = Sweep(self.links)
        sweep.flood(source, len(self.words))
        return {word: sweep.steps[word] // self.links.stride for word in sweep.reached()}


def numbered(
    rows: Mapping[int, list[str]],
) -> "tuple[list[str], array[int] | None, dict[int, array[int]]]":
    """All the words in order, each one's place among the rows, and the numbers of each row's words.

    A *place* counts along the rows, laid end to end. Whatever is worked out row by row can then be
    put in order by the kernel, which is far quicker than looking each word up. With one row, places
    are numbers already, so only the words are given.

    >>> numbered({2: ["at", "to"], 3: ["cat"]})
    (['at', 'cat', 'to'], array('i', [0, 2, 1]), {2: array('i', [0, 2]), 3: array('i', [1])})
    """
    if len(rows) == 1:
        return next(iter(rows.values())), None, {}
    by_place = list(chain.from_iterable(rows.values()))
    order = sorted(range(len(by_place)), key=by_place.__getitem__)
    places = array("i", order)
    numbers, by_length, begin = groups.inverse(places), {}, 0
    for length, words in rows.items():
        by_length[length] = numbers[begin : begin + len(words)]
        begin += len(words)
    return list(map(by_place.__getitem__, order)), places, by_length
