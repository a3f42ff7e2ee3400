"""`solve` as the command line and HTTP offer it: one chain, a count, or a list, with its JSON."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from wordchains.errors import BadOption, LimitExceeded, UnknownWord, counted
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph, atlas_of, refuse
from wordchains.search.textbook import Trace
from wordchains.words.builtin import NAMES, Builtin
from wordchains.words.lexicon import Progress

DEFAULT_LIMIT = 100
MAX_LISTED = 100_000


class Query(NamedTuple):
    """The flags of `solve`."""

    start: str
    goal: str
    ties: str | None = None
    friendliest: bool = False
    via: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    max_moves: int | None = None
    any_ends: bool = False
    method: str = "bidirectional"
    define: bool = False
    count: bool = False  # type: ignore[assignment]  # It hides tuple.count, which has no use here.
    all: bool = False
    limit: int | None = None
    extra: int | None = None

    def conditions(self) -> dict[str, Any]:
        """What decides which chains there are, as WordGraph's methods take it."""
        return {name: getattr(self, name) for name in ("via", "avoid", "max_moves", "any_ends")}

    @property
    def most_listed(self) -> int:
        """With `all`. 0 is no limit."""
        return DEFAULT_LIMIT if self.limit is None else self.limit


class Answer(NamedTuple):
    chain: Chain
    par: int | None = None  # With `friendliest`.
    total: int | None = None  # With `count` or `all`.
    chains: Iterator[Chain] | None = None  # With `all`.
    definitions: dict[str, str | None] | None = None  # With `define`.

    def to_dict(self, progress: Progress | None = None) -> dict[str, Any]:
        result = self.chain.to_dict()
        if self.total is not None:
            del result["chain"]
        chains = None if self.chains is None else listed(self.chains, progress)
        more = {
            "par": self.par,
            "count": self.total,
            "chains": chains,
            "definitions": self.definitions,
        }
        return result | {key: value for key, value in more.items() if value is not None}


def listed(chains: Iterator[Chain], progress: Progress | None) -> list[list[str]]:
    found: list[list[str]] = []
    for chain in chains:
        if len(found) == MAX_LISTED:
            raise LimitExceeded(
                f"One JSON object holds at most {MAX_LISTED:,} chains. Set a limit."
            )
        found.append(list(chain))
        if progress:
            progress(len(found), MAX_LISTED)
    return found


def answer(graph: WordGraph, query: Query, trace: Trace | None = None) -> Answer:
    start, goal, conditions = query.start, query.goal, query.conditions()
    if (query.limit is not None or query.extra is not None) and not query.all:
        raise BadOption("limit and extra go only with all.")
    if query.count or query.all:
        single = {f"method {query.method}": query.method != "bidirectional", "trace": trace}
        single |= {"friendliest": query.friendliest, "define": query.define}
        refuse("all" if query.all else "count", single)
    chain = graph.solve(
        start,
        goal,
        ties=query.ties,
        friendliest=query.friendliest,
        method=query.method,
        trace=trace,
        **conditions,
    )
    if query.count or query.all:
        order: dict[str, Any] = {
            "ties": query.ties,
            "extra": query.extra or 0,
            "limit": query.most_listed,
        }
        chains = graph.chains(start, goal, **order, **conditions) if query.all else None
        return Answer(chain, total=graph.count(start, goal, **conditions), chains=chains)
    par = graph.distance(start, goal, **conditions) if query.friendliest else None
    return Answer(chain, par, definitions=first_senses(graph, chain) if query.define else None)


def first_senses(graph: WordGraph, words: Iterable[str]) -> dict[str, str | None]:
    from wordchains.words.definitions import define

    accepted = atlas_of(graph).accepted
    return {word: next(map(str, define(word, accepted)), None) for word in words}


def larger_list(
    graph: WordGraph, query: Query, graph_on: Callable[[str], WordGraph]
) -> tuple[str | None, str]:
    """After no chain in a built-in list: the first larger one that has one, and a sentence."""
    if not isinstance(shown := atlas_of(graph).shown, Builtin) or shown.size == NAMES[-1]:
        return None, ""
    conditions = query._replace(any_ends=True).conditions()  # The ends have passed already.
    for name in NAMES[NAMES.index(shown.size) + 1 :]:
        try:
            moves = graph_on(name).distance(query.start, query.goal, **conditions)
        except (LimitExceeded, UnknownWord):
            return None, ""
        if moves is not None:
            return name, f"The {name} list has one of {counted(moves, 'move')}."
    return None, "No larger built-in list has one."
