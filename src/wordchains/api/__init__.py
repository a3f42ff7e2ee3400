"""The one door. Each command is a class whose fields are its options, and whose `run` answers.

The library's functions, the command line, the HTTP API and the page all make one of these requests,
and run it. This file has those of `solve`. The others are in `playing`, `describing` and `making`,
which load only when they are used, so that `solve` starts quickly.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, ParamSpec, Protocol, TypeGuard, TypeVar

from wordchains.common import Json, Result, Trace
from wordchains.errors import BadOption, LengthMismatch, LimitExceeded
from wordchains.options import Options, WordList, argument, option, refuse_with
from wordchains.search.chain import Chain
from wordchains.search.graph import METHODS, TIES, WordGraph
from wordchains.search.lists import ListOptions, Names
from wordchains.search.query import Query
from wordchains.wording import Message, OptionName, counted, listing, quoted
from wordchains.words.lexicon import NOT_LISTS, Lexicon, Words
from wordchains.work import report

DEFAULT_LIMIT = 100
MAX_CHAINS = 100_000  # In one list, or one JSON object.

Given = ParamSpec("Given")
Answer = TypeVar("Answer", covariant=True)


class Request(Protocol[Answer]):
    def run(self) -> Answer: ...


def function_for(kind: Callable[Given, Request[Answer]], name: str) -> Callable[Given, Answer]:
    """The library's function for a request. It has the request's own arguments and docstring."""

    def function(*args: Given.args, **options: Given.kwargs) -> Answer:
        return kind(*args, **options).run()

    function.__name__ = function.__qualname__ = name
    function.__doc__, vars(function)["__wrapped__"] = kind.__doc__, kind
    return function


class Conditions(Options):
    """What decides which chains there are. Each search of a WordGraph takes these."""

    avoid: Iterable[str] = option(WordList, "Never use it. Repeatable.", "WORD", remote=(0, 100))
    via: Iterable[str] = option(WordList, "Visit it. Repeatable, in order.", "WORD", remote=(0, 10))
    max_moves: int | None = option(int, "Allow no chain longer than this.", remote=(0, 100_000))
    any_ends: bool = option(bool, "Let the start and goal be any spelling.")


class Preferences(Options):
    """What picks one chain from those. `WordGraph.solve` takes these too."""

    friendliest: bool = option(bool, "Prefer familiar words, even if that takes more moves.")
    ties: str | None = option(
        str, "Which shortest chain is best (default: familiar).", choices=TIES
    )
    method: str = option(str, "How to search.", choices=METHODS, default=METHODS[0])


class Ends(Options):
    start: str = argument(str, "The first word.", kw_only=False)
    goal: str = argument(str, "The last word.", kw_only=False)


class Search(Conditions, Preferences, ListOptions, Ends):
    """The best chain in `words`, by default the standard list. See WordGraph.solve."""

    words: WordGraph | Words | None = field(default=None, kw_only=False)
    trace: Trace | None = None

    def run(self) -> Chain:
        is_plain = not self.trace and self.given().keys() <= {"start", "goal", "words", "any_ends"}
        if is_plain and is_plain_list(self.words):
            from wordchains.search.once import solve_once

            words = self.words if isinstance(self.words, list) else list(self.words)
            unlisted = {"start", "goal"} if self.any_ends else set()
            if chain := solve_once(self.start, self.goal, words, unlisted):
                return chain
            # The ends are at fault, and a graph can say how.
            return WordGraph(words).solve(self.start, self.goal, any_ends=self.any_ends)
        options = self.given(Conditions, Preferences)
        return self.graph.solve(self.start, self.goal, trace=self.trace, **options)

    def query(self) -> Query:
        """Its words in their normal spelling. They are not checked."""
        normal_all = self.graph.rules.spelling.normal_all
        (start, goal), via, avoid = map(normal_all, ([self.start, self.goal], self.via, self.avoid))
        return Query(start, goal, via, avoid, self.max_moves)

    def notes_on(self, chain: Chain) -> Iterator[str]:
        shown = self.graph.shown
        if absent := [word for word in self.avoid if word not in shown]:
            yield f"not in {shown.name} anyway: {', '.join(map(quoted, absent))}."
        # An end with a capital shows that capitals mark more than names here, as in German.
        is_usual = shown.only_capitalised(chain.start) or shown.only_capitalised(chain.goal)
        if not is_usual and (names := list(filter(shown.only_capitalised, chain[1:-1]))):
            listed_so = f"listed only with a capital: {', '.join(names)}. "
            yield Message(listed_so, OptionName("skip_capitalised"), " drops names.")


def is_plain_list(words: WordGraph | Words | None) -> TypeGuard[Iterable[str]]:
    return words is not None and not isinstance(words, (WordGraph, Lexicon, Names, *NOT_LISTS))


@dataclass(eq=False, repr=False)
class Solution(Result):
    """The answer of `solve`. Its JSON has only the parts that were asked for."""

    start: str
    goal: str
    moves: int
    chain: Chain = field(default_factory=Chain)
    count: int | None = None  # With `count`; with `all`, unless that is past the work budget.
    chains: Iterable[Chain] | None = None  # With `all`. They are found as they are read.
    stopped: bool = False  # Did the work budget run out before the last of them?
    par: int | None = None  # With `friendliest`, unless that is past the work budget.
    definitions: dict[str, str | None] | None = None  # With `define`.

    def to_dict(self) -> Json:
        if self.chains is not None:
            self.chains = list(islice(self.chains, MAX_CHAINS + 1))
            if len(self.chains) > MAX_CHAINS:
                raise LimitExceeded(
                    f"One JSON object holds at most {MAX_CHAINS:,} chains. Set a limit."
                )
        found = {k: v for k, v in super().to_dict().items() if v is not None and v is not False}
        if self.count is not None or self.chains is not None:
            del found["chain"]
            found["count"] = self.count
        return found


class Solve(Search):
    """The best chain; or with `count`, how many are shortest; or with `all`, a list of them."""

    define: bool = option(bool, "Show a definition beside each word.")
    count: bool = option(bool, "Say exactly how many shortest chains there are.")
    all: bool = option(bool, "List the shortest chains, best first.")
    limit: int | None = option(
        int, "With --all: at most N (100; 0 for no limit).", remote=(1, 1000)
    )
    extra: int | None = option(int, "With --all: also chains up to N moves longer.", remote=(0, 5))

    @property
    def most_listed(self) -> int:
        return DEFAULT_LIMIT if self.limit is None else self.limit

    def run(self) -> Solution:  # type: ignore[override]
        if (self.limit is not None or self.extra is not None) and not self.all:
            both = listing(map(OptionName, ["limit", "extra"]))
            raise BadOption(Message(both, " go only with ", OptionName("all"), "."))
        if self.count or self.all:
            single = {f"method {self.method}": self.method != METHODS[0], "trace": self.trace}
            single |= {"friendliest": self.friendliest, "define": self.define}
            refuse_with("all" if self.all else "count", single)
        chain, graph, ends = super().run(), self.graph, (self.start, self.goal)
        found = Solution(chain.start, chain.goal, chain.moves, chain)
        report(0, 1)
        with suppress(LimitExceeded):  # The chain is still worth giving.
            if self.count or self.all:
                found.count = graph.count(*ends, **self.given(Conditions))
            if self.friendliest:
                found.par = graph.distance(*ends, **self.given(Conditions))
        if self.all:
            found.chains = self._chains(found)
        elif self.count and found.count is None:
            uncounted = (
                f"The shortest chains have {counted(chain.moves, 'move')}, but counting them "
            )
            raise LimitExceeded(
                Message(uncounted, "used up the work budget. ", OptionName("all"), " lists them.")
            )
        if self.define:
            from wordchains.words.definitions import define

            found.definitions = {w: next(map(str, define(w, graph.accepted)), None) for w in chain}
        return found

    def _chains(self, found: Solution) -> Iterator[Chain]:
        options: Json = self.given(Conditions) | {"ties": self.ties, "extra": self.extra or 0}
        chains = self.graph.chains(self.start, self.goal, limit=self.most_listed, **options)
        for done in range(1, (self.most_listed or 2**63) + 1):
            try:
                yield next(chains)
            except (StopIteration, LimitExceeded) as end:
                found.stopped = isinstance(end, LimitExceeded)
                return
            report(done, self.most_listed or MAX_CHAINS)


solve = function_for(Search, "solve")


def minimum_moves(start: str, goal: str, words: Words | None = None) -> int | None:
    """The textbook problem: the start need not be listed, and no chain, or no goal, gives None.

    >>> minimum_moves("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    4
    """
    if is_plain_list(words):
        from wordchains.search.once import solve_once

        words = words if isinstance(words, list) else list(words)  # It may be read twice.
        if (chain := solve_once(start, goal, words, {"start"}, explain=False)) is not None:
            return chain.moves if chain else None
    return textbook(WordGraph.distance, start, goal, ListOptions(words=words).graph)


def shortest_chains(start: str, goal: str, words: Words | None = None) -> list[list[str]]:
    """The textbook's second problem: every shortest chain, in alphabetical order.

    The start need not be listed, and no chain, or no goal, gives an empty list. Raises
    LimitExceeded if there are more than 100,000.

    >>> shortest_chains("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
    """
    graph = ListOptions(words=words).graph
    if not (count := textbook(WordGraph.count, start, goal, graph)):
        return []
    if count > MAX_CHAINS:
        raise LimitExceeded(
            f"There are more than {MAX_CHAINS:,} shortest chains. "
            "WordGraph.chains gives them one at a time, and WordGraph.count counts them."
        )
    return list(map(list, graph.chains(start, goal, ties="alphabetical", any_ends=True)))


def textbook(method: Callable[..., Any], start: str, goal: str, graph: WordGraph) -> int | None:
    """Ask on the textbook's terms: None if the goal is not listed, or is of another length."""
    start, goal = graph.rules.spelling.normal_all([start, goal])
    if graph.shown.has(goal):
        with suppress(LengthMismatch):
            return method(graph, start, goal, any_ends=True)  # type: ignore[no-any-return]
    return None
