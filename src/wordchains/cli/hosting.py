"""The commands that put the page before people: `serve` and `site`."""

import datetime

import click

from wordchains.cli import output
from wordchains.cli.command import PATH, command
from wordchains.cli.files import source
from wordchains.errors import MissingExtra
from wordchains.puzzles.daily import other_list_note, with_letters_of
from wordchains.puzzles.order import Order
from wordchains.puzzles.pack import read_pack
from wordchains.search.lists import ListOptions
from wordchains.web.lists import ServedLists

pack_flag = click.option(
    "--pack", metavar="FILE", type=PATH, help="Take the page's daily puzzle from this pack."
)


def served(asked: ListOptions, file: str | None) -> ServedLists:
    """The lists to offer, and the pack of dailies if there is one, after any notes on its gaps."""
    if file is None:
        return ServedLists(asked)
    pack = read_pack(source(file), to_play=True)
    lists = ServedLists(with_letters_of(pack, asked), pack)
    if note := other_list_note(pack.puzzles, lists.request(Order).graph):
        output.note(note)
    dates = {puzzle.date for puzzle in pack.puzzles if puzzle.date}
    if dates and datetime.date.today() not in dates:
        output.note(
            f"The pack has no puzzle for today: its dates run from {min(dates)} to {max(dates)}. "
            "A day that it lacks gets the default daily."
        )
    return lists


@command(ListOptions)
@click.option("--host", default="127.0.0.1", help="Default: 127.0.0.1, this machine only.")
@click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), metavar="N", help="Default: 8000."
)
@pack_flag
@click.option(
    "--allow-origin", multiple=True, metavar="ORIGIN", help="Let this site's pages call the API."
)
def serve(
    asked: ListOptions, host: str, port: int, pack: str | None, allow_origin: tuple[str, ...]
) -> None:
    """Serve the page and the HTTP API.

    wordchains serve
    wordchains serve --words my-list.txt --port 8080
    wordchains serve --pack season.json --allow-origin https://game.example
    """
    try:
        from wordchains.web import server
    except ModuleNotFoundError:
        raise MissingExtra("Serving the page", "web") from None

    def announce(address: str) -> None:
        print(f"Serving on {address}", flush=True)
        output.tell("Press Ctrl-C to stop.")

    app = server.create_app(served(asked, pack), allow_origin)
    server.serve(app, host, port, announce, allow_origin)


@command(ListOptions)
@click.argument("path", metavar="DIR", type=PATH)
@pack_flag
@click.option(
    "--pyodide",
    metavar="DIR",
    type=PATH,
    help="The unpacked npm package pyodide (default: ask npm).",
)
def site(asked: ListOptions, path: str, pack: str | None, pyodide: str | None) -> None:
    """Write the page as a folder for any static host.

    wordchains site public
    wordchains site public --words my-list.txt --pack season.json
    """
    from wordchains.site import folder, publication, runtime

    folder.require_ours(path)
    lists = served(asked, pack)
    with output.progress_bar("Publishing"):
        python = publication.python_of(runtime.runtime(pyodide), lists)
        folder.write(path, files := publication.publication(python, lists))
    if not python.is_compiled:
        output.note("No Node.js here could run Pyodide. With one, the page would start sooner.")
    size = sum(map(len, files.values()))
    output.tell(f"Wrote {path}: {size / 1e6:.0f} MB. Put all of it on any static host.")
