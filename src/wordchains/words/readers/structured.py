"""JSON, and the arrays in a program's code, which is never run. Both become tables."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordchains.errors import BadWordList
from wordchains.words.readers import table
from wordchains.words.readers.entries import is_entry, most
from wordchains.words.readers.headings import WORD_ROLES, role_of
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.reading import Reading, paced, some
from wordchains.words.spelling import Spelling

FEW = 40  # An object with more keys than this is keyed by words, and not by headings.
CONSTANTS = ("true", "false", "null", "True", "False", "None")
TOKEN = re.compile(
    r"""//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z)|\"{3}(?s:.*?)(?:\"{3}|\Z)|&'\w+"""  # Passed over.
    r"""|(?P<quote>["'`])(?P<string>(?:\\.|(?!(?P=quote)).)*+)(?P=quote)|["'`].*"""
    r"|(?P<number>\d[\d.]*+)|(?P<name>\w++)|(?P<mark>[][(){}:=,])"
)


def read(text: str, reading: Reading) -> None:
    reading.texts = [unescaped(text)]
    try:
        values, names = parsed(text, reading)
        if named := list(values_named(str(reading.request.column), [names, *values])):
            values, reading.request = named, reading.request._replace(column=None)
        for value in values:
            collect(value, reading)
    except RecursionError:
        raise BadWordList(f"{reading.name} is nested too deeply to be a word list.") from None
    left_out = [word for word in reading.left_out() if not role_of(word) and word not in CONSTANTS]
    if left_out and reading.format == "json":
        reading.note(f"left out {some(left_out)}")


def parsed(text: str, reading: Reading) -> tuple[list[Any], dict[str, Any]]:
    """The values that the text holds, and those of them that code gives a name."""
    # It may be code, JSON Lines, or JSON with a comment or a last comma.
    with suppress(ValueError):
        return [json.loads(text)], {}
    unnamed, names = literals_in(text, reading)
    if reading.format == "json":
        return [unnamed] if unnamed[1:] else unnamed, names
    values = [*unnamed, *(names[name] for name in names if name != "__all__")]
    return [value for value in values if is_nested(value)], names


def literals_in(code: str, reading: Reading) -> tuple[list[Any], dict[str, Any]]:
    """What stands in brackets, as JSON would give it: the values with no name, and with one."""
    items: list[Any] = []
    named: dict[str, Any] = {}
    name: str | None = None  # One that awaits its value.
    stack = []  # Those three, for each bracket that is open.
    last = last_name = ""  # The kind of the last token, and the last name.
    for token in paced(TOKEN.finditer(code)):
        mark = token["mark"]
        value: Any = token["number"] or (token["string"] and unescaped(token["string"]))
        if mark in ("[", "(", "{"):
            stack.append((items, named, name))
            items, named, name = [], {}, None
        elif mark in ("]", ")", "}") and stack:
            value = ([*items, named] if items and named else named or items) or None
            if mark == ")" and len(items) == 1 and not named:
                value = items[0]  # A call, such as print("hello").
            items, named, name = stack.pop()
        elif mark in (":", "=") and not (mark == "=" and name):
            name = str(items.pop()) if last in ("string", "number") and items else last_name
        elif token["name"] in CONSTANTS and name:
            value = ""
        if value is not None and (stack or not isinstance(value, str)):
            if name is None or name in named:
                items.append(value)
            else:
                named[name] = value
            name = None
        last, last_name = token.lastgroup or last, token["name"] or last_name
    if stack and reading.format == "json":
        raise BadWordList(f"{reading.name} is not valid JSON: a bracket is never closed.")
    return items, named


def unescaped(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else " " if escape[2] in "nrt" else escape[2]

    return re.sub(r"\\u([0-9a-fA-F]{4})|\\(.)", character, text)


def is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def children(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if is_nested(value) else []


def text_of(value: Any) -> str:
    """A value as a cell. Of one that is nested, that is its first phrase."""
    if is_nested(value):
        return next((text for text in map(text_of, children(value)) if " " in text), "")
    if value is None or isinstance(value, bool):
        return ""
    return unicodedata.normalize("NFC", str(value).encode(errors="replace").decode()).strip()


def values_named(name: str, value: Any) -> Iterator[Any]:
    """The arrays and objects that have this name, however deep they are."""
    if isinstance(value, dict) and is_nested(value.get(name)):
        yield value[name]
    for child in filter(is_nested, children(value)):
        yield from values_named(name, child)


def is_record(value: Any) -> bool:
    """Is it an object with a word, under a key that says so?"""
    if not isinstance(value, dict) or len(value) > FEW:
        return False
    return any(role_of(key) in WORD_ROLES and isinstance(value[key], str) for key in value)


def holds_a_list(value: Any, spelling: Spelling) -> bool:
    """Is there an array of words, or of records, anywhere in it?"""
    first = children(value)[:FEW]
    votes = (is_record(item) or is_entry(text_of(item), spelling) for item in first)
    if isinstance(value, list) and most(votes):
        return True
    return any(holds_a_list(child, spelling) for child in first)


def collect(value: Any, reading: Reading) -> None:
    if isinstance(value, dict):
        collect_object(value, reading)
    elif isinstance(value, list):
        collect_array(value, reading)
    else:
        reading.add(text_of(value))


def collect_array(items: list[Any], reading: Reading) -> None:
    """An array of records is a table, and so is one of rows. Other items stand for themselves."""
    kinds = set(map(type, items))
    is_flat = not any(is_nested(child) for item in items for child in children(item))
    are_alike = kinds == {dict} and items[1:] and items[0].keys() == items[-1].keys()
    if kinds == {dict} and (most(map(is_record, items[:FEW])) or (is_flat and are_alike)):
        keys = list(dict.fromkeys(key for record in items for key in record))[:FEW]
        rows = [[text_of(record.get(key)) for key in keys] for record in items]
        table.Table(keys, rows, reading).collect()
    elif kinds == {list} and is_flat and len(items[0]) < FEW:
        table.read([list(map(text_of, row)) for row in items], reading)
    else:
        for item in paced(items):
            # Among objects that hold arrays, one that holds none only describes the file.
            if is_flat or not isinstance(item, dict) or any(map(is_nested, item.values())):
                collect(item, reading)


def collect_object(value: dict[str, Any], reading: Reading) -> None:
    """Its arrays hold the words. If it has none, its keys are words, or else they label words."""
    nested = [key for key in value if is_nested(value[key])]
    are_headings = len(value) <= FEW and all(map(role_of, value))
    inner = [key for child in children(value)[:FEW] if isinstance(child, dict) for key in child]
    is_dictionary = len(nested) == len(value) and "definition" in map(role_of, inner[:FEW])
    if nested and (are_headings or (holds_a_list(value, reading.spelling) and not is_dictionary)):
        has_words = len(value) <= FEW and any(role_of(key) in WORD_ROLES for key in nested)
        for key in nested:
            if not has_words or role_of(key) in (None, *WORD_ROLES):
                collect([key, value[key]] if len(value) > FEW else value[key], reading)
    elif are_headings and is_record(value):
        collect_array([value], reading)
    else:
        rows = [[text_of(key), text_of(child)] for key, child in value.items()]
        header = ["word", "count" if most(is_number(text) for _, text in rows) else "definition"]
        are_words = most(is_entry(key, reading.spelling) for key, _ in rows)
        table.Table(header if are_words else ["id", "word"], rows, reading).collect()
