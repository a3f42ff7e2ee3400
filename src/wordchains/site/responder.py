"""The table of routes, served inside the browser. browser/worker.js calls this."""

import json
import os
import sys
from collections.abc import Callable

from wordchains.errors import MissingExtra, WordchainsError
from wordchains.site.lists import NO_CLUSTERS, served_from
from wordchains.web import routes


def responder(root: str) -> Callable[[str, str], str]:
    """A function from a route's path and its options to the answer, both as JSON."""
    sys.set_int_max_str_digits(0)  # A count is exact at any size.
    lists = served_from(os.path.join(root, "published"))

    def respond(path: str, body: str) -> str:
        try:
            answer = routes.answer(lists.request(routes.ROUTES[path], json.loads(body)))
        except WordchainsError as error:
            answer = {"error": error.to_dict()}
        except ModuleNotFoundError as error:
            if error.name != "regex":
                raise
            answer = {"error": {"code": MissingExtra.code, "message": NO_CLUSTERS}}
        return json.dumps(answer)

    return respond
