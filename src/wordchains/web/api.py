"""The public routes. They mirror the commands, and return the same JSON."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

import wordchains
from wordchains.puzzles.maker import moves_from
from wordchains.search import answers
from wordchains.search.analysis import word_facts
from wordchains.search.graph import WordGraph, atlas_of
from wordchains.web import parameters, responses
from wordchains.web.responses import Json
from wordchains.web.service import Service, pacer

SMALL_BOARD = 100_000  # Nodes. One search of such a board takes under a millisecond.

router = APIRouter(prefix="/api/v1", responses={422: {"model": responses.Failure}})


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def query_of(asked: parameters.Pair) -> answers.Query:
    given = vars(asked)
    return answers.Query(**{name: given[name] for name in answers.Query._fields if name in given})


def may_be_slow(graph: WordGraph, query: answers.Query) -> bool:
    heavy = query.via or query.extra or query.friendliest or query.method != "bidirectional"
    return bool(heavy) or atlas_of(graph).rules.add_drop


def is_instant(graph: WordGraph, query: answers.Query) -> bool:
    """One search of a small board that is ready: quicker done than handed to a thread."""
    board = atlas_of(graph).boards.get(len(query.start))
    return (
        board is not None
        and board.index.nodes < SMALL_BOARD
        and query.start in board.numbers
        and query.goal in board.numbers
        and not (may_be_slow(graph, query) or query.all or query.count or query.define)
    )


@router.get("/solve", response_model=responses.Solution)
async def solve(request: Request, asked: Annotated[parameters.Solve, Query()]) -> Json:
    """The best chain; or with `count`, how many are shortest; or with `all`, a list of them."""
    service, query = service_of(request), query_of(asked)
    graph = service.graph(asked)
    if is_instant(graph, query):
        return Json(answers.answer(graph, query).to_dict())

    def work() -> dict[str, Any]:
        return answers.answer(graph, query).to_dict(pacer())

    return Json(await service.run(work, may_be_slow(graph, query)))


@router.get("/check", response_model=responses.Review)
async def check(request: Request, asked: Annotated[parameters.Check, Query()]) -> Json:
    """Judge an attempt. An invalid one is an answer too, with status 200."""
    return await answered(
        request, asked, lambda graph: wordchains.check(asked.chain, goal=asked.goal, words=graph)
    )


@router.get("/hint", response_model=responses.Hint)
async def hint(request: Request, asked: Annotated[parameters.Hint, Query()]) -> Json:
    """The next move after the last word of `chain`."""
    return await answered(
        request,
        asked,
        lambda graph: wordchains.hint(
            asked.chain, goal=asked.goal, level=asked.level, avoid=asked.avoid, words=graph
        ),
    )


@router.get("/word", response_model=responses.WordFacts)
async def word(request: Request, asked: Annotated[parameters.About, Query()]) -> Json:
    """A word's definitions, neighbours and island."""
    return await answered(request, asked, lambda graph: word_facts(atlas_of(graph), asked.word))


@router.get("/make", response_model=responses.Pack)
async def make(request: Request, asked: Annotated[parameters.Make, Query()]) -> Json:
    """A pack of fair puzzles."""

    def pack(graph: WordGraph) -> wordchains.Pack:
        return wordchains.make(
            length=asked.length,
            moves=moves_from(asked.moves),
            difficulty=asked.difficulty,
            number=asked.number,
            seed=asked.seed,
            unique=asked.unique,
            daily=asked.daily,
            date=asked.date,
            words=graph,
            progress=pacer(),
        )

    return await answered(request, asked, pack, default="common")


@router.get("/stats", response_model=responses.Stats)
async def stats(request: Request, asked: Annotated[parameters.Stats, Query()]) -> Json:
    """The shape of the graph."""
    return await answered(
        request, asked, lambda graph: graph.stats(asked.length, progress=pacer()), slow=True
    )


async def answered(
    request: Request,
    lists: parameters.Lists,
    work: Callable[[WordGraph], Any],
    slow: bool = False,
    default: str = "standard",
) -> Json:
    service = service_of(request)
    graph = service.graph(lists, default)
    slow = slow or atlas_of(graph).rules.add_drop
    return Json(await service.run(lambda: work(graph).to_dict(), slow))
