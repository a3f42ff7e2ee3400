"""A list that a person gave the page: the words taken, the words left, and their changes to both.

No reader can know that "Thanks" under a list is not one of its words. So the page shows their
text, and the person taps words in it. The text stays as it is, and their `Edits` are
applied each time that it is read.
"""

from typing import NamedTuple

from wordchains.common import Json
from wordchains.options import Options, option
from wordchains.puzzles.week import week_in
from wordchains.web.wording import OWN_LIST, without_options
from wordchains.words.definitions import is_english
from wordchains.words.lexicon import Lexicon
from wordchains.words.readers import read_list
from wordchains.words.readers.entries import suits_a_week
from wordchains.words.readers.reading import MAX_NAMED, Reading, Request
from wordchains.words.readers.source import NamedBytes
from wordchains.words.readers.table import EVERY_COLUMN
from wordchains.words.spelling import Spelling

MAX_SHORT = 200  # Words. A longer list is not shown word by word.
MAX_SHOWN = 20_000  # Characters. A longer text is not shown to be tapped.


class Edits(Options):
    column: str | None = option(str, "The column of words: one of the list's `columns`.")
    removed: tuple[str, ...] = option(tuple, "Taken, but not wanted.", remote=(0, 2 * MAX_SHORT))
    added: tuple[str, ...] = option(tuple, "Left, but wanted.", remote=(0, 2 * MAX_SHORT))
    none: bool = option(bool, "Take no word but those `added`.")
    punctuated: bool = option(bool, "Take can't and ice cream too, though no chain can use them.")


class OwnList(NamedTuple):
    lexicon: Lexicon
    told: Json  # What the page shows of it.
    size: int = 0  # In bytes, unpacked.


def read_own(source: str | bytes, edits: Edits, spelling: Spelling) -> OwnList:
    """Read typed text, or a file's bytes. Only a file needs its encoding to be found."""
    request = Request(spelling, column=edits.column or None, for_a_week=edits.punctuated)
    text = source if isinstance(source, str) and len(source) <= MAX_SHOWN else ""
    if isinstance(source, str):
        source, request = source.encode(errors="replace"), request._replace(encoding="utf-8")
    reading = read_list(NamedBytes(source, OWN_LIST), request)
    taken: list[str] | None = None  # It stays so if the list is too long to show.
    left: list[str] = []
    unfit: list[str] = []
    if text or edits.none or len(reading.listed) <= MAX_SHORT:
        taken, left, unfit = taken_left_and_unfit(reading, edits, text)
        was_shown = (edits.added or edits.removed) and len(reading.listed) < MAX_NAMED
        if len(taken) <= MAX_SHORT or was_shown:
            keep_only(taken, reading)
        else:
            taken, left, unfit = None, [], []
    lexicon = Lexicon.of_reading(reading)
    if edits.punctuated:
        lexicon = week_in(lexicon, taken or ())
    columns = {name: f"{', '.join(cells)[:50]}…" for name, cells in reading.choices.items()}
    told = {
        "size": len(lexicon if taken is None else taken),
        "notes": list(map(without_options, lexicon.notes)),
        "taken": taken,
        "left": left,  # Each can be added.
        "unfit": unfit,  # Left too, but not made of letters.
        "pieces": pieces_of(text, spelling) if edits.punctuated and (left or reading.notes) else [],
        "columns": [*columns.items(), (EVERY_COLUMN, "Every column")] if len(columns) > 1 else [],
        "column": edits.column or str(reading.columns.get("word", {}).get("number", EVERY_COLUMN)),
    }
    return OwnList(with_english_rarities(lexicon), told)


def keep_only(entries: list[str], reading: Reading) -> None:
    """Give the reading just these entries, less any that are not made of letters."""
    reading.entries, reading.runs, reading.listed = {}, [], []
    for entry in entries:
        if reading.spelling.is_word(entry) or entry.isdecimal():
            reading.keep(entry)


def taken_left_and_unfit(
    reading: Reading, edits: Edits, text: str
) -> tuple[list[str], list[str], list[str]]:
    """The words, once the edits are made. They are in the person's order, with their capitals."""
    spelling = reading.spelling
    as_read = spelling.normal_all(reading.listed)
    wanted = {*([] if edits.none else as_read), *spelling.normal_all(edits.added)}
    wanted.difference_update(spelling.normal_all(edits.removed))
    # What was read as a word's meaning may have been more words.
    meanings = spelling.words_in(" ".join(reading.definitions.values()))[:MAX_NAMED]
    tapped = [word for word in spelling.words_in(text) if spelling.normal(word) in wanted]
    written: dict[str, str] = {}
    for word in *reading.listed, *tapped, *reading.left_out(), *meanings:
        written.setdefault(spelling.normal(word), word)
    taken, left, unfit = [], [], []
    for normal, word in written.items():
        is_fit = suits_a_week(word, spelling) if edits.punctuated else spelling.is_word(word)
        if not (is_fit or normal in as_read):
            unfit.append(word)
        elif normal in wanted:
            taken.append(word)
        else:
            left.append(word)
    return taken, left, unfit


def pieces_of(text: str, spelling: Spelling) -> list[str]:
    """The text, divided before and after each of its words. Every second piece is a word."""
    pieces, at = [], 0
    for word in spelling.words_in(text):
        start = text.index(word, at)
        pieces += [text[at:start], word]
        at = start + len(word)
    return [*pieces, text[at:]]


def with_english_rarities(lexicon: Lexicon) -> Lexicon:
    """Lend rarities to an English list with none, so that its chains prefer familiar words."""
    if lexicon.rated or not is_english(lexicon):
        return lexicon
    return lexicon.rated_by(Lexicon.builtin("full"))
