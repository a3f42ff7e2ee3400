"""Finds the fair pairs, from which puzzles are chosen.

A pair is fair if shown words that are fit for a classroom join it in as few moves as any accepted
words do.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from wordchains.errors import BadOption
from wordchains.puzzles import themes
from wordchains.puzzles.difficulty import grade
from wordchains.puzzles.order import DEFAULT_LENGTH, Order, Pair
from wordchains.puzzles.pack import Puzzle
from wordchains.puzzles.setter import Setter
from wordchains.search.survey import Goal, Span
from wordchains.wording import quoted
from wordchains.work import Work

TOO_HARD = "The search for puzzles used up its work budget. Ask for less."
WORK_BUDGET = 400_000_000  # For surveys of all the words. A theme or a goal bounds the others.
WORK_PER_PUZZLE = 500_000  # What each of the first thousand puzzles taken adds to it.


class FairPairs:
    """The wanted pairs that have not been taken, each start's found when first asked for.

    `taken` holds each pair both ways round. It may be shared, and so may `draw`, the source of
    randomness.
    """

    def __init__(
        self,
        order: Order,
        setter: Setter,
        moves: Span,
        level: str | None,
        draw: Callable[[], float],
        taken: set[Pair],
    ) -> None:
        self.order, self.setter, self.graph, self.goal = order, setter, order.graph, order.last_word
        self.is_inflected = cache(self._is_inflected)
        self._moves, self._level, self._random, self._taken = moves, level, draw, taken
        self._work = Work(WORK_BUDGET, message=TOO_HARD)
        self._goals: dict[str, list[str]] = {}
        is_pinned = order.ends is not None or self.goal is not None
        self._partners = themes.partners(order.theme, is_pinned) if order.theme else None
        if self.goal is not None:
            self._require_goal(self.goal)
        ends = list(order.starts or ())
        self.unused = {word: why for word in ends if (why := self._unfit(word))}
        starts = self._shown_starts() if order.ends is None else set(ends) - self.unused.keys()
        self.starts = self._shuffled(starts)

    def goals(self, start: str) -> list[str]:
        """In the order to take them: inflected ones last, and otherwise at random."""
        if start not in self._goals:
            goals = self._shuffled(self._find_goals(start))
            self._goals[start] = sorted(goals, key=self.is_inflected)
        return [goal for goal in self._goals[start] if (start, goal) not in self._taken]

    def is_spent(self, start: str) -> bool:
        """Is it known to have no goal left?"""
        return start in self._goals and not self.goals(start)

    def take(self, start: str, goal: str) -> None:
        self._taken |= {(start, goal), (goal, start)}
        self._work.left += WORK_PER_PUZZLE * (len(self._taken) <= 2000)

    def puzzle(self, start: str, goal: str) -> Puzzle:
        title = themes.TITLES[self._partners[start][goal]] if self._partners else None
        return self.setter.puzzle(self.setter.chain(start, goal), title)

    def _shown_starts(self) -> set[str]:
        shown, length, goal = self.graph.shown, self.order.length, self.goal
        if self._partners:
            starts = set(filter(shown.has, self._partners))
        elif goal is not None:
            starts = set(self._surveyed(goal))  # A pair is as fair and as hard either way round.
        else:
            starts = set(shown.rarities(length or DEFAULT_LENGTH))
        return {
            start
            for start in starts - self.setter.closed
            if length in (None, self.graph.rules.spelling.length(start))
        }

    def _find_goals(self, start: str) -> list[str]:
        if self._partners:
            return self._surveyed(start, self._partners.get(start, {}).keys() & self._theme_goals)
        return self._surveyed(start, None if self.goal is None else [self.goal])

    @cached_property
    def _theme_goals(self) -> set[str]:
        """The words of the theme at which a puzzle may end."""
        if self.goal is not None:
            return {self.goal}
        words = set[str]().union(*(self._partners or {}).values())
        return set(filter(self.graph.shown.has, words - self.setter.closed))

    def _surveyed(self, start: str, among: Iterable[str] | None = None) -> list[str]:
        """The start's wanted goals, among a few words or among all."""
        level, unique, survey = self._level, self.order.unique, self.setter.survey
        letters = self.graph.rules.spelling.letters
        goals: Iterable[Goal]
        if among is None:
            with self._work:
                goals = survey.goals(start, self._moves, counting=bool(level or unique))
        else:
            goals = survey.goals_among(start, frozenset(among), self._moves)
        found, row = [], letters(start)
        for goal, par, ways, cost in goals:
            if unique and ways > 1:
                continue
            if not level or grade(row, letters(goal), par, ways, cost) == level:
                found.append(goal)
        return found

    def _require_goal(self, goal: str) -> None:
        self.graph.referee.require_question(goal, goal, any_ends=True)
        self.graph.referee.require_word(goal, "goal")
        if why := self._why_closed(goal):
            raise BadOption(f"{quoted(goal)} cannot be the goal: it is {why}.")

    def _why_closed(self, word: str) -> str | None:
        if word not in self.setter.closed:
            return None
        return "avoided" if word in self.order.avoided else "flagged as unfit for a classroom"

    def _unfit(self, word: str) -> str | None:
        """Why one of the setter's words cannot start a puzzle. None if it can."""
        length = self.order.length
        if why := self._why_closed(word):
            return why
        if not self.graph.accepted.has(word):
            return f"not in {self.graph.accepted.name}"
        if length not in (None, self.graph.rules.spelling.length(word)):
            return f"not {length} letters long"
        if self.goals(word):
            return None
        if not self.graph.neighbours(word):
            return f"no word of {self.graph.shown.name} is one move away"
        return "no puzzle with these choices starts there"

    def _shuffled(self, words: Iterable[str]) -> list[str]:
        """From alphabetical order, so that a seed does not depend on the order of a search."""
        return sorted(sorted(words), key=lambda _: self._random())

    def _is_inflected(self, word: str) -> bool:
        """A theme's words were chosen as they stand, and so was a set goal."""
        if self._partners or word == self.goal:
            return False
        if word.endswith("ss") or not word.endswith(("s", "ed", "ing")):
            return False
        stems = word[:-1], word[:-2], word[:-3], word[:-3] + "y", word[:-3] + "e"
        return any(self.graph.shown.has(stem) for stem in stems if len(stem) > 2)
