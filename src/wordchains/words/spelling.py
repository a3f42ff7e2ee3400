"""Decides when two texts are the same word, and what counts as a letter.

The words of a list and the words that people type go through the same Spelling, so they agree.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from wordchains.errors import LimitExceeded
from wordchains.options import bad_value
from wordchains.wording import quoted
from wordchains.words.final_forms import in_either_form, with_final_forms, with_plain_forms
from wordchains.words.languages import ENGLISH, code_of, is_foreign

if TYPE_CHECKING:
    import regex

TURKISH = "tr"
MAX_LETTERS = 256
MAX_NAMED, LONGEST_NAMED = 100, 4
# A word as a sequence of letters. If each of its characters is a letter, that is the str itself.
Letters = Sequence[str]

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
    named: tuple[str, ...] = ()  # Letters such as "ij", never split or folded. Longest first.

    @classmethod
    def of(
        cls, fold_accents: bool = False, language: str | None = None, letters: Iterable[str] = ()
    ) -> "Spelling":
        """The Spelling for a user's options. Raises BadOption.

        Turkish and Azerbaijani have rules of their own, and both become "tr". A language with
        built-in lists keeps its code. English and any other become None.
        """
        if language is not None and not re.fullmatch(r"[A-Za-z]{2,3}([-_.@][-\w.@]+)?", language):
            raise bad_value("language", "a code such as fr or de", language)
        code = code_of(language or ENGLISH)
        language = TURKISH if code in ("tr", "az", "tur", "aze") else None
        language = code if is_foreign(code) else language
        return cls(fold_accents, language, named_letters(letters, language) if letters else ())

    def options(self) -> dict[str, Any]:
        """The keywords that give a Lexicon this spelling."""
        return {"fold_accents": self.fold_accents, "language": self.language, "letters": self.named}

    def normal(self, text: str) -> str:
        """The one spelling of a word: trimmed, composed and lower case (`ß` stays one letter).

        >>> Spelling().normal(" STRAßE "), Spelling(fold_accents=True).normal("Été")
        ('straße', 'ete')
        """
        if not isinstance(text, str):
            raise TypeError(f"A word must be a str, not {type(text).__name__}.")
        if text.isascii() and self.language != TURKISH:
            return text.strip().lower()
        text = unicodedata.normalize("NFC", re.sub(f"[{INVISIBLE}]", "", text).strip())
        if self.language == TURKISH:
            text = text.replace("I", "ı")
        text = text.replace("İ", "i").lower()  # Python would leave its dot as a mark.
        if self.fold_accents:
            parts = named_pattern(self.named).split(text)  # Every other one is a named letter.
            parts[::2] = map(without_accents, parts[::2])
            text = "".join(parts)
        return with_final_forms(unicodedata.normalize("NFC", text))

    def normal_all(self, words: Iterable[str]) -> list[str]:
        if isinstance(words, str):
            raise TypeError(f"Give a list of words, such as [{words!r}], not a str.")
        return list(map(self.normal, words))

    def is_plain(self, text: str) -> bool:
        """Is the text ASCII, in normal spelling, without spaces, and one character to a letter?

        Callers join a whole list into one text, to learn at once that no word of it needs work.
        """
        is_ascii = text.isascii() and self.is_simple(text)
        return is_ascii and self.normal(text) == text and len(text.split(maxsplit=1)) < 2

    def is_simple(self, text: str) -> bool:
        """Is every code point a letter by itself, however the words are changed?"""
        return not self.named and (text.isascii() or not complex_character().search(text))

    def written(self, word: str) -> Letters:
        """A word's letters as it spells them: named letters, longest first, and grapheme clusters.

        Nothing else in the package decides what a letter is.

        >>> len("किताब"), len(Spelling().written("किताब"))
        (5, 3)
        >>> Spelling.of(letters="sh").written("shop")
        ('sh', 'o', 'p')
        """
        if self.is_simple(word):
            return word
        return tuple(letter_pattern(self.named, self.has_no_clusters(word)).findall(word))

    def has_no_clusters(self, word: str) -> bool:
        """Can it be split without the `regex` package?"""
        return word.isascii() or not complex_character().search(
            named_pattern(self.named).sub("", word)
        )

    def letters(self, word: str) -> Letters:
        """A word's letters, for comparing words. Unlike in `written`, final forms are made plain.

        >>> Spelling().letters("σας")
        'σασ'
        """
        if word.isascii() and not self.named:
            return word
        return self.written(with_plain_forms(word))

    def word_of(self, letters: Iterable[str]) -> str:
        """The word that these letters spell.

        It may not split into the same letters again: `s` and `h` become one if `sh` is named.
        """
        word = "".join(letters)
        return word if word.isascii() else with_final_forms(word)

    def is_word(self, text: str) -> bool:
        """Is the text made of letters? A named letter may hold a dot, as Catalan `l·l` does."""
        return is_word(
            named_pattern(self.named).sub("a", self.normal(text)) if self.named else text
        )

    def words_in(self, text: str) -> list[str]:
        """Whatever a person would call a word in the text, as it is written there.

        >>> Spelling().words_in("1. Can't x-ray, (किताब) 1st_cat 42")
        ["Can't", 'x-ray', 'किताब', '1st', 'cat']
        """
        marks = "" if text.isascii() else "".join(sorted(filter(is_mark, set(text))))
        named = "".join(f"(?i:{re.escape(letter)})|" for letter in self.named)
        run = rf"(?:{named}[^\W_])(?:{named}[^\W_]|[{marks}{JOINERS}])*+"
        found = re.findall(f"{run}(?:['’-]{run})*+", text)
        return [word for word in found if word.isalpha() or any(map(str.isalpha, word))]

    def length(self, word: str) -> int:
        """The number of letters in the word. Raises LimitExceeded if it is over MAX_LETTERS."""
        length = len(self.letters(word))
        if length > MAX_LETTERS:
            raise LimitExceeded(
                f"{quoted(word)} is longer than the limit of {MAX_LETTERS} letters."
            )
        return length

    def capitals(self, word: str) -> list[str]:
        """A word's letters as tiles show them.

        A letter stays small if its capital would read back as another, as `ß` would.

        >>> Spelling().capitals("maß"), Spelling.of(language="tr").capitals("ıi")
        (['M', 'A', 'ß'], ['I', 'İ'])
        """
        unfolded = self._replace(fold_accents=False)
        shown = []
        for letter in self.written(word):
            capital = (letter.replace("i", "İ") if self.language == TURKISH else letter).upper()
            reads_back = with_plain_forms(unfolded.normal(capital)) == with_plain_forms(letter)
            shown.append(capital if reads_back else letter)
        return shown


def named_letters(given: Iterable[str], language: str | None) -> tuple[str, ...]:
    """The `letters` option as a tuple of letters, longest first. Raises BadOption.

    >>> named_letters("ch, SCH", None)
    ('sch', 'ch')
    """
    texts = [given] if isinstance(given, str) else list(given)
    if not all(isinstance(text, str) for text in texts):
        raise bad_value("letters", 'text, such as "ij" or ["ch", "sh"]', given)
    normal = Spelling(language=language).normal
    parts = re.findall(r"[^\s,]+", " ".join(texts))
    named = {with_plain_forms(normal(part)) for part in parts}
    for letter in named:
        if len(letter) > LONGEST_NAMED or not letter[:1].isalpha():
            wanted = f"letters of up to {LONGEST_NAMED} characters each, such as ij or ch,sh"
            raise bad_value("letters", wanted, letter)
    if len(named) > MAX_NAMED:
        raise bad_value("letters", f"at most {MAX_NAMED} letters", len(named))
    return tuple(sorted(named, key=lambda letter: (-len(letter), letter)))


@cache
def named_pattern(named: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern whose one group matches any named letter. With none named, it never matches."""
    return re.compile(f"({in_either_form('|'.join(map(re.escape, named))) or '(?!)'})")


@cache
def letter_pattern(named: tuple[str, ...], simple: bool) -> "re.Pattern[str] | regex.Pattern[str]":
    """A pattern that matches one letter. `simple` says that the text has no grapheme clusters."""
    any_named = f"(?:{named_pattern(named).pattern[1:]}"
    if simple:
        return re.compile(f"{any_named}|.", re.DOTALL)
    import regex  # Slow to import, and most languages never need it.

    return regex.compile(rf"{any_named}\p{{M}}*|\X")


def without_accents(text: str) -> str:
    """The text without the accents on its Latin and Greek letters.

    Other scripts keep their marks, because there a mark makes another letter, as in `й`.
    """
    decomposed = unicodedata.normalize("NFD", text)
    return re.sub("(?<=[a-z\xdf-\u024f\u03b1-\u03c9])[\u0300-\u036f]+", "", decomposed)


@cache
def complex_character() -> re.Pattern[str]:
    """Punctuation joins no neighbour, whether it is ASCII or typographic, as in don’t."""
    return re.compile(f"[^ -~\u2010-\u2027{SIMPLE_LETTERS}]")


def is_word(text: str) -> bool:
    """Is it made of letters, with their marks?

    >>> [is_word(text) for text in ("bär", "किताब", "x-ray", "1st", "ice cream")]
    [True, True, False, False, False]
    """
    return text.isalpha() or (text[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in text))


def is_mark(character: str) -> bool:
    """Does it belong to the letter before it, as an accent or a vowel sign does?"""
    return unicodedata.category(character)[0] == "M" or character in JOINERS
