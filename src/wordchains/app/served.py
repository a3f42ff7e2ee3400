"""The lists of a long-running front end: the built-in ones, and any of its own."""

from wordchains.app.lists import (
    SERVED,
    BuiltinOptions,
    ListOptions,
    Lists,
    MoveOptions,
    SpellingOptions,
)
from wordchains.errors import BadOption
from wordchains.words.builtin import NAMES
from wordchains.words.lexicon import Builtin, Lexicon, Merged


class ServedLists(Lists):
    def __init__(self, started: ListOptions, source: Lists) -> None:
        """The options that it was started with are each request's defaults."""
        graph = source.graph(started)  # A file that cannot be read stops it here.
        defaults = started.given(MoveOptions, BuiltinOptions, SpellingOptions)
        self.rules = graph.rules
        self._own: Lexicon | None = None
        self._own_accepted: Lexicon | None = None
        if started.words or started.accept or started.top:
            defaults["words"], self._own = (SERVED,), anonymous(graph.shown)
            if graph.accepted is not graph.shown:
                self._own_accepted = anonymous(graph.accepted)
        super().__init__(defaults)

    def names(self) -> list[str]:
        return list(NAMES) if self._own is None else [SERVED, *NAMES]

    def default(self, otherwise: str) -> str:
        return otherwise if self._own is None else SERVED

    def named(self, name: str, asked: ListOptions) -> Lexicon:
        if name != SERVED:
            return super().named(name, asked)
        if self._own is None:
            raise BadOption("This server was started without a list of its own.")
        return self._own

    def accepted(self, asked: ListOptions) -> Lexicon | None:
        if asked.words == (SERVED,) and not asked.accept:
            return self._own_accepted
        return super().accepted(asked)


def anonymous(lexicon: Lexicon) -> Lexicon:
    """The same words, under a name that tells visitors nothing about this machine's files."""
    return lexicon if isinstance(lexicon, Builtin) else Merged(lexicon, name="the served list")
