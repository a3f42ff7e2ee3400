"""Every text that one edit can make of a word. Few of them are words, so callers look them up.

The texts are letters joined as they stand. `Spelling.word_of` gives them their final forms.

>>> with_one_changed("at", "i"), with_one_added("at", "c"), with_one_dropped("at")
(['it', 'ai'], ['cat', 'act', 'atc'], ['t', 'a'])
"""

from collections.abc import Collection

from wordchains.words.spelling import Letters


def with_one_changed(word: Letters, alphabet: Collection[str]) -> list[str]:
    return edited(word, 1, alphabet)


def with_one_added(word: Letters, alphabet: Collection[str]) -> list[str]:
    return edited(word, 0, alphabet)


def with_one_dropped(word: Letters) -> list[str]:
    return edited(word, 1, [""])


def edited(word: Letters, width: int, fillings: Collection[str]) -> list[str]:
    """The word with each filling in the place of each run of so many letters."""
    found = []
    for at in range(len(word) - width + 1):
        head, tail = word[:at], word[at + width :]
        if not isinstance(word, str):
            head, tail = "".join(head), "".join(tail)
        found += [f"{head}{filling}{tail}" for filling in fillings]
    return found
