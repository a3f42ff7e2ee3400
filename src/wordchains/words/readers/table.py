"""Which of a table's columns hold the words, the counts and the definitions."""

import re
from itertools import pairwise

from wordchains.errors import BadWordList
from wordchains.wording import Message, OptionName, listing, quoted
from wordchains.words.readers.entries import bare, is_entry, listed, most, with_both_forms
from wordchains.words.readers.headings import SAMPLED, Row, cell, filled, role_of, tables_in
from wordchains.words.readers.numbers import is_number, read_numbers
from wordchains.words.readers.reading import Reading, paced, some

PLAIN_LIST = r"[\w'’/-]++(?:, *+[\w'’/-]++)++(?: and \w++)?\.?"
EVERY_COLUMN = "*"  # A value for `column`.


def read(rows: list[Row], reading: Reading) -> None:
    for header, body in tables_in(rows, reading):
        Table(header, body, reading).collect()


class Table:
    def __init__(self, header: Row, rows: list[Row], reading: Reading) -> None:
        self.header, self.rows, self.reading = header, rows, reading
        sample = rows[:: len(rows) // SAMPLED + 1]
        self.columns = range(max(1, *map(len, [header, *sample])))  # Even if all are empty.
        self.roles = [role_of(cell(header, at)) for at in self.columns]
        self.samples = [filled([cell(row, at) for row in sample]) for at in self.columns]
        self.kinds = list(map(self.kind_of, self.samples))

    def kind_of(self, cells: Row) -> str | None:
        """What most of a column's cells are: numbers, words or phrases."""
        spelling = self.reading.spelling
        if most(is_number(text) and bare(text) for text in cells):  # `1.` is a bullet.
            return "numbers"
        if most(is_entry(text, spelling) or re.fullmatch(PLAIN_LIST, text) for text in cells):
            return "words"
        phrases = [text for text in cells if " " in text and not text.isupper()]
        return "phrases" if phrases and 2 * len(phrases) >= len(cells) else None

    def having(self, role: str | None, kind: str | None = None) -> list[int]:
        """The columns whose heading has this role, and perhaps whose cells are of this kind."""
        return [
            at for at in self.columns if self.roles[at] == role and kind in (None, self.kinds[at])
        ]

    def chosen(self, option: str) -> list[int]:
        """The column that an option names, if it was given."""
        if (wanted := getattr(self.reading.request, option)) is None or len(self.columns) < 2:
            return []
        for at in self.columns:
            if str(wanted).casefold() in (str(at + 1), cell(self.header, at).casefold()):
                return [at]
        known = listing(map(quoted, filled(self.header)[:20]), "or") or f"1 to {len(self.columns)}"
        lack = f"{self.reading.name} has no column {quoted(str(wanted))}. "
        raise BadWordList(Message(lack, OptionName(option), " may be ", known, "."))

    def word_columns(self) -> list[int]:
        every = [at for at in self.columns if self.kinds[at] == "words"]
        if len(self.columns) > 1:
            self.reading.choices = {str(at + 1): self.samples[at][:3] for at in every}
        if self.reading.request.column == EVERY_COLUMN:
            return every or [0]
        first_named = [*self.having("term"), *self.having("language")][:1]
        named = self.having("word")
        if any(re.search(r"\w \w+s$", self.header[at]) for at in named):  # Challenge words
            named = sorted(named + self.having(None, "words"))
        if named := self.chosen("column") or named or first_named:
            return named
        found = self.having(None, "words") or every or [0]
        return found[:1] if self.count_columns() or self.definition_columns(found) else found

    def count_columns(self) -> list[int]:
        """Numbers that only rise, before a column of words, just number the rows."""
        if (chosen := self.chosen("count_column")) and self.kinds[chosen[0]] != "numbers":
            lack = f"{self.reading.name} has no counts where "
            raise BadWordList(Message(lack, OptionName("count_column"), " says."))
        found = self.having("count", "numbers") + self.having("rank", "numbers")
        for at in self.having(None, "numbers"):
            rises = all((len(a), a) < (len(b), b) for a, b in pairwise(self.samples[at]))
            if not (rises and self.kinds[0] != "words" and "words" in self.kinds[at:]):
                found.append(at)
        return chosen or found

    def definition_columns(self, words: list[int]) -> list[int]:
        """Phrases before several columns of words are only the rows' labels."""
        phrases = [] if self.header else self.having(None, "phrases")
        found = self.having("definition") or [
            at for at in phrases if at > words[0] or not words[1:]
        ]
        return [at for at in found if at not in words]

    def collect(self) -> None:
        reading, words = self.reading, self.word_columns()
        count = next(iter(self.count_columns()), None)
        definition = next(iter(self.definition_columns(words)), None)
        self.report(words, count, definition)
        counts = read_numbers([cell(row, count) for row in self.rows], reading.note)
        sign = -1 if count in self.having("rank") else 1
        for row, uses in zip(paced(self.rows), counts, strict=True):
            clue = re.sub(r"^\(([^()]*)\)$", r"\1", cell(row, definition))
            for at in words:
                for entry in self.entries(row, at):
                    reading.add(entry, uses and sign * uses, clue if at == words[0] else "")

    def entries(self, row: Row, at: int) -> list[str]:
        """A cell is one entry, unless it is a list, or is in a column of phrases that we chose."""
        text, spelling = cell(row, at), self.reading.spelling
        if self.kinds[at] == "phrases" and self.reading.request.column is None:
            return spelling.words_in(with_both_forms(text))
        return [text] if text.isalpha() else listed(text, spelling) or [text]

    def report(self, words: list[int], count: int | None, definition: int | None) -> None:
        reading = self.reading
        roles = {"word": None if words[1:] else words[0], "count": count, "definition": definition}
        for role, at in roles.items():
            if at is not None and len(self.columns) > 1:
                reading.columns[role] = {"number": at + 1, "name": cell(self.header, at) or None}
        if definition is not None and not self.header:
            reading.note(f"clues were taken from column {definition + 1}")
        if self.having("count")[1:] and reading.request.count_column is None:
            taken = f"counts are from {quoted(cell(self.header, count))} ("
            reading.advise(taken, "count_column", " picks another)")
        if self.header and not any(self.roles):
            reading.skip(" ".join(filled(self.header)), "a header")
        unused = [at for at in self.columns if at not in (*words, *roles.values())]
        texts = [self.samples[at][0] for at in unused if self.kinds[at] in ("words", "phrases")]
        if texts and reading.request.column is None:
            reading.advise(
                f"its other columns were left out ({some(texts)}; ", "column", " picks one)"
            )
