"""The commands that make puzzles and print them: `make` and `sheet`."""

import sys

import click

from wordchains import remedies
from wordchains.api.making import Make
from wordchains.cli import output, refusals
from wordchains.cli.command import PATH, command, json_flag, typed
from wordchains.cli.files import source
from wordchains.cli.sheets import output_flag, require_file_for, write_sheet
from wordchains.puzzles.pack import Pack, Puzzle, read_pack
from wordchains.sheet.content import Style
from wordchains.wording import counted, listing


@command(Make, Style)
@output_flag()
@json_flag
def make(asked: Make, _: Style, path: str | None, as_json: bool) -> int:
    """Make puzzles: fair ones, whose par no accepted word can beat, or your own.

    wordchains make --number 5 --difficulty easy
    wordchains make head tail
    wordchains make --theme animals --words age7 --number 6 -o sheet.pdf
    wordchains make --theme any --date 2027-01-01 --days 365 --json > season.json
    wordchains make --week this-week.txt --words age7 -o sheet.pdf

    Puzzles are shown in the common list, unless --words says otherwise.
    """
    require_file_for(Style, path)
    graph, asked = asked.graph, with_files_read(asked)
    pack = made(asked, as_json)
    if path is not None:
        tell_written(pack, write_pack(pack, path))
    if as_json:
        output.emit(pack.to_dict(), indent=2)  # Indented, because teachers edit the clues.
    else:
        for puzzle in pack.puzzles:
            output.show(f"{heading(puzzle)}: {output.in_a_line(puzzle.chain, graph)}")
        for word, clue in pack.spellings:
            output.show(output.printable(f"{pack.week()[word]} (a spelling): {clue}"))
    sys.stdout.flush()  # The puzzles do not wait for advice.
    with output.progress_bar("Trying other choices"):
        found = remedies.for_leftovers(asked, pack) if pack.unused else []
    if found:
        output.note(refusals.sentence(found))
    return 0


def made(asked: Make, as_json: bool) -> Pack:
    """The pack, after any notes on it. A refusal ends the command."""
    from wordchains.puzzles.maker import notes_on

    try:
        with output.progress_bar("Making puzzles"):
            pack = asked.run()
    except remedies.MENDABLE as error:
        raise click.exceptions.Exit(refusals.refuse(asked, error, as_json)) from None
    for note in notes_on(pack, asked):
        output.note(note)
    return pack


def with_files_read(asked: Make) -> Make:
    """The request with what is in the files of `week`, `pairs` and `exclude`, for their names."""
    files = typed(Make)
    if "week" in files:
        from wordchains.cli.files import read_week

        asked = asked.but(week=read_week(files["week"], asked))
    if "pairs" in files:
        from wordchains.words.readers.pairs import read_pairs

        rows = []
        for file in map(source, files["pairs"]):
            rows += [words for _, words in read_pairs(file, asked.encoding, output.note)]
        asked = asked.but(pairs=rows)
    return asked.but(exclude=tuple(read_pack(source(name)) for name in files.get("exclude", ())))


def heading(puzzle: Puzzle) -> str:
    fewest = f", fewest {puzzle.fewest}" if puzzle.fewest < puzzle.par else ""
    count = counted(puzzle.count, "shortest chain")
    facts = f"par {puzzle.par}{fewest}, {puzzle.difficulty}, {count}"
    day = f"{puzzle.date} " if puzzle.date else ""
    theme = f"{puzzle.theme}; " if puzzle.theme else ""
    return f"{day}{puzzle.start} to {puzzle.goal} ({theme}{facts})"


@command(Style)
@click.argument("file", metavar="PACK|-", type=PATH)
@output_flag(required=True)
@json_flag
def sheet(_: Style, file: str, path: str, as_json: bool) -> None:
    """Print a pack as a worksheet with a key.

    wordchains sheet pack.json -o sheet.pdf
    wordchains sheet pack.json -o week3.pdf --title "Week 3" --steps --paper letter
    wordchains sheet pack.json -o infants.pdf --large --lower-case --word-bank
    wordchains sheet pack.json -o puzzle.svg --no-name

    A pack may keep its own title and style. Flags override them.
    """
    pack = read_pack(source(file))
    paths = write_pack(pack, path)
    if as_json:
        counts = {"puzzles": len(pack.puzzles), "spellings": len(pack.spellings)}
        output.emit({"file": path, "files": paths} | counts)
    else:
        tell_written(pack, paths)


def write_pack(pack: Pack, path: str) -> list[str]:
    from wordchains.sheet.of_pack import content_of, style_of

    style = style_of(pack, typed(Style))
    return write_sheet(path, content_of(pack, style), style)


def tell_written(pack: Pack, paths: list[str]) -> None:
    counts = {"puzzle": len(pack.puzzles), "spelling": len(pack.spellings)}
    held = [counted(n, noun) for noun, n in counts.items() if n]
    output.tell(f"Wrote {listing(paths)}: {listing([*held, 'the key'])}.")
