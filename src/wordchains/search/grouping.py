"""Each kind of move, as groups of words for the index. No two words share more than one group."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from wordchains.search.kernel.groups import wildcard_groups
from wordchains.search.rules import Rules
from wordchains.words.spelling import Spelling

Numbers = Mapping[str, int]


def groups(
    rules: Rules, by_length: Mapping[int, Sequence[str]], numbers: Callable[[], Numbers]
) -> "tuple[array[int], array[int]]":
    """The members and sizes of all groups. The words of each length must be sorted.

    `numbers` is slow, and is called only where a word's number is not simply its row.
    """
    members, sizes = array("i"), array("i")
    for length, words in by_length.items():
        codes, rows = letter_codes(words, rules.spelling)
        if len(codes) != length * len(words):  # The kernel would read out of bounds.
            raise ValueError(f"A word is kept as {length} letters long, and is not.")
        more_members, more_sizes = wildcard_groups(codes, length)
        if len(by_length) == 1 and rows is words:
            members += more_members
        else:
            numbered = list(map(numbers().__getitem__, rows))
            members.fromlist(list(map(numbered.__getitem__, more_members)))
        sizes += more_sizes
    for kind, wanted in (dropped_letters, rules.add_drop), (anagram_classes, rules.anagram):
        for group in kind(numbers(), rules.spelling) if wanted else ():
            members.extend(group)
            sizes.append(len(group))
    return members, sizes


def letter_codes(words: Sequence[str], spelling: Spelling) -> "tuple[array[int], Sequence[str]]":
    """A row of codes for each word, with the rows sorted; and the words in that order."""
    if spelling.is_simple(text := "".join(words)):
        encoded = str(spelling.letters(text)).encode("utf-32")
        return array("i", encoded[4:]), words  # Native order, less its mark.
    spelled = sorted((tuple(spelling.letters(word)), word) for word in words)
    alphabet = sorted({letter for row, _ in spelled for letter in row})
    code = {letter: number for number, letter in enumerate(alphabet)}
    codes = array("i", (code[letter] for row, _ in spelled for letter in row))
    return codes, [word for _, word in spelled]


def dropped_letters(numbers: Numbers, spelling: Spelling) -> Iterator[Sequence[int]]:
    """Each word with each word one letter shorter: `book` with `bok` once, not twice."""
    for word, number in numbers.items():
        row = spelling.letters(word)
        if isinstance(row, str) and row.isascii():
            shorter = {row[:at] + row[at + 1 :] for at in range(len(row))}
        else:
            rows = {(*row[:at], *row[at + 1 :]) for at in range(len(row))}
            listed = numbers.keys() & map(spelling.word_of, rows)
            # Letters may fuse when they are joined.
            shorter = {other for other in listed if tuple(spelling.letters(other)) in rows}
        for other in sorted(numbers.keys() & shorter):
            yield number, numbers[other]


def anagram_classes(numbers: Numbers, spelling: Spelling) -> Iterable[Sequence[int]]:
    classes = defaultdict(list)
    for word, number in numbers.items():
        classes[tuple(sorted(spelling.letters(word)))].append(number)
    return (group for group in classes.values() if len(group) > 1)
