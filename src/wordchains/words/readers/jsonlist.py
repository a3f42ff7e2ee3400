"""JSON: an array of words, an object of counts or definitions, an array of objects or of rows."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordchains.errors import BadWordList
from wordchains.wording import quoted
from wordchains.words.readers import plain, table
from wordchains.words.readers.collector import Collector
from wordchains.words.readers.columns import Row, role_of
from wordchains.words.readers.numbers import is_number

MAX_SECTIONS = MAX_COLUMNS = 50


def matches(text: str) -> bool:
    return bool(re.match(r"""\s*(\[\s*["'\[\]{\d]|{\s*["}])""", text))


def documents(text: str) -> Iterator[Any]:
    """One document, or one on each line. Numbers stay as written, as in any other table."""
    decoder, at = json.JSONDecoder(parse_int=str, parse_float=lambda n: f"{float(n):e}"), 0
    while more := re.compile(r"\S").search(text, at):
        document, at = decoder.raw_decode(text, more.start())
        yield document


def read(text: str, collector: Collector) -> None:
    try:
        found = list(documents(text))
        collect(found[0] if len(found) == 1 else found, collector)
    except (ValueError, RecursionError) as error:
        if not re.fullmatch(r"\s*\[[^\[\]{}]*\]\s*", text):  # A flat list, as in Python, will do.
            raise BadWordList(f"{collector.report.name} is not valid JSON: {error}.") from error
        plain.read_words(text, collector)


def collect(document: Any, collector: Collector) -> None:
    if isinstance(document, dict):
        lists = {key: value for key, value in document.items() if isinstance(value, list) and value}
        held = {key: items for key, items in lists.items() if not is_definition(items[0])}
        if held and len(document) <= MAX_SECTIONS:  # {"title": ..., "easy": [...], "hard": [...]}
            if len(held) > 1:
                collector.report.guess(
                    f"its arrays were read as one list: {quoted(', '.join(held))}"
                )
            collect([item for items in held.values() for item in items], collector)
        else:
            collect([entry(word, value) for word, value in document.items()], collector)
    elif not isinstance(document, list):
        raise BadWordList(f"{collector.report.name} holds no JSON array or object.")
    elif any(isinstance(item, dict | list) for item in document):
        table.read_rows(rows_of(document), collector)
    else:
        words = list(map(text_of, document))
        collector.expect(words[: table.SAMPLED_ROWS])
        for word in words:
            collector.add(word)


def is_definition(item: Any) -> bool:
    return isinstance(item, str) and len(item.split()) > 1


def entry(word: str, value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value | {"word": word}
    text = text_of(value[0] if isinstance(value, list) and value else value)
    return {"word": word, "count" if is_number(text) else "definition": text}


def rows_of(items: list[Any]) -> Iterator[Row]:
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    if len(keys) > 1 and all(isinstance(item, dict) and len(item) == 1 for item in items):
        yield from rows_of(
            [entry(*pair) for item in items for pair in item.items()]
        )  # [{"cat": 5}]
        return
    del keys[MAX_COLUMNS:]
    if "word" in map(role_of, keys):
        yield keys
    for item in items:
        cells = map(item.get, keys) if isinstance(item, dict) else item
        yield list(map(text_of, cells if isinstance(item, dict | list) else [item]))


def text_of(value: Any) -> str:
    return value if isinstance(value, str) else ""
