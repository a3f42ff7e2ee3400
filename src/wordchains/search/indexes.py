"""Decides which of a list's words a query needs, and keeps the indexes of them.

A query needs the words of one length, unless moves can add or drop a letter. Then all lengths are
joined, and most words are long. But a move changes the length by one at most, so a chain must pay
for each letter that it adds and later drops: from `cat` to `horse`, no chain of five moves has a
word of seven letters. So the short words are searched first. If a chain is found, its moves say how
long a word could be on one that is as good, and a larger index is built only if such words are
lacking.

A query may also name a word that the list lacks. If that is an end of one chain, the search begins
from its neighbours. Otherwise the query gets a new list, `including` that word.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from threading import Lock
from typing import TYPE_CHECKING, Any

from wordchains.errors import NoChain
from wordchains.options import refuse_with, require_number
from wordchains.search.chain import Chain
from wordchains.search.index import Index
from wordchains.search.nearby import Nearby
from wordchains.search.query import Query, why_not
from wordchains.search.rules import Rules
from wordchains.words.lexicon import Lexicon, as_lexicon, merged
from wordchains.words.rarity import Rarities, cost_of_word
from wordchains.words.spelling import MAX_LETTERS
from wordchains.work import spend

if TYPE_CHECKING:
    from wordchains.search.chains import Chains

# An index has at least this many times the words of the one that it replaces. So however queries
# come, all the indexes that were outgrown have together fewer words than the last.
GROWTH = 2
# Most of a list's words are no longer than this, so an index that goes past it has all the rest.
# Up to it, lengths are loaded without asking if a list has them, which takes a pass over a file.
SHORT = 12


def longest_on_the_way(start: int, goal: int, moves: int) -> int:
    """The most letters that a word can have on a chain of so many moves, between these lengths.

    >>> longest_on_the_way(len("cat"), len("horse"), 5)
    6
    """
    return max(start, goal, (start + goal + moves) // 2)


class Indexes:
    """The indexes of one list. Each is built when a query first needs it, and then kept."""

    def __init__(self, words: Lexicon, rules: Rules, shown: Lexicon | None = None) -> None:
        """If these are the accepted words, the `shown` ones among them keep their own rarities."""
        self.words, self.rules, self._shown = words, rules, shown
        self.whole: dict[int, Index] = {}  # By length, those indexes that leave no word out.
        self._kept: dict[int, Index] = {}  # By length, or under MAX_LETTERS if lengths are joined.
        self._building: dict[int, Lock] = {}  # So that threads build each index once.
        self._last_including: tuple[object, Indexes] = None, self
        self.nearby = Nearby(words, rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return Indexes, (self.words, self.rules, self._shown)

    def including(self, words: Iterable[str], rated_by: Lexicon | None = None) -> "Indexes":
        """The indexes of this list with these words added. It keeps its name.

        The last such list is kept, because a game asks for the same one at its next turn.
        """
        if not (missing := frozenset(filterfalse(self.words.has, words))):
            return self
        wanted, indexes = self._last_including
        if wanted != (missing, id(rated_by)):
            guests = as_lexicon(missing, like=self.words)
            if rated_by is not None and rated_by.rated:
                guests = guests.rated_by(rated_by)
            together = merged([self.words, guests], self.words.name)
            indexes = Indexes(together, self.rules, self._shown)
            self._last_including = (missing, id(rated_by)), indexes
        return indexes

    def ready(self, length: int) -> Index | None:
        """What `of_length` would give, if that is built already."""
        index = self._kept.get(MAX_LETTERS if self.rules.add_drop else length)
        return index if index and index.longest >= min(length, MAX_LETTERS) else None

    def of_length(self, length: int) -> Index:
        """An index of the words of this length and, if moves add and drop, of all shorter ones."""
        if index := self.ready(length):
            return index
        key = MAX_LETTERS if self.rules.add_drop else length
        with self._building.setdefault(key, Lock()):  # Another thread may build it meanwhile.
            index = self._kept[key] = self.ready(length) or self._build(length, self._kept.get(key))
        return index

    def each(self, length: int | None) -> list[Index]:
        """The index of one length. Given None: that of each length, or the one that joins them."""
        if length is not None:
            refuse_with("length", {"add_drop": self.rules.add_drop}, "which joins all lengths")
            require_number("length", length, 1)
            return [self.of_length(length)]
        lengths = sorted(filter(self.words.rarities, self.words.lengths()))
        if self.rules.add_drop and lengths:
            return [self.of_length(MAX_LETTERS)]
        return list(map(self.of_length, lengths))

    def index_for(self, query: Query, moves: int | None = None) -> Index:
        """An index with the query's own words, and every chain of up to `moves`, or of any."""
        words = [query.start, query.goal, *query.via]
        return self.including(words).of_length(self._length_for(words, moves))

    def best(self, query: Query) -> Chain:
        """The best of the shortest chains for a query with no `via`. Empty if there is none."""
        ends = query.start, query.goal
        length = self._length_for(ends, 0) + self.rules.add_drop  # Room to add one letter.
        while True:
            index = self.of_length(length)
            starts, goals = self._entrances(query.start, index), self._entrances(query.goal, index)
            chain = self._search(query, index, starts, goals)
            if index.longest == MAX_LETTERS:
                break
            if chain:
                length = self._length_for(ends, chain.moves)
            elif all(may_lead_further(words, index) for words in (starts, goals)):
                length = index.longest + 1
            length = min(length, self._length_for(ends, query.max_moves))
            if length <= index.longest:
                break
        return chain if query.allows(chain) else Chain()

    def chains(self, query: Query, extra: int = 0) -> "Chains":
        """What counts, lists or draws the chains that are within `extra` moves of the shortest."""
        from wordchains.search.chains import Chains

        moves = query.max_moves
        if self.rules.add_drop and not (query.via or query.friendliest):
            moves = self.best(query).moves + extra
        return Chains(self.index_for(query, moves), query, extra)

    def why_not(self, query: Query) -> NoChain:
        """The error for a query that has no chain."""
        par = None if query.via else self.best(query._replace(max_moves=None)).moves
        return why_not(query, self.index_for(query, par or None), self.words.name)

    def _length_for(self, words: Sequence[str], moves: int | None) -> int:
        """The length of index for chains of up to `moves`, between the first two of the words."""
        if not self.rules.add_drop:
            return self.rules.spelling.length(words[0])
        if moves is None:
            return MAX_LETTERS
        start, goal, *others = map(self.rules.spelling.length, words)
        return max([longest_on_the_way(start, goal, moves), *others])

    def _entrances(self, end: str, index: Index) -> set[int]:
        """The words at which a chain from this end enters the index: itself, or its neighbours."""
        number = index.number(end)
        return set(index.numbers_of(self.nearby.neighbours(end))) if number is None else {number}

    def _search(self, query: Query, index: Index, starts: set[int], goals: set[int]) -> Chain:
        """The best chain in one index. `starts` and `goals` are where the two ends enter it."""
        avoided = index.numbers_of(query.avoid)
        here, there = index.number(query.start), index.number(query.goal)
        if here is not None and there is not None:
            return index.best(here, there, avoided, query.familiar)
        ends = query.start, query.goal
        if here is there is None and (query.start == query.goal or self.rules.move(*ends)):
            return Chain(dict.fromkeys(ends))
        if avoided:
            closed = set(avoided) - {here, there}
            starts, goals = starts - closed, goals - closed
        if shared := starts & goals:
            cheapest = min(
                (cost_of_word(index.rarities[word], query.familiar), word) for word in shared
            )
            inner = [index.words[cheapest[1]]]
        else:
            inner = index.best_between([*starts], [*goals], avoided, query.familiar)
        # An end that is in the index is in `inner` too.
        return Chain(dict.fromkeys([query.start, *inner, query.goal]) if inner else ())

    def _build(self, length: int, outgrown: Index | None) -> Index:
        least_words = GROWTH * len(outgrown.words) if outgrown else 0
        tables: dict[int, Rarities] = {}
        longest = MAX_LETTERS
        for each in self._lengths_to_load(length):
            if length < each <= SHORT and sum(map(len, tables.values())) >= least_words:
                longest = each - 1
                break
            tables[each] = self.words.rarities(each)
            spend(each * len(tables[each]))
            if self._shown is not None:
                tables[each] = tables[each] | self._shown.rarities(each)
        rows = {each: sorted(words) for each, words in tables.items() if words}
        index = Index(rows, self.rules, tables.__getitem__ if self.words.rated else None, longest)
        if longest == MAX_LETTERS:
            self.whole.update(dict.fromkeys(rows, index))
        return index

    def _lengths_to_load(self, length: int) -> Iterator[int]:
        if not self.rules.add_drop:
            yield length
            return
        yield from range(1, SHORT + 1)
        yield from sorted(each for each in self.words.lengths() if each > SHORT)


def may_lead_further(words: set[int], index: Index) -> bool:
    """Could moves from any of these words lead to the longer words that the index leaves out?"""
    return any(index.islands[word] in index.open_islands for word in words)
