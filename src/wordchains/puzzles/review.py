"""Reviews a player's chain: is it valid, and which of its moves were wasted?

A move is wasted if it brings the goal no nearer in either list, or if it puts the chain over par,
or further over, when there was a shorter way from the word before. A hinted move never is.

A move that is nearer in one list only gets the benefit of the doubt. It is judged by the shortest
ending that is known to follow it, whether that is the player's own or the coach's. An unfinished
chain is judged as if it were finished by the shortest way on in any accepted words.

So a chain that cannot make par always has a wasted move: the one that left the last word from which
the coach could still have made it.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate

from wordchains.common import Result
from wordchains.puzzles.coach import Coach, Way, opening
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.search.referee import MOVE_REFUSALS
from wordchains.wording import quoted


@dataclass(frozen=True)
class Problem(Result):
    """The first illegal move of a chain, counted from 1, with its error's code and message.

    A chain that begins at the wrong word has move 0 and the code `wrong_start`.
    """

    move: int
    code: str
    message: str


@dataclass(frozen=True)
class Review(Result):
    """A verdict on an attempt. If it is not valid, `wasted` and `onward` stop at the problem."""

    valid: bool
    finished: bool
    moves: int
    par: int | None  # None if nothing reaches the goal.
    wasted: tuple[int, ...]  # Moves, counted from 1.
    best: Chain  # From the start.
    onward: Chain  # From the last word, if the attempt is unfinished and can go on.
    widened: bool  # Did any of its chains need the accepted list, beyond the shown one?
    problem: Problem | None
    fewest: int | None = None  # As `par`, in the accepted list.
    better: tuple[Chain, ...] = ()  # For each wasted move, a shorter way from the word before it.


def check(graph: WordGraph, chain: Iterable[str], goal: str | None, start: str | None) -> Review:
    """Review a chain that was made outside a game. By default, its own ends are start and goal."""
    words = graph.rules.spelling.normal_all(chain)
    (start,), goal = opening(graph, [start] if words and start is not None else words[:1], goal)
    if words[0] == start:
        played, problem = legal_part(graph, words, goal)
    else:
        fault = f"The chain begins at {quoted(words[0])}, but the start is {quoted(start)}."
        played, problem = [start], Problem(0, "wrong_start", fault)
    goal, length = goal or words[-1], graph.rules.spelling.length
    fits = graph.rules.add_drop or length(goal) == length(start)
    if not (fits and (graph.accepted.has(goal) or graph.accepted.withholds(goal))):
        return Review(False, False, len(words) - 1, None, (), Chain(), Chain(), False, problem)

    found = with_own_words(Coach(graph, played, goal))
    finished = found.finished and not problem
    return replace(
        found, valid=not problem, finished=finished, moves=len(words) - 1, problem=problem
    )


def with_own_words(coach: Coach) -> Review:
    """Review a chain whose player was told no par, so that the words played may count towards it.

    Suppose that a player follows two hints, and then finishes through a rare word. That word may
    show that the hinted moves were not the best. But a hint cannot know what the player will use
    later, and to follow it must cost nothing. So in that case, par is that of the shown list.
    """
    informed = Coach(coach.graph, coach.played, coach.goal, guests=coach.played)
    found = review(coach, informed.way(0), judge=informed)
    if found.wasted or found.par is None or least_moves(coach) <= found.par:
        return found
    best = coach.way(0)
    if found.finished and found.moves < best.chain.moves:
        best = Way(Chain(coach.played), False)
    return review(coach, best)


def legal_part(graph: WordGraph, words: list[str], goal: str) -> tuple[list[str], Problem | None]:
    """The words up to the first illegal move, and the problem with that move if there is one."""
    for move in range(1, len(words)):
        try:
            graph.referee.require_move(words[:move], words[move], goal)
        except MOVE_REFUSALS as refusal:
            return words[:move], Problem(move, refusal.code, str(refusal))
    return words, None


def review(coach: Coach, best: Way, judge: Coach | None = None) -> Review:
    """Review the legal chain that the coach was given. `best` is the way that sets par.

    The shorter ways are sought by the `judge`, who by default is the coach.
    """
    played, goal = coach.played, coach.goal
    shorter = moves_over_par(judge or coach, best.chain.moves)
    shorter = idle_moves(coach) | shorter
    better = {move: shorter[move] for move in sorted(shorter) if not coach.advised(move)}
    onward = Way(Chain(), False) if goal in played else coach.way(len(played) - 1)
    return Review(
        valid=True,
        finished=played[-1] == goal,
        moves=len(played) - 1,
        par=best.chain.moves if best.chain else None,
        wasted=tuple(better),
        best=best.chain,
        onward=onward.chain,
        widened=best.widened or onward.widened or any(way.widened for way in better.values()),
        problem=None,
        fewest=coach.in_accepted(0).moves if best.chain else None,
        better=tuple(way.chain for way in better.values()),
    )


def idle_moves(coach: Coach) -> dict[int, Way]:
    """For each move that came no nearer in either list, a shorter way from the word before it."""
    found = {}
    for move in range(1, len(coach.played)):
        if (way := coach.way(move - 1)).chain and not coach.comes_nearer(move):
            has_won = coach.played[-1] == coach.goal
            is_beaten = has_won and len(coach.played) - move <= way.chain.moves
            found[move] = Way(coach.in_unflagged(move - 1), True) if is_beaten else way
    return found


def moves_over_par(coach: Coach, par: int) -> dict[int, Way]:
    """For each move that put the chain over par, the shorter way from the word before it."""
    places = range(len(coach.played))
    ways = list(map(coach.way, places))
    # For each word played, the moves of the whole chain: if the coach is followed from that word,
    # and at best, by any ending that we know from there.
    advised = [total_moves(at, ways[at].chain) for at in places]
    possible = list(accumulate(reversed(advised), min, initial=least_moves(coach)))[::-1]
    return {
        move: ways[move - 1] for move in places[1:] if possible[move] > max(par, advised[move - 1])
    }


def least_moves(coach: Coach) -> float:
    """The moves of the chain, once it is finished by the shortest way on in any accepted words."""
    last = len(coach.played) - 1
    return total_moves(last, coach.in_accepted(last))


def total_moves(played: int, onward: Chain) -> float:
    """The moves played plus those of the way onward. At a dead end, that is infinity."""
    return played + onward.moves if onward else math.inf
