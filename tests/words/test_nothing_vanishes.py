"""Each word of a file is in the list, or in a definition that was kept, or is named as left out."""

import json
import random
import unicodedata

import pytest
import regex
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support import cli, read
from tests.words.test_readers import workbook
from tests.words.test_real_files import LISTS, SHAPES
from wordchains import BadWordList
from wordchains.words.lexicon import LIST_FORMATS

WORDS = ["cat", "Dog", "EEL", "word", "Word", "count", "name", "a", "the", "and", "Week 2"]
WORDS += ["Monday", "can't", "x-ray", "fe\u0302te", "किताब", "น้ำ", "кот", "12", "3.", "noun"]
GAPS = [*["\n", " ", ",", ", ", "\t"] * 3, "\n\n", ";", " | ", ": ", " - ", ". ", "\n- ", " # "]
GAPS += ["/", '"', " (", ")", "::", "\n---|---\n", "\n```\n", "\n====\n", "=", "   "]
FILES = [path for path in LISTS.rglob("*.*") if path.suffix not in (".xlsx", ".dic", ".aff")]


def words_of(text):
    text = regex.sub(r"(\p{L})\((\p{L}+)\)", r"\1\2", text).replace("İ", "i")  # sudden(ly)
    return set(regex.findall(r"\p{L}[\p{L}\p{M}]*", unicodedata.normalize("NFC", text).lower()))


def vanished(text, content=None, **options):
    try:
        lexicon = read(text if content is None else content, **options)
    except BadWordList:
        return set()
    (report,) = lexicon.report()
    assert not any(word in lexicon for word in report["left_out"])
    definitions = filter(None, map(lexicon.own_definition, lexicon))
    return words_of(text) - words_of(" ".join([*lexicon, *definitions, *report["left_out"]]))


def jumble(dice):
    """Words and separators in no form at all. Half the words come once, so a loss would show."""
    gaps = dice.sample(GAPS, dice.randint(1, 5))
    own = ["".join(dice.choices("bdfgä", k=dice.randint(2, 6))) for _ in WORDS]
    words = dice.choices([*WORDS, *own, *map(str.title, own[:4])], k=dice.randint(1, 25))
    return "".join(word + dice.choice(gaps) for word in words)


@pytest.mark.parametrize(
    "options", [{}, {"column": 1}, *({"list_format": f} for f in LIST_FORMATS[:3])], ids=str
)
def test_in_any_jumble(options):
    for seed in range(250):
        assert vanished(text := jumble(random.Random(seed)), **options) == set(), text


TEXTS = st.sampled_from(WORDS) | st.text("bdfgä ", max_size=8)


@given(
    st.recursive(
        TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=20
    )
)
@example([[], [{}, {}], "cat"])
def test_in_any_json(document):
    text = json.dumps([document], ensure_ascii=False)
    assert vanished(text) == vanished(text, json.dumps([document])) == set()
    assert vanished(f"const things = {text};") == set()


def test_in_any_workbook():
    for dice in map(random.Random, range(25)):
        rows = [dice.choices([*WORDS, "", ""], k=dice.randint(0, 4)) for _ in range(6)]
        assert vanished(" ".join(map(" ".join, rows)), workbook(*rows)) == set(), rows


def test_in_every_shape_and_file():
    texts = [shape["text"] for shape in SHAPES.values()]
    texts += [path.read_text("utf-8", "replace") for path in FILES]
    assert {text: lost for text in texts if (lost := vanished(text))} == {}


def test_in_a_long_list():
    words = ["".join(random.Random(seed).choices("abcdefgh", k=9)) for seed in range(30_000)]
    words[20_000:20_000] = ["ice cream", "x-ray", "emu # a bird"]
    (report,) = read("\n".join(words)).report()
    assert report["left_out"] == ["ice", "cream", "x-ray", "a", "bird"]


def test_the_first_thousand_are_named_and_the_note_has_some():
    others = ["".join(random.Random(seed).choices("abcdefgh", k=9)) for seed in range(1500)]
    lexicon = read("word,example\n" + "".join(f"cat,{other}\n" for other in others))
    assert lexicon.report()[0]["left_out"] == ["word", "example", *others[:998]]
    assert f'its other columns were left out ("{others[0]}"' in lexicon.notes[0]


def test_the_report_names_them():
    path = str(LISTS / "everyday" / "look-cover.txt")
    (file,) = json.loads(cli("words", "--words", path, "--report", "--json").stdout)["files"]
    assert file["left_out"] == ["Look", "Say", "Cover", "Write", "Check"]
    assert (
        "left out: Look, Say, Cover, Write, Check"
        in cli("words", "--words", path, "--report").stdout
    )
