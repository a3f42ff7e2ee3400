from collections.abc import Sequence

from wordchains import Review
from wordchains.app import coaching
from wordchains.app.rungs import Spelling
from wordchains.cli import output, terminal
from wordchains.cli.command import Printing, command_of
from wordchains.cli.files import FileLists
from wordchains.wording import counted, listing

WIDENED = "Note: the shown list has no way there, so this uses the accepted list."


class Flags(coaching.Check, Printing):
    pass


@command_of(Flags)
def command(asked: Flags) -> int:
    """Judge a chain, and compare it with the best.

    wordchains check fire fare fake bake
    wordchains check cold bold bolt --goal warm
    """
    lists = FileLists(asked)
    review = coaching.check(asked, lists)
    if asked.json:
        output.emit(review.to_dict())
    elif review.problem:
        print(f"Not valid. Move {review.problem.move}: {review.problem.message}")
    else:
        verdict = "Valid" if review.finished else "Valid so far"
        par = "but nothing reaches the goal" if review.par is None else f"par {review.par}"
        print(f"{verdict}: {counted(review.moves, 'move')}, {par}.")
        print_review(review, asked.chain, lists.spelling)
    return 0 if review.valid else 1


def print_review(review: Review, chain: Sequence[str], spelling: Spelling) -> None:
    if review.wasted:
        print(f"Wasted: {listing(f'move {move} ({chain[move]})' for move in review.wasted)}.")
    if review.wasted and review.best:
        print(f"Best: {terminal.in_a_line(review.best, spelling)}")
    if review.onward:
        print(f"Best way on: {terminal.in_a_line(review.onward, spelling)}")
    elif review.best and not review.finished:
        print(f"To end at {review.best.goal}, you must take moves back.")
    if review.widened:
        output.tell(WIDENED)
