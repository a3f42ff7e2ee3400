import io
import sys
from collections.abc import Callable

import click

from wordchains.cli import make, options, output
from wordchains.cli.check import WIDENED, print_review
from wordchains.errors import BadOption, WordchainsError
from wordchains.puzzles.game import Game
from wordchains.search.graph import atlas_of
from wordchains.search.rules import matching
from wordchains.words.spelling import letters

# `hint` and `undo` are words, so a command begins with a mark that no word has.
ACTIONS: dict[str, Callable[[Game], Game]] = {
    **dict.fromkeys(["hint", "h"], Game.ask),
    **dict.fromkeys(["undo", "u"], Game.undo),
    **dict.fromkeys(["giveup", "give-up", "quit", "q"], Game.give_up),
}
HELP = "Type the next word, or /hint, /undo or /giveup."


@click.command("play", cls=output.Command)
@click.argument("pair", nargs=-1, metavar="[START GOAL]")
@make.order
@options.lists
def command(pair: tuple[str, ...], order: make.Order, lists: options.Lists) -> None:
    """Play a puzzle in the terminal.

    wordchains play --daily
    wordchains play --length 5 --difficulty hard
    wordchains play cold warm

    A capital marks the letter that changed. On the right are the letters that match the goal.
    """
    options.claim_stdin()
    if len(pair) not in (0, 2):
        raise BadOption("Give both START and GOAL, or neither.")
    if pair and order != make.Order():
        raise BadOption("START and GOAL cannot be combined with options that choose a puzzle.")
    graph = lists.graph("standard" if pair else "common")
    if not pair:
        (puzzle,) = order.fill(graph, lists, 1).puzzles
        pair = puzzle.start, puzzle.goal
    game = Game.begin(atlas_of(graph), *pair)
    start, goal = output.styled(game.chain[0]), output.styled(game.goal)
    print(f"From {start} to {goal}, par {game.review().par}. A move {game.atlas.rules}.\n{HELP}")
    print_rung(game)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    while not game.over:
        try:
            line = input("> " if sys.stdin.isatty() else "")
        except EOFError:
            print("\nStopped before the goal.")
            return
        try:
            game = turn(game, line.strip())
        except WordchainsError as refusal:
            print(refusal)
    review = game.review()
    print(f"\n{'Solved:' if game.won else 'You'} {game.result(review)}.")
    print_review(review, list(game.chain))
    print(f"Share: {game.share(review)}")


def turn(game: Game, line: str) -> Game:
    if not line:
        return game
    if line[0] not in "/:?":
        after = game.play(line)
    elif action := ACTIONS.get("hint" if line == "?" else line[1:].lower().replace(" ", "")):
        after = action(game)
    else:
        print(HELP)
        return game
    if after.chain != game.chain:
        print_rung(after)
    elif not after.over and (hint := after.hint()):
        print(hint)
        if hint.widened:
            print(WIDENED)
    return after


def print_rung(game: Game) -> None:
    *earlier, word = game.chain
    in_place = matching(word, game.goal)
    found = "".join(c if at in in_place else "·" for at, c in enumerate(letters(game.goal)))
    shown = output.marked(word, earlier[-1] if earlier else None, game.goal)
    print(f"{len(earlier):>3}  {shown}   {output.styled(found, dim=True)}", flush=True)
