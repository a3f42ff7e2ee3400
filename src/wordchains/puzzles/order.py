"""An Order is what a setter asks of `make`: its options, and those same options made ready."""

import datetime
import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from wordchains.errors import BadOption, LimitExceeded
from wordchains.options import Options, WordList, argument, bad_value, option, refuse_with
from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.puzzles.themes import ANY, THEME_CHOICES, TITLES
from wordchains.search.graph import WordGraph
from wordchains.search.lists import ListOptions, Names
from wordchains.words.builtin import PUZZLE_LIST
from wordchains.words.languages import is_foreign
from wordchains.words.lexicon import Lexicon, Words, as_lexicon
from wordchains.words.spelling import MAX_LETTERS
from wordchains.work import Progress

if TYPE_CHECKING:
    from wordchains.puzzles.pack import Pack

DEFAULT_LENGTH = 4
DEFAULT_MOVES = (4, 6)
WIDER_MOVES = (3, 8)  # The default instead, if a theme or a goal leaves too few pairs.
RANGE = r"(\d+)(?:\s*(?:-|\.\.|to)\s*(\d+))?"
MAX_WEEK = 200
MAX_PUZZLES = 1_000_000
# The options that narrow the choice of a puzzle, and those that say how many there are, and when.
NARROWING = ("moves", "length", "difficulty", "unique", "ends", "theme", "goal", "avoid", "exclude")
DEALING = ("number", "seed", "daily", "date", "days")

Pair = tuple[str, str]


class Rows(tuple[list[str], ...]):
    """Pairs or whole chains, each given as one text, such as "head tail"."""

    def __new__(cls, texts: Iterable[str]) -> Self:
        from wordchains.words.readers.pairs import typed_chain

        return super().__new__(cls, filter(None, map(typed_chain, texts)))


class Earlier(NamedTuple):
    """A puzzle that has been set before."""

    start: str
    goal: str
    date: datetime.date | None = None


class PuzzleKind(Options):
    """What kind of puzzle is wanted. A player may say as much."""

    length: int | None = option(
        int,
        "Letters in a word (default: 4; with a theme, a goal or ends, any).",
        least=1,
        remote=(1, MAX_LETTERS),
    )
    moves: int | tuple[int, int] | str | None = option(
        str, "Par, or a range of it (default: 4-6, or 3-8 if a theme or goal needs it).", "N|N-M"
    )
    difficulty: str | None = option(str, "Default: any.", choices=DIFFICULTIES)
    theme: str | None = option(
        str,
        f"Ends that belong together: {ANY}, for a mix, or {', '.join(TITLES)}.",
        "NAME",
        choices=THEME_CHOICES,
    )
    seed: int | None = option(int, "The same seed gives the same puzzles.", remote=(0, 2**63 - 1))
    unique: bool = option(bool, "Only puzzles with exactly one shortest chain.")
    ends: Words | None = option(
        str, "Start each puzzle on a word of this file.", "FILE", local=True
    )
    daily: bool = option(bool, "Today's puzzle. With other options, the date is the seed.")
    date: datetime.date | None = option(
        datetime.date, "The same for this day, or the first day of a season.", "YYYY-MM-DD"
    )


class Order(PuzzleKind, ListOptions):
    default_list = PUZZLE_LIST

    chain: Iterable[str] = argument(
        WordList,
        "A start and a goal of your own, or a whole chain.",
        kw_only=False,
        metavar="[START [WORD...] GOAL]",
        default=(),
        remote=(0, 300),
    )
    number: int | None = option(
        int, "How many (default: 1; with ends, one for each word).", least=1, remote=(1, 100)
    )
    week: Words | None = option(
        WordList,
        "A week's words. Each gets a place: on a ladder, or else as a spelling.",
        "FILE|-",
        files="Give every word of this file a place: on a ladder, or else as a spelling.",
        default=None,
        remote=(0, MAX_WEEK),
    )
    pairs: Iterable[Iterable[str]] | None = option(
        Rows,
        'A pair of your own, such as "head tail", or a whole chain. Repeat for more puzzles.',
        "FILE|-",
        files="A puzzle for each pair, or whole chain, of this file.",
        default=None,
        remote=(0, 100),
    )
    any_ends: bool = option(bool, "Accept the words of your own puzzles, even if no list has them.")
    days: int | None = option(
        int, "A season: a dated puzzle for each of so many days.", least=1, remote=(1, 366)
    )
    goal: str | None = option(str, "End every puzzle on this word.", "WORD")
    avoid: Iterable[str] = option(
        WordList, "Keep this word out of every chain. Repeat for more.", "WORD", remote=(0, 300)
    )
    exclude: "Iterable[Pack | Iterable[str]]" = option(
        Rows,
        'Keep out this pair, such as "head tail". Repeat for more.',
        "PACK",
        files="Keep out the pairs of this pack. Repeat for more.",
        remote=(0, 2000),
    )
    progress: Progress | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.date, datetime.date | None):
            raise bad_value("date", "a datetime.date", self.date)
        if self.theme and is_foreign(self.letters_as().language):
            refuse_with("theme", {"language": self.language}, "since the themes are English")
        if max(self.number or 0, self.days or 0) > MAX_PUZZLES:
            raise LimitExceeded(f"One request can make at most {MAX_PUZZLES:,} puzzles.")
        if self.days:
            refuse_with("days", {"number": self.number}, "since each day has one puzzle")
            if self.days > (left := (datetime.date.max - self.first_day).days + 1):
                raise bad_value("days", f"at most {left:,}, where the calendar ends", self.days)
        elif self.seed is not None:
            dated = {"daily": self.daily, "date": self.date}
            refuse_with("seed", dated, "since the date is the seed")
        if isinstance(self.chain, WordList) and not self.chain:  # A script's empty variable, say.
            raise BadOption("A puzzle needs a start and a goal, or a whole chain, not 0 words.")

    @cached_property
    def graph(self) -> WordGraph:
        """It accepts the goal that was typed, even if that is left out for being offensive."""
        graph = self.lists.graph(self)
        goal = graph.rules.spelling.normal(self.goal or "")
        return graph.lending([goal]) if goal and graph.accepted.withholds(goal) else graph

    @cached_property
    def span(self) -> tuple[int, int] | None:
        """The least par and the most, if `moves` was given."""
        match self.moves:
            case None:
                return None
            case int(least):
                most = least
            case (int(least), int(most)):
                pass
            case str(text) if found := re.fullmatch(RANGE, text.strip()):
                least, most = int(found[1]), int(found[2] or found[1])
            case _:
                raise bad_value("moves", "a number, or a range such as 4-6 or (4, 6)", self.moves)
        if not 1 <= least <= most:
            raise bad_value("moves", "1 or more, and not end before it begins", self.moves)
        return least, most

    @cached_property
    def rows(self) -> list[list[str]] | None:
        """The setter's own pairs and chains, or None if the puzzles are to be chosen."""
        normal_all = self.graph.rules.spelling.normal_all
        rows = [own] if (own := normal_all(self.chain)) else []
        return rows or None if self.pairs is None else [*rows, *map(normal_all, self.pairs)]

    @cached_property
    def starts(self) -> Lexicon | None:
        """The words of `ends`."""
        if self.ends is None:
            return None
        ends = Names([self.ends]) if isinstance(self.ends, str) else self.ends
        return self.lists.lexicon(ends, self, like=self.graph.shown)

    @cached_property
    def last_word(self) -> str | None:
        return None if self.goal is None else self.graph.rules.spelling.normal(self.goal)

    @cached_property
    def avoided(self) -> frozenset[str]:
        return frozenset(self.graph.rules.spelling.normal_all(self.avoid))

    @cached_property
    def earlier(self) -> list[Earlier]:
        """The puzzles of `exclude`."""
        from wordchains.puzzles.pack import Pack

        normal, earlier = self.graph.rules.spelling.normal, []
        for item in self.exclude:
            if isinstance(item, Pack):
                earlier += [Earlier(normal(p.start), normal(p.goal), p.date) for p in item.puzzles]
            elif isinstance(item, str) or len(pair := list(map(normal, item))) != 2:
                raise bad_value("exclude", "packs, or pairs of words", item)
            else:
                earlier.append(Earlier(pair[0], pair[1]))
        return earlier

    @cached_property
    def first_day(self) -> datetime.date:
        """A plain date, even if a datetime was given."""
        return datetime.date.fromordinal((self.date or datetime.date.today()).toordinal())

    @property
    def is_dated(self) -> bool:
        return bool(self.daily or self.date or self.days)

    def random_seed(self) -> int | None:
        """The seed, or else the date if there is one."""
        return int(f"{self.first_day:%Y%m%d}") if self.seed is None and self.is_dated else self.seed

    def other_language(self) -> str | None:
        """The language that the week's words are in, if that is ours and is not the list's."""
        from wordchains.words.recognising import other_language

        shown = self.graph.shown
        if self.week is None or not shown.builtin_name:
            return None
        words = as_lexicon(self.lists.week(self.week, self), like=shown)
        return other_language(list(words), shown.spelling.language)

    def narrowing(self) -> list[str]:
        """The names of the options that narrow the choice of a puzzle."""
        is_set = self.given() | {"avoid": self.avoided or None, "exclude": self.earlier or None}
        return [name for name in NARROWING if is_set.get(name) is not None]
