"""One family of errors. Each has a stable `code`, and carries the facts that a front end needs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wordchains.common import as_json
from wordchains.wording import OptionName, listing, parts_of, quoted


class Remedy(NamedTuple):
    """A change to a request that has been tried, and works."""

    options: dict[str, Any]  # As a request gives them. None means: leave it out.
    fits: tuple[str, ...] = ()  # The setter's words that it brings into use.
    moves: int | None = None  # Of the chain that it leads to, if a chain was asked for.


class ErrorFacts(NamedTuple):
    """An error's JSON. It has those of the optional facts that the error carries."""

    code: str
    message: str
    word: str | None = None
    role: str | None = None
    suggestions: Sequence[str] | None = None
    reason: str | None = None
    available: int | None = None
    remedies: list[dict[str, Any]] | None = None


class WordchainsError(Exception):
    """The base of every error that wordchains raises on purpose."""

    code = "error"
    remedies: Sequence[Remedy] = ()

    @property
    def message(self) -> str:
        """As `str(error)`, but a Message if it names options, so that they can be reworded."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)

    @property
    def options(self) -> tuple[str, ...]:
        """The options that the message names, as Python spells them."""
        return tuple(str(p) for p in parts_of(self.message) if isinstance(p, OptionName))

    def to_dict(self) -> dict[str, Any]:
        facts = {name: as_json(getattr(self, name, None)) for name in ErrorFacts._fields}
        facts.update(message=str(self), remedies=[each.options for each in self.remedies] or None)
        return {name: fact for name, fact in facts.items() if fact is not None}

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than their message, and must cross process pools.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class UnknownWord(WordchainsError):
    """A typed word is not accepted. `role` is start, goal, via, move or word."""

    code = "unknown_word"

    def __init__(self, word: str, role: str, where: str, suggestions: Sequence[str]) -> None:
        self.word, self.role, self.suggestions = word, role, tuple(suggestions)
        which = {"start": "The start ", "goal": "The goal ", "via": "The via word "}.get(role, "")
        super().__init__(which + self.sentence(where))

    def sentence(self, where: str) -> str:
        """Say that the word is not in the list, which the caller may name in its own way."""
        guesses = f" Did you mean {listing(self.suggestions, 'or')}?" if self.suggestions else ""
        return f"{quoted(self.word)} is not in {where}.{guesses}"


class OffensiveWord(WordchainsError):
    """A slur or an obscenity was offered as a step."""

    code = "offensive_word"

    def __init__(self, word: str) -> None:
        self.word = word
        super().__init__(f"{quoted(word)} is flagged as offensive, so it cannot be a step.")


class IllegalMove(WordchainsError):
    code = "illegal_move"


class RepeatedWord(WordchainsError):
    code = "repeated_word"


class LengthMismatch(WordchainsError):
    code = "length_mismatch"


class NoChain(WordchainsError):
    """The words are known, and no chain joins them.

    `reason` is one of:

    - `isolated`: an end has no neighbours
    - `islands`: the ends lie on separate islands, whose sizes are in `islands`
    - `too_long`: the shortest chain, of `par` moves, is longer than was allowed
    - `blocked`: the ends are joined, but not with these words avoided, visited or already played
    """

    code = "no_chain"

    def __init__(
        self,
        message: str,
        reason: str,
        *,
        islands: tuple[int, int] | None = None,
        par: int | None = None,
    ) -> None:
        self.reason, self.islands, self.par = reason, islands, par
        super().__init__(message)


class NoPuzzle(WordchainsError):
    """Fewer puzzles exist than were asked for: only `available`."""

    code = "no_puzzle"

    def __init__(self, message: str, available: int) -> None:
        self.available = available
        super().__init__(message)


class BadWordList(WordchainsError):
    code = "bad_word_list"


class BadPack(WordchainsError):
    code = "bad_pack"


class BadOption(WordchainsError, ValueError):
    """An option is out of range, or cannot be combined with another."""

    code = "usage"


class MissingExtra(WordchainsError):
    code = "missing_extra"

    def __init__(self, purpose: str, extra: str) -> None:
        self.extra = extra
        super().__init__(
            f"{purpose} needs the {extra} extra. In your clone of wordchains, run: "
            f'pip install ".[{extra}]"'
        )


class Unavailable(WordchainsError):
    """A file of our own could not be fetched. Only a published site fetches them, when opened."""

    def __init__(self, code: str, message: str) -> None:
        self.code = code
        super().__init__(message)


class LimitExceeded(WordchainsError):
    """A documented limit on size or work was reached. The answer is unknown, not "no"."""

    code = "limit"
