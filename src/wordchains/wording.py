"""How messages are put into words. An option's name in one stays data, for a front end to word."""

from collections.abc import Callable, Iterable
from typing import Self


class OptionName(str):
    """An option, as Python spells it: `add_drop`. The command line would say `--add-drop`."""

    __slots__ = ()


class Message(str):
    """Text that remembers which of its parts are the names of options.

    >>> advice = Message("Try ", OptionName("add_drop"), ".")
    >>> advice, worded(advice, str.upper)
    ('Try add_drop.', 'Try ADD_DROP.')
    """

    parts: tuple[str, ...]

    def __new__(cls, *pieces: str) -> Self:
        message = super().__new__(cls, "".join(pieces))
        message.parts = tuple(part for piece in pieces for part in parts_of(piece))
        return message


def parts_of(text: str) -> tuple[str, ...]:
    return text.parts if isinstance(text, Message) else (text,)


def worded(text: str, naming: Callable[[str], str]) -> str:
    """The text, with each option called what `naming` calls it."""
    return "".join(naming(p) if isinstance(p, OptionName) else p for p in parts_of(text))


def joined(items: Iterable[str], between: str) -> Message:
    """As `str.join`, but keeping the names of options."""
    return Message(*[piece for item in items for piece in (between, item)][1:])


def listing(items: Iterable[str], last: str = "and") -> str:
    """Join items as a sentence does.

    >>> listing(["hello", "help", "halo"], "or")
    'hello, help or halo'
    """
    *others, final = list(items) or [""]
    return Message(joined(others, ", "), f" {last} ", final) if others else final


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1200, "word")
    ('1 move', '1,200 words')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str) -> str:
    """A user's text, fit for a one-line message: short, and with nothing a terminal would obey."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:60])
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'
