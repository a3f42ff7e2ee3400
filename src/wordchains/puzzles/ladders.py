"""Finds ladders through a week's words: as many of them on each as will fit, and as blanks.

A ladder grows from one of the words, by a rung at either end. It has a *worth*, which rises with
each of the week's words that is still waiting for a place, and falls with whatever a teacher would
frown at. At each length only the most promising few are grown further. So the ladder that is found
is a good one, and not always the best.
"""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from wordchains.search.chain import Chain
from wordchains.search.nearby import Nearby
from wordchains.words.rarity import RARITY_SCALE

KEPT = 24  # Ladders of each length that are grown further.
WAITING_WORD = 20.0  # The worth of one of the week's words, as a blank.
# What is taken from a ladder's worth. A rung costs 1, and up to 1 more at random.
RARITY = 0.5  # For each point of a rung's rarity.
PRINTED = 8.0  # A waiting word is an end, so the pupil need not spell it.
WASTED = 24.0  # The same, for a word that could be a blank on another ladder.
ELSEWHERE = 9.0  # A rung is on another ladder too, where it may be printed.
PLURAL = 5.0
OTHER_MOVE = 3.0  # A move is not a plain change.
SHORT_CUT = 2.5  # Two rungs that are not next to each other are one move apart.


class Kind(NamedTuple):
    """One kind of ladder to look for."""

    nearby: Nearby  # Its words and its moves.
    least: int
    most: int
    may_share_half: bool = False  # Of its words, with another ladder. It never shares more.


class Growth(NamedTuple):
    """A ladder so far. Its `worth` counts the ends as if they were blanks."""

    words: tuple[str, ...]
    worth: float


class Ladders:
    """The ladders of one sheet, and the week's words that are still `waiting` for one."""

    def __init__(
        self, week: Collection[str], closed: Collection[str], draw: Callable[[], float]
    ) -> None:
        self.week, self.closed = set(week), closed
        self.waiting = self.week.difference(closed)
        self.chains: list[Chain] = []
        self.used: set[str] = set()
        self._chance_of = cache(lambda word: draw())

    def take(self, chain: Chain) -> None:
        self.chains.append(chain)
        self.used.update(chain)
        self.waiting.difference_update(chain)

    def lengthen(self, chain: Chain, longer: Chain) -> None:
        self.chains.remove(chain)
        self.take(longer)

    def through(self, word: str, kind: Kind, has_hope: Callable[[Chain], bool]) -> Iterator[Chain]:
        """Ladders through a waiting word that stand apart from those taken, the best first.

        A ladder that fails `has_hope` is grown no further, and is not given.
        """
        nearby = kind.nearby
        leads = self._leads(nearby)
        takes_plurals = is_plural(word, nearby)  # Then most of its neighbours are plurals too.
        kept = [Growth((word,), WAITING_WORD)]
        finished: list[Growth] = []
        for moves in range(1, kind.most + 1):
            grown: dict[tuple[str, ...], Growth] = {}
            for growth in kept:
                for longer in self._longer(growth, nearby, takes_plurals):
                    grown.setdefault(min(longer.words, longer.words[::-1]), longer)
            if not grown:
                break
            if moves >= kind.least:
                finished += grown.values()
            ranked = sorted(grown.values(), key=lambda growth: -promise(growth, leads))
            kept = list(islice((each for each in ranked if has_hope(Chain(each.words))), KEPT))
        for growth in sorted(finished, key=lambda growth: -self._finished_worth(growth, nearby)):
            shared = max((share(growth.words, other) for other in self.chains), default=0)
            stands_apart = shared < 1 / 2 or (shared == 1 / 2 and kind.may_share_half)
            if stands_apart and has_hope(chain := Chain(growth.words)):
                yield chain

    def _longer(self, growth: Growth, nearby: Nearby, takes_plurals: bool) -> Iterator[Growth]:
        """The ladder with one more rung, in each way that it can have one."""
        for words in growth.words, growth.words[::-1]:
            end = words[-1]
            beside_others = [near for word in words[:-1] for near in nearby.of(word)]
            for rung in nearby.of(end):
                if rung in words or rung in self.closed or self._is_padding(end, rung):
                    continue
                plural = rung not in self.week and is_plural(rung, nearby)
                if plural and not takes_plurals:
                    continue
                worth = growth.worth + self._worth_of(rung, nearby) - PLURAL * plural
                worth -= SHORT_CUT * beside_others.count(rung)
                worth -= OTHER_MOVE * (len(rung) != len(end))
                yield Growth((*words, rung), worth)

    def _is_padding(self, word: str, then: str) -> bool:
        """Does the move only add or drop an `s`, to make a word that the teacher did not set?"""
        short, long = (word, then) if len(word) < len(then) else (then, word)
        return long == short + "s" and long not in self.week

    def _worth_of(self, word: str, nearby: Nearby) -> float:
        if word in self.waiting:
            return WAITING_WORD
        rarity = nearby.words.rarities(nearby.rules.spelling.length(word))[word] / RARITY_SCALE
        return -(1 + self._chance_of(word) + RARITY * rarity + ELSEWHERE * (word in self.used))

    def _finished_worth(self, growth: Growth, nearby: Nearby) -> float:
        worth = growth.worth
        for end in growth.words[0], growth.words[-1]:
            if end in self.waiting:
                fresh = set(nearby.of(end)).difference(growth.words, self.used)
                worth -= WASTED if len(fresh) >= 2 else PRINTED
        return worth

    def _leads(self, nearby: Nearby) -> dict[str, dict[str, int]]:
        """For each word that is a move or two from waiting words: those, with the moves to each."""
        leads: dict[str, dict[str, int]] = {}
        for goal in self.waiting:
            for near in nearby.of(goal):
                leads.setdefault(near, {})[goal] = 1
                for further in nearby.of(near):
                    leads.setdefault(further, {}).setdefault(goal, 2)
        return leads


def promise(growth: Growth, leads: dict[str, dict[str, int]]) -> float:
    """A ladder's worth, and a share of that of the nearest waiting word beyond each end."""
    hope = growth.worth
    for end in growth.words[0], growth.words[-1]:
        ahead = [moves for goal, moves in leads.get(end, {}).items() if goal not in growth.words]
        if ahead:
            hope += WAITING_WORD / (1 + min(ahead))
    return hope


def share(one: Collection[str], other: Collection[str]) -> float:
    """How much of the shorter ladder the other one holds, from 0 to 1."""
    return len(set(one).intersection(other)) / min(len(one), len(other))


def is_plural(word: str, nearby: Nearby) -> bool:
    """Is it a listed word with `s` added, as `cats`, `boxes`, `flies` and `runs` are?"""
    if len(word) < 4 or not word.endswith("s") or word.endswith("ss"):
        return False
    stems = [word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"]
    return any(stem != word and nearby.words.has(stem) for stem in stems)
