import os

import click

from wordchains.cli import options, output
from wordchains.errors import BadOption, counted
from wordchains.puzzles.pack import read_pack
from wordchains.puzzles.sheet import DEFAULT_TITLE, PAPERS, render


@click.command("sheet", cls=output.Command)
@click.argument("pack", metavar="PACK|-")
@click.option("-o", "--output", "path", required=True, metavar="FILE", help="The PDF to write.")
@click.option("--title", default=DEFAULT_TITLE, help="The heading of the sheet.")
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    help="Default: a4.",
)
@options.flag("--no-clues", "Leave the clues out.")
@options.as_json
def command(pack: str, path: str, title: str, paper: str, no_clues: bool, as_json: bool) -> None:
    """Print a pack as a PDF worksheet with a key.

    wordchains make --number 6 --json | wordchains sheet - -o sheet.pdf
    wordchains sheet pack.json -o week3.pdf --title "Week 3" --paper letter
    """
    puzzles = read_pack(options.claim_stdin() if pack == "-" else pack)
    if pack != "-" and os.path.exists(path) and os.path.samefile(pack, path):
        raise BadOption(f"{path} is the pack itself. Give the PDF another name.")
    with output.progress("Typesetting"):
        output.write_file(path, render(puzzles, title, paper, clues=not no_clues))
    if as_json:
        output.emit({"file": path, "puzzles": len(puzzles.puzzles)})
    else:
        output.note(f"Wrote {path}: {counted(len(puzzles.puzzles), 'puzzle')} and the key.")
