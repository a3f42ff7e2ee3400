"""What stands behind a Lexicon: words shelved by length, each shelf loaded when first needed."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence

from wordchains.errors import BadOption, listing
from wordchains.words.spelling import Spelling, length_of, letters

RARITY_SCALE = 100_000  # Rarity is held in fixed point, so that ties are exact.

Shelf = dict[str, int]  # The words of one length, and the rarity of each.


class Stock(ABC):
    """A set of words in their normal spelling. It never changes, so threads can share it."""

    rated = False  # Do its words have rarities? If not, all are 0.
    builtin = False  # Is any of it a built-in list?

    def __init__(self, name: str, spelling: Spelling) -> None:
        self.name, self.spelling = name, spelling
        self._shelves: dict[int, Shelf] = {}
        self._alphabets: dict[int, set[str]] = {}

    @abstractmethod
    def lengths(self) -> Collection[int]:
        """Every length that has words, and perhaps some that have none."""

    @abstractmethod
    def load(self, length: int) -> Shelf: ...

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = self.load(length)
        return self._shelves[length]

    def alphabet(self, length: int) -> set[str]:
        """The letters that the words of this length use."""
        if length not in self._alphabets:
            self._alphabets[length] = set(letters(" ".join(self.shelf(length)))) - {" "}
        return self._alphabets[length]

    def __contains__(self, word: str) -> bool:
        return word in self.shelf(len(letters(word)))

    def accepted(self) -> "Stock":
        """What may be typed, by default, when this list is shown."""
        return self

    def withholds(self, word: str) -> bool:
        """Would the word be here, were it not offensive?"""
        return False

    def definition(self, word: str) -> str | None:
        """The definition that came with the list."""
        return None

    def only_capitalised(self, word: str) -> bool:
        """Was it listed only with a capital, among words that were not?"""
        return False


class Listed(Stock):
    """Words of any symbols, as a program gives them."""

    def __init__(self, words: Iterable[str], spelling: Spelling) -> None:
        super().__init__("the word list", spelling)
        self._listed: dict[int, Shelf] = {}
        for word in filter(None, map(spelling.normal, words)):
            self._listed.setdefault(length_of(word), {})[word] = 0

    def lengths(self) -> Collection[int]:
        return self._listed.keys()

    def load(self, length: int) -> Shelf:
        return self._listed.get(length, {})


class Merged(Stock):
    """Several lists as one. A word keeps its lowest rarity."""

    def __init__(self, parts: Sequence[Stock]) -> None:
        # A built-in list is plain a to z, which suits any spelling.
        spellings = {p.spelling for p in parts if not p.builtin or p.spelling != Spelling()}
        if len(spellings) > 1:
            raise BadOption("Lists used together need the same fold_accents and language.")
        name = listing(dict.fromkeys(part.name for part in parts), "plus")
        super().__init__(name, spellings.pop() if spellings else Spelling())
        self.parts = parts
        self.rated = any(part.rated for part in parts)
        self.builtin = any(part.builtin for part in parts)

    def lengths(self) -> Collection[int]:
        return {length for part in self.parts for length in part.lengths()}

    def load(self, length: int) -> Shelf:
        shelf = dict(self.parts[0].shelf(length))
        for part in self.parts[1:]:
            for word, rarity in part.shelf(length).items():
                shelf[word] = min(rarity, shelf.get(word, rarity))
        return shelf

    def accepted(self) -> Stock:
        parts = [part.accepted() for part in self.parts]
        return self if parts == list(self.parts) else Merged(parts)

    def withholds(self, word: str) -> bool:
        return word not in self and any(part.withholds(word) for part in self.parts)

    def definition(self, word: str) -> str | None:
        return next(filter(None, (part.definition(word) for part in self.parts)), None)

    def only_capitalised(self, word: str) -> bool:
        verdicts = [part.only_capitalised(word) for part in self.parts if word in part]
        return bool(verdicts) and all(verdicts)


class Top(Merged):
    """The most familiar words of each length, and any that tie with the last of them."""

    def __init__(self, whole: Stock, number: int) -> None:
        if not whole.rated:
            raise BadOption(f"top needs counts or rarities, and {whole.name} has none.")
        super().__init__([whole])
        self.name, self.number = f"the top {number:,} of {whole.name}", number

    def load(self, length: int) -> Shelf:
        shelf = super().load(length)
        rarest = max(sorted(shelf.values())[: self.number], default=0)
        return {word: rarity for word, rarity in shelf.items() if rarity <= rarest}

    def accepted(self) -> Stock:
        return self.parts[0].accepted()
