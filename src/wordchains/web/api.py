"""The public routes. They mirror the commands, and return the same JSON."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request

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


@router.get("/solve", response_model=responses.Solution, openapi_extra=parameters.Solve.openapi())
async def solve(request: Request) -> Json:
    """The best chain; or with `count`, how many are shortest; or with `all`, a list of them."""
    asked = parameters.Solve.from_query(request.query_params.multi_items())
    service, query = service_of(request), query_of(asked)
    graph = service.graph(asked)
    if is_instant(graph, query):
        return Json(answers.answer(graph, query).to_dict())

    def work() -> dict[str, Any]:
        return answers.answer(graph, query).to_dict(pacer())

    return Json(await service.run(work, may_be_slow(graph, query)))


@router.get("/check", response_model=responses.Review, openapi_extra=parameters.Check.openapi())
async def check(request: Request) -> Json:
    """Judge an attempt. An invalid one is an answer too, with status 200."""
    asked = parameters.Check.from_query(request.query_params.multi_items())
    return await answered(
        request, asked, lambda graph: wordchains.check(asked.chain, goal=asked.goal, words=graph)
    )


@router.get("/hint", response_model=responses.Hint, openapi_extra=parameters.Hint.openapi())
async def hint(request: Request) -> Json:
    """The next move after the last word of `chain`."""
    asked = parameters.Hint.from_query(request.query_params.multi_items())
    return await answered(
        request,
        asked,
        lambda graph: wordchains.hint(
            asked.chain, goal=asked.goal, level=asked.level, avoid=asked.avoid, words=graph
        ),
    )


@router.get("/word", response_model=responses.WordFacts, openapi_extra=parameters.About.openapi())
async def word(request: Request) -> Json:
    """A word's definitions, neighbours and island."""
    asked = parameters.About.from_query(request.query_params.multi_items())
    return await answered(request, asked, lambda graph: word_facts(atlas_of(graph), asked.word))


@router.get("/make", response_model=responses.Pack, openapi_extra=parameters.Make.openapi())
async def make(request: Request) -> Json:
    """A pack of fair puzzles."""
    asked = parameters.Make.from_query(request.query_params.multi_items())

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

    unusual = asked.words not in (None, "common") or asked.moves != "4-6"
    return await answered(request, asked, pack, slow=unusual, default="common")


@router.get("/stats", response_model=responses.Stats, openapi_extra=parameters.Stats.openapi())
async def stats(request: Request) -> Json:
    """The shape of the graph."""
    asked = parameters.Stats.from_query(request.query_params.multi_items())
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
