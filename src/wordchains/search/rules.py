"""What a move is, for a pair of words. grouping.py says the same for a whole list at once."""

from typing import NamedTuple

from wordchains.errors import IllegalMove
from wordchains.wording import quoted
from wordchains.words.rungs import differing
from wordchains.words.spelling import Spelling


class Move(NamedTuple):
    kind: str  # change, add, drop or anagram
    position: int  # From 1: the first place where the two words differ.
    letter: str  # The new letter there, or the one dropped.


class Rules(NamedTuple):
    """Which moves are allowed, and what counts as a letter. Changing one is always a move."""

    add_drop: bool = False
    anagram: bool = False
    spelling: Spelling = Spelling()

    def other_moves(self) -> dict[str, bool]:
        """Whether each optional kind of move is allowed, as keywords for a WordGraph."""
        return {"add_drop": self.add_drop, "anagram": self.anagram}

    def move(self, word: str, then: str) -> Move | None:
        """How one word becomes the other, if one move does it. No word is a move from itself.

        >>> Rules().move("cold", "cord"), Rules().move("cold", "cod")
        (Move(kind='change', position=3, letter='r'), None)
        """
        a, b = tuple(self.spelling.letters(word)), tuple(self.spelling.letters(then))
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
        """Raise IllegalMove, with the reason, unless one move turns `word` into `then`."""
        if self.move(word, then):
            return
        a, b = self.spelling.letters(word), self.spelling.letters(then)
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
        """What a move does, worded to follow "A move"."""
        verb = "changes, adds or drops" if self.add_drop else "changes"
        return (
            f"{verb} one letter, or rearranges them all" if self.anagram else f"{verb} one letter"
        )
