"""The commands `solve` and `batch`."""

import sys
from itertools import chain as joined
from itertools import islice

import click

from wordchains.api import Conditions, Preferences, Solution, Solve
from wordchains.cli import output
from wordchains.cli.command import PATH, command, json_flag
from wordchains.cli.files import is_same_file, source
from wordchains.errors import BadOption, LengthMismatch, NoChain, UnknownWord, WordchainsError
from wordchains.search.chain import Chain
from wordchains.search.lists import ListOptions
from wordchains.wording import counted

TRACED_WORDS = 12
COLUMNS = ("start", "goal", "moves", "chain", "error", "message")
STOPPED = (
    "The search for more chains used up its work budget. "
    "Fewer via words or fewer extra moves would make it smaller."
)


@command(Solve)
@click.option("--trace", is_flag=True, help="Show on stderr what each layer or round visited.")
@json_flag
def solve(asked: Solve, trace: bool, as_json: bool) -> int:
    """Find the shortest chain from START to GOAL.

    wordchains solve lead gold
    wordchains solve black white --words common --define
    wordchains solve cold warm --all --avoid word
    wordchains solve cat dog --method bfs --trace
    """
    where = asked.graph.shown.name
    try:
        with output.progress_bar("Searching", wanted=not trace):
            found = (asked.but(trace=print_layer) if trace else asked).run()
    except (UnknownWord, LengthMismatch, NoChain) as error:
        from wordchains.cli.refusals import refuse

        status = refuse(asked, error, as_json)
        if isinstance(error, NoChain) and output.on_terminal() and not as_json:
            print_others(asked, Chain())
        return status
    if as_json:
        output.emit(found.to_dict())
    elif asked.all:
        print_chains(found, asked)
    elif asked.count:
        output.show(tally(found, where) if output.on_terminal() else str(found.count))
    else:
        print_chain(found, asked)
    for note in asked.notes_on(found.chain):
        output.note(note)
    if output.on_terminal() and not as_json:
        print_advice(found, asked)
    if found.stopped:
        output.tell(STOPPED)
    return output.STATUS["limit"] if found.stopped else 0


def print_advice(found: Solution, asked: Solve) -> None:
    from wordchains.words.definitions import is_english

    graph = asked.graph
    print_others(asked, found.chain)
    wants_familiar = asked.ties != "alphabetical" and asked.method == "bidirectional"
    if wants_familiar and not graph.shown.rated and is_english(graph.shown):
        output.tell("Ties were alphabetical. For familiar words, add --rarity-from full.")


def print_others(asked: Solve, chain: Chain) -> None:
    from wordchains.cli.refusals import flags
    from wordchains.remedies.others import other_chains

    sys.stdout.flush()  # The answer does not wait.
    for other in other_chains(asked, chain):
        words = output.shown_words(other.chain, asked.graph)
        marks = ["*" * (word in other.rare) for word in other.chain]
        where = flags("words", other.names) + (" without --top" if asked.top else "")
        output.show(f"\nWith {output.printable(where)}, {counted(other.chain.moves, 'move')}:")
        output.show(" ".join(map(str.__add__, words, marks)))
        if other.rare:
            output.show(output.styled(f"* Not in {asked.graph.shown.name}.", dim=True))


def print_layer(name: str, words: list[str]) -> None:
    sample = words if len(words) <= TRACED_WORDS else [*words[:TRACED_WORDS], "…"]
    output.tell(": ".join(filter(None, [name, counted(len(words), "word"), " ".join(sample)])))


def print_chain(found: Solution, asked: Solve) -> None:
    chain, width = found.chain, max(map(len, found.chain))
    for word, shown in zip(chain, output.shown_words(chain, asked.graph), strict=True):
        meaning = output.printable((found.definitions or {}).get(word) or "")
        if meaning and output.on_terminal():
            gap = " " * (width - len(word) + 2)
            output.show(shown + gap + output.styled(output.wrapped(meaning, width + 2), dim=True))
        else:
            output.show(f"{shown}\t{meaning}" if meaning else shown)
    summary = f"{counted(chain.moves, 'move')} in {asked.graph.shown.name}"
    if found.par is not None:
        more = chain.moves - found.par
        summary += f": {more} more than par ({found.par})" if more else ", which is par"
    if output.on_terminal():
        output.show(output.styled(summary, dim=True))
    elif found.par is not None:
        output.tell(summary)


def print_chains(found: Solution, asked: Solve) -> None:
    listed = 0
    for chain in found.chains or ():
        output.show(output.in_a_line(chain, asked.graph))
        listed += 1
    may_have_more = listed < (found.count or 0) or asked.extra or found.count is None
    is_cut = listed == asked.most_listed and may_have_more
    if is_cut or found.count is None or listed < found.count or output.on_terminal():
        advice = " --limit 0 lists all." if is_cut else ""
        output.tell(f"{tally(found, asked.graph.shown.name)}; listed {listed:,}.{advice}")


def tally(found: Solution, where: str) -> str:
    each = f"of {counted(found.moves, 'move')} in {where}"
    if found.count is None:
        return f"The number of shortest chains {each} is unknown, as counting took too long"
    return f"{counted(found.count, 'shortest chain')} {each}"


@command(Conditions, Preferences, ListOptions)
@click.argument("file", metavar="FILE|-", type=PATH)
@json_flag
def batch(
    conditions: Conditions, preferences: Preferences, asked: ListOptions, file: str, as_json: bool
) -> int:
    """Solve a pair of words on each line, and write CSV.

    wordchains batch pairs.csv > chains.csv
    echo "lead gold" | wordchains batch - --json

    A row that fails gets its error, and the rest go on. The exit status is the worst row's.
    """
    from wordchains.search.export import csv_row
    from wordchains.words.readers.pairs import read_pairs

    if is_same_file(file, sys.stdout.fileno()):
        raise BadOption("The output goes to the file of pairs itself. Send it to another file.")
    pairs, graph, worst = source(file), asked.graph, 0
    options = conditions.given() | preferences.given()
    with output.progress_bar("Solving", wanted=not output.on_terminal()):
        rows = read_pairs(pairs, asked.encoding, output.tell)
        first = list(islice(rows, 1))  # A file that cannot be read gets no header.
        if not as_json:
            output.begin_csv()
            print(csv_row(COLUMNS))
        for line, words in joined(first, rows):
            try:
                if len(words) != 2:
                    count = counted(len(words), "word")
                    raise BadOption(f"Line {line} has {count}, not two. Put each pair on a line.")
                chain = graph.solve(*words, **options)
                result = chain.to_dict()
                cells = [chain.start, chain.goal, str(chain.moves), " ".join(chain), "", ""]
            except WordchainsError as error:
                start, goal = "".join(words[:1]), " ".join(words[1:])
                result = {"start": start, "goal": goal, "error": error.to_dict()}
                cells = [start, goal, "", "", error.code, str(error)]
                worst = max(worst, output.status_of(error))
            if as_json:
                output.emit(result)
            else:
                print(csv_row(map(output.printable, cells)))
            sys.stdout.flush()
    return worst


# These suit one pair, and not a file of them.
batch.params = [
    param for param in batch.params if param.name not in ("via", "friendliest", "method")
]
