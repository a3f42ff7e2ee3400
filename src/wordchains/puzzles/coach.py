"""The rules of play, the review of an attempt, and hints.

All three work on the shown list plus the player's own words. They turn to the accepted list, and
say so (`widened`), only when that has no chain.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any

from wordchains.errors import (
    BadOption,
    IllegalMove,
    NoChain,
    OffensiveWord,
    RepeatedWord,
    UnknownWord,
    counted,
    quoted,
)
from wordchains.search import failure
from wordchains.search.atlas import Atlas, Question, ask
from wordchains.search.chain import Chain
from wordchains.words.spelling import length_of

REFUSALS = (IllegalMove, OffensiveWord, UnknownWord, RepeatedWord)
LEVELS = (1, 2, 3)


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


def require_move(atlas: Atlas, chain: Sequence[str], word: str, goal: str) -> None:
    """Raise the true reason, one of REFUSALS, if the word cannot come next."""
    length_of(word)
    atlas.rules.require_move(chain[-1], word)
    atlas.require(
        word,
        "goal" if word == goal else "move",
        fits=lambda other: other not in chain and atlas.rules.move(chain[-1], other),
    )
    if word in chain:
        raise RepeatedWord(f"{quoted(word)} is already in the chain.")


def opening(atlas: Atlas, chain: Iterable[str], goal: str | None) -> tuple[list[str], str]:
    """The words and any goal, spelled, once the ends are known to be sound."""
    words, ends = atlas.spell(chain), atlas.spell([] if goal is None else [goal])
    if not words:
        raise BadOption("A chain needs at least one word.")
    atlas.require_lengths(words[0], ends)
    for word, role in zip([words[0], *ends], ("start", "goal"), strict=False):
        atlas.require(word, role)
    return words, "".join(ends)


def questions(
    atlas: Atlas, played: Sequence[str], start: str, goal: str, avoid: Sequence[str] = ()
) -> Iterator[Question]:
    """The question on the shown list with the player's words, and then on the accepted list."""
    guests, length = [start, goal, *played], length_of(start)
    yield ask(*atlas.joined(guests, length), start, goal, avoid=avoid)
    if atlas.accepted is not atlas.shown:
        known = all(word in atlas.accepted for word in guests)
        board = atlas.wide(length)[0] if known else atlas.extended(atlas.accepted, guests, length)
        yield ask(board, array("i"), start, goal, avoid=avoid)


def first_answer(asked: Iterable[Question]) -> tuple[Chain, Question, bool]:
    """The first chain found (empty if none), its question, and whether that was a later one."""
    for attempt, question in enumerate(asked):
        if chain := question.board.best(question.start, question.goal, question.blocked):
            return chain, question, attempt > 0
    return Chain(), question, False


def way_on(
    atlas: Atlas, played: Sequence[str], goal: str, avoid: Sequence[str] = ()
) -> tuple[Chain, Question, bool]:
    """The best legal way from the last word, so one that returns to none of the others."""
    if goal in played[:-1]:
        raise RepeatedWord(f"The chain has already passed its goal, {quoted(goal)}.")
    return first_answer(questions(atlas, played, played[-1], goal, [*played[:-1], *avoid]))


def review(atlas: Atlas, chain: Iterable[str], goal: str | None) -> Review:
    words, goal = opening(atlas, chain, goal)
    played, problem = words[:1], None
    for move, word in enumerate(words[1:], 1):
        try:
            require_move(atlas, played, word, goal)
        except REFUSALS as refusal:
            problem = Problem(move, refusal.code, str(refusal))
            break
        played.append(word)

    goal = goal or words[-1]
    best, onward, wasted, widened = Chain(), Chain(), [], False
    fits = atlas.rules.add_drop or length_of(goal) == length_of(words[0])
    if fits and (goal in atlas.accepted or atlas.accepted.withholds(goal)):
        best, question, widened = first_answer(questions(atlas, played, words[0], goal))
    if best:
        board, hidden = question.board, question.hidden
        left = [board.distance(board.numbers[word], question.goal, hidden) or 0 for word in played]
        wasted = [move for move, (a, b) in enumerate(pairwise(left), 1) if b != a - 1]
        if goal not in played:
            onward, _, wider = way_on(atlas, played, goal)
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


def hint(atlas: Atlas, chain: Iterable[str], goal: str, level: int, avoid: Iterable[str]) -> Hint:
    if level not in LEVELS:
        raise BadOption(f"level must be 1, 2 or 3, not {level!r}.")
    (played, goal), avoid = opening(atlas, chain, goal), atlas.spell(avoid)
    for move in range(1, len(played)):
        require_move(atlas, played[:move], played[move], goal)
    if goal in avoid:
        raise BadOption(f"{quoted(goal)} cannot be both the goal and avoided.")
    onward, _, widened = way_on(atlas, played, goal, avoid)
    if not onward:
        raise dead_end(atlas, played, goal, avoid)
    if not (next_move := onward.moves and atlas.rules.move(*onward[:2])):
        return Hint(remaining=0)
    letter, word = next_move.letter if level > 1 else None, onward[1] if level > 2 else None
    return Hint(onward.moves, next_move.kind, next_move.position, letter, word, widened)


def dead_end(atlas: Atlas, played: Sequence[str], goal: str, avoid: Sequence[str]) -> NoChain:
    for kept in range(len(played) - 1, 0, -1):
        if way_on(atlas, played[:kept], goal, avoid)[0]:
            return NoChain(
                f"There is no way on from {quoted(played[-1])} that does not repeat a word. Take "
                f"back {counted(len(played) - kept, 'move')}, to {quoted(played[kept - 1])}.",
                "blocked",
            )
    return failure.explain(way_on(atlas, played[:1], goal, avoid)[1], atlas.accepted.name, None)
