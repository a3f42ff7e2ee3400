import io
import sys

from wordchains.app import playing
from wordchains.app.lists import PUZZLE_LIST, SOLVING_LIST
from wordchains.app.playing import Game, Play
from wordchains.app.rungs import rungs
from wordchains.cli import terminal
from wordchains.cli.check import WIDENED, print_review
from wordchains.cli.command import command_of
from wordchains.cli.files import FileLists, claim_stdin
from wordchains.cli.make import note_unused
from wordchains.cli.progress import progress_bar
from wordchains.errors import WordchainsError

# `hint` and `undo` are words, so a command begins with a mark that no word has.
ACTIONS = {
    **dict.fromkeys(["hint", "h"], "hint"),
    **dict.fromkeys(["undo", "u"], "undo"),
    **dict.fromkeys(["giveup", "give-up", "quit", "q"], "give_up"),
}
HELP = "Type the next word, or /hint, /undo or /giveup."


@command_of(Play)
def command(asked: Play) -> None:
    """Play a puzzle in the terminal.

    wordchains play --daily
    wordchains play --length 5 --difficulty hard
    wordchains play cold warm

    A capital marks the letter that changed. On the right are the letters that match the goal.
    """
    claim_stdin()
    lists = FileLists(asked, SOLVING_LIST if asked.pair else PUZZLE_LIST)
    with progress_bar("Making a puzzle") as progress:
        game, pack = playing.begin(asked, lists, progress)
    if pack:
        note_unused(pack)
    play(game)


def play(game: Game) -> None:
    start, goal = terminal.styled(game.chain[0]), terminal.styled(game.goal)
    print(f"From {start} to {goal}, par {game.par}. A move {game.graph.rules}.")
    if game.fewest < game.par:
        shown, accepted = game.graph.shown.name, game.graph.accepted.name
        print(f"Par is for {shown}. You can beat it: {accepted} has a chain of {game.fewest}.")
    print(HELP)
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
    if game.beat_par:
        print("You beat par. Well done!")
    print_review(review, game.chain, game.graph)
    print(f"Share: {game.share(review)}")


def turn(game: Game, line: str) -> Game:
    if not line:
        return game
    if line[0] not in "/:?":
        after = game.play(line)
    elif action := ACTIONS.get("hint" if line == "?" else line[1:].lower().replace(" ", "")):
        after = playing.ACTIONS[action](game)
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
    rung = rungs(game.chain[-2:], game.graph.rules.spelling, game.goal)[-1]
    (goal,) = rungs([game.goal], game.graph.rules.spelling)
    found = "".join(c if at in rung.matching else "·" for at, c in enumerate(goal.letters))
    moves = len(game.chain) - 1
    print(f"{moves:>3}  {terminal.marked(rung)}   {terminal.styled(found, dim=True)}", flush=True)
