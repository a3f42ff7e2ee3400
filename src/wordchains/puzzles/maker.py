"""Makes the pack that is ordered: a setter's pairs, pairs chosen at random, a season or a week.

The same seed gives the same pack everywhere.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from functools import cache
from itertools import islice

from wordchains.errors import BadOption, LimitExceeded, NoPuzzle, WordchainsError
from wordchains.options import refuse_with_own_words
from wordchains.puzzles.daily import default_daily, is_default_daily
from wordchains.puzzles.deal import Deal
from wordchains.puzzles.fair import FairPairs
from wordchains.puzzles.order import DEALING, DEFAULT_MOVES, WIDER_MOVES, Order
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.puzzles.season import REST, WEEK, season
from wordchains.puzzles.setter import Setter
from wordchains.puzzles.week import Week, strangers_note
from wordchains.search.survey import Span
from wordchains.wording import Message, OptionName, counted, quoted
from wordchains.words.recognising import flagged_in
from wordchains.work import report


def make(order: Order) -> Pack:
    if order.week is not None:
        if order.rows is not None:
            clash = " cannot be combined with your own puzzles."
            raise BadOption(Message(OptionName("week"), clash))
        return Week(order).pack()
    if order.rows is not None:
        return own_pack(order)
    if is_default_daily(order):
        return default_daily(order.graph, order.first_day)
    setter = Setter(order.graph, order.avoided, order.starts, allowed={order.last_word or ""})
    *choosier, last = concessions(order)
    for attempt in choosier:
        with suppress(NoPuzzle):
            return fair_pack(order, setter, *attempt)
    return fair_pack(order, setter, *last)


def own_pack(order: Order) -> Pack:
    """A puzzle for each of the setter's rows. If any is at fault, the error names all that are."""
    puzzles, faults = own_puzzles(order)
    if not faults:
        return Pack.under(order.graph.rules, puzzles)
    (number, row, first), *others = faults
    if puzzles or others:
        first.add_note(f"That is puzzle {number}, {quoted(row)}.")
    for number, row, error in others:
        first.add_note(f"\nPuzzle {number}, {quoted(row)}: {error}")
    raise first


def own_puzzles(order: Order) -> tuple[list[Puzzle], list[tuple[int, str, WordchainsError]]]:
    """The puzzles of the setter's rows, and each row that gives none, with its number and why."""
    choosing = [*order.narrowing(), *(name for name in DEALING if name in order.given())]
    refuse_with_own_words([name for name in choosing if name != "avoid"], "puzzle")
    if not order.rows:
        raise BadOption("There are no pairs to make puzzles of.")
    typed = [word for row in order.rows for word in row if order.graph.rules.spelling.is_word(word)]
    setter = Setter(order.graph.lending(typed if order.any_ends else ()), order.avoided)
    puzzles, faults = [], []
    for number, row in enumerate(order.rows, 1):
        try:
            puzzles.append(setter.own(row))
        except LimitExceeded:
            raise
        except WordchainsError as error:
            faults.append((number, " ".join(row), error))
        report(number, len(order.rows))
    return puzzles, faults


def concessions(order: Order) -> Iterator[tuple[Span, bool]]:
    """What to look for, in turn, if too few puzzles are found. Only a default is ever relaxed.

    Each is a range of par, and whether a season's day may have another level than its own.
    """
    moves = Span(*(order.span or DEFAULT_MOVES))
    yield moves, False
    if (order.theme or order.goal) and order.span is None:
        moves = Span(*WIDER_MOVES)
        yield moves, False
    if order.days and order.difficulty is None:
        yield moves, True


def fair_pack(order: Order, setter: Setter, moves: Span, any_level: bool) -> Pack:
    """Fair puzzles, or NoPuzzle if there are too few."""
    where = order.graph.shown.name
    draw = random.Random(order.random_seed()).random  # The one method that Python keeps stable.
    taken = {pair for a, b, _ in order.earlier for pair in ((a, b), (b, a))}

    @cache
    def pairs_of(level: str | None) -> FairPairs:
        return FairPairs(order, setter, moves, level, draw, taken)

    unused = {} if order.ends is None else pairs_of(order.difficulty).unused
    deal, puzzles = Deal(order), []
    if order.days:
        dealt = season(order, deal, pairs_of, any_level)
    else:
        dealt = deal.puzzles(pairs_of(order.difficulty))
    for puzzle in islice(dealt, number := deal.number):
        puzzles.append(puzzle)
        report(len(puzzles), number or len(puzzles))
    found = len(puzzles)
    if found >= (number or 1):
        return Pack.under(order.graph.rules, puzzles, unused=unused)
    if order.days and (found or order.earlier):  # With neither, no word is resting.
        lack = (
            f"The season stops after {counted(found, 'day')}, not {number:,}: {where} has no such "
            f"puzzle left for {order.first_day + timedelta(found)} whose ends have rested for "
            f"{REST} days."
        )
    elif found:
        only = counted(found, "such fair puzzle")
        lack = f"There {'are' if found > 1 else 'is'} only {only} in {where}, not {number:,}."
    elif (goal := order.last_word) and not order.graph.neighbours(goal):
        lone = f"no word there is one move away from {quoted(goal)}"
        lack = f"There is no such fair puzzle in {where}: {lone}."
    else:
        lack = f"There is no such fair puzzle in {where}."
    raise NoPuzzle(f"{lack} {unused_note(unused)}".strip(), found)


def notes_on(pack: Pack, order: Order) -> list[str]:
    """What the setter should know about a pack that was made."""
    notes = [unused_note(pack.unused), level_note(pack, order), accept_note(pack, order)]
    notes.append(strangers_note(pack, order.graph) or flagged_note(pack, order))
    return list(filter(None, notes))


def flagged_note(pack: Pack, order: Order) -> str:
    """Name any flagged word in the puzzles. We choose none, so the setter typed it."""
    if order.rows is None and order.goal is None:
        return ""
    words = dict.fromkeys(word for puzzle in pack.puzzles for word in puzzle.chain)
    flagged = flagged_in(order.graph.shown)
    named = ", ".join(word for word in words if word in flagged)
    return named and f"Taken as given, though flagged as unfit for a classroom: {named}."


def unused_note(unused: dict[str, str]) -> str:
    """Name the words of `ends` that could not be used."""
    by_reason: dict[str, list[str]] = {}
    for word, why in unused.items():
        by_reason.setdefault(why, []).append(word)
    groups = "; ".join(f"{', '.join(words)} ({why})" for why, words in by_reason.items())
    return groups and f"Could not use: {groups}."


def level_note(pack: Pack, order: Order) -> str:
    """Warn that some days of a season do not have their weekday's level."""
    off = [p.date for p in pack.puzzles if p.date and p.difficulty != WEEK[p.date.weekday()]]
    if not (off and order.days) or order.difficulty:
        return ""
    days = f"{counted(len(off), 'day')}, from {off[0]}"
    return f"No puzzle of the weekday's level was left on {days}, so the nearest level stands in."


def accept_note(pack: Pack, order: Order) -> str:
    """Warn that a chain may hold a word that the list given as `accept` would refuse."""
    if (accept := order.graph.accept) is None:
        return ""
    lengths = {accept.spelling.length(word) for puzzle in pack.puzzles for word in puzzle.chain}
    shown = (word for length in lengths for word in order.graph.shown.rarities(length))
    if not (outside := sum(not accept.has(word) for word in shown)):
        return ""
    lack = f"{accept.name} lacks {counted(outside, 'shown word')} of the puzzles' length"
    risk = f"{lack}, so a chain may hold one that it refuses. Without "
    return Message(risk, OptionName("words"), ", only its own words are shown.")
