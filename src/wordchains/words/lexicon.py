"""Lexicon: the public face of a list of words."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any, BinaryIO

from wordchains.errors import require_at_least
from wordchains.words.builtin import Builtin
from wordchains.words.spelling import Spelling, letters
from wordchains.words.stock import RARITY_SCALE, Listed, Merged, Stock, Top

if TYPE_CHECKING:
    from wordchains.words.readers.report import Report

LIST_FORMATS = ("lines", "words", "csv", "json", "xlsx", "knuth", "hunspell")
Progress = Callable[[int, int], None]  # Hears how much of the work is done, out of how much.


class Lexicon(Collection[str]):
    """An unchanging set of words, each with a rarity. It iterates in code point order.

    >>> list(Lexicon(["Dog", "cat", " CAT "])), "GATC" in Lexicon(["gatc"])
    (['cat', 'dog'], True)
    """

    def __init__(
        self, words: Iterable[str], *, fold_accents: bool = False, language: str | None = None
    ) -> None:
        if isinstance(words, str | bytes | os.PathLike):
            raise TypeError(
                "Give an iterable of words. For a list's name use Lexicon.builtin(name), "
                "and for a file Lexicon.read(path)."
            )
        self._stock: Stock = Listed(words, Spelling.of(fold_accents, language))
        self._reports: tuple[Report, ...] = ()

    @classmethod
    def builtin(
        cls,
        name: str = "standard",
        *,
        allow_offensive: bool = False,
        fold_accents: bool = False,
        language: str | None = None,
    ) -> "Lexicon":
        """An English list: `common`, `standard`, `large` or `full`."""
        return lexicon_of(Builtin(name, allow_offensive, Spelling.of(fold_accents, language)))

    @classmethod
    def read(
        cls,
        file: str | os.PathLike[str] | BinaryIO,
        *,
        list_format: str | None = None,
        encoding: str | None = None,
        skip_capitalised: bool = False,
        fold_accents: bool = False,
        language: str | None = None,
        progress: Progress | None = None,
    ) -> "Lexicon":
        """The words of a file in any common form. Raises BadWordList or LimitExceeded."""
        from wordchains.words.readers import read_list

        spelling = Spelling.of(fold_accents, language)
        stock = read_list(file, list_format, encoding, spelling, skip_capitalised, progress)
        return lexicon_of(stock, (stock.report,))

    @property
    def name(self) -> str:
        """What messages call it: "the standard list", or a file's name."""
        return self._stock.name

    @property
    def notes(self) -> tuple[str, ...]:
        """One line for each file in which something was guessed or skipped."""
        return tuple(filter(None, (report.summary() for report in self._reports)))

    def report(self) -> list[dict[str, Any]]:
        """For each file: its format and encoding, the guesses made, what was skipped and why."""
        return [report.to_dict() for report in self._reports]

    def words(self, length: int) -> list[str]:
        """The words of one length, sorted."""
        return sorted(self._stock.shelf(length))

    def rarity(self, word: str) -> float:
        """From 0, the most familiar, up. Raises KeyError if the word is not here."""
        word = self._stock.spelling.normal(word)
        return self._stock.shelf(len(letters(word)))[word] / RARITY_SCALE

    def top(self, number: int) -> "Lexicon":
        """The `number` most familiar words of each length, with any that tie."""
        require_at_least("top", number, 1)
        return lexicon_of(Top(self._stock, number), self._reports)

    def __or__(self, other: "Lexicon") -> "Lexicon":
        """Both lists as one. A word keeps its lowest rarity."""
        if not isinstance(other, Lexicon):
            return NotImplemented
        return lexicon_of(Merged([self._stock, other._stock]), self._reports + other._reports)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._stock.spelling.normal(word) in self._stock

    def __iter__(self) -> Iterator[str]:
        stock = self._stock
        return iter(sorted(word for length in stock.lengths() for word in stock.shelf(length)))

    def __len__(self) -> int:
        return sum(len(self._stock.shelf(length)) for length in self._stock.lengths())

    def __repr__(self) -> str:
        return f"<Lexicon: {self.name}>"


Words = Lexicon | Iterable[str]


def lexicon_of(stock: Stock, reports: "tuple[Report, ...]" = ()) -> Lexicon:
    lexicon = Lexicon(())
    lexicon._stock, lexicon._reports = stock, reports
    return lexicon


def stock_of(words: Words, spelling: Spelling | None = None) -> Stock:
    """The inside of a lexicon, or of the one that these words make in that spelling."""
    if not isinstance(words, Lexicon):
        fold_accents, language = spelling or Spelling()
        words = Lexicon(words, fold_accents=fold_accents, language=language)
    return words._stock
