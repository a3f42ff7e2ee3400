"""What only the page asks. None of it is public, and it may change with the page."""

from typing import Any

from wordchains.app import print_view
from wordchains.app.options import Options
from wordchains.app.pasted import MAX_FILE
from wordchains.app.served import ServedLists
from wordchains.common import Progress
from wordchains.words.builtin import PUZZLE_LIST, SOLVING_LIST

Json = dict[str, Any]


def settings(asked: Options, lists: ServedLists, progress: Progress | None = None) -> Json:
    return {
        "lists": lists.names(),
        "solving_list": lists.default(SOLVING_LIST),
        "puzzle_list": lists.default(PUZZLE_LIST),
        "rules": lists.rules.other_moves(),
        "has_pack": lists.pack is not None,  # Then a daily that the browser kept may be stale.
        "print": print_view.settings(lists),
        "max_file": MAX_FILE,
    }
