"""Counts as spreadsheets write them: `1,234`, `1.234,5`, `1 234`, `0,5%`, `1.2E+05`."""

import re
import unicodedata
from collections.abc import Callable, Sequence

NUMBER = re.compile(r"[-+(]?[.,]?\d[\d.,\s'’]*(?:[eE][-+]?\d+)?\s?%?\)?")


def is_number(text: str) -> bool:
    return bool(NUMBER.fullmatch(unicodedata.normalize("NFKC", text)))


def read_numbers(texts: Sequence[str], note: Callable[[str], None]) -> list[float | None]:
    """A column's values. The whole column decides whether a point or a comma is the decimal."""
    if all(text.isdecimal() or not text for text in texts):
        return [float(text) if text else None for text in texts]
    texts = [unicodedata.normalize("NFKC", text) for text in texts]  # Full-width digits.
    numbers = [re.sub(r"[\s'’%()]", "", text) if is_number(text) else "" for text in texts]
    if unread := sum(bool(text) != bool(n) for text, n in zip(texts, numbers, strict=True)):
        note(f"{unread:,} of its counts could not be read, so those words count as rare")
    decimal = next((mark for mark in ".," if any(is_decimal(mark, n) for n in numbers)), None)
    if decimal is None and any("." in n for n in numbers) and any(map(str.isdecimal, numbers)):
        note("counts such as 1.234 were read as thousands")
    return [value_of(number, decimal) for number in numbers]


def is_decimal(mark: str, number: str) -> bool:
    """Could the mark not be separating thousands here?"""
    thousands = rf"[-+]?[1-9]\d{{0,2}}([{mark}]\d{{2,3}})*[{mark}]\d{{3}}([^{mark}\d]\d+)?"
    return number.count(mark) == 1 and not re.fullmatch(thousands, number)


def value_of(number: str, decimal: str | None) -> float | None:
    plain = re.sub("[.,]", lambda mark: "." if mark[0] == decimal else "", number)
    try:
        return float(plain)
    except ValueError:
        return None
