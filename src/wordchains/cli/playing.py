"""The commands for a player: `check`, `hint` and `play`."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from wordchains.api.making import Make
from wordchains.api.playing import AskHint, Check
from wordchains.cli import output
from wordchains.cli.command import PATH, command, json_flag
from wordchains.cli.files import claim_stdin, source
from wordchains.errors import BadOption, BadPack, WordchainsError
from wordchains.options import refuse_with
from wordchains.puzzles.game import Game
from wordchains.puzzles.order import PuzzleKind
from wordchains.puzzles.pack import Pack, Puzzle, read_pack
from wordchains.puzzles.review import Review
from wordchains.search.graph import WordGraph
from wordchains.search.lists import ListOptions
from wordchains.wording import counted, quoted
from wordchains.words.rungs import rungs

WIDENED = "Note: this needs words of the accepted list, beyond the shown one."
HELP = "Type the next word, or /hint, /undo or /giveup."
# `hint` and `undo` are words, so a command begins with a mark that no word has.
QUITTING = ["quit", "q"]
ACTIONS = {
    **dict.fromkeys(["hint", "h"], Game.ask),
    **dict.fromkeys(["undo", "u"], Game.undo),
    **dict.fromkeys(["giveup", "give-up", *QUITTING], Game.give_up),
}


@command(Check)
@json_flag
def check(asked: Check, as_json: bool) -> int:
    """Judge a chain, and compare it with the best.

    wordchains check fire fare fake bake
    wordchains check cold bold bolt --goal warm
    """
    review = asked.run()
    if as_json:
        output.emit(review.to_dict())
    elif review.problem:
        where = f"Move {review.problem.move}: " if review.problem.move else ""
        output.show(f"Not valid. {where}{review.problem.message}")
    else:
        verdict = "Valid" if review.finished else "Valid so far"
        par = par_text(review.par, review.fewest, asked.graph)
        output.show(f"{verdict}: {counted(review.moves, 'move')}, {par}.")
        print_review(review, list(asked.chain), asked.graph)
    return 0 if review.valid else 1


def par_text(par: int | None, fewest: int | None, graph: WordGraph) -> str:
    if par is None:
        return "but nothing reaches the goal"
    return f"par {par}" if fewest == par else f"par {par} ({fewest} in {graph.accepted.name})"


def print_review(review: Review, chain: Sequence[str], graph: WordGraph) -> None:
    for move, way in zip(review.wasted, review.better, strict=True):
        if way.moves:
            advice = f"Shorter: {output.in_a_line(way, graph)}"
        else:
            advice = "You were at the goal."
        output.show(f"Wasted: move {move} ({output.printable(chain[move])}). {advice}")
    if review.wasted and review.best not in review.better:
        output.show(f"Best: {output.in_a_line(review.best, graph)}")
    if review.onward:
        is_shown = all(word in graph.shown for word in review.onward[1:-1])
        where = graph.shown.name if is_shown else graph.accepted.name
        output.show(f"Best way on in {where}: {output.in_a_line(review.onward, graph)}")
    elif review.best and not review.finished:
        output.show(f"To end at {review.best.goal}, you must take moves back.")
    if review.widened:
        output.tell(WIDENED)


@command(AskHint)
@json_flag
def hint(asked: AskHint, as_json: bool) -> None:
    """Get a nudge towards the goal from your last word.

    wordchains hint lead --goal gold
    wordchains hint cold cord --goal warm --level 3 --avoid word
    """
    given = asked.run()
    if as_json:
        output.emit(given.to_dict())
    else:
        output.show(str(given))
    if given.widened:
        output.tell(WIDENED)


@command(PuzzleKind, ListOptions)
@click.argument("pair", nargs=-1, metavar="[START GOAL]")
@click.option(
    "--pack", metavar="FILE", type=PATH, help="Play the day's puzzle of this pack, or each in turn."
)
def play(kind: PuzzleKind, lists: ListOptions, pair: tuple[str, ...], pack: str | None) -> None:
    """Play a puzzle in the terminal.

    wordchains play --daily
    wordchains play --length 5 --difficulty hard
    wordchains play cold warm
    wordchains play --pack season.json

    A capital marks the letter that changed. On the right are the letters that match the goal.
    """
    from wordchains.cli.making import made

    claim_stdin()
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows has none, and its console edits lines by itself.
            import readline  # noqa: F401 (importing it gives `input` line editing)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    order = Make(**kind.given(), **lists.given(), lists=lists.lists)
    if pair:
        if len(pair) != 2:
            raise BadOption("Give both START and GOAL, or neither.")
        if kind.given() or pack is not None:
            raise BadOption("START and GOAL cannot be combined with options that choose a puzzle.")
        play_game(Game.begin(lists.graph, *pair))
    elif pack is not None:
        play_pack(read_pack(source(pack), to_play=True), order)
    else:
        graph = order.graph
        play_each(made(order, as_json=False).puzzles[:1], graph)


def play_pack(pack: Pack, order: Make) -> None:
    from wordchains.puzzles import daily

    moves = pack.rules().other_moves()
    choosing = dict.fromkeys(sorted(order.given(PuzzleKind).keys() - {"daily", "date"}), True)
    others = {kind: getattr(order, kind) and not moves[kind] for kind in moves}
    refuse_with("pack", choosing | others, "since it holds the puzzles")
    puzzles = daily.to_play(pack, order)
    for word in (word for puzzle in puzzles for word in puzzle.chain):
        if output.printable(word) != word:
            raise BadPack(f"The pack's word {quoted(word)} cannot be shown in a terminal.")
    graph = daily.with_letters_of(pack, order).but(**moves).graph
    if note := daily.other_list_note(puzzles, graph):
        output.note(note)
    play_each(puzzles, graph)


def play_each(puzzles: Sequence[Puzzle], graph: WordGraph) -> None:
    for number, puzzle in enumerate(puzzles, 1):
        if number > 1:
            output.show()
        if len(puzzles) > 1:
            output.show(f"Puzzle {number} of {len(puzzles)}. /quit stops.")
        if puzzle.date:
            output.show(f"The puzzle for {puzzle.date} is {puzzle.difficulty}.")
        if puzzle.theme:
            output.show(f"Theme: {puzzle.theme}")
        if not play_game(Game.of(puzzle.chain, graph)):
            return


def play_game(game: Game) -> bool:
    """Returns whether the player would go on to another."""
    start, goal = output.styled(game.chain[0]), output.styled(game.goal)
    output.show(f"From {start} to {goal}, par {game.par}. A move {game.graph.rules}.")
    if game.fewest < game.par:
        shown, accepted = game.graph.shown.name, game.graph.accepted.name
        whose = "the setter's" if game.has_setters_par else f"for {shown}"
        output.show(f"Par is {whose}. You can beat it: {accepted} has a chain of {game.fewest}.")
    output.show(HELP)
    print_rung(game)
    line = ""
    while not game.over:
        try:
            line = input("> " if sys.stdin.isatty() else "")
        except EOFError:
            output.show("\nStopped before the goal.")
            return False
        try:
            game = turn(game, line.strip())
        except WordchainsError as refusal:
            output.show(str(refusal))
    review = game.review()
    output.show(f"\n{'Solved:' if game.won else 'You'} {game.result(review)}.")
    if game.beat_par:
        output.show("You beat par. Well done!")
    print_review(review, game.chain, game.graph)
    output.show(f"Share: {game.share(review)}")
    return not (game.gave_up and line.strip()[1:].strip().lower() in QUITTING)


def turn(game: Game, line: str) -> Game:
    if not line:
        return game
    if line[0] not in "/:?":
        after = game.play(line)
    elif action := ACTIONS.get("hint" if line == "?" else line[1:].lower().replace(" ", "")):
        after = action(game)
    else:
        output.show(HELP)
        return game
    if after.chain != game.chain:
        print_rung(after)
    elif not after.over and (told := after.hint()):
        output.show(str(told))
        if told.widened:
            output.show(WIDENED)
    return after


def print_rung(game: Game) -> None:
    rung = rungs(game.chain[-2:], game.graph.rules.spelling, game.goal)[-1]
    (goal,) = rungs([game.goal], game.graph.rules.spelling)
    found = "".join(c if at in rung.matching else "·" for at, c in enumerate(goal.letters))
    moves = len(game.chain) - 1
    output.show(f"{moves:>3}  {output.marked(rung)}   {output.styled(found, dim=True)}")
    sys.stdout.flush()
