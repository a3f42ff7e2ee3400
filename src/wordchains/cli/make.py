from wordchains import Puzzle
from wordchains.app import making
from wordchains.app.lists import PUZZLE_LIST
from wordchains.cli import output, terminal
from wordchains.cli.command import Printing, command_of
from wordchains.cli.files import FileLists, source
from wordchains.cli.progress import progress_bar
from wordchains.wording import counted


class Flags(making.Make, Printing):
    pass


@command_of(Flags)
def command(asked: Flags) -> None:
    """Make puzzles: fair ones, whose par no accepted word can beat, or your own.

    wordchains make --number 5 --difficulty easy
    wordchains make head tail
    wordchains make --theme animals --words age7 --number 6 --json > pack.json
    wordchains make --theme any --date 2027-01-01 --days 365 --json > season.json
    wordchains make --ends this-week.txt --moves 3-4 --json > pack.json

    Puzzles are shown in the common list, unless --words says otherwise.
    """
    lists = FileLists(asked, PUZZLE_LIST)
    order = making.with_files_read(asked, source, output.note)
    with progress_bar("Making puzzles") as progress:
        pack = making.make_or_advise(order, lists, progress)
        notes = making.unused_notes(order, lists, pack)
    notes += filter(None, [making.level_note(asked, pack), making.accept_note(asked, lists, pack)])
    for note in notes:
        output.note(note)
    if asked.json:
        output.emit(pack.to_dict(), indent=2)  # Indented, because teachers edit the clues.
        return
    for puzzle in pack.puzzles:
        print(f"{heading(puzzle)}: {terminal.in_a_line(puzzle.chain, lists.spelling)}")


def heading(puzzle: Puzzle) -> str:
    fewest = f", fewest {puzzle.fewest}" if puzzle.fewest < puzzle.par else ""
    count = counted(puzzle.count, "shortest chain")
    facts = f"par {puzzle.par}{fewest}, {puzzle.difficulty}, {count}"
    day = f"{puzzle.date} " if puzzle.date else ""
    theme = f"{puzzle.theme}; " if puzzle.theme else ""
    return f"{day}{puzzle.start} to {puzzle.goal} ({theme}{facts})"
