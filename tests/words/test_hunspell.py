import os
import subprocess
from itertools import product

import pytest

from tests.support import program
from wordchains import BadWordList, Lexicon, LimitExceeded
from wordchains.words.readers import source

AFF = """SET ISO8859-2
NEEDAFFIX n
ONLYINCOMPOUND c
FORBIDDENWORD f
CIRCUMFIX x
PFX U Y 1
PFX U 0 un .
PFX R N 1
PFX R 0 re .
PFX G Y 1
PFX G 0 ge/x .
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX E Y 1
SFX E 0 er/S .
SFX T Y 1
SFX T 0 t/xG .
SFX L Y 1
SFX L 0 l/nS .
SFX C Y 1
SFX C 0 en/c .
"""
STEMS = ["do/URE", "fly/S", "łap/nS", "fug/cS", "cat/SC", "cats/f", "mach/T", "ow/L", "bad/fS"]
WORDS = "do undo redo doer doers undoer undoers fly flies łaps cat mach gemacht ow owls"


@pytest.fixture
def dictionary(tmp_path):
    (tmp_path / "xx.aff").write_text(AFF, "iso8859-2")
    (tmp_path / "xx.dic").write_text("\n".join(["9", "\ta comment", *STEMS, ""]), "iso8859-2")
    return tmp_path / "xx.dic"


def test_affixes_and_flags(dictionary):
    lexicon = Lexicon.read(dictionary)
    assert (list(lexicon), lexicon.notes) == (sorted(WORDS.split()), ())


def test_the_hunspell_program_agrees(dictionary):
    stems = [stem.partition("/")[0] for stem in STEMS] + ["fl"]
    endings = ["", "s", "ies", "er", "ers", "t", "l", "ls", "en"]
    guesses = ["".join(parts) for parts in product(["", "un", "re", "ge"], stems, endings)]
    accepted = subprocess.run(
        [program("hunspell"), "-i", "utf-8", "-G", "-d", dictionary.with_suffix("")],
        input="\n".join(guesses),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
    )
    assert set(accepted.stdout.split()) == set(Lexicon.read(dictionary))


def pair(tmp_path, aff, *stems):
    (tmp_path / "yy.aff").write_text(aff.replace(";", "\n"), "utf-8")
    (tmp_path / "yy.dic").write_text("\n".join([str(len(stems)), *stems]), "utf-8")
    return tmp_path / "yy.dic"


@pytest.mark.parametrize(
    ("aff", "stem", "words", "note"),
    [
        (
            "COMPLEXPREFIXES;PFX A Y 1;PFX A 0 re/B .;PFX B Y 1;PFX B 0 un .;SFX S Y 1;SFX S 0 s .",
            "do/AS",
            "do dos redo redos unredo unredos",
            "",
        ),
        ("FLAG UTF-8;SFX é Y 1;SFX é 0 s .;SFX è Y 1;SFX è 0 n .", "café/é", "café cafés", ""),
        ("IGNORE h;SFX S Y 1;SFX S 0 s .", "chat/S", "cat cats", "IGNORE"),
        ("SET UTF-8;ICONV 1;ICONV œ oe", "oeuf", "oeuf", "ICONV"),
        ("SET UTF-8;ICONV 1;ICONV ’ '", "oeuf", "oeuf", ""),
        ("COMPOUNDFLAG C", "foot/C", "foot", "compounds"),
    ],
)
def test_a_directive_is_honoured_or_noted(tmp_path, aff, stem, words, note):
    lexicon = Lexicon.read(pair(tmp_path, aff, stem))
    assert list(lexicon) == words.split()
    assert note in lexicon.notes[0] if note else lexicon.notes == ()


def test_a_few_late_stems_cannot_stall_it(tmp_path):
    endings = ["".join(letters) for letters in product("abcdefghij", repeat=3)]
    aff = "SFX S Y 1000;" + ";".join(f"SFX S 0 {ending}/S ." for ending in endings)
    with pytest.raises(LimitExceeded, match="too many forms"):
        Lexicon.read(pair(tmp_path, aff, *endings, "late", "zoo/S", "zip/S"))


def test_faults(dictionary, monkeypatch):
    with pytest.raises(BadWordList, match=r"\.dic file beside it"):
        Lexicon.read(dictionary.with_suffix(".aff"))
    rules = [f"SFX S 0 {letter * 9}/S ." for letter in "abcdefghij"]
    dictionary.with_suffix(".aff").write_text("\n".join(["SFX S Y 10", *rules]))
    monkeypatch.setattr(source, "MAX_BYTES", 1000)
    with pytest.raises(LimitExceeded):
        Lexicon.read(dictionary)
    dictionary.with_suffix(".aff").write_text("SFX S Y many")
    with pytest.raises(BadWordList, match="not valid Hunspell"):
        Lexicon.read(dictionary)
