"""The loops over a caller's own list, which would cost more than the search if interpreted."""

from array import array
from collections.abc import Iterable

from wordchains.search.kernel.groups import sort_by_letter, zeros

ASCII = 128


def sift(entries: Iterable[str], length: int, longest: int) -> tuple[list[str], list[str]]:
    """The plain words of this length, and every entry that is not plain, each in their order.

    A plain word is a str of ASCII, no longer than `longest`, with no space or control at its ends.
    """
    plain, others = [], []
    for entry in entries:
        if type(entry) is str:
            word, size = entry, len(entry)
            if 0 < size <= longest and word.isascii() and word[0] > " " and word[size - 1] > " ":
                if size == length:
                    plain.append(word)
                continue
        others.append(entry)
    return plain, others


def sorted_set(words: list[str], length: int) -> list[str]:
    """`sorted(set(words))` for ASCII words of one length, by a radix sort."""
    for row in range(1, len(words)):
        if words[row - 1] >= words[row]:
            break
    else:
        return words
    letters = array("i", "".join(words).encode("utf-32")[4:])
    order, spare = zeros(len(words)), zeros(len(words))
    for row in range(len(words)):
        order[row] = row
    for position in range(length - 1, -1, -1):
        sort_by_letter(letters, length, position, zeros(ASCII + 1), order, spare)
        order, spare = spare, order
    found = []
    for at in range(len(words)):
        row, before = order[at], order[max(at - 1, 0)]
        fresh = at == 0
        for position in range(length):
            fresh |= letters[row * length + position] != letters[before * length + position]
        if fresh:
            found.append(words[row])
    return found
