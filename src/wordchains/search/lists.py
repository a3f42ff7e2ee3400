"""The options that choose and shape word lists, and `Lists`, which turns them into a graph."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from wordchains.errors import BadOption
from wordchains.options import Options, bad_value, option
from wordchains.search.graph import WordGraph
from wordchains.wording import listing, quoted
from wordchains.words.builtin import NAMES, PUZZLE_LIST, SOLVING_LIST, SPELLINGS, usual
from wordchains.words.languages import LANGUAGES, code_of, is_foreign
from wordchains.words.lexicon import LIST_FORMATS, Lexicon, Words, as_lexicon, merged
from wordchains.words.spelling import Spelling

MAX_GRAPHS = 8


class Names(tuple[str, ...]):
    """The names of lists, as a front end is given them. Any other tuple is the words themselves."""


def list_names(help: str) -> Any:
    return option(Names, help, "NAME|FILE|-", default=None, remote=(1, 1))


class FileOptions(Options, heading="Reading a file"):
    list_format: str | None = option(
        str, "Its form, if misjudged.", choices=LIST_FORMATS, local=True
    )
    encoding: str | None = option(str, "Its encoding, such as cp1251.", "NAME", local=True)
    column: str | None = option(str, "A table's column of words.", "NAME|N", local=True)
    count_column: str | None = option(str, "A table's column of counts.", "NAME|N", local=True)
    skip_capitalised: bool = option(bool, "Drop words listed only with a capital.", local=True)


class LetterOptions(Options, heading="Letters"):
    fold_accents: bool = option(bool, "Treat é as e (Latin and Greek only).")
    letters: Iterable[str] = option(
        tuple, "Count each as one: ij, or ch,sh.", "LETTERS", local=True
    )
    language: str | None = option(
        str, "fr, de or es: use its built-in lists and clues. tr or az: Turkish capitals.", "CODE"
    )

    def language_warning(self) -> str:
        """If the language is not built in, a sentence that says so."""
        if self.language is None or code_of(self.language) in LANGUAGES:
            return ""
        return f"Our lists are for {listing(LANGUAGES)}, and not for {quoted(self.language)}."

    def letters_as(self) -> Spelling:
        return Spelling.of(self.fold_accents, self.language, self.letters)


class Lists:
    """Where named lists come from. This knows the built-in ones, and a front end adds its own."""

    def __init__(self) -> None:
        self.kept_graph = lru_cache(MAX_GRAPHS)(self._new_graph)

    def graph(self, asked: "ListOptions") -> WordGraph:
        """The graph that the options ask for. Those of named lists are kept, and given again."""
        given = asked.given(ListOptions)
        if isinstance(asked.words, WordGraph):
            if len(given) > 1:
                raise BadOption("A WordGraph has its own accept, add_drop and anagram.")
            return asked.words
        is_named = all(isinstance(value, int | str | Names) for value in given.values())
        new_graph = self.kept_graph if is_named or self is not BUILT_IN else self._new_graph
        return new_graph(asked.default_list, **given)

    def named(self, name: str, asked: "ListOptions") -> Lexicon:
        """The list of this name, as the options shape it."""
        if name not in NAMES:
            raise bad_value("words", listing(NAMES, "or"), name)
        options = asked.given(LetterOptions)
        options.update(spelling=asked.spelling, allow_offensive=asked.allow_offensive)
        return Lexicon.builtin(name, **options)

    def lexicon(self, words: Any, asked: "ListOptions", like: Lexicon | None = None) -> Lexicon:
        """The list that an option stands for, whether it names lists or holds the words."""
        if isinstance(words, Names):
            parts = [self.named(name, asked).with_spelling(asked.letters_as()) for name in words]
            return merged(parts) if parts[1:] else parts[0]
        if isinstance(words, str) and words in NAMES:
            return self.named(
                words, asked if like is None else asked.but(**like.spelling.options())
            )
        if like is None and not isinstance(words, Lexicon):
            return Lexicon(words, **asked.given(LetterOptions))
        return as_lexicon(words, like)

    def week(self, words: Any, asked: "ListOptions") -> Words:
        """The words that the option `week` stands for. A front end may let it name lists."""
        return words  # type: ignore[no-any-return]

    def widest(self, asked: "ListOptions") -> list[str]:
        """The names of the lists that hold every accepted word."""
        if isinstance(asked.accept, Names):
            return list(dict.fromkeys([*asked.names, *asked.accept]))
        return list(dict.fromkeys(NAMES[-1] if name in NAMES else name for name in asked.names))

    def accepted(self, asked: "ListOptions", shown: Lexicon | None) -> Lexicon | None:
        """The list that `accept` stands for. With None, the shown list decides what is accepted."""
        return None if asked.accept is None else self.lexicon(asked.accept, asked, shown)

    def _new_graph(self, default: str, **given: Any) -> WordGraph:
        """Choose the shown and accepted lists, then lend them rarities, and then apply `top`."""
        asked = ListOptions(**given)
        if asked.words is None and asked.accept is not None and default == PUZZLE_LIST:
            accept: Lexicon | None = (game := self.lexicon(asked.accept, asked))
            # A puzzle for a game's own list must show nothing that the game refuses.
            shown = self.named(default, asked.but(**game.spelling.options())).within(game)
        else:
            default = usual(default, asked.letters_as().language)
            shown = self.lexicon(default if asked.words is None else asked.words, asked)
            accept = self.accepted(asked, shown)
        borrows = is_foreign(asked.letters_as().language) and not shown.rated
        if asked.rarity_from is not None or borrows:
            lender = self.lexicon(
                NAMES[-1] if asked.rarity_from is None else asked.rarity_from, asked
            )
            shown = shown.rated_by(lender)
            accept = None if accept is None else accept.rated_by(lender)
        shown = shown if asked.top is None else shown.top(asked.top)
        return WordGraph(shown, accept=accept, add_drop=asked.add_drop, anagram=asked.anagram)


BUILT_IN = Lists()


class ListOptions(LetterOptions, FileOptions, heading="Word lists and moves"):
    """What every request about a graph has. `lists` is for front ends, and is no option."""

    default_list: ClassVar[str] = SOLVING_LIST

    words: WordGraph | Words | None = list_names(
        f"The list that answers use: {', '.join(NAMES)}, or a file. Repeat to merge. "
        "Also set by WORDCHAINS_WORDS."
    )
    add_drop: bool = option(bool, "Adding or dropping a letter is a move too.")
    anagram: bool = option(bool, "Rearranging the letters is a move too.")
    spelling: str = option(
        str, "Show color or colour. Both are accepted.", choices=SPELLINGS, default=SPELLINGS[0]
    )
    accept: Words | None = list_names("What may be typed (default: full, or else the same list).")
    rarity_from: Words | None = list_names(
        "Settle ties by this list's rarities. For English: full."
    )
    top: int | None = option(
        int, "Only the N most familiar words of each length.", least=1, remote=(1, 10**7)
    )
    allow_offensive: bool = option(bool, "Keep rude words, slurs and obscenities in our lists.")
    lists: Lists = BUILT_IN

    @cached_property
    def graph(self) -> WordGraph:
        return self.lists.graph(self)

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the lists that are shown, in a front end's request."""
        if isinstance(self.words, Names):
            return self.words
        return (usual(self.default_list, self.letters_as().language),)
