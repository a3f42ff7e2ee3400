"""The languages that are built in, and where their data is.

A language is a row of data/languages.tsv and a folder named by its code, and needs no code. The
English files are in data/ itself. Elsewhere in the package, a language of None is English.
"""

import os
import re
from typing import NamedTuple

DATA = os.path.join(os.path.dirname(__file__), "data")  # pathlib would slow every start.
ENGLISH = "en"


class Language(NamedTuple):
    name: str  # In that language.
    keyboard: list[str]  # Its letters, in rows.
    other_codes: list[str]
    articles: list[str]  # A list of words may give one before each noun.


def data_path(name: str, language: str | None = None) -> str:
    return os.path.join(DATA, language if language and is_foreign(language) else "", name)


def data_text(name: str, language: str | None = None) -> str:
    with open(data_path(name, language), encoding="utf-8") as file:
        return file.read()


def code_of(language: str) -> str:
    """A language's code without its region. One of ours gets the code that we know it by.

    >>> code_of("fr_CA"), code_of("deu"), code_of("PT-br")
    ('fr', 'de', 'pt')
    """
    code = re.split("[-_.@]", language.lower())[0]
    return next((ours for ours, each in LANGUAGES.items() if code in each.other_codes), code)


def is_foreign(language: str | None) -> bool:
    """Is it one of ours, and not English?"""
    return language != ENGLISH and language in LANGUAGES


ROWS = [line.split("\t") for line in data_text("languages.tsv").splitlines()]
LANGUAGES = {code: Language(name, *map(str.split, lists)) for code, name, *lists in ROWS}
