"""The review of an attempt, and hints.

Both work on the shown list plus the player's own words. They turn to the accepted list, and
say so (`widened`), only when that has no chain.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any

from wordchains.checks import bad_value
from wordchains.errors import BadOption, NoChain, RepeatedWord
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.referee import MOVE_REFUSALS
from wordchains.wording import counted, quoted

HINT_LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Problem:
    move: int
    code: str
    message: str


@dataclass(frozen=True)
class Review:
    """A verdict on an attempt. If it is not valid, `wasted` and `onward` stop at the problem."""

    valid: bool
    finished: bool
    moves: int
    par: int | None  # None if nothing reaches the goal.
    wasted: tuple[int, ...]  # The moves that did not end one move nearer the goal.
    best: Chain  # From the start.
    onward: Chain  # From the last word, if the attempt is unfinished and can go on.
    widened: bool
    problem: Problem | None

    def to_dict(self) -> dict[str, Any]:
        lists = {name: list(getattr(self, name)) for name in ("wasted", "best", "onward")}
        return asdict(self) | lists


@dataclass(frozen=True)
class Hint:
    """The next move, as far as the level tells. `remaining` is counted before that move."""

    remaining: int
    kind: str | None = None  # change, add, drop or anagram
    position: int | None = None
    letter: str | None = None
    word: str | None = None
    widened: bool = False

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        if not self.remaining:
            return "You are at the goal."
        letter = f" {quoted(self.letter)}" if self.letter else ""
        advice = {
            "change": f"Change letter {self.position}{letter and ' to' + letter}",
            "add": f"Add{letter or ' a letter'} at position {self.position}",
            "drop": f"Drop letter {self.position}{letter and ',' + letter}",
            "anagram": "Rearrange the letters" + (letter and f", with{letter} at {self.position}"),
        }[self.kind or "change"]
        word = f": {self.word}" if self.word else ""
        return f"{advice}{word}. {counted(self.remaining, 'move')} to go."


def opening(graph: WordGraph, chain: Iterable[str], goal: str | None) -> tuple[list[str], str]:
    """The words and any goal, spelled, once the ends are known to be sound."""
    words, ends = map(graph.rules.spelling.normal_all, (chain, [] if goal is None else [goal]))
    if not words:
        raise BadOption("A chain needs at least one word.")
    graph.referee.require_lengths(words[0], *ends)
    for word, role in zip([words[0], *ends], ("start", "goal"), strict=False):
        graph.referee.require_word(word, role)
    return words, "".join(ends)


def best_way(
    graph: WordGraph, start: str, goal: str, guests: Sequence[str] = (), avoid: Sequence[str] = ()
) -> tuple[Chain, bool]:
    """The best chain (empty if none), and whether it needed the accepted list."""
    if shown := graph.way(start, goal, guests=guests, avoid=avoid):
        return shown, False
    accepted = graph.way(start, goal, guests=guests, avoid=avoid, widened=True)
    return accepted, bool(accepted)


def way_on(
    graph: WordGraph, played: Sequence[str], goal: str, avoid: Sequence[str] = ()
) -> tuple[Chain, bool]:
    """The best legal way from the last word, so one that returns to none of the others."""
    if goal in played[:-1]:
        raise RepeatedWord(f"The chain has already passed its goal, {quoted(goal)}.")
    return best_way(graph, played[-1], goal, avoid=[*played[:-1], *avoid])


def review(graph: WordGraph, chain: Iterable[str], goal: str | None) -> Review:
    words, goal = opening(graph, chain, goal)
    played, problem = words[:1], None
    for move, word in enumerate(words[1:], 1):
        try:
            graph.referee.require_move(played, word, goal)
        except MOVE_REFUSALS as refusal:
            problem = Problem(move, refusal.code, str(refusal))
            break
        played.append(word)

    goal, length = goal or words[-1], graph.rules.spelling.length
    best, onward, wasted, widened = Chain(), Chain(), [], False
    fits = graph.rules.add_drop or length(goal) == length(words[0])
    if fits and (graph.accepted.has(goal) or graph.accepted.withholds(goal)):
        best, widened = best_way(graph, words[0], goal, played)
    if best:
        left = [graph.way(word, goal, guests=played, widened=widened).moves for word in played]
        wasted = [move for move, (a, b) in enumerate(pairwise(left), 1) if b != a - 1]
        if goal not in played:
            onward, wider = way_on(graph, played, goal)
            widened |= wider
    return Review(
        valid=problem is None,
        finished=problem is None and words[-1] == goal,
        moves=len(words) - 1,
        par=best.moves if best else None,
        wasted=tuple(wasted),
        best=best,
        onward=onward,
        widened=widened,
        problem=problem,
    )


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
    return next_move(graph, played, goal, level, avoid)


def next_move(
    graph: WordGraph, played: Sequence[str], goal: str, level: int, avoid: Sequence[str] = ()
) -> Hint:
    """The hint after a chain that is known to be legal."""
    onward, widened = way_on(graph, played, goal, avoid)
    if not onward:
        raise dead_end(graph, played, goal, avoid)
    if not (move := onward.moves and graph.rules.move(*onward[:2])):
        return Hint(remaining=0)
    letter, word = move.letter if level > 1 else None, onward[1] if level > 2 else None
    return Hint(onward.moves, move.kind, move.position, letter, word, widened)


def dead_end(graph: WordGraph, played: Sequence[str], goal: str, avoid: Sequence[str]) -> NoChain:
    for kept in range(len(played) - 1, 0, -1):
        if way_on(graph, played[:kept], goal, avoid)[0]:
            return NoChain(
                f"There is no way on from {quoted(played[-1])} that does not repeat a word. Take "
                f"back {counted(len(played) - kept, 'move')}, to {quoted(played[kept - 1])}.",
                "blocked",
            )
    return graph.why_no_way(played[0], goal, avoid)
