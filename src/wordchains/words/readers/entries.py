"""An entry is a line, a cell or an item of a list. This takes off what people put around one."""

import re
from collections.abc import Iterable

from wordchains.words.spelling import INVISIBLE, Spelling

DOT = "[•·▪◦‣●○\uf0b7\u2600-\u27bf\u2b50\U0001f300-\U0001faff]\ufe0f?"  # Or a tick, or an emoji.
NUMBERING = r"\(?\d++[.)](?!\d)|\(?(?:[a-zA-Z]|[ivx]+)[.)]\s|#\d+\s"
BULLET = rf"\s*+(?:{NUMBERING}|[-*+–—]\s(?:\[[ x]\])?|{DOT})\s*+"
MARKUP = rf"[{INVISIBLE}]|\*\*|</?[a-z]+>|&nbsp;"
QUOTED = "[\"'“‘„«`*](.*)[\"'”’“»`*]"
# A remark in brackets, a footnote mark as in Scrabble's `ZA#`, or a blank to write in.
TRAILING = r"(?<=\S) \([^()]*+\)$|(?<=\w\w)[#+$*†¹²³]$|(?<=[^_\s])\s*+__++$"
OPTIONAL = r"(?<!\w)(\w++)\(([^\W\d]++)\)(\w*+)"  # accident(ally), colo(u)r
LABEL = r"(?:^|(?<=[,;|\t]))([^,;|\t:]{1,40}+):\s"  # Week 2: rain, tail
RULE = r"[-=_*|:+\s]{3,}|```\w*"  # A line that only decorates.
PADDING = " \t\xa0\u202f\u3000,;"


def unbulleted(line: str) -> str:
    """A line without its bullet or number, its comment, and any marks for bold."""
    line = re.split(r"(?:^|[^\S\n])#(?!\d+\s)", re.sub(MARKUP, "", line), maxsplit=1)[0]
    return re.sub(f"^{BULLET}", "", line).strip()


def bare(entry: str) -> str:
    """An entry with nothing around it.

    >>> bare('2. "cat",  # a pet'), bare("said* "), bare("ration (topic word)")
    ('cat', 'said', 'ration')
    """
    if entry.isalpha():
        return entry
    entry = unbulleted(entry).strip(PADDING)
    inside = re.fullmatch(QUOTED, entry)
    return inside[1].strip() if inside else re.sub(TRAILING, "", entry)


def with_both_forms(text: str) -> str:
    """Writes `accident(ally)` as `accident/accidentally`."""
    return re.sub(OPTIONAL, r"\1\3/\1\2\3", text)


def forms_of(entry: str) -> list[str]:
    """What an entry stands for.

    >>> forms_of("busy/business"), forms_of("colo(u)r"), forms_of("ice cream")
    (['busy', 'business'], ['color', 'colour'], ['ice cream'])
    """
    if (entry := bare(entry)).isalpha():
        return [entry]
    return list(filter(None, map(str.strip, with_both_forms(entry).split("/"))))


def is_written_word(text: str, spelling: Spelling) -> bool:
    """Is it a word, or one such as `can't` and `x-ray`, which no chain can use?"""
    return spelling.is_word(text) or all(map(spelling.is_word, re.split("['’-]", text)))


def is_entry(text: str, spelling: Spelling) -> bool:
    """Is it one written word, in one form or several?"""
    forms = forms_of(text)
    return bool(forms) and is_written_word(forms[0], spelling) and " " not in "".join(forms)


def suits_a_week(entry: str, spelling: Spelling) -> bool:
    """Is it a written word, or two in small letters? Any longer phrase is more likely a remark.

    >>> [suits_a_week(entry, Spelling()) for entry in ("can't", "ice cream", "Miss Smith")]
    [True, True, False]
    """
    parts = entry.split(" ", 1) if entry.islower() else [entry]
    return all(is_written_word(part, spelling) for part in parts)


def listed(line: str, spelling: Spelling) -> list[str]:
    """The items of a line that is a list of words, after any label. Otherwise none.

    >>> listed("Pets: cat, dog and hen.", Spelling()), listed("Thank you, Mrs Jones", Spelling())
    (['cat', 'dog', 'hen'], [])
    """
    rest, labels = re.subn(LABEL, "", unbulleted(line).removesuffix("."))
    parts = [item.strip() for item in re.split("[,;|\t，、；]", rest) if item.strip()]
    *items, last = parts or [""]
    items += re.split("(?:^| )(?:and|&) ", last, maxsplit=1) if items else [last]
    items = list(filter(None, items))
    is_list = (labels or len(items) > 1) and most(is_entry(item, spelling) for item in items)
    return items if is_list else []


def most(votes: Iterable[object]) -> bool:
    """Are more than half of them true?"""
    return sum(1 if vote else -1 for vote in votes) > 0
