import click

from wordchains.cli import options, output
from wordchains.errors import counted
from wordchains.search.analysis import word_facts
from wordchains.search.graph import atlas_of

MOST_FARTHEST = 20


@click.command("word", cls=output.Command)
@click.argument("word")
@options.lists
@options.as_json
def command(word: str, lists: options.Lists, as_json: bool) -> None:
    """Show a word's meaning, neighbours and island.

    wordchains word gold
    wordchains word aloof --words full --json
    """
    atlas = atlas_of(lists.graph())
    with output.progress("Searching"):
        facts = word_facts(atlas, word)
    if as_json:
        output.emit(facts.to_dict())
        return
    print(output.styled(facts.word) + ("" if facts.shown else f" (not in {atlas.shown.name})"))
    for number, definition in enumerate(facts.definitions, 1):
        print_row(f"  {number}.", output.printable(str(definition)), 5)
    if facts.rarity is not None:
        print_row("Rarity", f"{facts.rarity:g} (0 is the most familiar)")
    print_row("Neighbours", f"{len(facts.neighbours)}: {' '.join(facts.neighbours)}".strip(": "))
    print_row("Island", f"{counted(facts.island, 'word')} of {atlas.shown.name}")
    if facts.farthest:
        more = len(facts.farthest) - MOST_FARTHEST
        words = " ".join(facts.farthest[:MOST_FARTHEST]) + f" and {more:,} more" * (more > 0)
        print_row("Farthest", f"{counted(facts.eccentricity, 'move')}: {words}")


def print_row(label: str, text: str, indent: int = 12) -> None:
    print(label.ljust(indent) + output.wrapped(text, indent))
