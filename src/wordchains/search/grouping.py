"""Turns each kind of move into groups of words, from which the kernel makes its links.

The words of a group are all one move apart, as `cat`, `cot` and `cut` are. No two words may share
more than one group.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, count

from wordchains.search.kernel.groups import renumber, wildcard_groups, zeros
from wordchains.search.rules import Rules
from wordchains.words.spelling import Spelling


def groups(
    rules: Rules, rows: Mapping[int, list[str]], numbers_by_length: "Mapping[int, array[int]]"
) -> "tuple[array[int], array[int]]":
    """All the groups, as two arrays: their members, one group after another, and their sizes."""
    if rules.anagram or rules.add_drop:
        from wordchains.search.kernel.matching import anagram_classes, dropped_letters

    members, sizes = array("i"), array("i")
    shorter: dict[int, tuple[array[int], array[int] | None]] = {}
    for length, codes, numbers in coded(rows, numbers_by_length, rules.spelling):
        for finder in [wildcard_groups, anagram_classes] if rules.anagram else [wildcard_groups]:
            found, more_sizes = finder(codes, length)
            members += renumbered(found, numbers)
            sizes += more_sizes
        if rules.add_drop and length - 1 in shorter:  # A group of two for each such move.
            their_codes, their_numbers = shorter[length - 1]
            ours, theirs = dropped_letters(codes, their_codes, length - 1)
            pairs = zeros(2 * len(ours))
            pairs[::2], pairs[1::2] = renumbered(ours, numbers), renumbered(theirs, their_numbers)
            members += pairs
            sizes += array("i", [2]) * len(ours)
        shorter = {length: (codes, numbers)}
    return members, sizes


def renumbered(places: "array[int]", numbers: "array[int] | None") -> "array[int]":
    if numbers is not None:
        renumber(places, numbers)
    return places


def coded(
    rows: Mapping[int, list[str]], numbers_by_length: "Mapping[int, array[int]]", spelling: Spelling
) -> "Iterator[tuple[int, array[int], array[int] | None]]":
    """Each length, with its words as the kernel reads them, and their numbers if not 0, 1, 2...

    The kernel reads sorted rows of codes, one for each letter. A letter's code is its code point,
    unless some letter takes several. Then letters are numbered as they are met, and the rows are
    sorted by their letters, which may not be the order of the words.
    """
    texts = {length: "".join(words) for length, words in rows.items()}
    is_simple = all(map(spelling.is_simple, texts.values()))
    code: dict[str, int] = defaultdict(count().__next__)
    for length, words in rows.items():
        numbers = numbers_by_length.get(length)
        if is_simple:  # UTF-32 comes in native byte order, after a byte order mark.
            codes = array("i", str(spelling.letters(texts.pop(length))).encode("utf-32")[4:])
        else:
            spelled = [tuple(spelling.letters(word)) for word in words]
            order = sorted(range(len(spelled)), key=spelled.__getitem__)
            letters = chain.from_iterable(map(spelled.__getitem__, order))
            codes = array("i", map(code.__getitem__, letters))
            numbers = array("i", order if numbers is None else map(numbers.__getitem__, order))
        if len(codes) != length * len(words):  # The kernel would read out of bounds.
            raise ValueError(f"A word is kept as {length} letters long, and is not.")
        yield length, codes, numbers
