"""What makes two spellings the same word, and what a letter is. Lists and queries share both."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from wordchains.checks import bad_value
from wordchains.errors import LimitExceeded
from wordchains.wording import quoted

MAX_LETTERS = 256
Letters = Sequence[str]  # A word, letter by letter. Where that is code point by code point, itself.

# Letters that are one code point however they are cased, and never join a neighbour: most of
# Latin, Greek and Cyrillic, kana, Chinese characters and composed Korean.
SIMPLE_LETTERS = (
    "a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u012f\u0131-\u024f\u0386\u0388-\u038a\u038c\u038e-\u03a1"
    "\u03a3-\u03ce\u0400-\u0481\u048a-\u052f\u1e00-\u1eff\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff"
    "\uac00-\ud7a3"
)
INVISIBLE = "\ufeff\u200b\u2060\u200e\u200f\xad"  # Marks that copying and pasting leave behind.
JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and the Indic scripts.


class Spelling(NamedTuple):
    fold_accents: bool = False
    language: str | None = None

    @classmethod
    def of(cls, fold_accents: bool, language: str | None) -> "Spelling":
        """Only Turkish and Azerbaijani change anything, so every other language is None."""
        if language is not None and not re.fullmatch(r"[A-Za-z]{2,3}([-_.@][-\w.@]+)?", language):
            raise bad_value("language", "a code such as tr or de", language)
        turkic = re.match(r"(tr|az|tur|aze)(?![a-z])", (language or "").lower())
        return cls(fold_accents, "tr" if turkic else None)

    def normal(self, text: str) -> str:
        """The one spelling of a word: trimmed, composed and lower case (`ß` stays one letter).

        >>> Spelling().normal(" STRAßE "), Spelling(fold_accents=True).normal("Été")
        ('straße', 'ete')
        """
        if not isinstance(text, str):
            raise TypeError(f"A word must be a str, not {type(text).__name__}.")
        if text.isascii() and not self.language:
            return text.strip().lower()
        text = unicodedata.normalize("NFC", re.sub(f"[{INVISIBLE}]", "", text).strip())
        if self.language:
            text = text.replace("I", "ı").replace("İ", "i")
        text = text.lower()
        return unicodedata.normalize("NFC", without_accents(text) if self.fold_accents else text)

    def normal_all(self, words: Iterable[str]) -> list[str]:
        if isinstance(words, str):
            raise TypeError(f"Give a list of words, such as [{words!r}], not a str.")
        return list(map(self.normal, words))

    def is_word(self, text: str) -> bool:
        """Is it made of letters, in any case? The readers of lists ask nothing else."""
        return is_word(text)

    def is_simple(self, text: str) -> bool:
        """Is every code point a letter by itself?"""
        return text.isascii() or not complex_character().search(text)

    def letters(self, word: str) -> Letters:
        """A word's grapheme clusters. Nothing else in the package decides what a letter is.

        >>> len("किताब"), len(Spelling().letters("किताब"))
        (5, 3)
        """
        if self.is_simple(word):
            return word
        import regex  # Slow to import, and most languages never need it.

        return tuple(regex.findall(r"\X", word))

    def length(self, word: str) -> int:
        """The number of letters, which must be within the limit."""
        length = len(self.letters(word))
        if length > MAX_LETTERS:
            raise LimitExceeded(
                f"{quoted(word)} is longer than the limit of {MAX_LETTERS} letters."
            )
        return length

    def capitals(self, word: str) -> list[str]:
        """A word's letters as tiles show them.

        A letter stays small if its capital would read back as another, as `ß` and Turkish `ı` do.
        """
        return [
            letter.upper() if letter.upper().lower() == letter.replace("ς", "σ") else letter
            for letter in self.letters(word)
        ]


def without_accents(text: str) -> str:
    """Only Latin and Greek lose their marks: elsewhere a mark makes another letter, as in `й`."""
    decomposed = unicodedata.normalize("NFD", text)
    return re.sub("(?<=[a-z\xdf-\u024f\u03b1-\u03c9])[\u0300-\u036f]+", "", decomposed)


@cache
def complex_character() -> re.Pattern[str]:
    return re.compile(f"[^ -~{SIMPLE_LETTERS}]")


def is_word(text: str) -> bool:
    """Is it made of letters, with their marks?

    >>> [is_word(text) for text in ("bär", "किताब", "x-ray", "1st", "ice cream")]
    [True, True, False, False, False]
    """
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" or c in JOINERS for c in text)
    )
