"""The Solve view's routes."""

from collections.abc import Iterator
from typing import Any

from wordchains.app.lists import ListOptions
from wordchains.app.options import Text
from wordchains.app.pasted import ForgottenList
from wordchains.app.picture import picture
from wordchains.app.rungs import rungs
from wordchains.app.served import ServedLists
from wordchains.app.solver import sentences
from wordchains.app.solver.examples import examples
from wordchains.app.solver.offers import Adviser, Offer
from wordchains.app.solver.question import Asked as Asked
from wordchains.app.solver.question import Question
from wordchains.app.solving import Pair, shorter_way
from wordchains.common import Progress
from wordchains.errors import BadOption, WordchainsError
from wordchains.wording import listing, quoted
from wordchains.words.definitions import define

Json = dict[str, Any]
NO_SUCH_LIST = "This link names a word list that is not here. It may have been cut short."


class Word(ListOptions):
    word = Text("", "The word to explain.").needed()


def solve(asked: Asked, lists: ServedLists, progress: Progress | None = None) -> Json:
    """A refusal has `offers`, each with the `change` to the question that it proposes."""
    adviser = Adviser(lists, progress)
    try:
        question = Question.of(asked, lists)
    except ForgottenList as error:
        return refused(error, str(error), adviser.without_list(asked))
    except BadOption as error:
        return refused(error, NO_SUCH_LIST, adviser.without_list(asked))
    try:
        chain = question.best()
    except WordchainsError as error:
        offers = adviser.offers(question, error)
        guesses = [offer.guess for offer in offers if offer.guess]
        return refused(error, sentences.refusal(question, error, guesses), offers)
    graph = question.graph
    senses = (define(word, graph.accepted) for word in chain)
    return {
        "rungs": [rung.to_dict() for rung in rungs(chain, graph.rules.spelling)],
        "meanings": [next((sense.gloss for sense in each), None) for each in senses],
        "via": question.via,
        "terms": sentences.terms(question),
        "notes": list(notes_on(question)),
        "picture": picture(graph, question.routes(), chain),
    }


def refused(error: WordchainsError, message: str, offers: list[Offer]) -> Json:
    advice = {"message": message, "offers": [offer.to_dict() for offer in offers]}
    return {"error": error.to_dict() | advice}


def notes_on(question: Question) -> Iterator[str]:
    if unknown := [word for word in question.avoid if not question.graph.accepted.has(word)]:
        yield f"No chain could use {listing(map(quoted, unknown), 'or')} anyway. Is it a slip?"


def shorter(asked: Asked, lists: ServedLists, progress: Progress | None = None) -> Json:
    """The `moves` that rare words need, if fewer. It can be slow, so no answer waits for it."""
    moves = Question.of(asked, lists).best().moves
    way = None if asked.rare else shorter_way(Pair().but(**asked.given(Pair)), lists, moves)
    return {"moves": way.chain.moves if way else None}


def pairs(asked: ListOptions, lists: ServedLists, progress: Progress | None = None) -> Json:
    return {"pairs": examples(asked, lists)}


def meanings(asked: Word, lists: ServedLists, progress: Progress | None = None) -> Json:
    graph = lists.graph(asked)
    senses = define(graph.rules.spelling.normal(asked.word), graph.accepted)
    return {"senses": [sense._asdict() for sense in senses]}
