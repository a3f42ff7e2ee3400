import click

from wordchains.cli import options, output
from wordchains.errors import counted, quoted
from wordchains.words.lexicon import Lexicon, stock_of


@click.command("words", cls=output.Command)
@options.length
@options.flag("--report", "Say how each file was read, and what was skipped and why.")
@options.lists
@options.as_json
def command(length: int | None, report: bool, lists: options.Lists, as_json: bool) -> None:
    """Print the list as the solver sees it, sorted.

    wordchains words --words common --length 3
    wordchains words --words spelling.xlsx --report
    wordchains words --words de_DE.dic > clean.txt

    The output reads back as the same words. Rarities and definitions are not kept.
    """
    lexicon = lists.shown()
    with output.progress("Sorting"):
        words = list(lexicon) if length is None else lexicon.words(length)
    if as_json:
        detail = {"files": lexicon.report()} if report else {"words": words}
        output.emit({"count": len(words)} | detail)
    elif report:
        print_report(lexicon, len(words))
    else:
        output.write_lines(words)
        if stock_of(lexicon).rated and lexicon.report():
            output.note("Note: a plain list keeps the words, but not their rarities.")


def print_report(lexicon: Lexicon, count: int) -> None:
    print(f"{counted(count, 'word')} in {lexicon.name}")
    for file in lexicon.report():
        print(
            f"{file['file']}: format {', '.join(filter(None, [file['format'], file['encoding']]))}"
        )
        for guess in file["guesses"]:
            print(f"  {guess}")
        for skipped in file["skipped"]:
            examples = ", ".join(map(quoted, skipped["examples"]))
            more = ", …" * (skipped["count"] > len(skipped["examples"]))
            print(f"  skipped {skipped['count']:,} as {skipped['reason']}: {examples}{more}")
        if not file["skipped"]:
            print("  nothing was skipped")
