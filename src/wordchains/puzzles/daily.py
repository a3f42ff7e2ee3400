"""A day's puzzle: from a pack, or the default daily.

The default is read from a calendar that tools/build_dailies.py writes. It is a whole number of
weeks from a Monday, and goes round. It is longer than a year and holds no pair twice, so no 365
days repeat one, wherever they begin.
"""

import datetime
from dataclasses import replace

from wordchains.puzzles import themes
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.puzzles.setter import Setter
from wordchains.puzzles.wanted import Wanted, When
from wordchains.search.graph import WordGraph
from wordchains.words.builtin import PUZZLE_LIST
from wordchains.words.lexicon import Builtin, Lexicon

CALENDAR = "dailies.tsv"


def puzzle_on(day: datetime.date, pack: Pack) -> Puzzle | None:
    """The first with that date. If the pack has no dates, its puzzles take turns, a day each."""
    if not any(puzzle.date for puzzle in pack.puzzles):
        return pack.puzzles[day.toordinal() % len(pack.puzzles)]
    return next((puzzle for puzzle in pack.puzzles if puzzle.date == day), None)


def is_default_daily(graph: WordGraph, wanted: Wanted, when: When) -> bool:
    """Is one day's puzzle wanted, and nothing said about its kind, its lists or its rules?"""
    is_one_day = when.is_dated() and not when.days and when.number in (None, 1)
    is_narrowed = any(wanted.given().values()) or any(graph.rules.other_moves().values())
    usual_lists = is_builtin(graph.shown, PUZZLE_LIST) and is_builtin(graph.accepted, "full")
    has_own_letters = bool(graph.rules.spelling.named)  # With `th`, deep and thin are no pair.
    return is_one_day and usual_lists and not (is_narrowed or has_own_letters)


def is_builtin(lexicon: Lexicon, name: str) -> bool:
    return isinstance(lexicon, Builtin) and lexicon.size == name and not lexicon.allow_offensive


def default_daily(graph: WordGraph, day: datetime.date) -> Pack:
    calendar, setter = list(themes.rows(CALENDAR)), Setter(graph)
    theme, start, goal = calendar[(day - datetime.date.min).days % len(calendar)]  # From a Monday.
    return setter.pack([replace(setter.own([start, goal]), theme=themes.TITLES[theme], date=day)])
