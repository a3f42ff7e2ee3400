"""Lexicon: a set of words, kept by length, each length loaded when a question first needs it.

Lexicons differ only in the function that loads a length. It may read our own data or a user's file,
or pick from other lexicons, as the functions at the end of this file do.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Set
from functools import partial
from typing import TYPE_CHECKING, Any, BinaryIO

from wordchains.errors import BadOption
from wordchains.options import require_choice, require_number
from wordchains.wording import Message, OptionName, listing, quoted
from wordchains.words import builtin
from wordchains.words.languages import LANGUAGES
from wordchains.words.rarity import LAST_RESORT, RARITY_SCALE, UNRATED, Rarities
from wordchains.words.spelling import MAX_LETTERS, Spelling
from wordchains.work import Progress, Work

if TYPE_CHECKING:
    from wordchains.words.readers.reading import Reading

LIST_FORMATS = ("lines", "words", "csv", "json", "code", "xlsx", "knuth", "hunspell")
NOT_LISTS = (str, bytes, os.PathLike)  # A name or a path, given in place of the words.

Loader = Callable[[int], Rarities]  # Gives the words of one length.


class Lexicon(Collection[str]):
    """An unchanging set of words, each with a rarity. It iterates in code point order.

    With `letters=["ch", "sh"]`, each of those counts as one letter.

    >>> list(Lexicon(["Dog", "cat", " CAT "])), "GATC" in Lexicon(["gatc"])
    (['cat', 'dog'], True)
    """

    def __init__(
        self,
        words: Iterable[str],
        *,
        fold_accents: bool = False,
        language: str | None = None,
        letters: Iterable[str] = (),
    ) -> None:
        if isinstance(words, NOT_LISTS):
            raise TypeError(
                "Give an iterable of words. For a file use Lexicon.read(path), and for one of "
                f"{listing(builtin.NAMES, 'or')} use Lexicon.builtin(name)."
            )
        spelling = Spelling.of(fold_accents, language, letters)
        given = by_length(list(words), spelling)
        self._begin("the word list", spelling, partial(unrated, given), partial(list, given))

    def _begin(
        self, name: str, spelling: Spelling, load: Loader, lengths: Callable[[], Collection[int]]
    ) -> None:
        self.name = name  # What messages call it: "the standard list", or a file's name.
        self.spelling, self._load = spelling, load
        self.lengths = lengths  # Gives every length that has words, and perhaps some with none.
        self.rated = False  # Do its words have rarities? If not, all are 0.
        self.builtin_name: str | None = None  # Such as "standard", if it is just that list.
        self.holds_builtin = False  # Is any of it a built-in list?
        self.withheld: Set[str] = frozenset()  # Left out for being offensive.
        self.definitions: dict[str, str] = {}  # Those that came with it.
        self.capitalised: Set[str] = frozenset()  # Given only with a capital, as names are.
        self._parts: Sequence[Lexicon] = ()  # The lexicons that it picks its words from.
        self._wider: Lexicon | None = None
        self._reading: Reading | None = None
        self._loaded: dict[int, Rarities] = {}
        self._alphabets: dict[int, set[str]] = {}

    @classmethod
    def loading(
        cls,
        name: str,
        spelling: Spelling,
        load: Loader,
        lengths: Callable[[], Collection[int]],
        rated: bool,
    ) -> "Lexicon":
        """A lexicon that calls `load` for each length. It can be pickled if the functions can."""
        lexicon = cls.__new__(cls)
        lexicon._begin(name, spelling, load, lengths)
        lexicon.rated = rated
        return lexicon

    @classmethod
    def builtin(
        cls,
        name: str | None = None,
        *,
        allow_offensive: bool = False,
        spelling: str = builtin.SPELLINGS[0],
        fold_accents: bool = False,
        language: str | None = None,
        letters: Iterable[str] = (),
    ) -> "Lexicon":
        """A list: `age7`, `age10`, `common`, `standard` (the default), `large` or `full`.

        With a `language` of `fr`, `de` or `es`: `age10`, `common` (the default) or `full`.
        `spelling` is `american` or `british`. Only `full` has both `color` and `colour`.
        """
        require_choice("spelling", spelling, builtin.SPELLINGS)
        letters_as = Spelling.of(fold_accents, language, letters)
        language = letters_as.language
        name = builtin.usual(builtin.SOLVING_LIST, language) if name is None else name
        if name not in builtin.names(language):
            names = listing(builtin.names(language), "or")
            where = f" for {language}" if language in LANGUAGES else ""
            raise BadOption(f"A built-in list{where} must be {names}, not {quoted(str(name))}.")
        load = partial(builtin.load, name, spelling, allow_offensive, letters_as)
        lengths = partial(builtin.lengths, language)
        lexicon = cls.loading(f"the {name} list", letters_as, load, lengths, rated=True)
        lexicon.builtin_name, lexicon.holds_builtin = name, True
        lexicon.withheld = frozenset() if allow_offensive else builtin.offensive_words(letters_as)
        if name != "full":
            options: dict[str, Any] = letters_as.options() | {"allow_offensive": allow_offensive}
            lexicon._wider = cls.builtin("full", spelling=spelling, **options)
        return lexicon

    @classmethod
    def read(
        cls,
        file: str | os.PathLike[str] | BinaryIO,
        *,
        list_format: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        count_column: str | int | None = None,
        skip_capitalised: bool = False,
        fold_accents: bool = False,
        language: str | None = None,
        letters: Iterable[str] = (),
        progress: Progress | None = None,
    ) -> "Lexicon":
        """The words of a file in any common form. Raises BadWordList or LimitExceeded.

        `column` and `count_column` are each a heading, or a number from 1.
        """
        from wordchains.words.readers import read_list
        from wordchains.words.readers.reading import Request

        if list_format is not None:
            require_choice("list_format", list_format, LIST_FORMATS)
        spelling = Spelling.of(fold_accents, language, letters)
        request = Request(spelling, list_format, encoding, column, count_column, skip_capitalised)
        with Work(progress=progress):
            return cls.of_reading(read_list(file, request))

    @classmethod
    def of_reading(cls, reading: "Reading") -> "Lexicon":
        name, rated = reading.name, bool(reading.rarities)
        lexicon = cls.loading(name, reading.spelling, reading.load, reading.lengths, rated)
        lexicon.definitions, lexicon.capitalised = reading.definitions, reading.capitalised
        lexicon._reading = reading
        return lexicon

    @property
    def notes(self) -> tuple[str, ...]:
        """One line for each file in which something was guessed or skipped."""
        return tuple(filter(None, (reading.summary() for reading in self._readings())))

    def report(self) -> list[dict[str, Any]]:
        """For each file: its format and encoding, the guesses made, what was skipped and why."""
        return [reading.to_dict() for reading in self._readings()]

    def words(self, length: int) -> list[str]:
        """The words of one length, sorted."""
        return sorted(self.rarities(length))

    def rarity(self, word: str) -> float:
        """How rare the word is, 0 being the most familiar. Raises KeyError if it is not here."""
        word = self.spelling.normal(word)
        return self.rarities(len(self.spelling.letters(word)))[word] / RARITY_SCALE

    def top(self, number: int) -> "Lexicon":
        """The `number` most familiar words of each length, with any that tie."""
        require_number("top", number, 1)
        if not self.rated:
            lack = f" needs counts or rarities, and {self.name} has none."
            raise BadOption(Message(OptionName("top"), lack))
        name = f"the top {number:,} of {self.name}"
        return derived([self], name, partial(most_familiar, self, number), self.accepted())

    def rated_by(self, other: "Lexicon") -> "Lexicon":
        """The same words, with the other's rarities. A word that it lacks is the rarest.

        >>> words = Lexicon(["boot", "boos", "zxqj"]).rated_by(Lexicon.builtin("full"))
        >>> sorted(words, key=words.rarity)
        ['boot', 'boos', 'zxqj']
        """
        if not isinstance(other, Lexicon):
            raise TypeError('Give a Lexicon, such as Lexicon.builtin("full").')
        if not other.rated:
            raise BadOption(f"Rarities cannot come from {other.name}, which has no counts.")
        wider = None if self._wider is None else self._wider.rated_by(other)
        lexicon = derived([self], self.name, partial(with_rarities_of, self, other), wider)
        lexicon.rated = True
        return lexicon

    def __or__(self, other: "Lexicon") -> "Lexicon":
        """Both lists as one. A word keeps its lowest rarity."""
        return merged([self, other]) if isinstance(other, Lexicon) else NotImplemented

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.has(self.spelling.normal(word))

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(word for length in self.lengths() for word in self.rarities(length)))

    def __len__(self) -> int:
        return sum(len(self.rarities(length)) for length in self.lengths())

    def __repr__(self) -> str:
        return f"<Lexicon: {self.name}>"

    # The methods below are for the rest of the package. They take words in their normal spelling.

    def _readings(self) -> list["Reading"]:
        return [source._reading for source in self.sources() if source._reading]

    def sources(self) -> list["Lexicon"]:
        """The files, built-in lists and given words that it is made from, or else itself."""
        return [source for part in self._parts for source in part.sources()] or [self]

    def rarities(self, length: int) -> Rarities:
        """The words of one length. Threads share the result, so it must not be changed."""
        if length not in self._loaded:
            self._loaded[length] = self._load(length)
        return self._loaded[length]

    def has(self, word: str) -> bool:
        """Is the word here? Unlike `in`, this needs the word in its normal spelling."""
        return word in self.rarities(len(self.spelling.letters(word)))

    def cost_of(self, words: Iterable[str]) -> int:
        """The sum of the squared rarities of these listed words, by which chains are compared."""
        return sum(self.rarities(self.spelling.length(word))[word] ** 2 for word in words)

    def alphabet(self, length: int) -> set[str]:
        """The letters that the words of this length use."""
        if length not in self._alphabets:
            words = self.rarities(length)
            texts = [text] if self.spelling.is_simple(text := "".join(words)) else words
            self._alphabets[length] = set().union(*map(self.spelling.letters, texts))
        return self._alphabets[length]

    def accepted(self) -> "Lexicon":
        """The list of words that may be typed when this one is shown, unless another is named."""
        return self if self._wider is None else self._wider

    def within(self, other: "Lexicon") -> "Lexicon":
        """Those of its words that the other list has too, with the rarities that they have here."""
        name = f"the part of {self.name} that is in {other.name}"
        part = derived([self], name, partial(shared_with, self, other), self._wider)
        part.lengths = other.lengths
        return part

    def with_spelling(self, spelling: Spelling) -> "Lexicon":
        """The same list, as if it had been given another `language` or `fold_accents`."""
        if self.spelling == spelling:
            return self
        wider = None if self._wider is None else self._wider.with_spelling(spelling)
        lexicon = derived([self], self.name, partial(respelled, self, spelling), wider)
        lexicon.spelling = spelling
        return lexicon

    def withholds(self, word: str) -> bool:
        """Was the word left out of this list because it is offensive?"""
        return any(word in source.withheld for source in self.sources()) and not self.has(word)

    def own_definition(self, word: str) -> str | None:
        """The definition that came with the list."""
        for source in self.sources():
            if source.has(word) and word in source.definitions:
                return source.definitions[word]
        return None

    def only_capitalised(self, word: str) -> bool:
        """Does every list that has the word give it a capital, as it would a name?"""
        verdicts = [word in source.capitalised for source in self.sources() if source.has(word)]
        return bool(verdicts) and all(verdicts)


Words = Lexicon | Iterable[str]


def by_length(words: list[str], spelling: Spelling) -> dict[int, list[str]]:
    """The words in their normal spelling, grouped by their number of letters."""
    spelled: Iterable[str] = map(spelling.normal, words)
    length: Callable[[str], int] = spelling.length
    # Most lists are in normal spelling already, and one check of the whole text shows it.
    short = set(map(type, words)) == {str} and max(map(len, words)) <= MAX_LETTERS
    if short and spelling.is_plain("".join(words)):
        spelled, length = words, len
    found = defaultdict(list)
    for word in filter(None, spelled):
        found[length(word)].append(word)
    return dict(found)


def as_lexicon(words: Words, like: Lexicon | None = None) -> Lexicon:
    """The words, or the built-in list of that name, as a Lexicon, if they are not one already.

    A new one takes the spelling options of `like`, the lexicon that it is to be used with.
    """
    if isinstance(words, Lexicon):
        return words
    spelling = Spelling() if like is None else like.spelling
    if isinstance(words, str) and words in builtin.NAMES:
        return Lexicon.builtin(words, **spelling.options())
    return Lexicon(words, **spelling.options())


def unrated(given: dict[int, list[str]], length: int) -> Rarities:
    return dict.fromkeys(given.get(length, ()), 0)


def derived(parts: Sequence[Lexicon], name: str, load: Loader, wider: Lexicon | None) -> Lexicon:
    """A list whose words `load` picks from its parts. Definitions and flags stay in them."""
    lengths, rated = partial(lengths_of, parts), any(part.rated for part in parts)
    lexicon = Lexicon.loading(name, shared_spelling(parts), load, lengths, rated)
    lexicon._parts, lexicon._wider = parts, wider
    lexicon.holds_builtin = any(part.holds_builtin for part in parts)
    return lexicon


def lengths_of(parts: Sequence[Lexicon]) -> set[int]:
    return {length for part in parts for length in part.lengths()}


def shared_spelling(lexicons: Sequence[Lexicon]) -> Spelling:
    """The spelling of lists that are used together. Raises BadOption if theirs differ."""
    # An English built-in list is plain a to z, which suits any spelling that has the same letters.
    spellings = {
        lexicon.spelling
        for lexicon in lexicons
        if not lexicon.holds_builtin or lexicon.spelling != Spelling()
    }
    if len(spellings) > 1 or len({lexicon.spelling.named for lexicon in lexicons}) > 1:
        same = listing(map(OptionName, Spelling().options()))
        raise BadOption(Message("Lists used together need the same ", same, "."))
    return spellings.pop() if spellings else Spelling()


def merged(parts: Sequence[Lexicon], name: str = "") -> Lexicon:
    """All the words of one or more lists. A word that is in several keeps its lowest rarity."""
    name = name or str(listing(dict.fromkeys(part.name for part in parts), "plus"))
    accepts_more = any(part.accepted() is not part for part in parts)
    wider = merged([part.accepted() for part in parts]) if accepts_more else None
    return derived(parts, name, partial(all_words_of, parts), wider)


def all_words_of(parts: Sequence[Lexicon], length: int) -> Rarities:
    rarities = dict(parts[0].rarities(length))
    for other in parts[1:]:
        for word, rarity in other.rarities(length).items():
            rarities[word] = min(rarity, rarities.get(word, rarity))
    return rarities


def respelled(words: Lexicon, spelling: Spelling, length: int) -> Rarities:
    return builtin.respelled(words.rarities(length), spelling)


def most_familiar(words: Lexicon, number: int, length: int) -> Rarities:
    rarities = words.rarities(length)
    rarest = max(sorted(rarities.values())[:number], default=0)
    return {word: rarity for word, rarity in rarities.items() if rarity <= rarest}


def with_rarities_of(words: Lexicon, lender: Lexicon, length: int) -> Rarities:
    withheld = (word for source in lender.sources() for word in source.withheld)
    lent = dict.fromkeys(withheld, LAST_RESORT)
    rarities = {}
    for word in words.rarities(length):
        known = lender.rarities(len(lender.spelling.letters(word)))
        rarities[word] = known[word] if word in known else lent.get(word, UNRATED)
    return rarities


def shared_with(words: Lexicon, other: Lexicon, length: int) -> Rarities:
    wanted = other.rarities(length)
    rarities = words.rarities(length) if wanted else {}
    return {word: rarities[word] for word in rarities.keys() & wanted.keys()}
