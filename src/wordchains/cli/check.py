import click

import wordchains
from wordchains.cli import options, output
from wordchains.errors import counted, listing
from wordchains.puzzles.coach import Review

WIDENED = "Note: the shown list has no way there, so this uses the accepted list."


@click.command("check", cls=output.Command)
@options.chain
@click.option("--goal", metavar="WORD", help="The goal, if the chain is unfinished.")
@options.lists
@options.as_json
def command(chain: tuple[str, ...], goal: str | None, lists: options.Lists, as_json: bool) -> None:
    """Judge a chain, and compare it with the best.

    wordchains check fire fare fake bake
    wordchains check cold bold bolt --goal warm
    """
    review = wordchains.check(chain, goal=goal, words=lists.graph())
    if as_json:
        output.emit(review.to_dict())
    elif review.problem:
        print(f"Not valid. Move {review.problem.move}: {review.problem.message}")
    else:
        par = "but nothing reaches the goal" if review.par is None else f"par {review.par}"
        print(f"Valid{' so far' * (not review.finished)}: {counted(review.moves, 'move')}, {par}.")
        print_review(review, list(chain))
    click.get_current_context().exit(0 if review.valid else 1)


def print_review(review: Review, chain: list[str]) -> None:
    if review.wasted:
        print(f"Wasted: {listing(f'move {move} ({chain[move]})' for move in review.wasted)}.")
    if review.wasted and review.best:
        print(f"Best: {output.in_a_line(review.best)}")
    if review.onward:
        print(f"Best way on: {output.in_a_line(review.onward)}")
    elif review.best and not review.finished:
        print(f"To end at {review.best.goal}, you must take moves back.")
    if review.widened:
        output.note(WIDENED)
