"""Suggests the words that someone probably meant, when the word they typed is not in the list."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from wordchains.errors import Unavailable
from wordchains.words.edits import with_one_added, with_one_changed, with_one_dropped
from wordchains.words.lexicon import Lexicon
from wordchains.words.recognising import flagged_in
from wordchains.words.spelling import without_accents

MOST = 3  # Suggestions for one word.
SLIP_BONUS = 3  # Taken off the rarity of a word that a slip of the fingers would explain.
MAX_COMPARED = 3000  # Words to look through for lookalikes.
# As letters are typed on a keyboard that lacks them.
LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae"}
UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}


def nearest_words(word: str, lexicon: Lexicon, fits: Callable[[str], object]) -> list[str]:
    """Up to three words to suggest in place of an unknown one, the likeliest first.

    They are the most familiar words one edit away, with slips of the fingers favoured. If there are
    none, they are words that look alike. Each must pass `fits`, and none is ever a flagged word.
    A published site that is offline may lack the words to look among, and then there are none.
    """
    try:
        return list(islice(filter(fits, likely_words(word, lexicon)), MOST))
    except Unavailable:
        return []


def likely_words(word: str, lexicon: Lexicon) -> list[str]:
    spelling, likely = lexicon.spelling, set(slips(word))
    length, row = spelling.length(word), spelling.letters(word)
    alphabet = set[str]().union(*map(lexicon.alphabet, (length - 1, length, length + 1)))
    edits = with_one_changed(row, alphabet) + with_one_added(row, alphabet) + with_one_dropped(row)
    near = filter(lexicon.has, {*likely, *map(spelling.word_of, edits)})
    scored = sorted(
        (lexicon.rarity(guess) - SLIP_BONUS * (guess in likely), guess) for guess in near
    )
    meant = [*with_accents(word, length, lexicon), *(guess for _, guess in scored)]
    flagged = flagged_in(lexicon)
    guesses = [guess for guess in dict.fromkeys(meant) if guess not in flagged]
    return guesses or lookalikes(word, length, lexicon)


def slips(word: str) -> Iterator[str]:
    """What was meant if two letters were swapped, or one was wrongly doubled or left single."""
    for at in range(len(word)):
        head, pair, tail = word[:at], word[at : at + 2], word[at + 2 :]
        yield head + pair[::-1] + tail
        yield head + pair[0] + pair + tail
        if pair == pair[0] * 2:
            yield head + pair[0] + tail


def with_accents(word: str, length: int, lexicon: Lexicon) -> list[str]:
    """The words that this one is with other accents or none, or with ae, oe, ue or ss for a letter.

    >>> with_accents("baer", 4, Lexicon(["bär", "bar"])), with_accents("fuss", 4, Lexicon(["fuß"]))
    (['bär'], ['fuß'])
    """
    tables = [str.maketrans(LIGATURES), str.maketrans(LIGATURES | UMLAUTS)]
    typed, found = without_accents(word.translate(tables[0])), set()
    for size in range(length - len(re.findall("[aou]e|ss", word)), length + 1):
        accented = [other for other in lexicon.rarities(size) if not other.isascii()]
        for table in tables:
            plain = without_accents(" ".join(accented).translate(table)).split()
            found |= {other for other, text in zip(accented, plain, strict=False) if text == typed}
    return sorted(found, key=lambda other: (lexicon.rarity(other), other))


def lookalikes(word: str, length: int, lexicon: Lexicon) -> list[str]:
    """The words most like this one, among familiar words of the same length and first letter."""
    import difflib

    rarities = lexicon.rarities(length)
    others = rarities.keys() - flagged_in(lexicon)
    same_start = sorted((rarities[other], other) for other in others if other[:1] == word[:1])
    return difflib.get_close_matches(word, [other for _, other in same_start[:MAX_COMPARED]], MOST)
