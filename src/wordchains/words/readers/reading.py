"""What was read from a file: its words, and what was guessed, skipped and left out.

Every reader puts its entries here. Runs of simple words wait as text until their length is asked
for, so that only the lengths in use cost anything.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from wordchains.errors import BadWordList, LimitExceeded
from wordchains.wording import Message, OptionName, counted, joined, quoted
from wordchains.words.rarity import Rarities, rarities_from, rarity_at
from wordchains.words.readers.entries import forms_of, suits_a_week, with_both_forms
from wordchains.words.spelling import INVISIBLE, MAX_LETTERS, SIMPLE_LETTERS, Spelling
from wordchains.work import report

MAX_NAMED = 1000
MAX_EXAMPLES = 10
NOTED_EXAMPLES = 3
BLOCK = 1 << 20  # Characters.
PACE = 2000  # Entries between reports of progress.
Item = TypeVar("Item")


class Request(NamedTuple):
    """What the user said about a file. A column is a heading, or a number from 1."""

    spelling: Spelling
    list_format: str | None = None
    encoding: str | None = None
    column: str | int | None = None
    count_column: str | int | None = None
    skip_capitalised: bool = False
    for_a_week: bool = False  # Then `can't` and `ice cream` are wanted too, in `Reading.listed`.


class Reading:
    def __init__(self, name: str, request: Request) -> None:
        self.name, self.request, self.spelling = name, request, request.spelling
        self.format = self.encoding = self.separator = ""
        self.columns: dict[str, dict[str, int | str | None]] = {}  # word, count and definition
        self.choices: dict[str, list[str]] = {}  # Each column that has words, with its first cells.
        self.notes: list[str] = []
        self.skipped: Counter[str] = Counter()
        self.examples: dict[str, list[str]] = {}
        self.texts: list[str] = []  # All that the file says, but perhaps for `runs`.
        self.entries: dict[int, list[str]] = {}  # As the file has them, capitals and all.
        self.runs: list[str] = []  # A simple word on each line, and a line end before the first.
        self.listed: list[str] = []  # The first entries that were taken, in order and as written.
        self.counts: dict[str, float] = {}
        self.rarities: Rarities = {}
        self.definitions: dict[str, str] = {}
        self.mixed_case = False  # Does any word begin without a capital?
        self.capitalised: set[str] = set()  # Listed only so, of the lengths loaded so far.
        self._spelled: dict[str, str] = {}  # So that `can't` and `can’t` are one word.
        self._lengths: set[int] = set()

    def add(self, entry: str, count: float | None = None, definition: str = "") -> None:
        """Take each form of an entry that is a word, and report the others."""
        for form in forms_of(entry):
            if self.spelling.is_word(word := self.spelling.normal(form)):
                self.keep(form)
                if count is not None and math.isfinite(count):
                    self.counts[word] = max(count, self.counts.get(word, count))
            elif self.request.for_a_week and suits_a_week(form, self.spelling):
                self.listed.append(self._spelled.setdefault(form.replace("’", "'"), form))
            else:
                if re.search(r"\w", form):
                    self.skip(form, "a phrase" if len(form.split()) > 1 else "not made of letters")
                continue
            if definition:
                self.definitions.setdefault(word, " ".join(definition.split()))

    def keep(self, word: str) -> None:
        try:
            length = self.spelling.length(self.spelling.normal(word))
        except LimitExceeded as error:
            raise LimitExceeded(f"{self.name}: {error}") from None
        self.entries.setdefault(length, []).append(word)
        self.mixed_case |= word[0].islower()
        if len(self.listed) < MAX_NAMED:
            self.listed.append(word)

    def keep_simple_lines(self, text: str, alphabet: str = "") -> Iterator[str]:
        """Simple words pass by the million, through one pattern. Yields the other lines."""
        longest = 0 if self.spelling.named else MAX_LETTERS  # A run's characters are its letters.
        done = 0
        for block in blocks(text):
            simple = alphabet or ("a-zA-Z" if block.isascii() else SIMPLE_LETTERS)
            runs = ["\n"]
            pattern = f"((?:[{simple}]{{0,{longest}}}+\n)*+)(.*)\n?"
            for run, other in paced(re.findall(pattern, block + "\n"), done, len(text)):
                runs.append(run)
                if (room := MAX_NAMED - len(self.listed)) > 0:
                    self.listed += run.split(maxsplit=room)[:room]
                if other:
                    yield other
            done += len(block)
            if (words := "".join(runs)).strip("\n"):
                self.runs.append(words)
                firsts = (found[1] for found in re.finditer("\n(.)", words))
                if not (self.mixed_case or alphabet):
                    self.mixed_case = any(map(str.islower, firsts))

    def note(self, text: str) -> None:
        """`text` follows the file's name: "not UTF-8, so ..."."""
        if text not in self.notes and len(self.notes) < MAX_EXAMPLES:
            self.notes.append(text)

    def advise(self, before: str, option: str, after: str) -> None:
        self.note(Message(before, OptionName(option), after))

    def skip(self, entry: str, reason: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= MAX_EXAMPLES:
            self.examples.setdefault(reason, []).append(entry[:80])

    def finish(self) -> None:
        request = self.request
        if not (self.entries or self.runs or self.listed):
            nothing = "it has only headings or comments" if self.left_out() else "it is empty"
            lack = Message(f"{self.name} has no words: ", self.remarks() or nothing, ".")
            if "a phrase" in self.skipped:
                lack = Message(
                    lack, " Give ", OptionName("list_format"), ' "words" to divide them.'
                )
            raise BadWordList(lack)
        if request.skip_capitalised and not self.mixed_case:
            self.note("no word is in lower case, so capitals were not skipped")
        if self.spelling.fold_accents and (merged := self.merged_by_folding()):
            folded = f"folding accents merged {counted(merged, 'word')} with others ("
            self.advise(folded, "letters", " keeps a letter as it is)")
        # The options go to every file of a command, so a plain list beside a table is no error.
        for option in "column", "count_column":
            if getattr(request, option) is not None and not self.choices:
                self.advise("it has no columns for ", option, " to choose")
        self.rarities, self.counts = rarities_from(self.counts), {}

    def lengths(self) -> Collection[int]:
        if not self._lengths:  # Finding them takes a pass over the whole file.
            self._lengths = {*self.entries}.union(*(map(len, run.split()) for run in self.runs))
        return self._lengths

    def load(self, length: int) -> Rarities:
        entries = list(self.entries.get(length, ()))
        if 0 < length <= MAX_LETTERS:
            of_length = re.compile(f"(?m)\n({'.' * length})$")
            for run in self.runs:
                entries += of_length.findall(run)
        text = "\n".join(entries)
        normal = self.spelling.normal(text)
        words = entries if normal == text else normal.split("\n")
        if self.mixed_case and words is not entries:
            lower = {w for w, entry in zip(words, entries, strict=True) if not entry[0].istitle()}
            self.capitalised.update(set(words) - lower)
            words = [word for word in words if word in lower or not self.request.skip_capitalised]
        if not self.rarities:
            return dict.fromkeys(words, 0)
        uncounted = rarity_at(len(self.rarities))
        return {word: self.rarities.get(word, uncounted) for word in words}

    def kept(self) -> Iterator[str]:
        """Texts that hold all the words taken."""
        return chain(
            self.runs,
            map("\n".join, self.entries.values()),
            ["\n".join([*self.listed, *self._spelled])],
        )

    def merged_by_folding(self) -> int:
        text = "\n".join(self.kept())
        unfolded = self.spelling._replace(fold_accents=False).normal(text)
        return len(set(unfolded.split())) - len(set(self.spelling.normal(text).split()))

    def left_out(self) -> list[str]:
        """The first words of the file that are neither in the list nor in a definition."""
        normal, words_in = self.spelling.normal, self.spelling.words_in
        found: dict[str, str] = {}  # As each is first written, by its normal spelling.
        for block in blocks("\n".join(self.texts)):
            for word in words_in(with_both_forms(re.sub(f"[{INVISIBLE}]", "", block))):
                found.setdefault(normal(word), word)
        definitions = map("\n".join, map(words_in, self.definitions.values()))
        for text in chain(self.kept(), definitions) if found else ():
            for word in found.keys() & normal(text).split():
                del found[word]
        return list(found.values())[:MAX_NAMED]

    def summary(self) -> str:
        """One line, or none if there is nothing to say."""
        return Message(f"{self.name}: ", remarks, ".") if (remarks := self.remarks()) else ""

    def remarks(self) -> str:
        skips = [f"{n:,} as {why} ({some(self.examples[why])})" for why, n in self.skipped.items()]
        return joined([*self.notes, *([f"skipped {', '.join(skips)}"] if skips else [])], "; ")

    def to_dict(self) -> dict[str, Any]:
        return {
            "file": self.name,
            "format": self.format,
            "encoding": self.encoding,
            "separator": self.separator or None,
            "columns": dict(self.columns),
            "guesses": list(self.notes),
            "skipped": [
                {"reason": reason, "count": count, "examples": list(self.examples[reason])}
                for reason, count in self.skipped.items()
            ],
            "left_out": self.left_out(),
        }


def some(texts: Sequence[str]) -> str:
    """The first few, in quotes."""
    more = ", …" if len(texts) > NOTED_EXAMPLES else ""
    return ", ".join(map(quoted, texts[:NOTED_EXAMPLES])) + more


def paced(items: Iterable[Item], start: int = 0, total: int = 0) -> Iterator[Item]:
    """The same items. Progress is reported on the way, which lets a caller stop the work."""
    total = total or (len(items) if isinstance(items, Collection) else 0)
    for done, item in enumerate(items, 1):
        if done % PACE == 0:
            report(start + done, max(total, start + done + PACE))
        yield item


def blocks(text: str) -> Iterator[str]:
    """The text in pieces that end with a line, so that a long list is never all split at once."""
    at = 0
    while at < len(text):
        end = text.find("\n", at + BLOCK) + 1 or len(text)
        yield text[at:end]
        at = end


def lines_of(text: str) -> Iterator[str]:
    return (line for block in blocks(text) for line in block.removesuffix("\n").split("\n"))
