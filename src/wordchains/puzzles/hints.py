"""Hints tell a player the next move of the coach's way, a little at a time.

Level 1 says where to make the move, level 2 adds the letter, and level 3 gives the word.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wordchains.common import Result
from wordchains.errors import BadOption, NoChain, RepeatedWord
from wordchains.puzzles.coach import Coach, opening
from wordchains.search.graph import WordGraph
from wordchains.search.query import Query
from wordchains.wording import counted, quoted

LAST_LEVEL = 3


@dataclass(frozen=True)
class Hint(Result):
    """A hint about the next move. Whatever its level does not reveal is None.

    `remaining` is the number of moves to the goal, the next one included.
    """

    remaining: int
    kind: str | None = None  # change, add, drop or anagram
    position: int | None = None
    letter: str | None = None
    word: str | None = None
    widened: bool = False  # Does the hint lead through words that are accepted but not shown?
    fewest: int = 0  # As `remaining`, in the accepted list.
    _lists: tuple[str, str] = field(default=("", ""), repr=False, compare=False)  # Their names.

    def __str__(self) -> str:
        if not self.remaining:
            return "You are at the goal."
        to_go, (shown, accepted) = f"{counted(self.remaining, 'move')} to go", self._lists
        if 0 < self.fewest < self.remaining and not self.widened:
            to_go += f" in {shown}, or {self.fewest:,} in {accepted}"
        return f"{advice(self)} {to_go}."


def advice(hint: Hint) -> str:
    """The hint's move as a sentence, such as `Change letter 3.`"""
    at = hint.position
    if hint.letter:
        letter = quoted(hint.letter)
        moves = {
            "change": f"Change letter {at} to {letter}",
            "add": f"Add {letter} at position {at}",
            "drop": f"Drop letter {at}, {letter}",
            "anagram": f"Rearrange the letters, with {letter} at {at}",
        }
    else:
        moves = {
            "change": f"Change letter {at}",
            "add": f"Add a letter at position {at}",
            "drop": f"Drop letter {at}",
            "anagram": "Rearrange the letters",
        }
    move = moves[hint.kind or "change"]
    return f"{move}: {hint.word}." if hint.word else f"{move}."


def hint(
    graph: WordGraph, chain: Iterable[str], goal: str, level: int, avoid: Iterable[str]
) -> Hint:
    """A hint for a chain as someone typed it. Raises an error if that chain is not legal."""
    (played, goal), avoid = opening(graph, chain, goal), graph.rules.spelling.normal_all(avoid)
    for move in range(1, len(played)):
        graph.referee.require_move(played[:move], played[move], goal)
    if goal in avoid:
        raise BadOption(f"{quoted(goal)} cannot be both the goal and avoided.")
    if goal in played[:-1]:
        raise RepeatedWord(f"The chain has already passed its goal, {quoted(goal)}.")
    return next_move(Coach(graph, played, goal, avoid), level)


def next_move(coach: Coach, level: int) -> Hint:
    """The hint for the move after the last word played. Raises NoChain at a dead end."""
    graph, at = coach.graph, len(coach.played) - 1
    way, widened = coach.way(at)
    if not way:
        raise dead_end(coach)
    if not (move := way.moves and graph.rules.move(*way[:2])):
        return Hint(remaining=0)
    return Hint(
        remaining=way.moves,
        kind=move.kind,
        position=move.position,
        letter=move.letter if level > 1 else None,
        word=way[1] if level > 2 else None,
        widened=widened,
        fewest=coach.in_accepted(at).moves,
        _lists=(graph.shown.name, graph.accepted.name),
    )


def dead_end(coach: Coach) -> NoChain:
    """The error for a player who cannot go on. It says how many moves to take back."""
    played = coach.played
    for back in range(1, len(played)):
        if coach.in_unflagged(len(played) - 1 - back):
            return NoChain(
                f"There is no way on from {quoted(played[-1])} that does not repeat a word. Take "
                f"back {counted(back, 'move')}, to {quoted(played[-1 - back])}.",
                "blocked",
            )
    if coach.in_accepted(0):
        ends = f"from {quoted(played[0])} to {quoted(coach.goal)}"
        return NoChain(f"There is no chain {ends} in words that we would show.", "blocked")
    return coach.graph.in_accepted.why_not(Query(played[0], coach.goal, avoid=coach.avoid))
