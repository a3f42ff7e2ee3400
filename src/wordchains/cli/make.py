from wordchains import Pack
from wordchains.app import making
from wordchains.app.lists import PUZZLE_LIST
from wordchains.cli import output, terminal
from wordchains.cli.command import Printing, command_of
from wordchains.cli.files import FileLists
from wordchains.cli.progress import progress_bar
from wordchains.wording import counted


class Flags(making.Make, Printing):
    pass


@command_of(Flags)
def command(asked: Flags) -> None:
    """Make fair puzzles, whose par no accepted word can beat.

    wordchains make --number 5 --difficulty easy
    wordchains make --length 5 --moves 6 --number 1000 --seed 1 --json > pack.json
    wordchains make --ends this-week.txt --moves 3-4 --json > pack.json

    Puzzles are shown in the common list, unless --words says otherwise.
    """
    lists = FileLists(asked, PUZZLE_LIST)
    with progress_bar("Making puzzles") as progress:
        pack = making.make(asked, lists, progress)
    note_unused(pack)
    if note := making.accept_note(asked, lists, pack):
        output.note(note)
    if asked.json:
        output.emit(pack.to_dict(), indent=2)  # Indented, because teachers edit the clues.
        return
    for puzzle in pack.puzzles:
        facts = f"par {puzzle.par}, {puzzle.difficulty}, {counted(puzzle.count, 'shortest chain')}"
        chain = terminal.in_a_line(puzzle.chain, lists.spelling)
        print(f"{puzzle.start} to {puzzle.goal} ({facts}): {chain}")


def note_unused(pack: Pack) -> None:
    if pack.unused:
        output.note(making.unused_note(dict(pack.unused)).strip())
