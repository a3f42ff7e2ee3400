import click

import wordchains
from wordchains.cli import options, output
from wordchains.cli.check import WIDENED


@click.command("hint", cls=output.Command)
@options.chain
@click.option("--goal", required=True, metavar="WORD", help="Where you are going.")
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    default=1,
    help="1 tells the position (default), 2 the letter, 3 the word.",
)
@options.avoid
@options.lists
@options.as_json
def command(
    chain: tuple[str, ...],
    goal: str,
    level: int,
    avoid: tuple[str, ...],
    lists: options.Lists,
    as_json: bool,
) -> None:
    """Get a nudge towards the goal from your last word.

    wordchains hint lead --goal gold
    wordchains hint cold cord --goal warm --level 3 --avoid word
    """
    hint = wordchains.hint(chain, goal=goal, level=level, avoid=avoid, words=lists.graph())
    if as_json:
        output.emit(hint.to_dict())
    else:
        print(hint)
    if hint.widened:
        output.note(WIDENED)
