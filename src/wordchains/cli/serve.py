import click

from wordchains.cli import options, output
from wordchains.errors import MissingExtra
from wordchains.search.graph import atlas_of


@click.command("serve", cls=output.Command)
@click.option("--host", default="127.0.0.1", help="Default: 127.0.0.1, this machine only.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="Default: 8000.")
@options.lists
def command(host: str, port: int, lists: options.Lists) -> None:
    """Serve the page and the HTTP API.

    wordchains serve
    wordchains serve --words my-list.txt --port 8080
    """
    try:
        from wordchains.web.server import create_app, serve
    except ModuleNotFoundError:
        raise MissingExtra("Serving the page", "web") from None
    own = lists.chosen() or lists.top or lists.accept
    app = create_app(atlas_of(lists.graph()), bool(own), lists.allow_offensive)
    serve(app, host, port, announce)


def announce(address: str) -> None:
    print(f"Serving on {address}", flush=True)
    output.note("Press Ctrl-C to stop.")
