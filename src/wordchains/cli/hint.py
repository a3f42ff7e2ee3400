from wordchains.app import coaching
from wordchains.cli import output
from wordchains.cli.check import WIDENED
from wordchains.cli.command import Printing, command_of
from wordchains.cli.files import FileLists


class Flags(coaching.AskHint, Printing):
    pass


@command_of(Flags)
def command(asked: Flags) -> None:
    """Get a nudge towards the goal from your last word.

    wordchains hint lead --goal gold
    wordchains hint cold cord --goal warm --level 3 --avoid word
    """
    hint = coaching.hint(asked, FileLists(asked))
    if asked.json:
        output.emit(hint.to_dict())
    else:
        print(hint)
    if hint.widened:
        output.tell(WIDENED)
