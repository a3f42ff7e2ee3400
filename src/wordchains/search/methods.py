"""The ways to search for one plain chain, each telling a `trace` what it visits."""

import sys
from collections.abc import Sequence

from wordchains.common import Trace
from wordchains.search.chain import Chain
from wordchains.search.question import Question

METHODS = ("bidirectional", "bfs", "deepening")


def from_both_ends(question: Question, familiar: bool, trace: Trace | None) -> Chain | None:
    board, stride = question.board, question.board.index.stride

    def on_layer(from_start: bool, steps: int, nodes: Sequence[int]) -> None:
        if trace and steps % stride == 0:  # The other layers are of groups.
            name = f"{'start' if from_start else 'goal'} + {steps // stride}"
            trace(name, sorted(board.words[word] for word in nodes))

    hook = on_layer if trace else None
    chain = board.best(question.start, question.goal, question.blocked, familiar, hook)
    if trace and chain:
        trace("the two sides meet", list(chain))
    return chain


def friendliest_of(question: Question) -> Chain:
    """Empty if there is none."""
    path, _ = question.board.friendliest(question.start, question.goal, question.blocked)
    return question.board.spelled(path)


def by_the_book(
    question: Question, method: str, max_moves: int | None, trace: Trace | None
) -> Chain | None:
    from wordchains.search import textbook

    board = question.board
    start, goal = board.words[question.start], board.words[question.goal]
    search = textbook.breadth_first if method == "bfs" else textbook.deepening
    blocked = {board.words[word] for word in question.hidden} - {start, goal}
    limit = sys.maxsize - 1 if max_moves is None else max_moves
    words = search(start, goal, board.patterns, blocked, limit, trace or (lambda *_: None))
    return Chain(words) if words else None
