"""Declares options. Each is declared once, as a field of a dataclass.

>>> class Basket(Options):
...     size: int = option(int, "How many.", default=6, least=1, remote=(1, 100))
>>> Basket().size, Basket(size=12).given()
(6, {'size': 12})

The library's keyword, the flag with its help, the HTTP parameter and its OpenAPI entry all follow
from that line. Click parses the flags (cli/command.py), and cattrs the requests (web/routes.py).
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from wordchains.errors import BadOption
from wordchains.wording import Message, OptionName, listing, quoted


class WordList(tuple[str, ...]):
    """Words as people type them: any one text may hold several, with commas or spaces between."""

    def __new__(cls, texts: Iterable[str]) -> Self:
        return super().__new__(cls, " ".join(texts).replace(",", " ").split())


class Option(NamedTuple):
    """What a front end must know about an option."""

    kind: type[Any]  # What the user's text becomes. A kind of tuple means that it can be repeated.
    help: str
    metavar: str | None = None
    choices: Sequence[str] = ()
    least: int = 0
    most: int | None = None
    # Over HTTP: the least and the most of a number, of a text's characters, or of a list's items.
    remote: tuple[int, int] | None = None
    local: bool = False  # It is not offered over HTTP.
    files: str = ""  # If on the command line it names files instead, this is its help there.
    default: Any = None  # MISSING if it must be given.
    positional: bool = False
    heading: str = ""  # Where --help lists it.


def option(kind: type[Any], help: str, metavar: str | None = None, **facts: Any) -> Any:
    """A field that is an option. By default it is off, empty or None, as suits its kind."""
    facts.setdefault("default", False if kind is bool else () if issubclass(kind, tuple) else None)
    declared = Option(kind, help, metavar, **facts)
    return field(
        default=declared.default, kw_only=not declared.positional, metadata={Option: declared}
    )


def argument(
    kind: type[Any], help: str, *, default: Any = MISSING, kw_only: bool = True, **facts: Any
) -> Any:
    """A required option, unless it has a default. With `kw_only=False`, it is positional."""
    return option(kind, help, default=default, positional=not kw_only, **facts)


@dataclass_transform(kw_only_default=True, field_specifiers=(field, argument))
class Options:
    """A subclass is a dataclass. It checks its choices and ranges, and is never changed."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    declared: ClassVar[dict[str, Option]] = {}  # Its own options first, then those of its bases.

    def __init_subclass__(cls, heading: str = "Options") -> None:
        own = {
            name: value.metadata[Option]._replace(heading=heading)
            for name, value in vars(cls).items()
            if Option in getattr(value, "metadata", ())
        }
        cls.declared = dict(own)
        for base in cls.__bases__:
            cls.declared |= getattr(base, "declared", {}) | own
        if cls.__annotations__ or cls.__bases__[1:]:  # Otherwise its base has the same fields.
            cls.__doc__ = cls.__doc__ or " "  # Or dataclass would spend a millisecond making one.
            dataclass(kw_only=True, eq=False, repr=False)(cls)

    def __post_init__(self) -> None:
        values, self._given = vars(self), {}
        for name, declared in self.declared.items():
            if (value := values[name]) is declared.default:
                continue
            if declared.choices:
                require_choice(name, value, declared.choices)
            elif declared.kind is int:
                require_number(name, value, declared.least, declared.most)
            elif isinstance(value, Iterator):  # It may be read more than once.
                values[name] = list(value)
            self._given[name] = values[name]

    def given(self, *groups: "type[Options]") -> dict[str, Any]:
        """The options of these groups, or of all, that are not at their defaults."""
        return {
            name: value
            for group in groups or [type(self)]
            for name, value in self._given.items()
            if name in group.declared
        }

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """With these options as JSON gives them, where None restores the default."""
        typed = {}
        for name, new in changes.items():
            kind, default = self.declared[name].kind, self.declared[name].default
            typed[name] = default if new is None else kind(new)
        return self.but(**typed)


def bad_value(option: str, wanted: str, value: object) -> BadOption:
    given = quoted(value) if isinstance(value, str) else repr(value)[:60]
    return BadOption(Message(OptionName(option), f" must be {wanted}, not {given}."))


def require_choice(option: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise bad_value(option, listing(choices, "or"), value)


def require_number(option: str, value: int | None, least: int, most: int | None = None) -> None:
    """None stands for an option that was not given."""
    if value is not None and not (isinstance(value, int) and least <= value <= (most or value)):
        span = f"{least} or more" if most is None else f"from {least} to {most:,}"
        raise bad_value(option, f"a whole number, {span}", value)


def refuse_with(setting: str, others: Mapping[str, object], why: str = "") -> None:
    """Refuse a setting, such as "trace" or "method bfs", beside any of the others that is true."""
    if given := [named(other) for other, is_given in others.items() if is_given]:
        clash = Message(named(setting), " cannot be combined with ", listing(given, "or"))
        raise BadOption(Message(clash, f", {why}." if why else "."))


def refuse_with_own_words(options: Iterable[str], made: str) -> None:
    """Refuse these options, if there are any: the user's words settle the thing that is `made`."""
    if given := list(map(OptionName, options)):
        why = f", since they settle the {made}."
        raise BadOption(Message("Your own words cannot go with ", listing(given, "or"), why))


def named(setting: str) -> Message:
    option, space, value = setting.partition(" ")
    return Message(OptionName(option), space, value)
