"""Choosing a varied set of fair puzzles, the same for the same seed everywhere.

Pairs are dealt in rounds. In each, a word may be an end only so many times, and that allowance
doubles from round to round. Inflected ends wait for the later rounds. The last round allows
everything, so a pack that is still short has counted every puzzle that exists.
"""

import datetime
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice, pairwise

from wordchains.checks import bad_value, refuse_with, require_at_least, require_choice
from wordchains.common import Progress
from wordchains.errors import LimitExceeded, NoPuzzle
from wordchains.puzzles.clues import meaning_clue, move_clue
from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.puzzles.fair import FairPairs, Wanted
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.search.graph import WordGraph
from wordchains.wording import counted, listing
from wordchains.words.builtin import flagged_words
from wordchains.words.lexicon import Lexicon

DEFAULT_LENGTH = 4
INFLECTED_FROM = 4  # The allowance at which ends such as `cats` and `baked` come in.
WORK_BUDGET = 400_000_000  # In nodes and links visited.
WORK_PER_PUZZLE = 500_000  # What each of the first thousand puzzles found adds to it.

Moves = int | tuple[int, int]


def wanted_of(moves: Moves, difficulty: str | None, unique: bool) -> Wanted:
    span = (moves, moves) if isinstance(moves, int) else moves
    if isinstance(span, str) or len(span) != 2 or None in span:
        raise bad_value("moves", "a number, or a pair such as (4, 6)", moves)
    min_moves, max_moves = span
    require_at_least("moves", min_moves, 1)
    if not isinstance(max_moves, int) or max_moves < min_moves:
        raise bad_value("moves", "a range that does not end before it begins", moves)
    if difficulty is not None:
        require_choice("difficulty", difficulty, DIFFICULTIES)
    return Wanted(min_moves, max_moves, difficulty, unique)


def seed_of(seed: int | None, daily: bool, date: datetime.date | None) -> int | None:
    require_at_least("seed", seed, 0)
    if not isinstance(date, datetime.date | None):
        raise bad_value("date", "a datetime.date", date)
    if seed is not None:
        refuse_with("seed", {"daily": daily, "date": date}, "since the date is the seed")
    return int(f"{date or datetime.date.today():%Y%m%d}") if daily or date else seed


class Maker:
    def __init__(
        self, graph: WordGraph, wanted: Wanted, seed: int | None, ends: Lexicon | None
    ) -> None:
        self.graph, self.wanted, self.ends = graph, wanted, ends
        self.random = random.Random(seed).random  # The one method that Python keeps stable.
        self.fair: dict[int, FairPairs] = {}
        self.goals_left: dict[str, list[str]] = {}
        self.dealt: set[tuple[str, str]] = set()
        self.is_inflected = cache(self._is_inflected)
        self.meaning_clue = cache(partial(meaning_clue, accepted=graph.accepted, ends=ends))

    def make(self, length: int | None, number: int | None, progress: Progress | None) -> Pack:
        require_at_least("length", length, 1)
        require_at_least("number", number, 1)
        unused: dict[str, str] = {}
        if self.ends is None:
            length = length or DEFAULT_LENGTH
            starts = sorted(self.graph.shown.rarities(length).keys() - flagged_words())
            number = number or 1
        else:
            words = list(self.ends)
            unused = {word: why for word in words if (why := self._unfit(word, length))}
            starts = [word for word in words if word not in unused]

        deal = self._deal(self._shuffled(starts), one_round=number is None, progress=progress)
        pairs = list(islice(deal, min(number or sys.maxsize, sys.maxsize)))
        if len(pairs) < (number or 1):
            raise NoPuzzle(self._shortage(len(pairs), number or 1, unused), len(pairs))
        puzzles = []
        for start, goal in pairs:
            puzzles.append(self._puzzle(start, goal))
            if progress:
                progress(len(puzzles), len(pairs))
        rules = self.graph.rules
        return Pack(
            tuple(puzzles),
            rules.add_drop,
            rules.anagram,
            tuple(unused.items()),
            rules.spelling.named,
        )

    def _deal(
        self, starts: list[str], one_round: bool, progress: Progress | None
    ) -> Iterator[tuple[str, str]]:
        uses: Counter[str] = Counter()
        allowance = 1
        while starts:
            plain_only = allowance < INFLECTED_FROM and self.ends is None
            for done, start in enumerate(sorted(starts, key=uses.__getitem__)):
                if progress:
                    progress(done, len(starts))
                if uses[start] >= allowance or (plain_only and self.is_inflected(start)):
                    continue
                goals, passed = self._goals(start), []
                while goals and uses[start] < allowance:
                    goal = goals.pop()
                    spent = self.ends is None and uses[goal] >= allowance
                    if spent or (plain_only and self.is_inflected(goal)):
                        passed.append(goal)
                    elif (goal, start) not in self.dealt:
                        self.dealt.add((start, goal))
                        uses[start] += 1
                        uses[goal] += self.ends is None  # Each of `ends` must get its own turn.
                        yield start, goal
                goals += reversed(passed)
            starts = [s for s in starts if self.goals_left.get(s, True) and not one_round]
            allowance *= 2

    def _goals(self, start: str) -> list[str]:
        """The start's undealt goals, the next one last."""
        if start not in self.goals_left:
            goals = self._shuffled(self._fair_pairs(start).goals(start))
            self.goals_left[start] = sorted(goals, key=self.is_inflected, reverse=True)
            budget = WORK_BUDGET + WORK_PER_PUZZLE * min(1000, len(self.dealt))
            if sum(pairs.survey.work for pairs in self.fair.values()) > budget:
                raise LimitExceeded("The search for puzzles used up its work budget. Ask for less.")
        return self.goals_left[start]

    def _fair_pairs(self, start: str) -> FairPairs:
        length = self.graph.rules.spelling.length(start)
        if length not in self.fair:
            self.fair[length] = FairPairs(self.graph, length, self.wanted)
        return self.fair[length]

    def _shuffled(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda _: self.random())

    def _is_inflected(self, word: str) -> bool:
        if word.endswith("ss") or not word.endswith(("s", "ed", "ing")):
            return False
        stems = word[:-1], word[:-2], word[:-3], word[:-3] + "y", word[:-3] + "e"
        return any(self.graph.shown.has(stem) for stem in stems if len(stem) > 2)

    def _unfit(self, word: str, length: int | None) -> str | None:
        if word in flagged_words():
            return "flagged as unfit for a classroom"
        if not self.graph.accepted.has(word):
            return f"not in {self.graph.accepted.name}"
        if length not in (None, self.graph.rules.spelling.length(word)):
            return f"not {length} letters long"
        return None if self._goals(word) else "no such puzzle starts from it"

    def _puzzle(self, start: str, goal: str) -> Puzzle:
        chain, count, difficulty = self._fair_pairs(start).certify(start, goal)
        clues = (
            self.meaning_clue(word) or move_clue(before, word, self.graph.rules)
            for before, word in pairwise(chain[:-1])
        )
        return Puzzle(chain, count, difficulty, tuple(clues))

    def _shortage(self, available: int, number: int, unused: dict[str, str]) -> str:
        wanted = self.wanted
        relaxations = {
            "a smaller number": available,
            "any difficulty": wanted.difficulty,
            "puzzles that need not be unique": wanted.unique,
            "a wider range of moves": True,
            "another length": self.ends is None,
            "a larger list to show": True,
        }
        noun = "such fair puzzle"
        found = f"only {counted(available, noun)}" if available else f"no {noun}"
        opening = f"There {'are' if available > 1 else 'is'} {found}"
        advice = listing((text for text, helps in relaxations.items() if helps), "or")
        asked = f", not {number:,}" if available else ""
        return f"{opening} in {self.graph.shown.name}{asked}. Try {advice}.{unused_note(unused)}"


def unused_note(unused: dict[str, str]) -> str:
    """A sentence, after a space, that names the words of `ends` that could not be used."""
    by_reason: dict[str, list[str]] = {}
    for word, why in unused.items():
        by_reason.setdefault(why, []).append(word)
    groups = "; ".join(f"{', '.join(words)} ({why})" for why, words in by_reason.items())
    return f" Could not use: {groups}." if groups else ""
