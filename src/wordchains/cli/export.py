import click

from wordchains.cli import options, output
from wordchains.search.export import WRITERS
from wordchains.search.graph import atlas_of


@click.command("export", cls=output.Command)
@options.length
@click.option(
    "--format",
    "form",
    type=click.Choice(list(WRITERS)),
    default="graphml",
    help="Default: graphml. CSV holds the edges alone, so no isolated words.",
)
@options.lists
def command(length: int | None, form: str, lists: options.Lists) -> None:
    """Write the graph for NetworkX, Graphviz or a spreadsheet.

    wordchains export --length 5 --format graphml > five.graphml
    wordchains export --length 2 --format dot | neato -Tsvg > two.svg
    """
    graph = lists.graph()
    atlas = atlas_of(graph)
    words = (word for key in atlas.keys(length) for word in atlas.board(key).words)
    with output.progress("Exporting", wanted=not output.on_terminal()):
        output.write_lines(WRITERS[form](words, graph.edges(length)))
