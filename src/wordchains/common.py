"""What every layer shares: how a result becomes JSON."""

import datetime
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any

Json = dict[str, Any]  # A JSON object.
Trace = Callable[[str, list[str]], None]  # Hears a layer's or a round's name, and its words.
RENAMED = {"old": "from", "new": "to"}  # Python can have no field named `from`.


class Result:
    """A dataclass whose fields are a command's JSON. The OpenAPI document is made from them too."""

    def to_dict(self) -> Json:
        return {key: as_json(getattr(self, name)) for name, key in json_keys(type(self)).items()}


def keys_of(kind: Any) -> dict[str, str]:
    """The JSON key for each public field of a dataclass or a named tuple. Empty for other types."""
    names = kind.__dataclass_fields__ if is_dataclass(kind) else getattr(kind, "_fields", ())
    return {name: RENAMED.get(name, name) for name in names if not name.startswith("_")}


json_keys: Callable[[Any], dict[str, str]] = cache(keys_of)


def as_json(value: Any) -> Any:
    """The value as plain data, with an object for each result or named tuple in it."""
    if value is None or isinstance(value, (str, int)):  # Most are, so they are tried first.
        return value
    if isinstance(value, Result):
        return value.to_dict()
    if keys := json_keys(type(value)):
        return {key: as_json(getattr(value, name)) for name, key in keys.items()}
    if isinstance(value, list | tuple):
        return list(map(as_json, value))
    return value.isoformat() if isinstance(value, datetime.date) else value
