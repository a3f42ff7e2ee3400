"""What reading a file guessed and skipped, so that nothing is misread in silence."""

from collections import Counter
from typing import Any

from wordchains.wording import Message, joined, quoted

MAX_EXAMPLES = 10


class Report:
    def __init__(self, name: str) -> None:
        self.name = name
        self.format = self.encoding = ""
        self.guesses: list[str] = []
        self.skipped: Counter[str] = Counter()
        self.examples: dict[str, list[str]] = {}

    def guess(self, text: str) -> None:
        """`text` follows the file's name: "not UTF-8, so ..."."""
        if text not in self.guesses:
            self.guesses.append(text)

    def skip(self, entry: str, reason: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= MAX_EXAMPLES:
            self.examples.setdefault(reason, []).append(entry[:80])

    def summary(self) -> str:
        """One line, or none if there is nothing to say."""
        return Message(f"{self.name}: ", remarks, ".") if (remarks := self.remarks()) else ""

    def remarks(self) -> str:
        skips = ", ".join(
            f"{count:,} as {reason} ({quoted(self.examples[reason][0])}{', …' * (count > 1)})"
            for reason, count in self.skipped.items()
        )
        return joined([*self.guesses, f"skipped {skips}"] if skips else self.guesses, "; ")

    def to_dict(self) -> dict[str, Any]:
        return {
            "file": self.name,
            "format": self.format,
            "encoding": self.encoding,
            "guesses": list(self.guesses),
            "skipped": [
                {"reason": reason, "count": count, "examples": list(self.examples[reason])}
                for reason, count in self.skipped.items()
            ],
        }
