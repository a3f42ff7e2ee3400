import datetime

from wordchains import Pack
from wordchains.app import making, packs
from wordchains.app.lists import PUZZLE_LIST, ListOptions
from wordchains.app.options import Number, Text, Texts
from wordchains.app.served import ServedLists
from wordchains.cli import output
from wordchains.cli.command import command_of
from wordchains.cli.files import FileLists, source
from wordchains.errors import MissingExtra


class Flags(ListOptions):
    host = Text("127.0.0.1", "Default: 127.0.0.1, this machine only.")
    port = Number(8000, "Default: 8000.", most=65535)
    pack = Text(None, "Take the page's daily puzzle from this pack.", "FILE")
    allow_origin = Texts("Let this site's pages call the API. Repeat for more.", 0, "ORIGIN")


@command_of(Flags)
def command(asked: Flags) -> None:
    """Serve the page and the HTTP API.

    wordchains serve
    wordchains serve --words my-list.txt --port 8080
    wordchains serve --pack season.json --allow-origin https://game.example
    """
    try:
        from wordchains.web.server import create_app, serve
    except ModuleNotFoundError:
        raise MissingExtra("Serving the page", "web") from None
    pack = None if asked.pack is None else making.read_pack(source(asked.pack))
    asked = packs.with_letters_of(pack, asked) if pack else asked
    lists = ServedLists(asked, FileLists(asked), pack)
    app = create_app(lists, asked.allow_origin)
    if pack:
        note_gaps(pack, lists)
    serve(app, asked.host, asked.port, announce)


def note_gaps(pack: Pack, lists: ServedLists) -> None:
    if note := packs.strangers_note(pack.puzzles, lists.graph(ListOptions(), PUZZLE_LIST)):
        output.note(note)
    dates, today = {puzzle.date for puzzle in pack.puzzles if puzzle.date}, datetime.date.today()
    if dates and today not in dates:
        output.note(
            f"The pack has no puzzle for today: its dates run from {min(dates)} to {max(dates)}. "
            "A day that it lacks gets the default daily."
        )


def announce(address: str) -> None:
    print(f"Serving on {address}", flush=True)
    output.tell("Press Ctrl-C to stop.")
