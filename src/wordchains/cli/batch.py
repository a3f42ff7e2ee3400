import itertools
import sys
from functools import partial

import click

from wordchains.cli import options, output
from wordchains.errors import BadOption, WordchainsError, counted
from wordchains.search.chain import Chain
from wordchains.search.export import csv_row
from wordchains.words.readers.pairs import Row, read_pairs
from wordchains.words.readers.source import name_of, opened

COLUMNS = ("start", "goal", "moves", "chain", "error", "message")


@click.command("batch", cls=output.Command)
@click.argument("file", metavar="FILE|-")
@options.ties
@options.avoid
@options.max_moves
@options.any_ends
@options.lists
@options.as_json
def command(
    file: str,
    ties: str | None,
    avoid: tuple[str, ...],
    max_moves: int | None,
    any_ends: bool,
    lists: options.Lists,
    as_json: bool,
) -> None:
    """Solve a pair of words on each line, and write CSV.

    wordchains batch pairs.csv > chains.csv
    echo "lead gold" | wordchains batch - --json

    A row that fails gets its error, and the rest go on. The exit status is the worst row's.
    """
    source = options.claim_stdin() if file == "-" else file
    graph, worst = lists.graph(), 0
    solve = partial(graph.solve, ties=ties, avoid=avoid, max_moves=max_moves, any_ends=any_ends)
    with opened(source) as stream, output.progress("Solving", wanted=not output.on_terminal()):
        rows = read_pairs(stream, name_of(source), lists.encoding, output.note)
        first = list(itertools.islice(rows, 1))  # A file that cannot be read at all gets no header.
        if not as_json:
            print(csv_row(COLUMNS))
        for row in itertools.chain(first, rows):
            try:
                print_chain(solve(*pair_of(row)), as_json)
            except WordchainsError as error:
                print_error(row, error, as_json)
                worst = max(worst, output.status_of(error))
            sys.stdout.flush()
    click.get_current_context().exit(worst)


def pair_of(row: Row) -> list[str]:
    if len(row.cells) != 2:
        raise BadOption(f"Line {row.line} has {counted(len(row.cells), 'word')}, not two.")
    return row.cells


def print_chain(chain: Chain, as_json: bool) -> None:
    if as_json:
        output.emit(chain.to_dict())
    else:
        print(csv_row([chain.start, chain.goal, str(chain.moves), " ".join(chain), "", ""]))


def print_error(row: Row, error: WordchainsError, as_json: bool) -> None:
    start, goal = "".join(row.cells[:1]), " ".join(row.cells[1:])
    if as_json:
        output.emit({"start": start, "goal": goal, "error": error.to_dict()})
    else:
        print(csv_row(map(output.printable, [start, goal, "", "", error.code, str(error)])))
