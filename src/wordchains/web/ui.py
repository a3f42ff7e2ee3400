"""Routes that only the page needs. They are not public, and may change with it."""

import string
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from wordchains.errors import NoChain
from wordchains.puzzles import sheet
from wordchains.puzzles.coach import first_answer, questions
from wordchains.puzzles.game import Game
from wordchains.puzzles.pack import Pack
from wordchains.search import answers
from wordchains.search.atlas import Question
from wordchains.search.graph import WordGraph, atlas_of
from wordchains.search.routes import Router
from wordchains.search.rules import changed, matching
from wordchains.web import parameters
from wordchains.web.api import may_be_slow, query_of, service_of
from wordchains.web.responses import Json
from wordchains.words.builtin import NAMES
from wordchains.words.spelling import capital, length_of, letters

WIDEST_LAYER = 30
MAX_KEYS = 60
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

router = APIRouter(prefix="/ui", include_in_schema=False)


@router.get("/settings")
async def settings(request: Request) -> Json:
    service = service_of(request)
    return Json(
        {
            "lists": ["served"] * service.own_list + list(NAMES),
            "rules": service.served.rules._asdict(),
        }
    )


@router.get("/solve")
async def solve(request: Request) -> Json:
    asked = parameters.Pair.from_query(request.query_params.multi_items())
    service, query = service_of(request), query_of(asked)
    graph = service.graph(asked)

    def work() -> Json:
        try:
            chain = answers.answer(graph, query).chain
        except NoChain as error:
            name, advice = answers.larger_list(
                graph, query, lambda name: service.graph(asked.model_copy(update={"words": name}))
            )
            return Json({"error": error.to_dict() | {"larger": name, "advice": advice}}, 422)
        question = atlas_of(graph).pose(
            query.start, query.goal, query.via, query.avoid, query.any_ends
        )
        return Json({"rungs": rungs(chain), **picture(graph, question, chain)})

    return await service.run(work, may_be_slow(graph, query))


@router.post("/game")
async def game(request: Request, turn: parameters.Turn) -> Json:
    service = service_of(request)
    graph = service.graph(turn, "common")
    slow = atlas_of(graph).rules.add_drop
    return Json(await service.run(lambda: view_of(after(turn, graph), graph), slow))


@router.post("/sheet")
async def pdf(request: Request, asked: parameters.Sheet) -> Response:
    def work() -> bytes:
        return sheet.render(Pack.from_dict(asked.pack), asked.title, asked.paper, asked.clues)

    return Response(await service_of(request).run(work, slow=True), media_type="application/pdf")


def after(turn: parameters.Turn, graph: WordGraph) -> Game:
    """Replay the game, since the page's word for it is not enough, and take the turn."""
    game = Game.begin(atlas_of(graph), turn.chain[0], turn.goal)
    for word in turn.chain[1:]:
        game = game.play(word)
    game = replace(game, hints=turn.hints, hint_level=turn.hint_level)
    game = game.give_up() if turn.gave_up else game
    if turn.action == "play":
        return game.play(turn.word)
    actions = {"undo": Game.undo, "hint": Game.ask, "give_up": Game.give_up}
    return actions[turn.action](game) if turn.action in actions else game


def view_of(game: Game, graph: WordGraph) -> dict[str, Any]:
    review, hint = game.review(), None if game.over else game.hint()
    saved = {name: getattr(game, name) for name in ("chain", "hints", "hint_level", "gave_up")}
    view = {
        "saved": saved,
        "rungs": rungs(game.chain, game.goal),
        "goal": rungs([game.goal])[0],
        "par": review.par,
        "rule": str(game.atlas.rules),
        "keys": keyboard(game),
        "hint": hint and {"text": str(hint), "position": hint.position, "kind": hint.kind},
        "won": game.won,
        "over": game.over,
    }
    if game.over:
        question = first_answer(questions(game.atlas, game.chain, game.chain[0], game.goal))[1]
        view["review"] = {
            "result": game.result(review),
            "share": game.share(review),
            "wasted": review.wasted,
            "best": rungs(review.best),
            **picture(graph, question, review.best),
        }
    return view


def rungs(chain: Sequence[str], goal: str = "") -> list[dict[str, Any]]:
    return [
        {
            "word": word,
            "letters": list(map(capital, letters(word))),
            "changed": changed(before, word),
            "matching": matching(word, goal),
        }
        for before, word in zip([chain[0], *chain], chain, strict=False)
    ]


def picture(graph: WordGraph, question: Question, best: Sequence[str]) -> dict[str, Any]:
    """All shortest chains as layers and links. A very wide layer is cut, and says by how much."""
    router, words = Router(question, familiar=False), question.board.words
    links = [{(words[a], words[b]) for a, b in move} for move in router.links()]
    layers = [{best[0]}, *({then for _, then in move} for move in links)]
    drawn = [
        {word, *sorted(layer - {word})[: WIDEST_LAYER - 1]}
        for word, layer in zip(best, layers, strict=True)
    ]
    return {
        "count": str(router.count(None)),  # As text: JavaScript's numbers stop at 2^53.
        "layers": [
            {"words": sorted(shown), "hidden": len(layer) - len(shown), "must": len(layer) == 1}
            for layer, shown in zip(layers, drawn, strict=True)
        ],
        "links": [
            sorted((a, b) for a, b in move if a in drawn[at] and b in drawn[at + 1])
            for at, move in enumerate(links)
        ],
        "definitions": answers.first_senses(graph, sorted(set().union(*drawn))),
    }


def keyboard(game: Game) -> list[list[str]]:
    """Rows of keys for the list's alphabet, or none if it is large: the device's own will do."""
    alphabet = game.atlas.shown.alphabet(length_of(game.goal)).union(letters(game.goal))
    rows = list(map(list, QWERTY)) if alphabet & set(string.ascii_lowercase) else []
    others = sorted(alphabet.difference(*rows))
    rows = [others[at : at + 10] for at in range(0, len(others), 10)] + rows
    return rows if sum(map(len, rows)) <= MAX_KEYS else []
