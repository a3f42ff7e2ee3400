from wordchains.app.lists import ListOptions
from wordchains.app.options import Number, Text
from wordchains.app.served import ServedLists
from wordchains.cli import output
from wordchains.cli.command import command_of
from wordchains.cli.files import FileLists
from wordchains.errors import MissingExtra


class Flags(ListOptions):
    host = Text("127.0.0.1", "Default: 127.0.0.1, this machine only.")
    port = Number(8000, "Default: 8000.", most=65535)


@command_of(Flags)
def command(asked: Flags) -> None:
    """Serve the page and the HTTP API.

    wordchains serve
    wordchains serve --words my-list.txt --port 8080
    """
    try:
        from wordchains.web.server import create_app, serve
    except ModuleNotFoundError:
        raise MissingExtra("Serving the page", "web") from None
    serve(create_app(ServedLists(asked, FileLists(asked))), asked.host, asked.port, announce)


def announce(address: str) -> None:
    print(f"Serving on {address}", flush=True)
    output.tell("Press Ctrl-C to stop.")
