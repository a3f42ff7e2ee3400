"""Everything that we write on a sheet of puzzles, in a JSON file for each language.

To add a language, copy `en.json` to a file that is named for its code, and translate the values.
Where a number settles the wording, the value is a table by number, with "other" for the rest.

Two keys hold grammar. `plurals` has the endings that mark a plural, each with the ending of its
singular. `capital_nouns` says that a capital marks any noun, and not only a name.
"""

import json
import os
from functools import cache

from wordchains.common import Json


@cache
def phrases(language: str | None) -> Json:
    """The phrases of a language, or the English ones if it has no file."""
    path = os.path.join(os.path.dirname(__file__), f"{language}.json")
    if not os.path.exists(path):
        return phrases("en")
    with open(path, encoding="utf-8") as file:
        return dict(json.load(file))


def numbered(wordings: dict[str, str], number: int) -> str:
    """The wording that suits a number.

    >>> numbered(phrases("de")["moves"], 1), numbered(phrases("de")["moves"], 4)
    ('1 Schritt', '4 Schritte')
    """
    return wordings.get(str(number), wordings["other"]).format(number)
