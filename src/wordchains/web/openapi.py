"""The OpenAPI entry of each public route, from its request's options and its result's fields."""

import inspect
from collections.abc import Iterable
from dataclasses import MISSING
from functools import cache
from inspect import Parameter
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic import Field, TypeAdapter, create_model

import wordchains
from wordchains.common import Json, json_keys
from wordchains.errors import ErrorFacts
from wordchains.options import Option
from wordchains.search.lists import Names
from wordchains.structuring import MAX_TEXT, is_list
from wordchains.web.lists import SERVED
from wordchains.words.builtin import NAMES


def documented(path: str, kind: Any) -> Json:
    """The keywords that tell FastAPI about a public route."""
    results = {name: getattr(wordchains, name) for name in wordchains.__all__}
    result = get_type_hints(kind.run, localns=results)["return"]
    offered = {name: option for name, option in kind.declared.items() if not option.local}
    return {
        "name": path.rpartition("/")[2],
        "description": inspect.cleandoc(kind.__doc__).partition("\n\n")[0],
        "response_model": model_of(result),
        "responses": {422: {"model": FAILURE}},
        "openapi_extra": {"parameters": list(map(parameter, offered, offered.values()))},
    }


def parameter(name: str, option: Option) -> Json:
    schema: Json = {"description": option.help}
    if option.kind is Names:
        schema = {"description": "A built-in list, or the served one."}
        schema |= {"type": "string", "enum": [*NAMES, SERVED]}
    elif is_list(option.kind):
        schema |= TypeAdapter(list[str]).json_schema() | {"maxItems": (option.remote or (0, 0))[1]}
    else:
        schema |= TypeAdapter(option.kind).json_schema()
    if option.choices:
        schema["enum"] = list(option.choices)
    elif option.kind is int:
        schema["minimum"], schema["maximum"] = option.remote or (option.least, option.most)
    elif option.kind is str:
        schema["maxLength"] = MAX_TEXT
    if option.default not in (MISSING, None, (), False):
        schema["default"] = option.default
    return {"name": name, "in": "query", "required": option.default is MISSING, "schema": schema}


@cache
def model_of(kind: Any) -> Any:
    """The type that pydantic must be shown, for the JSON that `as_json` makes of this one."""
    if keys := json_keys(kind):
        hints, arguments = get_type_hints(kind), inspect.signature(kind).parameters
        fields: Json = {}
        for name, key in keys.items():
            is_required = name not in arguments or arguments[name].default is Parameter.empty
            field: Any = Field(alias=key) if is_required else Field(alias=key, default_factory=list)
            fields[name] = model_of(hints[name]), field
        return create_model(kind.__name__, **fields)
    if get_origin(kind) in (Union, UnionType):
        return Union[tuple(map(model_of, get_args(kind)))]  # noqa: UP007
    if is_list(kind) or get_origin(kind) is Iterable:
        return list[model_of((get_args(kind) or [str])[0])]  # type: ignore[misc]
    return kind


FAILURE = create_model("Failure", error=(model_of(ErrorFacts), ...))
