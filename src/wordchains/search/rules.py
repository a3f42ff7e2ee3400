"""What a move is. Each kind is stated twice: for a pair of words, and as groups for the index."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wordchains.errors import IllegalMove, quoted
from wordchains.search.kernel.groups import wildcard_groups
from wordchains.words.spelling import is_simple, letters

Letters = Sequence[str]


class Move(NamedTuple):
    kind: str  # change, add, drop or anagram
    position: int  # From 1: the first place where the two words differ.
    letter: str  # The new letter there, or the one dropped.


class Rules(NamedTuple):
    """Changing one letter is always a move."""

    add_drop: bool = False
    anagram: bool = False

    def move(self, word: str, then: str) -> Move | None:
        """How one word becomes the other, if one move does it. No word is a move from itself.

        >>> Rules().move("cold", "cord"), Rules().move("cold", "cod")
        (Move(kind='change', position=3, letter='r'), None)
        """
        a, b = tuple(letters(word)), tuple(letters(then))
        at = next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), None)
        if len(a) == len(b) and at is not None:
            if a[at + 1 :] == b[at + 1 :]:
                return Move("change", at + 1, b[at])
            if self.anagram and sorted(a) == sorted(b):
                return Move("anagram", at + 1, b[at])
        elif self.add_drop and len(a) != len(b):
            short, long = sorted((a, b), key=len)
            at = len(short) if at is None else at
            if long[:at] + long[at + 1 :] == short:
                return Move("add" if long is b else "drop", at + 1, long[at])
        return None

    def require_move(self, word: str, then: str) -> None:
        if self.move(word, then):
            return
        a, b = letters(word), letters(then)
        if word == then:
            fault = "changes no letter"
        elif len(a) == len(b):
            changes = differing(a, b)
            fault = f"changes {({2: 'two', 3: 'three', 4: 'four'}).get(changes, changes)} letters"
        elif self.add_drop:
            fault = "does more than add or drop one letter"
        else:
            fault = f"changes the length from {len(a)} letters to {len(b)}"
        raise IllegalMove(f"{quoted(word)} to {quoted(then)} {fault}. A move {self}.")

    def __str__(self) -> str:
        verb = "changes, adds or drops" if self.add_drop else "changes"
        return f"{verb} one letter{', or rearranges them all' * self.anagram}"

    def groups(
        self, shelves: Mapping[int, Sequence[str]], numbers: Mapping[str, int]
    ) -> "tuple[array[int], array[int]]":
        """The members and sizes of all groups. No two words share more than one.

        Each shelf holds the words of one length, sorted.
        """
        members, sizes = array("i"), array("i")
        for length, words in shelves.items():
            codes, rows = letter_codes(words)
            if len(codes) != length * len(words):  # The kernel would read out of bounds.
                raise ValueError(f"A word is shelved as {length} letters long, and is not.")
            in_order = len(words) == len(numbers) and rows is words  # Then no look-up is needed.
            numbered = list(numbers.values() if in_order else map(numbers.__getitem__, rows))
            more_members, more_sizes = wildcard_groups(codes, length, array("i", numbered))
            members += more_members
            sizes += more_sizes
        for kind, wanted in (dropped_letters, self.add_drop), (anagram_classes, self.anagram):
            for group in kind(numbers) if wanted else ():
                members.extend(group)
                sizes.append(len(group))
        return members, sizes


def differing(a: Letters, b: Letters) -> int:
    """In how many positions do two words of one length differ?"""
    return sum(x != y for x, y in zip(a, b, strict=True))


def matching(word: str, other: str) -> list[int]:
    """The positions, from 0, at which two words have the same letter."""
    pairs = zip(letters(word), letters(other), strict=False)
    return [at for at, (a, b) in enumerate(pairs) if a == b]


def changed(before: str, word: str) -> list[int]:
    """The positions, from 0, of the letters that a move brought in.

    >>> changed("cold", "cord"), changed("cod", "cold"), changed("cold", "cod")
    ([2], [2], [])
    """
    length, growth = len(letters(word)), len(letters(word)) - len(letters(before))
    positions = sorted(set(range(length)).difference(matching(before, word)))
    return positions[: max(0, growth)] if growth else positions


def letter_codes(words: Sequence[str]) -> "tuple[array[int], Sequence[str]]":
    """A row of codes for each word, with the rows sorted; and the words in that order."""
    if is_simple(text := "".join(words)):
        return array("i", text.encode("utf-32")[4:]), words  # Native order, less its mark.
    spelled = sorted((tuple(letters(word)), word) for word in words)
    alphabet = sorted({letter for row, _ in spelled for letter in row})
    code = {letter: number for number, letter in enumerate(alphabet)}
    codes = array("i", (code[letter] for row, _ in spelled for letter in row))
    return codes, [word for _, word in spelled]


def dropped_letters(numbers: Mapping[str, int]) -> Iterator[Sequence[int]]:
    """Each word with each word one letter shorter: `book` with `bok` once, not twice."""
    for word, number in numbers.items():
        row = letters(word)
        shorter = {"".join(row[:at]) + "".join(row[at + 1 :]) for at in range(len(row))}
        for other in sorted(numbers.keys() & shorter):
            if isinstance(row, str) or len(letters(other)) == len(row) - 1:  # None fused.
                yield number, numbers[other]


def anagram_classes(numbers: Mapping[str, int]) -> Iterable[Sequence[int]]:
    classes = defaultdict(list)
    for word, number in numbers.items():
        classes[tuple(sorted(letters(word)))].append(number)
    return (group for group in classes.values() if len(group) > 1)
