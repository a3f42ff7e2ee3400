"""Picks the puzzle for a day, either from a pack or from our own calendar of dailies.

tools/build_dailies.py writes that calendar. It begins on a Monday, lasts a whole number of weeks,
and then starts again. It is longer than a year and holds no pair twice, so no puzzle comes twice in
any 365 days.
"""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from wordchains.errors import BadOption, NoPuzzle
from wordchains.puzzles import themes
from wordchains.puzzles.order import Order
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.puzzles.setter import Setter
from wordchains.search.graph import WordGraph
from wordchains.search.lists import ListOptions
from wordchains.wording import Message, OptionName, counted, quoted
from wordchains.words.builtin import PUZZLE_LIST
from wordchains.words.languages import is_foreign
from wordchains.words.spelling import Spelling

CALENDAR = "dailies.tsv"

Asked = TypeVar("Asked", bound=ListOptions)


def puzzle_on(day: datetime.date, pack: Pack) -> Puzzle | None:
    """The pack's puzzle for that day, or None if it has dates and that is not one of them.

    If the pack has no dates, its puzzles take turns, a day each.
    """
    if not any(puzzle.date for puzzle in pack.puzzles):
        return pack.puzzles[day.toordinal() % len(pack.puzzles)]
    return next((puzzle for puzzle in pack.puzzles if puzzle.date == day), None)


def to_play(pack: Pack, order: Order) -> Sequence[Puzzle]:
    """The day's puzzle. If neither the pack nor the player speaks of days, all of them."""
    dates = [puzzle.date for puzzle in pack.puzzles if puzzle.date]
    if not (dates or order.is_dated):
        return pack.puzzles
    day = order.first_day
    if puzzle := puzzle_on(day, pack):
        return [puzzle]
    lack = f"The pack has no puzzle for {day}. Its dates run from {min(dates)} to {max(dates)}: "
    raise NoPuzzle(Message(lack, "choose one with ", OptionName("date"), "."), 0)


def with_letters_of(pack: Pack, asked: Asked) -> Asked:
    """The request, changed so that its lists count letters as the pack does."""
    if asked.letters and Spelling.of(letters=asked.letters).named != pack.rules().spelling.named:
        raise BadOption(Message(OptionName("letters"), " differs from the pack's. Leave it out."))
    if pack.language:
        asked = asked.but(language=pack.language)
    return asked.but(letters=pack.letters) if pack.letters else asked


def other_list_note(puzzles: Sequence[Puzzle], graph: WordGraph) -> str | None:
    """Warn if the list lacks words of the puzzles, which may have been made in another list."""
    words = graph.rules.spelling.normal_all(word for p in puzzles for word in p.chain)
    if not (strangers := [w for w in dict.fromkeys(words) if not graph.referee.knows(w)]):
        return None
    return Message(
        f"{graph.accepted.name} lacks {counted(len(strangers), 'word')} of the pack, such as "
        f"{quoted(strangers[0])}. Each is allowed in its own puzzle. If the pack was made in "
        "another list, name that with ",
        OptionName("words"),
        ".",
    )


def is_default_daily(order: Order) -> bool:
    """Can our calendar answer this request?

    It can if one day's puzzle is wanted, with no choice made of its kind, its lists or its rules.
    """
    graph = order.graph
    is_one_day = order.is_dated and not order.days and order.number in (None, 1)
    lists = graph.shown.builtin_name, graph.accepted.builtin_name
    has_usual_lists = lists == (PUZZLE_LIST, "full") and bool(graph.shown.withheld)
    # With `th` as a letter, deep and thin are no pair.
    has_own_rules = graph.rules.add_drop or graph.rules.anagram or graph.rules.spelling.named
    has_usual_lists &= not is_foreign(graph.rules.spelling.language)
    return is_one_day and has_usual_lists and not (order.narrowing() or has_own_rules)


def default_daily(graph: WordGraph, day: datetime.date) -> Pack:
    """A pack of one puzzle: the calendar's for that day."""
    calendar = list(themes.rows(CALENDAR))
    theme, start, goal = calendar[(day - datetime.date.min).days % len(calendar)]  # From a Monday.
    puzzle = replace(Setter(graph).own([start, goal]), theme=themes.TITLES[theme], date=day)
    return Pack.under(graph.rules, [puzzle])
