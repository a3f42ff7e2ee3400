"""Files that are fetched when first opened, so that the package need not know it is in a browser.

They are its data, and the source of each module that it seldom imports.
Importing the package may open some, so browser/worker.js imports this first, as a module by itself.
"""

import os
import sys
import zlib
from collections.abc import Callable, Iterable
from typing import Any


def fetch_when_opened(root: str, paths: Iterable[str], fetch: Callable[[str], Any]) -> None:
    """Each of these files stands empty in its folder until something opens it, by whatever means.

    `fetch` gives a JavaScript object: the packed `bytes`, or else the `code` and `message` of the
    reason why not. The opening then raises Unavailable, and a later one tries again.
    """
    empty = {f"{root}/{path}": path for path in paths}

    def fill(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int):
            return
        if (place := os.path.abspath(os.fsdecode(arguments[0]))) in empty:
            content = unpacked(fetch(empty[place]))
            del empty[place]  # First, since writing opens it too.
            with open(place, "wb") as file:
                file.write(content)

    sys.addaudithook(fill)


def unpacked(fetched: Any) -> bytes:
    if hasattr(fetched, "bytes"):
        return zlib.decompress(fetched.bytes.to_bytes())
    from wordchains.errors import Unavailable

    raise Unavailable(fetched.code, fetched.message)
