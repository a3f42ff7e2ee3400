"""The words that someone probably meant."""

from collections.abc import Callable, Iterator
from itertools import islice

from wordchains.words.lexicon import Lexicon
from wordchains.words.rarity import RARITY_SCALE

MOST = 3
SLIP_BONUS = 3 * RARITY_SCALE
MAX_COMPARED = 3000


def nearest_words(word: str, lexicon: Lexicon, fits: Callable[[str], object]) -> list[str]:
    """The most familiar words one edit away, favouring slips of the fingers. Else lookalikes."""
    length, likely = lexicon.spelling.length(word), set(slips(word))
    scored = set()
    for near in length - 1, length, length + 1:
        rarities = lexicon.rarities(near)
        for guess in rarities.keys() & {*likely, *edits(word, lexicon.alphabet(near))}:
            scored.add((rarities[guess] - SLIP_BONUS * (guess in likely), guess))
    guesses = [guess for _, guess in sorted(scored)] or lookalikes(word, length, lexicon)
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


def lookalikes(word: str, length: int, lexicon: Lexicon) -> list[str]:
    import difflib

    rarities = lexicon.rarities(length)
    same_start = sorted((rarities[other], other) for other in rarities if other[:1] == word[:1])
    return difflib.get_close_matches(word, [other for _, other in same_start[:MAX_COMPARED]], MOST)
