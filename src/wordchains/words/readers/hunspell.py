"""Hunspell dictionaries: stems in a `.dic`, expanded by the affix rules in its `.aff`.

Spylls parses both files. It can check a word but not list them, so `affixes` does that.
"""

import io
import re
from typing import Any

from wordchains.errors import BadWordList, MissingExtra
from wordchains.wording import Message
from wordchains.words.readers import source
from wordchains.words.readers.affixes import Expander
from wordchains.words.readers.reading import Reading
from wordchains.words.spelling import is_word
from wordchains.work import report

BATCH = 1000
SAMPLED_STEMS = 100
COMPOUNDING = ("COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE")
ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}


def entry_lines(text: str) -> list[str]:
    """Without the count, and without comments, which are indented."""
    lines = [line for line in text.split("\n") if line and line[0] not in " \t#"]
    return lines[1:] if lines and lines[0][0].isdecimal() else lines


def read_stems(text: str, reading: Reading) -> None:
    reading.note("no .aff file is beside it, so only the stems were read")
    add_lines("\n".join(re.split(r"/|\t| \w\w:", line)[0] for line in entry_lines(text)), reading)


def add_lines(text: str, reading: Reading) -> None:
    for line in reading.keep_simple_lines(text):
        reading.texts.append(line)
        reading.add(line)


def read(dic: bytes, aff_path: str, reading: Reading) -> None:
    aff, name = source.load(aff_path), reading.name
    reading.format, reading.encoding = "hunspell", encoding_of(dic, aff, aff_path, reading)
    rules, stems = parse(dic, aff, reading.encoding, name)
    note_gaps(rules, reading)
    expander = Expander(rules, len(dic) + len(aff), name)

    size = 0  # From a sample, so that a language of endless forms is refused before it is listed.
    every = len(stems) // SAMPLED_STEMS + 1
    for stem in stems[::every]:
        size += every * sum(len(form.encode()) + 1 for form in expander.forms(stem))
        source.require_size(size, name)

    banned = [stem for stem in stems if rules.FORBIDDENWORD in stem.flags]
    allowed = [stem for stem in stems if rules.FORBIDDENWORD not in stem.flags]
    forbidden = {form for stem in banned for form in expander.forms(stem)}
    forbidden -= {stem.stem for stem in allowed}  # A homonym stays a word.
    size = 0
    for at in range(0, len(allowed), BATCH):
        words = {form for stem in allowed[at : at + BATCH] for form in expander.forms(stem)}
        spelled = map(rules.OCONV, words - forbidden) if rules.OCONV else words - forbidden
        lines = "\n".join(sorted(spelled))
        source.require_size(size := size + len(lines), name)
        add_lines(lines, reading)
        report(min(at + BATCH, len(allowed)), len(allowed))
    reading.texts += (stem.stem for stem in stems)  # Some are words only with an affix.


def encoding_of(dic: bytes, aff: bytes, aff_path: str, reading: Reading) -> str:
    """The one that the `.aff` declares, unless the dictionary has since been saved as UTF-8."""
    if given := reading.request.encoding:
        return source.require_encoding(given)
    import chardet

    line = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+([!-~]+)", aff)
    declared = ENCODING_NAMES.get(line[1].decode(), line[1].decode()) if line else "ISO8859-1"
    try:
        found = chardet.detect(
            dic + aff, include_encodings=[declared, "utf-8"], no_match_encoding=declared
        )
    except ValueError as error:
        unknown = f"{aff_path} declares an unknown encoding, {declared}. Give the right one with "
        raise BadWordList(Message(unknown, source.ENCODING, ".")) from error
    return found["encoding"] or declared


def note_gaps(rules: Any, reading: Reading) -> None:
    if any(getattr(rules, name) for name in COMPOUNDING):
        reading.note("compounds were not made, so those words are missing")
    if rules.IGNORE:
        reading.note("spellings with the characters of its IGNORE line are missing")
    if rules.ICONV and any(typed.isalpha() for typed, _ in rules.ICONV.pairs):
        reading.note("other spellings that its ICONV table allows may be missing")


def parse(dic: bytes, aff: bytes, encoding: str, name: str) -> tuple[Any, list[Any]]:
    """A flag is a byte unless the `.aff` says otherwise, so it need not be valid text."""
    try:
        from spylls.hunspell import data, readers
    except ImportError:
        raise MissingExtra("Expanding a Hunspell dictionary", "formats") from None

    class Context(readers.aff.Context):  # type: ignore[misc]
        def parse_flags(self, flags: str | None) -> Any:
            if flags and not flags.isascii():
                raw = flags.encode(encoding, "surrogateescape")
                flags = raw.decode("utf-8" if self.flag_format == "UTF-8" else "latin-1", "replace")
            return super().parse_flags(flags)

    def decoded(raw: bytes) -> str:
        text = raw.removeprefix(b"\xef\xbb\xbf").decode(encoding, "surrogateescape")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def reader(text: str) -> Any:
        return readers.file_reader.BaseReader(io.StringIO(text))

    try:
        context = Context()
        rules = data.aff.Aff(**directives(reader(decoded(aff)), context, readers.aff))
        entries = reader("\n".join(["0", *entry_lines(decoded(dic))]))
        stems = readers.read_dic(entries, aff=rules, context=context).words
        affixes = [a for table in (rules.PFX, rules.SFX) for block in table.values() for a in block]
        "".join([*(stem.stem for stem in stems), *(affix.add for affix in affixes)]).encode()
    except UnicodeError as error:
        raise source.undecodable(name, encoding) from error
    except Exception as error:  # Spylls validates nothing, so a damaged file can raise anything.
        fault = f"{name} or its .aff file is not valid Hunspell: {error}."
        raise BadWordList(fault) from error
    return rules, stems


def directives(lines: Any, context: Any, spylls: Any) -> dict[str, Any]:
    """As Spylls reads them, except that a flag's second block adds to its first.

    An affix that is not made of letters, such as French `l'`, makes no word, and is dropped.
    """
    found: dict[str, Any] = {"SFX": {}, "PFX": {}}
    settings = {"FLAG": "flag_format", "AF": "flag_synonyms", "IGNORE": "ignore"}
    for _, line in lines:
        name, value = spylls.read_directive(lines, line, context=context) or ("", [])
        if name in ("SFX", "PFX"):
            for affix in (affix for affix in value if is_word(f"a{affix.add}")):
                flag = affix.flag if affix.flag.isascii() else context.parse_flag(affix.flag)
                found[name].setdefault(flag, []).append(affix)
        elif name:
            found[name] = value
        if name in settings:
            setattr(context, settings[name], value)
    return found
