"""How commands speak: results to stdout, notes and errors to stderr, and options named as flags."""

import sys
from collections.abc import Iterable
from typing import Any

from wordchains.errors import WordchainsError
from wordchains.wording import worded

STATUS = {"no_chain": 1, "no_puzzle": 1, "limit": 3}  # Any other failure is bad input: 2.


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def with_flags(message: str) -> str:
    return worded(message, flag)


def tell(message: str) -> None:
    sys.stdout.flush()  # Keep the two streams in order when they share a screen.
    print(with_flags(message), file=sys.stderr)


def note(message: str) -> None:
    tell(f"Note: {with_flags(message)}")


def emit(result: Any, indent: int | None = None) -> None:
    import json

    print(json.dumps(result, ensure_ascii=False, indent=indent))


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def status_of(error: WordchainsError) -> int:
    return STATUS.get(error.code, 2)


def fail(error: WordchainsError, as_json: bool) -> int:
    message = " ".join(map(with_flags, [error.message, *getattr(error, "__notes__", ())]))
    if as_json:
        emit({"error": error.to_dict() | {"message": message}})
    else:
        tell(message)
    return status_of(error)
