"""The lists of a long-running front end: the built-in ones, any of its own, and pasted ones."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from wordchains.errors import BadOption, WordchainsError
from wordchains.options import Options
from wordchains.puzzles.pack import Pack
from wordchains.search.graph import WordGraph
from wordchains.search.lists import LetterOptions, ListOptions, Lists, Names
from wordchains.structuring import options_from
from wordchains.words import builtin
from wordchains.words.lexicon import Lexicon, Words, merged
from wordchains.words.recognising import language_of
from wordchains.words.spelling import Spelling

if TYPE_CHECKING:
    from wordchains.web.own_list import OwnList

SERVED, ACCEPTED, PASTED = "served", "accepted", "pasted-"
MAX_KEPT_BYTES = 64 << 20  # Of pasted lists, unpacked.
MAX_KEPT_LISTS = 32

Asked = TypeVar("Asked", bound=Options)


class Refusal(WordchainsError):
    """An error in the page's own words, with whatever else its view needs."""

    def __init__(self, code: str, message: str, **more: object) -> None:
        self.code, self._more = code, more
        super().__init__(message)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | self._more


class ServedLists(Lists):
    """Threads can share it."""

    def __init__(self, started: ListOptions, pack: Pack | None = None) -> None:
        """The options that it was started with are each request's defaults. `pack` has dailies."""
        super().__init__()
        self.started, self.pack, graph = started, pack, started.graph
        usual = {*LetterOptions.declared, "add_drop", "anagram", "spelling", "allow_offensive"}
        self._defaults = {name: value for name, value in started.given().items() if name in usual}
        self._own: dict[str, Lexicon] = {}
        if started.given().keys() & {"words", "accept", "top", "rarity_from"}:
            self._defaults["words"] = Names([SERVED])
            self._own = {SERVED: anonymous(graph.shown)}
            if graph.accepted is not graph.shown:
                self._own[ACCEPTED] = anonymous(graph.accepted)
        self._pasted: OrderedDict[str, OwnList] = OrderedDict()  # The last used comes last.
        self._lock = threading.Lock()

    def request(self, kind: type[Asked], given: Mapping[str, Any] | None = None) -> Asked:
        """A request from the options that came over the wire. Raises BadOption."""
        options = options_from(given or {}, kind)
        if issubclass(kind, ListOptions):
            defaults = dict(self._defaults)
            if not self.has_own(options.get("language", self.started.language)):
                defaults.pop("words", None)
            options = defaults | options | {"lists": self}
        return kind(**options)

    def has_own(self, language: str | None) -> bool:
        """Is there a served list in this language?"""
        if not self._own:
            return False
        return Spelling.of(language=language).language == self.started.letters_as().language

    def names(self, language: str | None) -> list[str]:
        ours = builtin.names(Spelling.of(language=language).language)
        return [SERVED, *ours] if self.has_own(language) else list(ours)

    def default(self, otherwise: str, language: str | None = None) -> str:
        language = language or self.started.language
        usual = builtin.usual(otherwise, Spelling.of(language=language).language)
        return SERVED if self.has_own(language) else usual

    def graph(self, asked: ListOptions) -> WordGraph:
        if isinstance(asked.words, Names) and asked.words[0].startswith(PASTED):
            self.pasted(asked.words[0])  # A list in use is the last to be forgotten.
        return super().graph(asked)

    def named(self, name: str, asked: ListOptions) -> Lexicon:
        if name.startswith(PASTED):
            return self.pasted(name).lexicon
        if name == SERVED and not self._own:
            raise BadOption("This server was started without a list of its own.")
        if name in self._own:
            return self._own[name]
        if asked.language != self.started.language and (lack := asked.language_warning()):
            raise BadOption(lack)
        return super().named(name, asked)

    def accepted(self, asked: ListOptions, shown: Lexicon | None) -> Lexicon | None:
        if asked.names == (SERVED,) and asked.accept is None:
            return self._own.get(ACCEPTED)
        return super().accepted(asked, shown)

    def widest(self, asked: ListOptions) -> list[str]:
        has_wider = asked.names == (SERVED,) and ACCEPTED in self._own
        return [ACCEPTED] if has_wider else super().widest(asked)

    def week(self, words: Any, asked: ListOptions) -> Words:
        """The page names a pasted list, as a command names a file, to keep its definitions."""
        is_named = isinstance(words, tuple) and len(words) == 1 and words[0].startswith(PASTED)
        return self.pasted(words[0]).lexicon if is_named else super().week(words, asked)

    def pasted(self, name: str) -> "OwnList":
        """If the list has been forgotten, the page sends it again."""
        with self._lock:
            if name not in self._pasted:
                lack = "That word list is not in this browser. Paste it, or choose its file."
                raise Refusal("forgotten_list", lack, list=name)
            self._pasted.move_to_end(name)
            return self._pasted[name]

    def keep(self, name: str, own: "OwnList") -> None:
        """Keep a pasted list, and forget those that are longest unused if there is no room."""
        with self._lock:
            kept = self._pasted
            kept[name] = own
            while (
                len(kept) > MAX_KEPT_LISTS
                or sum(each.size for each in kept.values()) > MAX_KEPT_BYTES
            ):
                kept.popitem(last=False)
                self.kept_graph.cache_clear()
                language_of.cache_clear()


class PageRequest(ListOptions):
    """A request that only the page makes. Its `answer` is all that a view needs to draw."""

    @property
    def served(self) -> ServedLists:
        return cast(ServedLists, self.lists)


def anonymous(lexicon: Lexicon) -> Lexicon:
    """The same words, under a name that tells visitors nothing about this machine's files."""
    return lexicon if lexicon.builtin_name else merged([lexicon], "the served list")
