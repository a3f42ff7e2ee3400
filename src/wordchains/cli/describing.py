"""The commands that describe a list: `word`, `words`, `stats` and `export`."""

from collections.abc import Sequence
from typing import Any

import click

from wordchains.api.describing import About, Measure
from wordchains.cli import output
from wordchains.cli.command import command, json_flag
from wordchains.search.analysis import COLUMNS, GraphStats, histogram, row_of
from wordchains.search.export import WRITERS
from wordchains.wording import counted, quoted

MOST_FARTHEST = 20
BAR_WIDTH = 40


@command(About)
@json_flag
def word(asked: About, as_json: bool) -> None:
    """Show a word's meaning, neighbours and island.

    wordchains word gold
    wordchains word aloof --words full --json
    """
    where = asked.graph.shown.name
    with output.progress_bar("Searching"):
        facts = asked.run()
    if as_json:
        output.emit(facts.to_dict())
        return
    output.show(output.styled(facts.word) + ("" if facts.shown else f" (not in {where})"))
    for number, definition in enumerate(facts.definitions, 1):
        print_row(f"  {number}.", output.printable(definition), 5)
    if facts.rarity is not None:
        print_row("Rarity", f"{facts.rarity:g} (0 is the most familiar)")
    print_row("Neighbours", f"{len(facts.neighbours)}: {' '.join(facts.neighbours)}".strip(": "))
    print_row("Island", f"{counted(facts.island, 'word')} of {where}")
    if facts.farthest:
        more = len(facts.farthest) - MOST_FARTHEST
        words = " ".join(facts.farthest[:MOST_FARTHEST]) + (
            f" and {more:,} more" if more > 0 else ""
        )
        print_row("Farthest", f"{counted(facts.eccentricity, 'move')}: {words}")


def print_row(label: str, text: str, indent: int = 12) -> None:
    output.show(label.ljust(indent) + output.wrapped(text, indent))


@command(Measure)
@click.option("--report", is_flag=True, help="Say how each file was read, and what was left out.")
@json_flag
def words(asked: Measure, report: bool, as_json: bool) -> None:
    """Print the list as the solver sees it, sorted.

    wordchains words --words common --length 3
    wordchains words --words spelling.xlsx --report
    wordchains words --words de_DE.dic > clean.txt

    The output reads back as the same words. Rarities and definitions are not kept.
    """
    lexicon = asked.graph.shown
    with output.progress_bar("Sorting"):
        found = list(lexicon) if asked.length is None else lexicon.words(asked.length)
    files = lexicon.report()
    for file in files:
        file["guesses"] = list(map(output.with_flags, file["guesses"]))
    if as_json:
        output.emit({"count": len(found)} | ({"files": files} if report else {"words": found}))
    elif report:
        output.show(f"{counted(len(found), 'word')} in {lexicon.name}")
        print_report(files)
    else:
        output.write_lines(found)
        if lexicon.rated and files:
            output.note("a plain list keeps the words, but not their rarities.")


def print_report(files: list[dict[str, Any]]) -> None:
    for file in files:
        output.show(
            f"{file['file']}: format {', '.join(filter(None, [file['format'], file['encoding']]))}"
        )
        if layout := layout_of(file):
            output.show(f"  {layout}")
        for guess in file["guesses"]:
            output.show(f"  {guess}")
        for skipped in file["skipped"]:
            examples = ", ".join(map(quoted, skipped["examples"]))
            more = ", …" if skipped["count"] > len(skipped["examples"]) else ""
            output.show(f"  skipped {skipped['count']:,} as {skipped['reason']}: {examples}{more}")
        if file["left_out"]:
            output.show(f"  left out: {', '.join(file['left_out'])}")
        elif not file["skipped"]:
            output.show("  nothing was skipped")


def layout_of(file: dict[str, Any]) -> str:
    parts = [f"separator {quoted(file['separator'])}"] if file["separator"] else []
    for role, column in file["columns"].items():
        heading = f" ({quoted(column['name'])})" if column["name"] else ""
        parts.append(f"{role}s in column {column['number']}{heading}")
    return ", ".join(parts)


@command(Measure)
@json_flag
def stats(asked: Measure, as_json: bool) -> None:
    """Describe the shape of the graph.

    wordchains stats
    wordchains stats --length 5 --words full --json

    An isolated word counts as an island. The diameter is the most moves that any two words need.
    """
    graph = asked.graph
    with output.progress_bar("Measuring"):
        found = graph.stats(asked.length)
    if as_json:
        output.emit(found.to_dict())
        return
    print_table(found.graphs)
    linked = [shape for shape in found.graphs if shape.edges]
    if not linked:
        return
    widest = max(linked, key=lambda shape: shape.diameter)
    best = sorted((-n, word) for shape in linked for word, n in shape.best_connected)
    output.show(f"\n{output.styled('Best connected')}")
    output.show(", ".join(f"{word} ({-n})" for n, word in best[: len(widest.best_connected)]))
    output.show(f"\n{output.styled('A longest chain')} ({counted(widest.diameter, 'move')})")
    output.show(click.wrap_text(" ".join(widest.longest)))
    print_bars("Words by number of neighbours", [shape.degrees for shape in found.graphs], 0)
    print_bars("Pairs of words by moves apart", [shape.distances for shape in linked], 1)


def print_table(graphs: Sequence[GraphStats]) -> None:
    from rich import box, console, table

    grid = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in COLUMNS:
        grid.add_column(column.capitalize(), justify="right", overflow="fold")
    for shape in graphs:
        grid.add_row(*row_of(shape))
    console.Console(force_terminal=output.in_colour(), width=100).print(grid)


def print_bars(title: str, spreads: list[tuple[int, ...]], first: int) -> None:
    rows = histogram(spreads, first)
    most = max(rows.values())
    output.show(f"\n{output.styled(title)}")
    for label, count in rows.items():
        bar = "█" * round(BAR_WIDTH * count / most) or ("▏" if count else "")
        output.show(f"{label:>7} {count:>{len(f'{most:,}')},} {output.styled(bar, 'cyan')}")


@command(Measure)
@click.option(
    "--format",
    type=click.Choice(WRITERS),
    default="graphml",
    help="Default: graphml. CSV holds the edges alone, so no isolated words.",
)
def export(asked: Measure, format: str) -> None:
    """Write the graph for NetworkX, Graphviz or a spreadsheet.

    wordchains export --length 5 --format graphml > five.graphml
    wordchains export --length 2 --format dot | neato -Tsvg > two.svg
    """
    graph = asked.graph
    if format == "csv":
        output.begin_csv()
    with output.progress_bar("Exporting", wanted=not output.on_terminal()):
        nodes = (word for index in graph.in_shown.each(asked.length) for word in index.words)
        output.write_lines(WRITERS[format](nodes, graph.edges(asked.length)))
