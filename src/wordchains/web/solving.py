"""The Solve view: a chain and its picture, or the reason for none, and then what to offer."""

import random
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations, islice

from wordchains import remedies
from wordchains.api import Conditions, Search
from wordchains.api.describing import About
from wordchains.common import Json
from wordchains.errors import (
    BadOption,
    LimitExceeded,
    NoChain,
    Remedy,
    Unavailable,
    UnknownWord,
    WordchainsError,
)
from wordchains.options import WordList, option
from wordchains.puzzles.order import Pair
from wordchains.remedies.changes import Change
from wordchains.remedies.others import other_chains
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.web.lists import PASTED, PageRequest, Refusal
from wordchains.web.picture import picture
from wordchains.web.wording import LIST_NAMES, MOVE_NAMES, OWN_LIST, offer
from wordchains.wording import listing, quoted
from wordchains.words.builtin import SOLVING_LIST
from wordchains.words.definitions import define
from wordchains.words.recognising import flagged_in
from wordchains.words.rungs import rungs

NO_SUCH_LIST = "This link names a word list that is not here. It may have been cut short."
TOO_HARD = (
    "There are too many ways to try through those words, so we cannot tell whether a chain exists."
)
CLASSICS = [("cold", "warm"), ("black", "white"), ("lead", "gold"), ("sleep", "dream")]
MOST_EXAMPLES = 3
IDEAL_LETTERS = IDEAL_MOVES = 4
MOST_TRIED = 20  # Of the words of an island.


class Solving(Search, PageRequest):
    """The best chain, with its meanings and its picture.

    The limits on `via` and `avoid` are checked in `run`, so that a remedy can be offered for them.
    """

    via: Iterable[str] = option(WordList, "As for solve.", remote=(0, 10_000))
    avoid: Iterable[str] = option(WordList, "As for solve.", remote=(0, 10_000))

    def run(self) -> Chain:
        for name, doing in ("via", "go through"), ("avoid", "avoid"):
            number, (_, most) = len(getattr(self, name)), Conditions.declared[name].remote or (0, 0)
            if number > most:
                raise BadOption(f"A chain can {doing} at most {most} chosen words, not {number}.")
        return super().run()

    def answer(self) -> Json:
        try:
            best = self.run()
        except WordchainsError as error:
            facts = error.to_dict() | {
                "message": self.reason_for(error),
                "offers_at": "ui/solve-offers",
            }
            raise Refusal(**facts) from None
        graph, query = self.graph, self.query()
        unknown = [quoted(word) for word in query.avoid if not graph.accepted.has(word)]
        slips = unknown and [f"No chain could use {listing(unknown, 'or')} anyway. Is it a slip?"]
        return {
            "rungs": [rung.to_dict() for rung in rungs(best, graph.rules.spelling)],
            "meanings": list(map(self.first_meaning, best)),
            "via": query.via,
            "terms": self.terms(),
            "notes": slips,
            "picture": picture(graph, graph.in_shown.chains(query), best),
        }

    def first_meaning(self, word: str) -> str | None:
        with suppress(Unavailable):  # A published site may be offline, with words but no meanings.
            return next((sense.gloss for sense in define(word, self.graph.accepted)), None)
        return None

    def where(self) -> str:
        """What the page calls the list, if it is not a built-in one."""
        return OWN_LIST if self.names[0].startswith(PASTED) else "this site's list"

    def among(self) -> str:
        """Which words its chains use: "in everyday words"."""
        name = self.graph.shown.builtin_name or self.names[0]
        return LIST_NAMES[name].among if name in LIST_NAMES else f"in {self.where()}"

    def terms(self) -> str:
        """All that decides which chains count: "in everyday words, through load, avoiding goad"."""
        moves = [text for name, text in MOVE_NAMES.items() if getattr(self.graph.rules, name)]
        query = self.query()
        clauses = {"through": query.via, "avoiding": query.avoid, "allowing": moves}
        conditions = (f"{verb} {listing(items)}" for verb, items in clauses.items() if items)
        return ", ".join([self.among(), *conditions])

    def reason_for(self, error: WordchainsError) -> str:
        if isinstance(error, UnknownWord):
            is_ours = self.graph.shown.builtin_name
            return error.sentence("our word list" if is_ours else self.where())
        if not isinstance(error, NoChain):
            is_too_hard = isinstance(error, LimitExceeded) and "budget" in str(error)
            if "words" in error.options:
                return NO_SUCH_LIST
            return TOO_HARD if is_too_hard else str(error)
        start, goal, *_ = self.query()
        opening = f"There is no chain from {start} to {goal}"
        if error.islands is None:
            return f"{opening} {self.terms()}."
        sizes = dict(zip((start, goal), error.islands, strict=True))
        if alone := [end for end in sizes if sizes[end] == 1]:
            return f"{opening} {self.among()}: no word is one move from {listing(alone, 'or')}."
        return f"{opening} {self.among()}."


class Offers(Solving):
    """The remedies. If nothing rescues the question, other pairs are offered."""

    def answer(self) -> Json:
        found: list[Json] = []
        with suppress(Refusal, BadOption):
            found = [offer(remedy, self) for remedy in remedies.for_search(self)]
            found = found or list(self.other_pairs({}))
        if not found:  # The list itself is the trouble.
            usual: Change = {"words": [self.served.default(SOLVING_LIST, self.language)]}
            found = list(self.if_it_works("Use the usual words", usual))
            found = found or list(self.other_pairs(usual))
        return {"offers": found}

    def other_pairs(self, also: Change) -> Iterator[Json]:
        for start, goal in examples(self.changed(also)):
            changes = {"start": start, "goal": goal, "via": None, "avoid": None, "any_ends": None}
            yield from self.if_it_works(f"Try {start} to {goal}", changes | also)

    def if_it_works(self, label: str, changes: Change) -> Iterator[Json]:
        with suppress(WordchainsError):
            yield offer(Remedy(changes, moves=self.changed(changes).run().moves), self, label)


class Others(Solving):
    """A shorter chain, and a plainer one. They can be slow, so no answer waits for them."""

    def answer(self) -> Json:
        best = Chain()
        with suppress(NoChain):
            best = self.run()
        spelling = self.graph.rules.spelling
        return {
            "chains": [
                {
                    "words": other.names[0],
                    "among": LIST_NAMES[other.names[0]].among,
                    "rungs": [rung.to_dict() for rung in rungs(other.chain, spelling)],
                    "rare": other.rare,
                }
                for other in other_chains(self, best)
            ]
        }


class Meanings(About):
    def answer(self) -> Json:
        senses = define(self.graph.rules.spelling.normal(self.word), self.graph.accepted)
        return {"senses": [sense._asdict() for sense in senses]}


class Examples(PageRequest):
    def answer(self) -> Json:
        return {"pairs": examples(self)}


def examples(asked: PageRequest) -> list[Pair]:
    """A few pairs that plain changes of a letter can join."""
    graph = asked.but(add_drop=False, anagram=False).graph
    classics = (
        pair for pair in CLASSICS if all(map(graph.shown.has, pair)) and graph.distance(*pair)
    )
    return list(islice(classics, MOST_EXAMPLES)) or list(islice(found_in(graph), MOST_EXAMPLES))


def found_in(graph: WordGraph) -> Iterator[Pair]:
    """For a list without the classics: familiar words about four moves apart. None comes twice."""
    used = set(flagged_in(graph.shown))
    for length in sorted(graph.shown.lengths(), key=lambda n: (abs(n - IDEAL_LETTERS), -n)):
        for island in graph.islands(length)[:MOST_EXAMPLES]:
            random.Random(0).shuffle(island)  # Or equally familiar words would all begin with a.
            pairs = list(combinations(sorted(island, key=graph.shown.rarity)[:MOST_TRIED], 2))
            moves = dict(zip(pairs, graph.distances(pairs), strict=True))
            for pair in sorted(pairs, key=lambda pair: abs((moves[pair] or 0) - IDEAL_MOVES)):
                if used.isdisjoint(pair):
                    used.update(pair)
                    yield pair
