"""What only the page asks. None of it is public, and it may change with the page."""

from collections.abc import Sequence
from typing import Any

from wordchains.app import printing, solving
from wordchains.app.options import Document, Options
from wordchains.app.pasted import MAX_FILE
from wordchains.app.rungs import rungs
from wordchains.app.served import ServedLists
from wordchains.app.views import picture
from wordchains.common import Progress
from wordchains.errors import NoChain
from wordchains.puzzles.pack import MAX_CLUE, Pack
from wordchains.search.graph import WordGraph
from wordchains.words.builtin import PUZZLE_LIST, SOLVING_LIST

Json = dict[str, Any]


class Sheet(printing.Layout):
    pack = Document(None, "The puzzles.").needed()


def settings(asked: Options, lists: ServedLists, progress: Progress | None = None) -> Json:
    return {
        "lists": lists.names(),
        "solving_list": lists.default(SOLVING_LIST),
        "puzzle_list": lists.default(PUZZLE_LIST),
        "rules": lists.rules.other_moves(),
        "max_clue": MAX_CLUE,
        "max_file": MAX_FILE,
    }


def solve(asked: solving.Pair, lists: ServedLists, progress: Progress | None = None) -> Json:
    """No chain is an error with advice: the larger list that has one."""
    graph = lists.graph(asked)
    try:
        chain = graph.solve(asked.start, asked.goal, **asked.given(solving.Conditions))
    except NoChain as error:
        name, advice = solving.larger_list(asked, lists)
        return {"error": error.to_dict() | {"larger": name, "advice": advice}}
    via, avoid = map(graph.rules.spelling.normal_all, (asked.via, asked.avoid))
    routes = graph.routes(chain.start, chain.goal, via=via, avoid=avoid)
    return {"rungs": tiles(graph, chain), **picture(graph, routes, chain)}


def sheet(asked: Sheet, lists: ServedLists, progress: Progress | None = None) -> bytes:
    return printing.sheet(Pack.from_dict(asked.pack), asked)


def tiles(graph: WordGraph, chain: Sequence[str], goal: str = "") -> list[Json]:
    return [rung.to_dict() for rung in rungs(chain, graph.rules.spelling, goal)]
