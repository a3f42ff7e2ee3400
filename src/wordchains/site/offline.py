"""Which files of data a visitor's browser fetches in the background, to work offline later."""

import re
from collections.abc import Iterable

from wordchains.site.openings import daily_lengths
from wordchains.site.packages import FOR_READING
from wordchains.web.lists import ServedLists

OF_A_LENGTH = re.compile(r".*/(\d+)\.[^/]*")  # As words/4.txt and definitions/4.tsv.gz are.
MEANINGS, OWN_LISTS = "wordchains/words/data/definitions/", "published/"
# These serve only to open a person's file, so it is fetched when that is first done.
FOR_FILES = tuple(place for name in FOR_READING for place in (f"{name}/", f"modules/{name}"))


def for_offline(paths: Iterable[str], lists: ServedLists) -> list[str]:
    """All but the large files that no daily needs. What a move needs comes first.

    The large ones are meanings, and a site's own lists, which may have millions of words.
    """
    lengths = daily_lengths(lists)
    adds_and_drops = lists.started.add_drop or bool(lists.pack and lists.pack.rules().add_drop)

    def distance(path: str) -> int:
        """How many letters its words are from a daily's. 0 if it is for no one length."""
        found = OF_A_LENGTH.fullmatch(path)
        return min(abs(int(found[1]) - length) for length in lengths) if found else 0

    def is_wanted(path: str) -> bool:
        if path.startswith(MEANINGS):
            return distance(path) == 0
        if path.startswith(OWN_LISTS):
            return adds_and_drops or distance(path) <= 1  # A slip may add or drop a letter.
        return not path.startswith(FOR_FILES)

    def turn(path: str) -> tuple[bool, int]:
        return path.startswith((MEANINGS, "modules/")), distance(path)

    return sorted(filter(is_wanted, paths), key=turn)
