"""Turns JSON from outside, a pack or a request, into typed values. cattrs does the work.

By default it converts a wrong type, and takes the text "cat" for a list of letters. The hooks here
refuse that.
"""

import binascii
import datetime
from collections.abc import Mapping
from dataclasses import MISSING
from typing import Any, TypeVar, get_args, get_origin

from attrs.converters import to_bool
from cattrs import BaseValidationError, ClassValidationError, Converter
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory

from wordchains.errors import BadOption
from wordchains.options import Option, Options, bad_value, require_number
from wordchains.wording import Message, OptionName, quoted

MAX_TEXT = 1024  # Characters, unless an option says otherwise.
T = TypeVar("T")
WANTED = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    bytes: "base64",
    datetime.date: "a day of the calendar, written YYYY-MM-DD",
    dict: "an object",
    tuple: "a list",
}


class Misfit(Exception):
    """The first value that is missing or of the wrong type. `path` has the keys that lead to it."""

    def __init__(self, path: list[Any], kind: Any) -> None:
        kind = get_args(kind)[0] if type(None) in get_args(kind) else kind
        self.path, self.wanted = path, WANTED.get(tuple if is_list(kind) else kind, "an object")


def exactly(value: Any, kind: Any) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value.encode().decode() if kind is str else value  # Half a surrogate pair is no text.


def is_list(kind: Any) -> bool:
    kind = get_origin(kind) or kind
    return isinstance(kind, type) and issubclass(kind, tuple) and not is_namedtuple(kind)


def from_list(value: Any, kind: Any) -> Any:
    item = (get_args(kind) or [str])[0]
    return kind(STORED.structure(exactly(value, list), list[item]))  # type: ignore[valid-type]


STORED = Converter()
for plain in int, str, bool, dict:
    STORED.register_structure_hook(plain, exactly)
STORED.register_structure_hook(datetime.date, lambda text, _: datetime.date.fromisoformat(text))
STORED.register_structure_hook(bytes, lambda text, _: binascii.a2b_base64(text, strict_mode=True))
STORED.register_structure_hook_func(is_list, from_list)
STORED.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)

TYPED = STORED.copy()  # An address or a form has only text, and may give one value for a list.
TYPED.register_structure_hook(int, lambda value, _: int(str(value)))
TYPED.register_structure_hook(bool, lambda value, _: to_bool(value))
TYPED.register_structure_hook_func(
    is_list, lambda value, kind: from_list([value] if isinstance(value, str) else value, kind)
)


def structured(data: object, kind: type[T], converter: Converter = STORED) -> T:
    """The data as a value of this type. Raises Misfit."""
    try:
        return converter.structure(data, kind)
    except (BaseValidationError, TypeError, ValueError) as error:
        path, fault, wanted = [], error, kind
        while isinstance(fault, BaseValidationError):
            if not (noted := fault.group_exceptions()[0]):  # type: ignore[attr-defined]
                break
            is_object = isinstance(fault, ClassValidationError)
            fault, note = noted[0]
            path.append(note.name if is_object else note.index)
            wanted = note.type
        raise Misfit(path, wanted) from None


def options_from(given: Mapping[str, Any], kind: type[Options]) -> dict[str, Any]:
    """A remote request's options, typed and within their limits. Raises BadOption.

    Null, or an empty list, stands for an option that was not given.
    """
    values = {}
    for name, value in given.items():
        if name not in kind.declared or kind.declared[name].local:
            raise BadOption(f"There is no option {quoted(name)} here.")
        if value is not None and value != []:
            values[name] = value_of(name, value, kind.declared[name])
    for name, option in kind.declared.items():
        if option.default is MISSING and name not in values:
            raise BadOption(Message(OptionName(name), " must be given."))
    return values


def value_of(name: str, given: object, option: Option) -> Any:
    try:
        value = structured(given, option.kind, TYPED)
    except Misfit as misfit:
        raise bad_value(name, misfit.wanted, given) from None
    least, most = option.remote or (0, MAX_TEXT)
    if option.kind is int and option.remote:
        require_number(name, value, least, most)
    elif isinstance(value, str | tuple) and len(value) > most:
        limit = f"{most:,} characters" if option.kind is str else f"{most:,}"
        raise BadOption(Message(OptionName(name), f" takes at most {limit}, not {len(value):,}."))
    return value
