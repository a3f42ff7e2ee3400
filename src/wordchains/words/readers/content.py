"""What a table's cells show by themselves, when neither the user nor a header has spoken."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from wordchains.wording import Message, quoted
from wordchains.words import builtin
from wordchains.words.readers.collector import bare
from wordchains.words.readers.delimited import Row
from wordchains.words.readers.headings import case_of, cell, filled, is_one_list, is_sorted
from wordchains.words.readers.layout import COLUMN, LIST_FORMAT, Layout
from wordchains.words.readers.numbers import is_number
from wordchains.words.readers.request import Request

PART_OF_SPEECH = re.compile(r"(?i)(n|v|adj|adv|noun|verb|adjective|adverb|prep|pron|conj|det)\.?")
GLUE = re.compile("(?i)an?|the|to|of|that|for|with|or|on|in|by|from|who|which|eine?|une?|de|que")


class Profile:
    """What the cells of one column are like."""

    def __init__(self, body: Sequence[Row], at: int, request: Request) -> None:
        self.at = at
        self.texts = [t if "#" in t else bare(t) or t for row in body if (t := cell(row, at))]
        self.texts[-1:] = [t.removesuffix(".") for t in self.texts[-1:]]  # It may end the list.
        self.words = list(filter(request.spelling.is_word, self.texts))
        self.is_full = 2 * len(self.texts) > len(body)
        self.is_numeric = 2 * sum(is_number(cell(row, at)) for row in body) > len(body)
        self.phrases = self.share(t for t in self.texts if len(t.split()) > 1 and not is_number(t))
        # Parts of speech and categories are words too, but few different ones.
        self.variety = self.share({w for w in self.words if not PART_OF_SPEECH.fullmatch(w)})

    def share(self, some: Iterable[str]) -> float:
        return len(list(some)) / max(1, len(self.texts))


def by_content(
    body: Sequence[Row], profiles: Sequence[Profile], layout: Layout, separator: str
) -> list[int]:
    """The column of words, or none if the table is a grid of them."""
    if not any(p.words for p in profiles):
        return []
    wordy = [p for p in profiles if p.variety > 0.5]
    first = wordy[0] if wordy else max(profiles, key=lambda p: p.variety)
    later = [p for p in profiles[first.at + 1 :] if p.is_full]
    has_counts = any(p.is_numeric and not is_numbering(p) for p in profiles)
    describes = has_counts or any(describes_words(p, first) for p in later)
    is_row = len(body) == 1 and not has_counts
    if len(wordy) > 1 and (is_row or not describes):
        if not layout.is_weekly:
            judge_grid(body, wordy, layout, separator)
        return []
    earlier = [p for p in profiles[: first.at] if p.is_full and p.variety >= 0.25]
    rivals = [p for p in earlier if p.phrases or len(p.words) < len(p.texts)]
    if rivals:
        both = f"{layout.name(rivals[0].at)} or {layout.name(first.at)}"
        layout.doubt = Message(f"the words could be in column {both}. Say which with ", COLUMN)
    elif any(p.words or p.phrases for p in profiles[: first.at]) or len(wordy) > 1:
        taken = f"the words were taken from the column with {quoted(first.words[0])} ("
        layout.guesses.append(Message(taken, COLUMN, " overrides)"))
    if len(set(first.words)) == 1 < len(first.words) and later:
        same = f"each row has {quoted(first.words[0])} where its word should be. Say where with "
        layout.doubt = Message(same, COLUMN)
    if not layout.is_headed and seems_header(body, first, profiles):
        layout.doubt = Message(
            f"its first row may be a header. If it is, give {quoted(first.texts[0])} as ",
            *(COLUMN, f", and if not, give {first.at + 1}"),
        )
    return [first.at]


def describes_words(column: Profile, words: Profile) -> bool:
    """Does it hold definitions, tags or sounds, rather than more words?"""
    styles = {case_of(text) for text in words.words}
    own = {case_of(text) for text in column.words}
    restyled = "capital" not in styles | own and styles.isdisjoint(own)
    is_prose = column.phrases >= 0.25 and not words.phrases
    is_tags = column.variety <= 0.5 and len(words.texts) > 1
    return is_prose or is_tags or (restyled and len(column.words) > 1)


def judge_grid(body: Sequence[Row], wordy: Sequence[Profile], layout: Layout, mark: str) -> None:
    """Are all these cells words, or is it a word and its translation, or a sentence?"""
    words = [bare(text) for row in body for text in row if bare(text)[:1].isalpha()]
    down = [word for column in wordy for word in column.words]
    is_keyed = all(len(row) == 2 and sorted(row[0]) == sorted(row[1]) for row in body)  # ACT CAT
    if not is_keyed and (is_one_list(words) or is_one_list(down)):
        return
    full = [column for column in wordy if column.is_full and len(body) > 1]
    is_even = bool(full) and len({len(filled(row)) for row in body}) == 1 and mark != " "
    # Columns are translations if only some are English. If none is, nothing shows that they aren't.
    english = {is_english(column.words[:50]) for column in full}
    is_translated = len(wordy) == len(full) == 2 or (False in english and (any(english) or is_even))
    if is_translated or (mark == " " and is_prose(body)):
        layout.doubt = Message(
            f"what follows {quoted(words[0])} could be more words, or a meaning. Give ",
            *(COLUMN, " the words' heading or column number, or ", LIST_FORMAT),
            ' "words" to take them all, or "lines" to skip phrases',
        )
    elif mark == " ":
        layout.guesses.append("read as several words a line, not as phrases or definitions")
    elif is_even:
        layout.guesses.append(Message("every column was read as words (", COLUMN, " picks one)"))


@cache
def english_words(length: int) -> frozenset[str]:
    return frozenset(builtin.load("large", length, builtin.SPELLINGS[0], allow_offensive=True))


def is_english(words: Sequence[str]) -> bool:
    known = (len(word) < 2 or word.lower() in english_words(len(word)) for word in words)
    return 2 * sum(known) > len(words)


def is_prose(body: Sequence[Row]) -> bool:
    """Sentences repeat their small words, and definitions follow an orderly first column."""
    glue = [text for row in body for text in row if GLUE.fullmatch(text)]
    glued = sum(any(map(GLUE.fullmatch, row[1:])) for row in body)
    stopped = sum(row[-1].endswith((".", "?", "!")) and len(row) > 1 for row in body)
    if (len(glue) > len(set(glue)) and 4 * glued >= len(body)) or 2 * stopped > len(body):
        return True
    firsts, is_ragged = [row[0] for row in body], len(set(map(len, body[:-1]))) > 1
    is_orderly = len(set(map(len, firsts))) == 1 or (len(body) > 4 and is_sorted(firsts))
    signs = [is_ragged, is_orderly and len(body) > 2, 2 * glued >= len(body)]
    return sum(signs) >= 2 and {*firsts}.isdisjoint(glue)


def may_head(body: Sequence[Row], words: int, profiles: Sequence[Profile]) -> bool:
    """Could the first row be a header? Not if it has a phrase, or a tag that comes again."""
    top = filled(body[0]) if body else []
    if len(top) < 2 or not all(name.replace("_", "").isalpha() for name in top):
        return False
    others = (p.texts for p in profiles if p.at != words and cell(body[0], p.at))
    return not any(name in rest or PART_OF_SPEECH.fullmatch(name) for name, *rest in others)


def seems_header(body: Sequence[Row], words: Profile, profiles: Sequence[Profile]) -> bool:
    """A row of single words above phrases, or above a few tags that it is not among."""
    if len(body) < 3 or not may_head(body, words.at, profiles) or is_one_list(words.words):
        return False
    others = [p.texts for p in profiles if p is not words and p.is_full and cell(body[0], p.at)]
    return bool(others) and all(
        10 * sum(map(str.isalpha, rest)) <= len(rest)
        or all(map(PART_OF_SPEECH.fullmatch, rest))
        or 4 * len(set(rest)) <= len(rest)
        for _, *rest in others
    )


def steps(column: Profile) -> list[int]:
    numbers = [
        int(t) for text in column.texts if (t := text.rstrip(".)")).isdecimal() and len(t) < 16
    ]
    return [b - a for a, b in pairwise(numbers)]


def is_numbering(column: Profile) -> bool:
    rises = steps(column)
    if column.at == 0:
        return bool(rises) and set(rises) <= {0, 1}
    return len(rises) > 3 and set(rises) == {1}


def is_labelling(column: Profile, words: Profile) -> bool:
    """Numbers that only rise down an alphabetical list, as a dice list's do, count nothing."""
    rises = steps(column)
    if len(rises) < 3 or min(rises) <= 0:
        return False
    in_order = sum(a.lower() <= b.lower() for a, b in pairwise(words.words))
    return in_order >= 0.9 * (len(words.words) - 1)
