"""Where every reader puts its entries: here they are cleaned, judged, and kept or reported."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from wordchains.errors import BadWordList, LimitExceeded
from wordchains.wording import Message, OptionName, counted, quoted
from wordchains.words.rarity import rarities_from
from wordchains.words.readers.entries import (
    BRACKETED,
    SAMPLED,
    bare,
    blocks,
    sample_of,
    suits_a_week,
    variants,
)
from wordchains.words.readers.reading import Reading
from wordchains.words.readers.report import MAX_NAMED, Report
from wordchains.words.readers.request import COUNT_COLUMN, LIST_FORMAT, Request
from wordchains.words.spelling import MAX_LETTERS, SIMPLE_LETTERS
from wordchains.work import Progress

LIKE_A_HEADING = r"(?i)words?|wordlist|list|spellings?|terms?|lemma|headword|vocab(ulary)?"
PACE = 2000  # Rows between reports of progress.
Item = TypeVar("Item")


class Collector:
    def __init__(self, report: Report, request: Request, progress: Progress | None) -> None:
        self.report, self.request, self.spelling = report, request, request.spelling
        self.reading = Reading(report, request.spelling, request.skip_capitalised)
        self.progress: Progress = progress or (lambda done, total: None)
        self.counts: dict[str, float] = {}
        self.digits = False
        self.rows = 0  # As far as is known, for a bar of progress.

    def paced(self, items: Iterable[Item], every: int = PACE) -> Iterator[Item]:
        """The same items. Progress is reported on the way, which lets a caller stop the work."""
        for done, item in enumerate(items, 1):
            if done % every == 0:
                self.progress(done, max(self.rows, done + every))
            yield item

    def expect(self, sample: Sequence[str]) -> None:
        """Learn whether this is a list of digit codes: no words, but for a title at the top."""
        entries = list(filter(None, map(bare, sample)))
        codes = sum(map(str.isdecimal, entries))
        self.digits = 2 * codes > len(entries) and not any(map(self.spelling.is_word, entries[1:]))

    def accepts(self, entry: str) -> bool:
        return entry.isdecimal() if self.digits else self.spelling.is_word(entry)

    def add(self, given: str, count: float | None = None, definition: str = "") -> None:
        entry = bare(given)
        if entry.endswith(")") and " " not in (headword := BRACKETED.sub("", entry)):
            entry = headword
        if entry and len(self.reading.listed) < MAX_NAMED:
            self.reading.listed.append(entry)
        if entry != given:
            self.report.aside.append(given)  # A comment after it may have words.
        if self.accepts(word := self.spelling.normal(entry)):
            self.keep(entry, word, count, definition)
        elif not word:
            if re.search(r"[\w#]", given):
                self.report.comment(given)
        elif (spellings := variants(entry)) and all(map(self.accepts, spellings)):
            self.report.aside.append(entry)
            for spelling in spellings:
                self.add(spelling, count, definition)
        elif self.request.for_a_week and suits_a_week(entry, self.spelling):
            self.report.aside.append(entry)
        else:
            reason = "a phrase" if len(word.split()) > 1 else "not made of letters"
            self.report.skip(entry, "not a digit code" if self.digits else reason)

    def keep(self, entry: str, word: str, count: float | None, definition: str) -> None:
        try:
            length = self.spelling.length(word)
        except LimitExceeded as error:
            raise LimitExceeded(f"{self.report.name}: {error}") from None
        self.reading.entries.setdefault(length, []).append(entry)
        self.reading.mixed_case |= entry[0].islower()
        if count is not None and math.isfinite(count):
            self.counts[word] = max(count, self.counts.get(word, count))
        if definition.strip():
            self.reading.definitions.setdefault(word, " ".join(definition.split()))

    def add_typed(self, line: str, items: Iterable[str]) -> None:
        """The items of a line that is a list, among lines that are not."""
        self.report.guess("a line with a label or with commas was read as a list")
        self.report.aside.append(line)
        for item in items:
            self.add(item)

    def add_list(self, text: str, add_other: Callable[[str], None] | None = None) -> None:
        """A whole list of one entry a line. A first word that looks like a heading gets a note."""
        self.expect(sample_of(text).split("\n"))
        first, *rest = [*filter(None, map(bare, text[:SAMPLED].split("\n")))] or [""]
        rest = list(filter(self.accepts, rest))
        stands_out = first[:1].isupper() and len(rest) > 1 and all(map(str.islower, rest))
        if self.accepts(first) and (stands_out or re.fullmatch(LIKE_A_HEADING, first)):
            self.report.guess(f"its first line, {quoted(first)}, was kept as a word")
        for block in blocks(text):
            self.add_lines(block, add_other)

    def add_lines(self, text: str, add_other: Callable[[str], None] | None = None) -> None:
        """Simple words pass by the million, through one pattern. `add_other` has other lines."""
        simple = "0-9" if self.digits else "a-zA-Z" if text.isascii() else SIMPLE_LETTERS
        longest = 0 if self.spelling.named else MAX_LETTERS  # A run's characters are its letters.
        runs = re.finditer(f"((?:[{simple}]{{0,{longest}}}+\n)*+)(.*)\n?", text + "\n")
        pieces, listed = ["\n"], self.reading.listed
        for run, other in self.paced(found.groups() for found in runs):
            pieces.append(run)
            if (room := MAX_NAMED - len(listed)) > 0:
                listed += run.split(maxsplit=room)[:room]
            if other:
                (add_other or self.add)(other)
        if (joined := "".join(pieces)).strip("\n"):
            self.reading.runs.append(joined)
            if not (self.reading.mixed_case or self.digits):
                firsts = (found[1] for found in re.finditer("\n(.)", joined))
                self.reading.mixed_case = any(map(str.islower, firsts))

    def account_for(self, text: str) -> None:
        """Report each word of the text that has been neither kept nor reported."""
        reason = "outside the words' column" if self.report.columns else "not part of the list"
        explained = [*self.reading.definitions.values(), *self.report.aside]
        for word in self.reading.not_kept(self.paced(blocks(text), every=1), explained):
            self.report.skip(word, reason)

    def finish(self) -> Reading:
        reading, report, request = self.reading, self.report, self.request
        if not (reading.entries or reading.runs or (request.watched and report.left_out())):
            raise BadWordList(self.why_empty())
        if reading.skip_capitalised and not reading.mixed_case:
            report.guess("no word is in lower case, so capitals were not skipped")
        if self.spelling.fold_accents and (merged := reading.merged_by_folding()):
            folded = f"folding accents merged {counted(merged, 'word')} with others ("
            report.guess(Message(folded, OptionName("letters"), " keeps a letter as it is)"))
        # The options go to every file of a command, so a plain list beside a table is no error.
        for option in "column", "count_column":
            if getattr(request, option) is not None and not report.columns:
                report.guess(Message("it has no columns for ", OptionName(option), " to choose"))
        if request.count_column is not None and report.columns and not self.counts:
            raise BadWordList(
                Message(f"{report.name} has no counts where ", COUNT_COLUMN, " says.")
            )
        reading.rarities = rarities_from(self.counts)
        return reading

    def why_empty(self) -> str:
        report = self.report
        nothing = "it has only headings or comments" if any(report.aside) else "it is empty"
        lack = Message(f"{report.name} has no words: ", report.remarks() or nothing, ".")
        if report.format == "lines" and "a phrase" in report.skipped:
            return Message(lack, " Give ", LIST_FORMAT, ' "words" to divide its phrases.')
        return lack
