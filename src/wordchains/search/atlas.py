"""The Atlas turns typed words into a Question on a Board, and builds each board when needed.

A typed word may be accepted without being shown. It then joins the graph for that question only:
the search runs on the *wide* board of all accepted words, with the other unshown ones blocked.
"""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

from wordchains.errors import (
    BadOption,
    LengthMismatch,
    OffensiveWord,
    UnknownWord,
    counted,
    quoted,
    require_at_least,
)
from wordchains.search.board import Board
from wordchains.search.rules import Rules
from wordchains.words.spelling import length_of
from wordchains.words.stock import Shelf, Stock

EVERY_LENGTH = 0  # The key of the one board there is when moves can change the length.


class Question(NamedTuple):
    board: Board
    start: int
    goal: int
    via: tuple[int, ...]
    hidden: "array[int]"  # The words of the board that are not shown.
    avoided: "array[int]"

    @property
    def blocked(self) -> "array[int]":
        return self.hidden + self.avoided if self.avoided else self.hidden


class Atlas:
    def __init__(self, shown: Stock, accepted: Stock, rules: Rules) -> None:
        self.shown, self.accepted, self.rules = shown, accepted, rules
        self.boards: dict[int, Board] = {}
        self._wide: dict[int, tuple[Board, array[int]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Atlas, (self.shown, self.accepted, self.rules)  # Boards are quicker built than sent.

    def key(self, length: int) -> int:
        return EVERY_LENGTH if self.rules.add_drop else length

    def keys(self, length: int | None) -> list[int]:
        """The boards that make up the graph of one length, or of all."""
        if length is None:
            lengths = filter(self.shown.shelf, self.shown.lengths())
            return sorted({self.key(length) for length in lengths})
        if self.rules.add_drop:
            raise BadOption("length cannot be combined with add_drop, which joins all lengths.")
        require_at_least("length", length, 1)
        return [length]

    def _shelves(self, stock: Stock, key: int) -> dict[int, Shelf]:
        lengths = sorted(stock.lengths()) if self.rules.add_drop else [key]
        return {length: stock.shelf(length) for length in lengths}

    def board(self, length: int) -> Board:
        """The shown words that a word of this length could reach."""
        key = self.key(length)
        if key not in self.boards:
            self.boards[key] = Board(self._shelves(self.shown, key), self.rules)
        return self.boards[key]

    def wide(self, length: int) -> "tuple[Board, array[int]]":
        """The board of accepted words, and those on it that are not shown, in order."""
        if self.accepted is self.shown:
            return self.board(length), array("i")
        key = self.key(length)
        if key not in self._wide:
            shown, accepted = self._shelves(self.shown, key), self._shelves(self.accepted, key)
            board = Board({n: accepted[n] | shown.get(n, {}) for n in accepted}, self.rules)
            hidden = (word for n in accepted for word in accepted[n].keys() - shown.get(n, {}))
            self._wide[key] = board, array("i", sorted(map(board.numbers.__getitem__, hidden)))
        return self._wide[key]

    def joined(self, guests: Collection[str], length: int) -> "tuple[Board, array[int]]":
        """A board that has the shown words and the guests, and the other words on it."""
        if all(word in self.shown for word in guests):
            return self.board(length), array("i")
        if not all(word in self.accepted for word in guests):
            return self.extended(self.shown, guests, length), array("i")
        board, hidden = self.wide(length)
        hidden = hidden[:]
        for word in {word for word in guests if word not in self.shown}:
            del hidden[bisect_left(hidden, board.numbers[word])]
        return board, hidden

    def extended(self, stock: Stock, guests: Iterable[str], length: int) -> Board:
        """A board built for one question, when its words are in no list."""
        shelves = self._shelves(stock, self.key(length))
        for word in guests:
            shelves[length_of(word)] = {word: 0} | shelves.get(length_of(word), {})
        return Board(shelves, self.rules)

    def spell(self, words: Iterable[str]) -> list[str]:
        if isinstance(words, str):
            raise TypeError(f"Give a list of words, such as [{words!r}], not a str.")
        return list(map(self.shown.spelling.normal, words))

    def require(self, word: str, role: str, fits: Callable[[str], object] = bool) -> None:
        """A typed word must be accepted. An offensive one passes, but only as an end.

        Only words that `fits` allows are suggested in its place.
        """
        length_of(word)
        if word in self.shown or word in self.accepted:
            return
        if self.accepted.withholds(word):
            if role in ("via", "move"):
                raise OffensiveWord(word)
            return
        from wordchains.words.suggest import nearest_words

        raise UnknownWord(word, role, self.accepted.name, nearest_words(word, self.accepted, fits))

    def require_lengths(self, start: str, others: Sequence[str]) -> int:
        """The start's length, which the others must share unless moves can change it."""
        if not all([start, *others]):
            raise BadOption("A word cannot be empty.")
        length = length_of(start)
        for other in others:
            if length_of(other) != length and not self.rules.add_drop:
                raise LengthMismatch(
                    f"{quoted(start)} has {counted(length, 'letter')} and {quoted(other)} has "
                    f"{length_of(other)}, but a move keeps the length."
                )
        return length

    def pose(
        self,
        start: str,
        goal: str,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        any_ends: bool = False,
    ) -> Question:
        (start, goal), via, avoid = self.spell([start, goal]), self.spell(via), self.spell(avoid)
        length = self.require_lengths(start, [goal, *via])
        if not any_ends:
            self.require(start, "start")
            self.require(goal, "goal")
        for at, word in enumerate(via):
            self.require(word, "via")
            if word in (start, goal, *via[:at]):
                raise BadOption(f"{quoted(word)} would be in the chain twice.")
        for word in avoid:
            if word in (start, goal, *via):
                raise BadOption(f"{quoted(word)} cannot be both in the chain and avoided.")
        board, hidden = self.joined([start, goal, *via], length)
        return ask(board, hidden, start, goal, via, avoid)


def ask(
    board: Board,
    hidden: "array[int]",
    start: str,
    goal: str,
    via: Iterable[str] = (),
    avoid: Iterable[str] = (),
) -> Question:
    number = board.numbers
    avoided = array("i", (number[word] for word in avoid if word in number))
    stops = tuple(number[word] for word in via)
    return Question(board, number[start], number[goal], stops, hidden, avoided)
