"""The words that someone probably meant."""

from collections.abc import Callable, Iterator
from itertools import islice

from wordchains.words.spelling import letters
from wordchains.words.stock import RARITY_SCALE, Stock

MOST = 3
SLIP_BONUS = 3 * RARITY_SCALE
MAX_COMPARED = 3000


def nearest_words(word: str, stock: Stock, fits: Callable[[str], object]) -> list[str]:
    """The most familiar words one edit away, favouring slips of the fingers. Else lookalikes."""
    length, likely = len(letters(word)), set(slips(word))
    scored = set()
    for near in length - 1, length, length + 1:
        shelf = stock.shelf(near)
        for guess in shelf.keys() & {*likely, *edits(word, stock.alphabet(near))}:
            scored.add((shelf[guess] - SLIP_BONUS * (guess in likely), guess))
    guesses = [guess for _, guess in sorted(scored)] or lookalikes(word, length, stock)
    return list(islice(filter(fits, guesses), MOST))


def slips(word: str) -> Iterator[str]:
    """Two letters swapped, or a letter doubled or left single."""
    for at in range(len(word)):
        head, pair, tail = word[:at], word[at : at + 2], word[at + 2 :]
        yield head + pair[::-1] + tail
        yield head + pair[0] + pair + tail
        if pair == pair[0] * 2:
            yield head + pair[0] + tail


def edits(word: str, alphabet: set[str]) -> Iterator[str]:
    for at in range(len(word) + 1):
        yield word[:at] + word[at + 1 :]
        for letter in alphabet:
            yield word[:at] + letter + word[at + 1 :]
            yield word[:at] + letter + word[at:]


def lookalikes(word: str, length: int, stock: Stock) -> list[str]:
    import difflib

    shelf = stock.shelf(length)
    same_start = sorted((shelf[other], other) for other in shelf if other[:1] == word[:1])
    return difflib.get_close_matches(word, [other for _, other in same_start[:MAX_COMPARED]], MOST)
