"""Ways on from a refusal. Each is tried before it is offered.

An offer leads to a chain. Where several words are misspelt, it mends one and leads to an offer for
the next, so that nobody accepts a guess that they have not seen.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

from wordchains.app.lists import NAMES
from wordchains.app.served import ServedLists
from wordchains.app.solver.examples import examples
from wordchains.app.solver.question import Asked, Question
from wordchains.app.solver.sentences import OTHER_MOVES
from wordchains.common import Progress
from wordchains.errors import NoChain, UnknownWord, WordchainsError
from wordchains.wording import counted, listing
from wordchains.words.builtin import SOLVING_LIST
from wordchains.words.lexicon import Builtin

MAX_OFFERS = 4
MAX_TRIES = 60
MAX_SINGLED_OUT = 5  # Of the words to avoid or go through, the last few are each tried without.
LARGER = {
    "common": "allow all everyday words",
    "standard": "allow more words",
    "large": "allow some rare words",
    "full": "allow rare words",
}
PLAIN = {"via": (), "avoid": (), "anyway": ()}


class Offer(NamedTuple):
    action: str  # "allow anagrams"
    change: dict[str, Any]  # The options to replace.
    guess: str = ""  # The word that it supposes was meant.
    moves: int | None = None  # None if another word must be mended next.

    def to_dict(self) -> dict[str, Any]:
        label = self.action[0].upper() + self.action[1:]
        outcome = None if self.moves is None else counted(self.moves, "move")
        return {"label": label, "outcome": outcome, "change": self.change}


def together(offers: Sequence[Offer]) -> Offer:
    """
    >>> together([Offer("allow rare words", {}), Offer("allow anagrams", {})]).action
    'allow rare words and anagrams'
    """
    change = {name: value for offer in offers for name, value in offer.change.items()}
    actions = [offers[0].action]
    for before, offer in pairwise(offers):
        repeats_verb = before.action.startswith("allow ")
        actions.append(offer.action.removeprefix("allow ") if repeats_verb else offer.action)
    return Offer(listing(actions), change, offers[0].guess)


class Adviser:
    def __init__(self, lists: ServedLists, progress: Progress | None) -> None:
        self.lists, self.progress, self.tries = lists, progress, 0

    def offers(self, question: Question, error: WordchainsError) -> list[Offer]:
        """If nothing rescues the question, other pairs are offered."""
        offers = list(islice(self._ways_on(question, error), MAX_OFFERS))
        return offers or self._other_pairs(question.asked)

    def without_list(self, asked: Asked) -> list[Offer]:
        """For when the list itself is the trouble."""
        usual = Offer("use the usual words", {"words": (self.lists.default(SOLVING_LIST),)})
        return list(self._working(asked, [usual])) or self._other_pairs(asked, **usual.change)

    def _ways_on(self, question: Question, error: WordchainsError) -> Iterator[Offer]:
        if isinstance(error, UnknownWord):
            return self._mending(question, error)
        return self._loosening(question, error)

    def _mending(self, question: Question, error: UnknownWord) -> Iterator[Offer]:
        for offer in mendings(question, error):
            outcome = self._try(question.asked, offer)
            if isinstance(outcome, int):
                yield offer._replace(moves=outcome)
            elif isinstance(outcome, UnknownWord) or (outcome and offer.guess):
                mended = Question.of(question.asked.but(**offer.change), self.lists)
                if then := next(self._ways_on(mended, outcome), None):
                    is_step = isinstance(outcome, UnknownWord)
                    yield offer if is_step else together([offer, then])._replace(moves=then.moves)

    def _loosening(self, question: Question, error: WordchainsError) -> Iterator[Offer]:
        """One change of each kind that is enough alone, or else a few that are enough together."""
        asked = question.asked
        firsts = (next(self._working(asked, kind), None) for kind in loosenings(question, error))
        if enough := list(islice(filter(None, firsts), MAX_OFFERS)):
            return iter(enough)
        sets = (self._together(asked, offers) for offers in last_resorts(question))
        return islice(chain.from_iterable(sets), 1)

    def _together(self, asked: Asked, offers: list[Offer]) -> Iterator[Offer]:
        """If all of them help, leave out each that is not needed."""
        found = next(self._working(asked, [together(offers)]), None) if offers else None
        for spare in offers[::-1] if found else ():
            fewer = [offer for offer in offers if offer is not spare]
            if fewer and (simpler := next(self._working(asked, [together(fewer)]), None)):
                offers, found = fewer, simpler
        if found:
            yield found

    def _other_pairs(self, asked: Asked, **change: object) -> list[Offer]:
        self.tries = 0
        offers = [
            Offer(f"try {start} to {goal}", {"start": start, "goal": goal} | PLAIN | change)
            for start, goal in examples(asked.but(**change), self.lists)
        ]
        return list(self._working(asked, offers))

    def _working(self, asked: Asked, offers: Sequence[Offer]) -> Iterator[Offer]:
        for offer in offers:
            if isinstance(moves := self._try(asked, offer), int):
                yield offer._replace(moves=moves)

    def _try(self, asked: Asked, offer: Offer) -> int | WordchainsError | None:
        """The moves, or the refusal. None once enough has been tried."""
        self.tries += 1
        if self.tries > MAX_TRIES:
            return None
        if self.progress:
            self.progress(self.tries, MAX_TRIES)
        try:
            return Question.of(asked.but(**offer.change), self.lists).best().moves
        except WordchainsError as error:
            return error


def mendings(question: Question, error: UnknownWord) -> Iterator[Offer]:
    word, role = error.word, error.role
    for guess in error.suggestions:
        via = tuple(guess if other == word else other for other in question.via)
        yield Offer(f"use {guess}", {role: via if role == "via" else guess}, guess)
    if role == "via":
        yield without(question, "via", word)
    else:
        yield Offer(f"use {word} anyway", {"anyway": (*question.anyway, word)})


def loosenings(question: Question, error: WordchainsError) -> list[list[Offer]]:
    """What might help, by kind. Within a kind, each allows more than the one before."""
    singly = [
        [without(question, name, word)]
        for name in ("via", "avoid")
        for word in getattr(question, name)[-MAX_SINGLED_OUT:]
    ]
    if not isinstance(error, NoChain):
        return singly
    wider = [larger_lists(question), other_move(question, "anagram")]
    return singly + wider if error.reason == "blocked" else wider


def last_resorts(question: Question) -> list[list[Offer]]:
    """Sets of changes to try all at once, each with the changes most readily made first.

    Adding or dropping joins every length in one graph, which is slow to build. So it is tried only
    here, and never with a larger list.
    """
    drops = {"via": "drop the words to go through", "avoid": "drop the words to avoid"}
    freed = [Offer(text, {name: ()}) for name, text in drops.items() if getattr(question, name)]
    anagram, add_drop = (other_move(question, name) for name in ("anagram", "add_drop"))
    widened = [[*freed, larger, *anagram] for larger in larger_lists(question)]
    return [*widened, freed + anagram + add_drop]


def without(question: Question, name: str, word: str) -> Offer:
    action = f"do not go through {word}" if name == "via" else f"stop avoiding {word}"
    return Offer(action, {name: tuple(other for other in getattr(question, name) if other != word)})


def larger_lists(question: Question) -> list[Offer]:
    shown = question.graph.shown
    if question.asked.rare or question.graph.accepted is shown:
        return []
    if not isinstance(shown, Builtin):
        return [Offer(LARGER["full"], {"rare": True})]
    larger = NAMES[NAMES.index(shown.size) + 1 :]
    return [Offer(LARGER[name], {"words": (name,)}) for name in larger if name in LARGER]


def other_move(question: Question, name: str) -> list[Offer]:
    """Empty if it is allowed already."""
    is_allowed = getattr(question.graph.rules, name)
    return [] if is_allowed else [Offer(f"allow {OTHER_MOVES[name]}", {name: True})]
