"""Writes the calendar of default dailies. Run it when the lists or the themes change.

A day keeps its puzzle while that still fits, so a change of lists disturbs few days. Every other
day gets the fair themed pair of its level whose theme and words are freshest.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordchains import Chain, Lexicon, NoPuzzle, Puzzle, make
from wordchains.puzzles import themes
from wordchains.puzzles.daily import CALENDAR
from wordchains.puzzles.season import REST, WEEK
from wordchains.words.builtin import SPELLINGS

DAYS = 7 * 53
THEME_REST = 6
PAIR_THEME_REST = 3  # Opposites and the like make the best puzzles, so they come round sooner,
PAIR_BONUS = 7  # and are forgiven more.
PARS = ((4,), (4, 5), (5, 6), (4, 5), (5, 6), (6,), (5, 6, 7, 8))  # From Monday, rising in a level.

NAMES = {title: name for name, title in themes.TITLES.items()}
PAIR_THEMES = {title for _, title, *_ in themes.PAIRS}
FAMILIAR = set(Lexicon.builtin("age10"))
Calendar = Sequence[Puzzle | None]


def fair_themed(words: Lexicon) -> list[Puzzle]:
    try:
        make(theme="any", words=words, number=10**6, moves=(4, 8))
    except NoPuzzle as shortage:
        pack = make(theme="any", words=words, number=shortage.available, moves=(4, 8), seed=1)
        return list(pack.puzzles)
    raise AssertionError("There are not so many.")


def ends(puzzle: Puzzle) -> frozenset[str]:
    return frozenset((puzzle.start, puzzle.goal))


def around(calendar: Calendar, day: int, reach: int) -> list[Puzzle]:
    near = (calendar[(day + step) % DAYS] for step in range(-reach, reach + 1))
    return [puzzle for puzzle in near if puzzle]


def suits(puzzle: Puzzle, day: int) -> bool:
    return puzzle.difficulty == WEEK[day % 7] and puzzle.par in PARS[day % 7]


def best(puzzles: list[Puzzle], calendar: Calendar, day: int) -> Puzzle:
    taken = {ends(puzzle) for puzzle in calendar if puzzle}
    month = around(calendar, day, REST)
    resting = {word for puzzle in month for word in ends(puzzle)}
    seen_lately = Counter(word for puzzle in month for word in puzzle.chain)
    uses = Counter(word for pair in taken for word in pair)

    def staleness(puzzle: Puzzle) -> tuple[int, int]:
        is_pair = puzzle.theme in PAIR_THEMES
        near = around(calendar, day, PAIR_THEME_REST if is_pair else THEME_REST)
        dull = sum(word.endswith("s") or word not in FAMILIAR for word in puzzle.chain)
        worn = sum(seen_lately[word] for word in puzzle.chain) + sum(uses[w] for w in ends(puzzle))
        same_theme = sum(other.theme == puzzle.theme for other in near)
        return same_theme, 2 * dull + worn - (PAIR_BONUS if is_pair else 0)

    free = (p for p in puzzles if suits(p, day) and ends(p) not in taken and not ends(p) & resting)
    return min(free, key=staleness)


def main() -> None:
    path = Path(themes.DATA, CALENDAR)
    american, british = (fair_themed(Lexicon.builtin("common", spelling=s)) for s in SPELLINGS)
    in_britain = {(ends(puzzle), puzzle.difficulty) for puzzle in british}
    puzzles = [puzzle for puzzle in american if (ends(puzzle), puzzle.difficulty) in in_britain]
    days = random.Random(1).sample(range(DAYS), DAYS)  # So that the best are spread over the year.
    by_ends = {ends(puzzle): puzzle for puzzle in puzzles}
    calendar: list[Puzzle | None] = [None] * DAYS
    for day, (_, start, goal) in enumerate(themes.rows(CALENDAR) if path.exists() else ()):
        if (old := by_ends.get(frozenset((start, goal)))) and suits(old, day):
            calendar[day] = (
                old if old.start == start else replace(old, chain=Chain(old.chain[::-1]))
            )
    for day in sorted(
        days, key=lambda day: WEEK[day % 7] != "hard"
    ):  # The hardest are the scarcest.
        calendar[day] = calendar[day] or best(puzzles, calendar, day)
    rows = (f"{NAMES[p.theme or '']}\t{p.start}\t{p.goal}\n" for p in calendar if p)
    path.write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    main()
