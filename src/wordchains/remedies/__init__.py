"""When a request cannot be met, find the changes to it that would work.

`changes` has each command's table of what might help. Here those are tried, by running the request
again: one at a time, and then two at a time. A front end gives the reason for the failure first,
and only then asks for remedies, which it puts into its own words.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations, islice, product
from typing import TYPE_CHECKING

from wordchains.api import Conditions, Search
from wordchains.api.making import Make, Phonics
from wordchains.errors import (
    IllegalMove,
    LengthMismatch,
    LimitExceeded,
    NoChain,
    NoPuzzle,
    Remedy,
    WordchainsError,
)
from wordchains.remedies import changes, lessons
from wordchains.remedies.changes import Alternatives, Change
from wordchains.work import Work, report, spend

if TYPE_CHECKING:
    from wordchains.puzzles.pack import Pack

NONE_FOUND = "We tried other choices, and none helped."
MENDABLE = (NoPuzzle, NoChain, LengthMismatch, IllegalMove)  # Other choices may end these errors.
MOST, MOST_FOR_SOLVE = 3, 4
MOST_PUZZLES = 1000  # A larger request takes too long to try again.
MOST_ENDS = 100  # Some words of a longer list are always left out, and nobody expects otherwise.

# Most trials fail, and must do so within a few seconds even where the search is interpreted. This
# leaves room to index the largest built-in list, but not a huge one.
TRIAL_WORK = 8_000_000
WORK_PER_PUZZLE = 500_000
FULL_TRIALS = 12  # All the trials together may do as much work as so many that run to the end.
MOST_TRIALS = 200
PHONICS_WORK = 1_000_000  # In all its trials together. A step of a walk is slow.

Trial = Callable[[Change], Remedy | None]  # If the change does not help, it gives None or raises.


def for_error(
    asked: Search | Make | Phonics, error: WordchainsError, fixed: Collection[str] = ()
) -> list[Remedy]:
    """Changes that would make a refused request succeed. The `fixed` options are left alone."""
    if isinstance(asked, Search):
        return for_search(asked)
    found = []
    if isinstance(error, NoPuzzle) and error.available:  # The failure itself made that many.
        found.append(Remedy({"days" if "days" in asked.given() else "number": error.available}))
    if isinstance(asked, Phonics):
        from wordchains.phonics.walk import SURE_SEED

        asked = asked.but(seed=SURE_SEED)
        table, each, whole = lessons.for_phonics(asked), PHONICS_WORK, PHONICS_WORK
    else:
        puzzles = asked.number or asked.days or (1 if asked.ends is None else MOST_ENDS)
        table = changes.for_make(asked) if puzzles <= MOST_PUZZLES else []
        each, whole = TRIAL_WORK + WORK_PER_PUZZLE * puzzles, None

    def trial(change: Change) -> Remedy:
        asked.changed(change).run()
        return Remedy(change)

    table = [kind for kind in table if kind and kind[0].keys().isdisjoint(fixed)]
    return found + find_remedies(table, trial, MOST - len(found), each, whole)


def for_search(asked: Search) -> list[Remedy]:
    """Changes that would give a chain, each with that chain's moves."""

    def trial(change: Change) -> Remedy | None:
        other = asked.changed(change)
        # `distance` comes first, as `solve` can take far longer to find out why there is no chain.
        moves = other.graph.distance(other.start, other.goal, **other.given(Conditions))
        if moves is None:
            return None
        chain = Search.run(other)  # It may be longer, or refused.
        chosen = set(chain[1:-1]).difference(other.query().via)
        is_unfit = any(not asked.graph.shown.has(word) for word in chosen & asked.graph.held_back)
        return None if is_unfit else Remedy(change, moves=chain.moves)

    try:
        return find_remedies(changes.for_search(asked), trial, MOST_FOR_SOLVE, TRIAL_WORK)
    except LimitExceeded:  # A word is too long to look up.
        return []


def for_leftovers(asked: Make, made: "Pack") -> list[Remedy]:
    """Changes that would fit more of the setter's words or pairs, and lose none that had fitted."""

    def fitted_in(pack: "Pack") -> set[str]:
        if pack.week():
            return pack.week().keys() - {entry.word for entry in pack.spellings}
        return {f"{p.start} to {p.goal}" if asked.rows else p.start for p in pack.puzzles}

    def trial(change: Change) -> Remedy | None:
        now = fitted_in(asked.changed(change).run())
        return Remedy(change, tuple(sorted(now - fitted))) if now > fitted else None

    fitted = fitted_in(made)
    size = len(fitted) + len(made.unused) + len(made.spellings)
    if size == len(fitted) or size > MOST_ENDS:
        return []
    table = changes.for_week(asked) if made.week() else changes.for_make(asked)
    puzzles = asked.number or asked.days or size
    return find_remedies(table, trial, MOST, TRIAL_WORK + WORK_PER_PUZZLE * puzzles)


def find_remedies(
    table: Sequence[Alternatives], trial: Trial, most: int, each: int, whole: int | None = None
) -> list[Remedy]:
    """The mildest change of each kind that works, or if none works alone, pairs that work together.

    `each` trial has a budget, and so has the `whole` search. This never raises a WordchainsError,
    so a trial that fails cannot hide why the request itself failed.

    >>> def trial(change):
    ...     return Remedy(change) if sum(change.values()) >= 4 else None
    >>> table = [[{"a": 1}, {"a": 2}, {"a": 3}], [{"b": 2}, {"b": 3}]]
    >>> [remedy.options for remedy in find_remedies(table, trial, most=3, each=100)]
    [{'a': 1, 'b': 3}]
    """
    budget = whole or FULL_TRIALS * each

    def safe_trial(change: Change) -> Remedy | None:
        try:
            report(0, 1)  # This is how a server stops work whose client has gone.
            spend(budget // MOST_TRIALS)
            with Work(each):
                return trial(change)
        except WordchainsError:
            return None

    kinds = [kind for kind in table if kind]
    with Work(budget):
        found = list(islice(alone(kinds, safe_trial), most))
        return found or list(islice(in_pairs(kinds, safe_trial), most))


def alone(kinds: Sequence[Alternatives], trial: Trial) -> Iterator[Remedy]:
    for kind in kinds:
        for change in kind:
            if remedy := trial(change):
                yield remedy
                break


def in_pairs(kinds: Sequence[Alternatives], trial: Trial) -> Iterator[Remedy]:
    """Try two kinds at their boldest. If that works, give the mildest pair of them that does."""
    for first, second in combinations(kinds, 2):
        if first[-1].keys() & second[-1].keys():  # One would undo the other.
            continue
        if boldest := trial(first[-1] | second[-1]):
            milder = [one | other for one, other in product(first, second)][:-1]
            yield next(filter(None, map(trial, milder)), boldest)
