import click

from wordchains.cli import options, output
from wordchains.errors import LengthMismatch, NoChain, UnknownWord, counted, quoted
from wordchains.search.answers import DEFAULT_LIMIT, Answer, Query, answer, larger_list
from wordchains.search.graph import METHODS, WordGraph, atlas_of

TRACED_WORDS = 12


@click.command("solve", cls=output.Command)
@options.bundle(
    "query",
    Query,
    click.argument("start"),
    click.argument("goal"),
    options.ties,
    options.flag("--friendliest", "Prefer familiar words, even if that takes more moves."),
    options.words_option("--via", "Visit it. Repeatable, in order."),
    options.avoid,
    options.max_moves,
    options.any_ends,
    options.flag("--define", "Show a definition beside each word."),
    options.flag("--count", "Say exactly how many shortest chains there are."),
    options.flag("--all", "List the shortest chains, best first."),
    options.number("--limit", 0, f"With --all: at most N ({DEFAULT_LIMIT}; 0 for no limit)."),
    options.number("--extra", 0, "With --all: also chains up to N moves longer."),
    click.option("--method", type=click.Choice(METHODS), default=METHODS[0], help="How to search."),
)
@options.flag("--trace", "Show on stderr what each layer or round visited.")
@options.lists
@options.as_json
def command(query: Query, trace: bool, lists: options.Lists, as_json: bool) -> None:
    """Find the shortest chain from START to GOAL.

    wordchains solve lead gold
    wordchains solve black white --words common --define
    wordchains solve cold warm --all --avoid word
    wordchains solve cat dog --method bfs --trace
    """
    graph = lists.graph()
    shown = atlas_of(graph).shown
    with output.progress("Searching", wanted=not trace):
        found = advised_answer(graph, query, trace, lists)
    if as_json:
        output.emit(found.to_dict())
    elif found.chains is not None:
        print_chains(found, query)
    elif found.total is not None:
        print(tally(found) if output.on_terminal() else found.total)
    else:
        print_chain(found, shown.name)
    if absent := [word for word in query.avoid if shown.spelling.normal(word) not in shown]:
        output.note(f"Note: not in {shown.name} anyway: {', '.join(map(quoted, absent))}.")
    if names := [word for word in found.chain[1:-1] if shown.only_capitalised(word)]:
        output.note(
            f"Note: listed only with a capital: {', '.join(names)}. --skip-capitalised drops names."
        )


def advised_answer(graph: WordGraph, query: Query, trace: bool, lists: options.Lists) -> Answer:
    try:
        return answer(graph, query, print_layer if trace else None)
    except UnknownWord as error:
        if error.role != "via":
            error.add_note("To use it anyway, add --any-ends.")
        raise
    except LengthMismatch as error:
        error.add_note("--add-drop lets a move add or drop a letter.")
        raise
    except NoChain as error:
        name, sentence = larger_list(
            graph, query, lambda name: lists._replace(words=(name,), accept=()).graph()
        )
        if sentence:
            error.add_note(sentence + (f" Add --words {name}." if name else ""))
        raise


def print_layer(name: str, words: list[str]) -> None:
    sample = " ".join(words[:TRACED_WORDS]) + " …" * (len(words) > TRACED_WORDS)
    output.note(f"{name}: {counted(len(words), 'word')}{': ' * bool(words)}{sample}")


def print_chain(found: Answer, where: str) -> None:
    chain, width = found.chain, max(map(len, found.chain))
    for word, shown in zip(chain, output.shown_words(chain), strict=True):
        meaning = output.printable((found.definitions or {}).get(word) or "")
        if meaning and output.on_terminal():
            gap = " " * (width - len(word) + 2)
            print(shown + gap + output.styled(output.wrapped(meaning, width + 2), dim=True))
        else:
            print(f"{shown}\t{meaning}" if meaning else shown)
    summary = f"{counted(chain.moves, 'move')} in {where}"
    if found.par is not None:
        more = chain.moves - found.par
        summary += f": {more} more than par ({found.par})" if more else ", which is par"
    if output.on_terminal():
        print(output.styled(summary, dim=True))
    elif found.par is not None:
        output.note(summary)


def print_chains(found: Answer, query: Query) -> None:
    listed = 0
    for chain in found.chains or ():
        print(output.in_a_line(chain))
        listed += 1
    cut = listed < (found.total or 0) or bool(query.extra and listed == query.most_listed)
    if cut or output.on_terminal():
        output.note(f"{tally(found)}; listed {listed:,}." + " --limit 0 lists all." * cut)


def tally(found: Answer) -> str:
    return f"{counted(found.total or 0, 'shortest chain')} of {counted(found.chain.moves, 'move')}"
