"""Files that are fetched when first opened, so that the package need not know it is in a browser.

Importing the package opens some, so browser/worker.js runs this first, as a script.
"""

import os
import sys
import zlib
from collections.abc import Callable, Iterable
from typing import Any


def fetch_when_opened(root: str, paths: Iterable[str], fetch: Callable[[str], Any]) -> None:
    """Each file stands empty in its folder until something opens it, by whatever means.

    `fetch` gives its packed bytes as a JavaScript array. What that raises, the opening raises.
    """
    empty = {os.path.join(root, path): path for path in paths}
    for place in empty:
        write(place, b"")

    def fill(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int):
            return
        if (place := os.path.abspath(os.fsdecode(arguments[0]))) in empty:
            content = zlib.decompress(fetch(empty[place]).to_bytes())
            del empty[place]  # First, since writing opens it too.
            write(place, content)

    sys.addaudithook(fill)


def write(path: str, content: bytes) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(content)
