"""Which files a visitor's browser fetches in the background, to work offline later."""

import re
from collections.abc import Iterable

from wordchains.common import Json
from wordchains.puzzles.order import DEFAULT_LENGTH
from wordchains.words.languages import ENGLISH, LANGUAGES

OF_A_LENGTH = re.compile(r".*[/-](\d+)(\.[^/]*)?")  # As words/4.txt and en/full-4 are.
FLAGS = ("/mild.txt", "/offensive.txt")  # A person's own list is filtered by every language's.


def for_offline(paths: Iterable[str], language: str, dailies: Json) -> list[str]:
    """The language's data and prepared answers, less the large files that no daily needs.

    The large ones are meanings, prepared words, and a site's own lists, which may have millions.
    """
    puzzles = list(filter(None, [*dailies["dated"].values(), *dailies["cycle"]]))
    lengths = {len(puzzle["start"]) for puzzle in puzzles} or {DEFAULT_LENGTH}
    adds_and_drops = any(puzzle["rules"]["add_drop"] for puzzle in puzzles)
    wanted = []
    for path in paths:
        found = OF_A_LENGTH.fullmatch(path)
        distance = min(abs(int(found[1]) - length) for length in lengths) if found else 0
        if path.startswith("chardet/"):
            is_wanted = False
        elif path.startswith("published/"):
            is_wanted = adds_and_drops or distance <= 1  # A slip may add or drop a letter.
        elif language_of(path) not in (language, None):
            is_wanted = False
        else:
            is_wanted = distance == 0 or path.endswith(".txt")
        if is_wanted:
            wanted.append(path)
    return wanted


def language_of(path: str) -> str | None:
    """The language whose visitors need this file. None if they all may.

    >>> language_of("wordchains/words/data/fr/words/4.txt"), language_of("a/dailies.tsv")
    ('fr', None)
    """
    if path.endswith(FLAGS):
        return None
    for folder in path.split("/"):
        if folder in LANGUAGES:
            return folder
    return ENGLISH if OF_A_LENGTH.fullmatch(path) else None
