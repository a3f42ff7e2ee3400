"""Hints: the first move of the coach's way, told a little at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from wordchains.checks import bad_value
from wordchains.errors import BadOption, NoChain, RepeatedWord
from wordchains.puzzles.coach import Coach, opening
from wordchains.search.graph import WordGraph
from wordchains.wording import counted, quoted

HINT_LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Hint:
    """The next move, as far as the level tells. Moves to go are counted before that move."""

    remaining: int
    kind: str | None = None  # change, add, drop or anagram
    position: int | None = None
    letter: str | None = None
    word: str | None = None
    widened: bool = False
    fewest: int = field(default=0, compare=False)  # As `remaining`, in the accepted list.
    _lists: tuple[str, str] = field(default=("", ""), repr=False, compare=False)  # Their names.

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_lists"}

    def __str__(self) -> str:
        if not self.remaining:
            return "You are at the goal."
        to_go, (shown, accepted) = f"{counted(self.remaining, 'move')} to go", self._lists
        if 0 < self.fewest < self.remaining:
            to_go += f" in {shown}, or {self.fewest:,} in {accepted}"
        return f"{advice(self)} {to_go}."


def advice(hint: Hint) -> str:
    """What to do, as a sentence."""
    letter = f" {quoted(hint.letter)}" if hint.letter else ""
    move = {
        "change": f"Change letter {hint.position}{letter and ' to' + letter}",
        "add": f"Add{letter or ' a letter'} at position {hint.position}",
        "drop": f"Drop letter {hint.position}{letter and ',' + letter}",
        "anagram": "Rearrange the letters" + (letter and f", with{letter} at {hint.position}"),
    }[hint.kind or "change"]
    return f"{move}: {hint.word}." if hint.word else f"{move}."


def hint(
    graph: WordGraph, chain: Iterable[str], goal: str, level: int, avoid: Iterable[str]
) -> Hint:
    if level not in HINT_LEVELS:
        raise bad_value("level", "1, 2 or 3", level)
    (played, goal), avoid = opening(graph, chain, goal), graph.rules.spelling.normal_all(avoid)
    for move in range(1, len(played)):
        graph.referee.require_move(played[:move], played[move], goal)
    if goal in avoid:
        raise BadOption(f"{quoted(goal)} cannot be both the goal and avoided.")
    if goal in played[:-1]:
        raise RepeatedWord(f"The chain has already passed its goal, {quoted(goal)}.")
    return next_move(Coach(graph, played, goal, avoid), level)


def next_move(coach: Coach, level: int) -> Hint:
    """The hint after the last word. Raises NoChain at a dead end."""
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
        fewest=coach.shortest(at).moves,
        _lists=(graph.shown.name, graph.accepted.name),
    )


def dead_end(coach: Coach) -> NoChain:
    played = coach.played
    for back in range(1, len(played)):
        if coach.shortest(len(played) - 1 - back):
            return NoChain(
                f"There is no way on from {quoted(played[-1])} that does not repeat a word. Take "
                f"back {counted(back, 'move')}, to {quoted(played[-1 - back])}.",
                "blocked",
            )
    return coach.graph.why_no_way(played[0], coach.goal, coach.avoid)
