"""A list that a person gave the page: the words taken, the words left, and their changes to both.

No reader can know that "Thanks" under a list is not one of its words. So the page shows both
kinds, and the person moves words between them. Their text stays as it is, and their `Edits` are
applied each time that it is read.
"""

from typing import NamedTuple

from wordchains.options import Options, option
from wordchains.puzzles.week import as_typed
from wordchains.web.wording import OWN_LIST, without_options
from wordchains.words.definitions import is_english
from wordchains.words.lexicon import Lexicon, merged
from wordchains.words.readers import read_list
from wordchains.words.readers.entries import suits_a_week
from wordchains.words.readers.reading import Reading
from wordchains.words.readers.report import MAX_NAMED, Report
from wordchains.words.readers.request import Request
from wordchains.words.readers.source import NamedBytes
from wordchains.words.spelling import Spelling
from wordchains.work import report as progress

MAX_SHORT = 200  # Words. A longer list is not shown word by word.
EVERY_COLUMN = "*"


class Edits(Options):
    column: str | None = option(str, "The column of words: one of the list's `columns`.")
    removed: tuple[str, ...] = option(tuple, "Taken, but not wanted.", remote=(0, 2 * MAX_SHORT))
    added: tuple[str, ...] = option(tuple, "Left, but wanted.", remote=(0, 2 * MAX_SHORT))
    punctuated: bool = option(bool, "Take can't and ice cream too, though no chain can use them.")


class OwnList(NamedTuple):
    """Words are in the person's order, with their capitals. `taken` is None if the list is long."""

    lexicon: Lexicon
    taken: list[str] | None
    left: list[str]  # Each can be added.
    unfit: list[str]  # Left too, but not made of letters.
    notes: list[str]
    columns: dict[str, str]  # What `Edits.column` may be, each with its label.
    column: str  # The one that was read.
    size: int = 0  # In bytes, unpacked.


def read_own(source: str | bytes, edits: Edits, spelling: Spelling) -> OwnList:
    """Read typed text, or a file's bytes. Only a file needs its encoding to be found."""
    request = Request(spelling, watched=True, for_a_week=edits.punctuated)
    if isinstance(source, str):
        source, request = source.encode(errors="replace"), request._replace(encoding="utf-8")
    if edits.column == EVERY_COLUMN:
        request = request._replace(every_column=True)
    else:
        request = request._replace(column=edits.column or None)
    reading = read_list(NamedBytes(source, OWN_LIST), request, progress)
    report = reading.report
    taken: list[str] | None = None
    left: list[str] = []
    unfit: list[str] = []
    if len(Lexicon.of_reading(reading)) <= MAX_SHORT and len(reading.listed) <= 2 * MAX_SHORT:
        taken, left, unfit = sorted_out(reading, edits)
        reading = with_only(taken, reading)
    lexicon = Lexicon.of_reading(reading)
    if edits.punctuated:
        lexicon = merged([lexicon, as_typed(taken or (), like=lexicon)], OWN_LIST)
    notes = list(map(without_options, lexicon.notes))
    column = edits.column or str(report.columns.get("word", {}).get("number", EVERY_COLUMN))
    columns = columns_of(report)
    return OwnList(with_english_rarities(lexicon), taken, left, unfit, notes, columns, column)


def with_only(entries: list[str], reading: Reading) -> Reading:
    """The same reading with these entries, less any that are not made of letters."""
    spelling = reading.spelling
    edited = Reading(reading.report, spelling, skip_capitalised=False)
    edited.rarities, edited.definitions = reading.rarities, reading.definitions
    for entry in entries:
        if spelling.is_word(entry) or entry.isdecimal():
            edited.entries.setdefault(spelling.length(spelling.normal(entry)), []).append(entry)
            edited.mixed_case |= entry[0].islower()
    return edited


def columns_of(report: Report) -> dict[str, str]:
    """The columns that the words could be taken from, each labelled by its first cells."""
    labels = {}
    for name, cells in report.choices.items():
        if any(map(str.isalpha, "".join(cells[-1:]))):
            labels[name] = f"{', '.join(cells)[:50]}…"
    return labels | {EVERY_COLUMN: "Every column"} if len(labels) > 1 else {}


def sorted_out(reading: Reading, edits: Edits) -> tuple[list[str], list[str], list[str]]:
    """The words that are taken, left and unfit, once the edits are made."""
    spelling = reading.spelling
    as_read = Lexicon.of_reading(reading)
    added, removed = spelling.normal_all(edits.added), spelling.normal_all(edits.removed)

    def is_fit(word: str) -> bool:
        if edits.punctuated and suits_a_week(word, spelling):
            return True
        return word in as_read or spelling.is_word(word)

    listed = list(filter(is_fit, reading.listed))
    wanted = {*spelling.normal_all(listed), *added}.difference(removed)
    written: dict[str, str] = {}
    # What was read as a word's meaning may have been more words.
    meanings = spelling.words_in(" ".join(reading.definitions.values()))
    in_entries = set(" ".join(listed).split())  # `ice` was not left out of `ice cream`.
    passed_over = [word for word in reading.report.left_out() if word not in in_entries]
    for word in *listed, *passed_over, *meanings[:MAX_NAMED]:
        written.setdefault(spelling.normal(word), word)
    taken, left, unfit = [], [], []
    for normal, word in written.items():
        if not is_fit(word):
            unfit.append(word)
        elif normal in wanted:
            taken.append(word)
        else:
            left.append(word)
    return taken, left, unfit


def with_english_rarities(lexicon: Lexicon) -> Lexicon:
    """Lend rarities to an English list with none, so that its chains prefer familiar words."""
    if lexicon.rated or not is_english(lexicon):
        return lexicon
    return lexicon.rated_by(Lexicon.builtin("full"))
