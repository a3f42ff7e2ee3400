"""Hunspell dictionaries: stems in a `.dic`, expanded by the affix rules in its `.aff`.

Spylls parses both files. It can check a word but not list them, so the expansion is here.
Compounds are not generated: there is no end to them.
"""

import io
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

from wordchains.common import Progress
from wordchains.errors import BadWordList, MissingExtra
from wordchains.words.readers.collector import Collector
from wordchains.words.readers.decoding import decode
from wordchains.words.readers.source import require_size

BATCH = 1000
SAMPLED_STEMS = 100
ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}


def affix_file(path: str, data: bytes) -> str | None:
    """The `.aff` that goes with this file, if it is a dictionary."""
    base, suffix = os.path.splitext(path)
    if suffix.lower() == ".aff":
        raise BadWordList(f"{path} holds only affix rules. Give the .dic file beside it.")
    if suffix.lower() == ".dic" or re.match(rb"(\xef\xbb\xbf)?\d+\s*\n", data):
        return next(filter(os.path.isfile, (base + ".aff", base + ".AFF")), None) if path else None
    return None


def matches(lines: Sequence[str], path: str) -> bool:
    """A count, then stems with flags."""
    if not (lines and lines[0].strip().isdecimal()):
        return False
    return path.lower().endswith(".dic") or any(re.match(r"[^\W\d]+/\S", line) for line in lines)


def entry_lines(text: str) -> list[str]:
    """Without the count, and without comments, which are indented."""
    lines = [line for line in text.split("\n") if line and line[0] not in " \t#"]
    return lines[1:] if lines and lines[0][0].isdecimal() else lines


def read_stems(text: str, collector: Collector) -> None:
    collector.report.guess("no .aff file is beside it, so only the stems were read")
    stems = (re.split(r"/|\t| \w\w:", line)[0] for line in entry_lines(text))
    collector.add_lines("\n".join(stems))


def read(
    dic: bytes, aff: bytes, encoding: str | None, collector: Collector, progress: Progress | None
) -> None:
    name = collector.report.name
    declared = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+([!-~]+)", aff)
    encoding = encoding or (declared[1].decode() if declared else "ISO8859-1")
    encoding = ENCODING_NAMES.get(encoding, encoding)
    text = decode(dic, encoding, collector.report)
    rules, stems = parse(aff.decode(encoding, "replace"), entry_lines(text), name)

    size = 0  # From a sample, so that a language of endless forms is refused before it is listed.
    every = len(stems) // SAMPLED_STEMS + 1
    for stem in stems[::every]:
        for form in forms(stem, rules):
            require_size(size := size + every * (len(form.encode()) + 1), name)

    banned = [stem for stem in stems if rules.FORBIDDENWORD in stem.flags]
    allowed = [stem for stem in stems if rules.FORBIDDENWORD not in stem.flags]
    forbidden = {form for stem in banned for form in forms(stem, rules)}
    forbidden -= {stem.stem for stem in allowed}  # A homonym stays a word.
    size = 0
    for at in range(0, len(allowed), BATCH):
        words = {form for stem in allowed[at : at + BATCH] for form in forms(stem, rules)}
        spelled = map(rules.OCONV, words - forbidden) if rules.OCONV else words - forbidden
        lines = "\n".join(sorted(spelled))
        require_size(size := size + len(lines), name)
        collector.add_lines(lines)
        if progress:
            progress(min(at + BATCH, len(allowed)), len(allowed))


def parse(aff: str, entries: list[str], name: str) -> tuple[Any, list[Any]]:
    try:
        from spylls.hunspell import readers
    except ImportError:
        raise MissingExtra("Expanding a Hunspell dictionary", "formats") from None

    def reader(text: str) -> Any:
        source = readers.file_reader.BaseReader(io.StringIO(text, newline=None))
        source.reset_encoding = lambda _: None  # It is decoded already.
        return source

    try:
        rules, context = readers.read_aff(reader(aff.removeprefix("\ufeff")))
        stems = readers.read_dic(reader("\n".join(["0", *entries])), aff=rules, context=context)
    except Exception as error:  # Spylls validates nothing, so a damaged file can raise anything.
        raise BadWordList(f"{name} or its .aff file is not valid Hunspell: {error}.") from error
    return rules, stems.words


def forms(stem: Any, rules: Any) -> Iterator[str]:
    """A stem's words: alone, or with up to two suffixes, and a prefix."""
    if rules.ONLYINCOMPOUND in stem.flags:
        return
    for word, suffixes in suffixed(stem.stem, stem.flags, (), rules):
        if is_complete(stem, None, suffixes, rules):
            yield word
        if all(suffix.crossproduct for suffix in suffixes):
            for flag in stem.flags.union(*(suffix.flags for suffix in suffixes)) & rules.PFX.keys():
                for prefix in rules.PFX[flag]:
                    fits = (prefix.crossproduct or not suffixes) and fits_start(word, prefix, rules)
                    if fits and is_complete(stem, prefix, suffixes, rules):
                        yield prefix.add + word[len(prefix.strip) :]
    # A prefix can itself allow suffixes that the stem alone does not take.
    for flag in stem.flags & rules.PFX.keys():
        for prefix in rules.PFX[flag]:
            for word, suffixes in suffixed(stem.stem, prefix.flags - stem.flags, (), rules):
                fits = bool(suffixes) and fits_start(word, prefix, rules)
                if fits and is_complete(stem, prefix, suffixes, rules):
                    yield prefix.add + word[len(prefix.strip) :]


def suffixed(
    word: str, flags: set[str], used: tuple[Any, ...], rules: Any
) -> Iterator[tuple[str, tuple[Any, ...]]]:
    yield word, used
    if len(used) < 2:
        for flag in flags & rules.SFX.keys():
            for suffix in rules.SFX[flag]:
                kept = len(word) - len(suffix.strip)
                fits = word.endswith(suffix.strip) and (kept or rules.FULLSTRIP)
                if fits and suffix.cond_regexp.search(word):
                    longer = word[:kept] + suffix.add
                    yield from suffixed(longer, suffix.flags, (*used, suffix), rules)


def fits_start(word: str, prefix: Any, rules: Any) -> bool:
    remains = len(word) > len(prefix.strip) or rules.FULLSTRIP
    return bool(word.startswith(prefix.strip) and remains and prefix.cond_regexp.match(word))


def is_complete(stem: Any, prefix: Any, suffixes: tuple[Any, ...], rules: Any) -> bool:
    """Is this a word by itself: outside a compound, lacking no affix and no half of a circumfix?"""
    affixes = (prefix, *suffixes) if prefix else suffixes
    opened = bool(prefix) and rules.CIRCUMFIX in prefix.flags
    return (
        not all(rules.NEEDAFFIX in part.flags for part in affixes or [stem])
        and not any(rules.ONLYINCOMPOUND in affix.flags for affix in affixes)
        and opened == any(rules.CIRCUMFIX in suffix.flags for suffix in suffixes)
    )
