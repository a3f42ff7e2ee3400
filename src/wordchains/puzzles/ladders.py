"""Finds ladders through a week's words: as many of them on each as will fit, and as blanks.

A ladder grows from one of the words, by a rung at either end. It has a *worth*, which rises with
each of the week's words that is still waiting for a place, and falls with whatever a teacher would
frown at. At each length only the most promising few are grown further. So the ladder that is found
is a good one, and not always the best.

Only a ladder's ends are printed, and the pupil must be able to copy nothing from them. So no end
holds one of the week's words or any blank of the sheet, as BRUISED holds `bruise`. No two rungs of
a sheet have the same clue, and so no two ladders have the same word.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from wordchains.puzzles.phrases import phrases
from wordchains.search.chain import Chain
from wordchains.search.nearby import Nearby
from wordchains.words.rarity import RARITY_SCALE

KEPT = 24  # Ladders of each length that are grown further.
WAITING_WORD = 20.0  # The worth of one of the week's words, as a blank.
# What is taken from a ladder's worth. A rung costs 1, and up to 1 more at random.
RARITY = 0.5  # For each point of a rung's rarity.
SHUNNED = 9.0  # A rung that the teacher has turned down.
PLURAL = 5.0
OTHER_MOVE = 3.0  # A move is not a plain change.
SHORT_CUT = 2.5  # Two rungs that are not next to each other are one move apart.

Test = Callable[[str], bool]


class Shape(NamedTuple):
    """One shape of ladder to look for."""

    nearby: Nearby  # Its words and its moves.
    least: int
    most: int


class Growth(NamedTuple):
    """A ladder so far. Its `worth` counts the ends as if they were blanks."""

    words: tuple[str, ...]
    worth: float


class Ladders:
    """The ladders of one sheet, and the week's words that are still `waiting` for one."""

    def __init__(
        self,
        week: Collection[str],
        closed: Collection[str],
        clue_of: Callable[[str], str],
        draw: Callable[[], float],
    ) -> None:
        self.week, self.closed, self.clue_of = set(week), set(closed), clue_of
        self.waiting = self.week - self.closed
        self.chains: list[Chain] = []
        self.shunned: Collection[str] = ()
        self._blanks = set(week)
        self._clues = set(map(clue_of, week))
        self._chance_of = cache(lambda word: draw())
        self._is_plural = cache(is_plural)

    def take(self, chain: Chain) -> None:
        self.chains.append(chain)
        self.closed.update(chain)
        self.waiting.difference_update(chain)
        self._blanks.update(chain[1:-1])
        self._clues.update(map(self.clue_of, chain))

    def through(
        self, word: str, shape: Shape, has_hope: Callable[[Chain], bool]
    ) -> Iterator[Chain]:
        """Ladders that have a waiting word as a blank and give nothing away, the best first.

        A ladder that fails `has_hope` is grown no further, and is not given.
        """
        nearby = shape.nearby
        if len(nearby.of(word)) < 2:
            return
        leads = self._leads(nearby)
        takes_plurals = is_plural(word, nearby)  # Then most of its neighbours are plurals too.
        is_open = cache(lambda rung: self._is_open(rung, nearby, takes_plurals))
        can_end = cache(lambda rung: not shows(rung, self._blanks))
        kept = [Growth((word,), WAITING_WORD)]
        finished: list[Growth] = []
        for moves in range(1, shape.most + 1):
            grown: dict[tuple[str, ...], Growth] = {}
            for growth in kept:
                for longer in self._longer(growth, nearby, is_open, can_end):
                    if moves == 1 or word in longer.words[1:-1]:
                        grown.setdefault(min(longer.words, longer.words[::-1]), longer)
            if not grown:
                break
            if moves >= max(shape.least, 2):
                finished += grown.values()
            ranked = sorted(grown.values(), key=lambda growth: -promise(growth, leads))
            kept = list(islice((each for each in ranked if has_hope(Chain(each.words))), KEPT))
        for growth in sorted(finished, key=lambda growth: -growth.worth):
            chain = Chain(growth.words)
            is_finished = can_end(chain.start) and can_end(chain.goal)
            if is_finished and self._is_sound(chain, nearby) and has_hope(chain):
                yield chain

    def _is_sound(self, chain: Chain, nearby: Nearby) -> bool:
        """Is there no one move from end to end, and is each blank hidden, with a clue of its own?

        Another ladder may yet bring adding and dropping to the sheet, so those moves count too.
        """
        blanks = chain[1:-1]
        ends = [end for each in (*self.chains, chain) for end in (each.start, each.goal)]
        return (
            not nearby.rules._replace(add_drop=True).move(chain.start, chain.goal)
            and len(set(map(self.clue_of, chain))) == len(chain)
            and not any(shows(end, blanks) for end in ends)
        )

    def _is_open(self, word: str, nearby: Nearby, takes_plurals: bool) -> bool:
        """May it be a rung? One that we choose must not spoil any of the week's words."""
        if word in self.closed or word in self.week:
            return word in self.waiting
        clue = self.clue_of(word)
        if clue in self._clues or self.week.intersection(re.findall(r"\w+", clue.lower())):
            return False
        return takes_plurals or not self._is_plural(word, nearby)

    def _longer(
        self, growth: Growth, nearby: Nearby, is_open: Test, can_end: Test
    ) -> Iterator[Growth]:
        """The ladder with one more rung, in each way that it can have one."""
        for words in growth.words, growth.words[::-1]:
            end = words[-1]
            beside_others = [near for word in words[:-1] for near in nearby.of(word)]
            for rung in nearby.of(end):
                if rung in words or not is_open(rung):
                    continue
                if not can_end(rung) and not any(map(is_open, set(nearby.of(rung)) - set(words))):
                    continue  # The ladder could neither stop there nor go on.
                worth = growth.worth + self._worth_of(rung, nearby)
                worth -= SHORT_CUT * beside_others.count(rung)
                worth -= OTHER_MOVE * (len(rung) != len(end))
                yield Growth((*words, rung), worth)

    def _worth_of(self, word: str, nearby: Nearby) -> float:
        if word in self.waiting:
            return WAITING_WORD
        rarity = nearby.words.rarities(nearby.rules.spelling.length(word))[word] / RARITY_SCALE
        faults = SHUNNED * (word in self.shunned) + PLURAL * self._is_plural(word, nearby)
        return -(1 + self._chance_of(word) + RARITY * rarity + faults)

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


def shows(end: str, blanks: Iterable[str]) -> bool:
    """Could any of the blanks be copied from this printed word? One letter is no secret.

    >>> shows("bruised", ["bruise"]), shows("bruise", ["bruised"]), shows("cat", ["a"])
    (True, False, False)
    """
    return any(blank in end if len(blank) > 1 else blank == end for blank in blanks)


def is_plural(word: str, nearby: Nearby) -> bool:
    """Is it a listed word with a plural's ending, as `cats`, `boxes`, `flies` and `runs` are?"""
    endings = phrases(nearby.rules.spelling.language)["plurals"].items()
    stems = (word.removesuffix(many) + one for many, one in endings if word.endswith(many))
    return len(word) > 3 and not word.endswith("ss") and any(map(nearby.words.has, stems))
