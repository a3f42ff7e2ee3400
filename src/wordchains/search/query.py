"""A Query asks for chains between two words. If it has none, `why_not` finds the true reason."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordchains.errors import NoChain
from wordchains.search.chain import Chain
from wordchains.search.index import Index
from wordchains.wording import counted, listing, quoted

MOST_NAMED = 5


class Query(NamedTuple):
    """Two ends, and the conditions on a chain between them. The words have been checked."""

    start: str
    goal: str
    via: Sequence[str] = ()
    avoid: Collection[str] = ()
    max_moves: int | None = None
    familiar: bool = True  # Do ties go to familiar words, before the alphabet?
    friendliest: bool = False

    def allows(self, chain: Chain) -> bool:
        """Is there a chain, and is it within the limit on moves?"""
        return bool(chain) and (self.max_moves is None or chain.moves <= self.max_moves)


def why_not(query: Query, index: Index, where: str) -> NoChain:
    """The error for a query that has no chain in the index. `where` names the list searched.

    Either the shortest chain has too many moves, or `via` and `avoid` rule out every chain, or the
    two ends are not joined at all.
    """
    here, there = index.numbers_of([query.start, query.goal])
    start, goal, max_moves = quoted(query.start), quoted(query.goal), query.max_moves
    opening = f"No chain from {start} to {goal} in {where}"
    par = index.distance(here, there, avoided := index.numbers_of(query.avoid))
    if par is not None and max_moves is not None and not query.via:
        shortest = f"within {counted(max_moves, 'move')}: the shortest has {par:,}"
        return NoChain(f"{opening} {shortest}.", "too_long", par=par)
    if index.distance(here, there) is not None:
        conditions = []  # The ends are joined, so it is these that cannot be met.
        if query.via:
            stops = " and then ".join(map(quoted, query.via))
            conditions.append(f"visits {stops} without repeating a word")
        if named := list(map(quoted, index.words_of(avoided))):
            named = named if len(named) <= MOST_NAMED else ["all the words to avoid"]
            conditions.append(f"avoids {listing(named)}")
        if query.via and max_moves is not None:
            conditions.append(f"has at most {counted(max_moves, 'move')}")
        return NoChain(f"{opening} {' and '.join(conditions)}.", "blocked")
    ours, theirs = (index.islands.count(index.islands[end]) for end in (here, there))
    if ours == theirs == 1:
        reason, cause = "isolated", "neither word has any neighbours"
    elif 1 in (ours, theirs):
        reason, cause = "isolated", f"{start if ours == 1 else goal} has no neighbours"
    else:
        reason, cause = "islands", f"they lie on separate islands, of {ours:,} and {theirs:,} words"
    return NoChain(f"{opening}: {cause}.", reason, islands=(ours, theirs))
