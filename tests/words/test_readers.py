"""Each form in which people save a list reads as the clean list does."""

import gzip
import io
import json
import pickle
import re
import sys
import tracemalloc
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import read
from wordchains import (
    BadOption,
    BadWordList,
    Lexicon,
    LimitExceeded,
    MissingExtra,
    WordchainsError,
    WordGraph,
    solve,
)
from wordchains.words.lexicon import LIST_FORMATS
from wordchains.words.readers import source

WORDS = ["bär", "cat", "cog", "cot", "dog"]
LINES = "cat\ncot\ncog\ndog\nbär\n"


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        *(LINES.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        "\n\n cat \n\xa0cot\xa0\n\ncog\t\ndog\ncat\n# a comment\nbär # a bear",
        LINES.upper(),
        "Cat\ncOt\ncog\nDOG\nBär",
        unicodedata.normalize("NFD", LINES),
        "cat cot cog\ndog bär",
        "cat Cot COG\ndog Bär",
        "cat, cot, cog,\ndog, bär",
        "cat;cot;cog;dog;bär",
        '"cat",\n"cot",\n"cog",\n"dog",\n"bär"',
        "1. cat\n2. cot\n3) cog\n4.dog\n5. bär",
        "1 cat\n2 cot\n3 cog\n4 dog\n5 bär",
        "- cat\n* cot\n• cog\n- dog\n- bär",
        "1. cat cot cog\n2. dog bär",
        "sep=;\nid;word;week\n1;cat;3\n2;cot;3\n;;\n3;cog;4\n4;dog;9\n5;bär;1",
        json.dumps(WORDS),
        json.dumps({"words": WORDS}, indent=2),
        str(WORDS),
        json.dumps(["Cot", "cat\n\u200b\n\u200b", "\u200b cog", "dog", "bär"]),
        "\n".join(json.dumps({"word": word}) for word in WORDS),
        gzip.compress(LINES.encode()),
        workbook(["Word"], *([word] for word in WORDS)),
    ],
    ids=lambda content: ascii(content[:16]) if isinstance(content, str) else None,
)
def test_reads_as_clean_and_says_nothing(content):
    lexicon = read(content)
    assert (list(lexicon), lexicon.notes) == (WORDS, ())
    assert {lexicon.rarity(word) for word in WORDS} == {0}


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (LINES.encode("cp1252"), "Windows-1252"),
        ("Week 3 spelling words\n\n" + LINES, "1 as a title"),
        (json.dumps({"title": "pets", "words": WORDS}, indent=2), '"pets"'),
        ("My Words\n\ncat cot cog\ndog bär", "1 as a title"),
        ("Animals\ncat,cot,cog\ndog,bär,cat", "1 as a title"),
        ("ice cream\n" + LINES + "o'clock\nx-ray\n1st\n42", "4 as not made of letters"),
        ("ice cream, cat, cot, cog\nhot dog, dog, bär, cat", "2 as a phrase"),
        ("Monday: cat, cot, cog\nWeek 2: dog, bär", '"Monday", "Week 2"'),
        ("Monday,Tuesday,Friday\ncat,cot,cog\ndog,bär,cat", "1 as a header"),
        ("Name: ____\ncat - a pet\ncot - a bed\ncog - a tooth\ndog - a pet\nbär - a bear", "Name"),
        (json.dumps({"answers": WORDS[:2], "allowed": WORDS[2:]}), "answers"),
        ("5\ncat/S\ncot/S\ncog\ndog/AB\nbär", "only the stems"),
    ],
)
def test_reads_as_clean_with_a_note(content, note):
    lexicon = read(content)
    assert list(lexicon) == WORDS
    assert note in lexicon.notes[0] and "\n" not in lexicon.notes[0]


def test_word_is_a_word_unless_it_heads_a_table(tmp_path):
    lexicon = read("Word\ncat\ndog\n")
    assert "word" in lexicon and "first line" in lexicon.notes[0]
    assert len(read("cold, cord, word\nward, warm, worm")) == 6
    assert list(read("cat,5\nword,9")) == list(read("word,9\ncat,5")) == ["cat", "word"]
    (tmp_path / "list.csv").write_text("word\ncat\n")
    assert list(Lexicon.read(tmp_path / "list.csv")) == ["cat"]


COUNTS = {"cat": 1200, "cot": 35, "cog": 7, "dot": 45000, "dog": 35}


def rows(template, header="", number=str):
    return header + "".join(template.format(w=w, n=number(n)) + "\n" for w, n in COUNTS.items())


@pytest.mark.parametrize(
    "content",
    [
        rows("{w} {n}"),
        rows("   {n} {w}"),
        rows("{w}\t{n}"),
        rows("{w},{n}", "word,count\n"),
        rows("{w},{n}", "Report,\n,\nWord,Frequency\n") + f"Total,{sum(COUNTS.values())}\n",
        rows("{w}, {n}", "word, count\n"),
        rows("{w},{n}", "Entry,Use\nword,count\n"),
        rows("{n};x y;{w}", "Anzahl;Notes;Wort\n"),
        rows("{w};{n}", "slovo;kolik\n"),
        rows('"{w}","{n}"', number="{:,}".format),
        rows("{w};{n}", number=lambda n: f"{n:,}".replace(",", ".")),
        rows("{w};{n}", number=lambda n: f"{n / 8:,}".translate(str.maketrans(",.", ".,"))),
        rows("{w},{n}", number=lambda n: f"{n / 1e6:.2E}"),
        rows("{w},{n}", "word,rank\n", number=lambda n: 50000 - n),
        json.dumps(COUNTS),
        json.dumps([{word: count} for word, count in COUNTS.items()]),
        json.dumps([{"count": n / 1000, "word": w} for w, n in COUNTS.items()]),
        json.dumps(list(COUNTS.items())),
        workbook(["Week 3"], [], ["Word", "Count"], *COUNTS.items()),
    ],
    ids=lambda content: ascii(content[:24]) if isinstance(content, str) else None,
)
def test_counts_become_rarity(content):
    lexicon = read(content)
    assert sorted(lexicon, key=lexicon.rarity) == ["dot", "cat", "cot", "dog", "cog"]
    assert lexicon.rarity("cot") == lexicon.rarity("dog") == 0.00072  # log2(1 + 2 / 4000)
    assert solve("cat", "dog", words=lexicon) == ("cat", "cot", "dot", "dog")


@pytest.mark.parametrize(
    "content",
    [
        'Collins words (2019), with definitions.\n\nCAT\ta pet, "furry"\nDOG\tit barks',
        'definition,word\n"a pet, ""furry""",cat\nit barks,dog',
        'cat,"a pet, ""furry"""\ndog,it barks',
        '**cat** – a pet, "furry"\n**dog** – it barks',
        '1. CAT a pet, "furry"\n2. DOG it barks',
        'Word\tClue\tWord\tClue\ncat\ta pet, "furry"\tdog\tit barks',
        'a pet, "furry"\tcat\nit barks\tdog',
        'Pets\t\nCAT\ta pet, "furry"\nDOG\tit barks',
        'cat - a pet, "furry"\ndog - it barks',
        'cat\ta pet, "furry"\ndog\ndog\ndog',
        json.dumps({"cat": 'a pet, "furry"', "dog": "it barks"}),
    ],
)
def test_definitions_are_kept(content):
    lexicon = read(content)
    assert list(lexicon) == ["cat", "dog"]
    assert lexicon.own_definition("cat") == 'a pet, "furry"'


def test_a_word_listed_twice_takes_its_higher_count():
    for content in "cat,1\ndog,5\nCat,9\n", "cat,9\ndog,5\nCat,1\n":
        assert read(content).rarity("cat") < read(content).rarity("dog")


def test_knuths_format():
    lexicon = read('* File "words.dat"\naaaaa\nbbbbb 2\nccccc+1\nddddd*,,2\neeeee*9,1\n* End\n')
    assert sorted(lexicon, key=lexicon.rarity) == ["eeeee", "ddddd", "ccccc", "bbbbb", "aaaaa"]


@pytest.mark.parametrize("content", ["001\n002\n012", "code\n001\n002\n012", "001 002\n012 001"])
def test_digit_codes_are_words(content):
    assert list(read(content)) == ["001", "002", "012"]


def test_scripts_with_marks():
    lexicon = read("किताब\nน้ำ\n" + unicodedata.normalize("NFD", "사람"))
    assert (lexicon.words(3), lexicon.words(1), lexicon.words(2)) == (["किताब"], ["น้ำ"], ["사람"])


def test_capitals():
    content = "Bonn\nHaus\nhaus\nmaus"
    assert [w for w in read(content) if read(content).only_capitalised(w)] == ["bonn"]
    assert list(read(content, skip_capitalised=True)) == ["haus", "maus"]
    assert list(read("CAT\nDOG", skip_capitalised=True)) == ["cat", "dog"]


def test_overrides():
    assert list(read("ice cream\nhot dog\ncat", list_format="lines")) == ["cat"]
    assert list(read("ice cream\ncat\ndog", list_format="words")) == ["cat", "cream", "dog", "ice"]
    assert list(read("кот".encode("cp1251"), encoding="cp1251")) == ["кот"]
    with pytest.raises(BadWordList, match="not valid utf-8"):
        read("bär".encode("cp1252"), encoding="utf-8")
    with pytest.raises(BadOption):
        read("cat", encoding="klingon")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (gzip.compress(LINES.encode())[:-9], "truncated"),
        (workbook(["cat"])[:-40], "truncated"),
        (b'["cat", "do', "JSON"),
        (b"{\\rtf1 cat}", "formatted document"),
        (None, "no such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "list.txt"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(BadWordList, match=f"{re.escape(str(path))}.*{cause}"):
        Lexicon.read(path)
    with pytest.raises(BadWordList, match="folder"):
        Lexicon.read(tmp_path)


def test_limits_come_before_the_memory_is_spent(tmp_path, monkeypatch):
    with open(tmp_path / "line", "wb") as file:
        file.truncate(1 << 30)
    with zipfile.ZipFile(tmp_path / "zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * (33 << 20))
    (tmp_path / "gzip").write_bytes(gzip.compress(b"cat\n" * (9 << 20), 1))
    (tmp_path / "long").write_bytes(b"a" * (30 << 20))
    monkeypatch.setattr(source, "MAX_BYTES", 32 << 20)
    tracemalloc.start()
    for path in tmp_path.iterdir():
        with pytest.raises(LimitExceeded):
            Lexicon.read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 << 20
    with pytest.raises(LimitExceeded, match="256 letters"):
        read("cat\n" + "a" * 257)


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    content = workbook(["cat"])
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(MissingExtra, match=re.escape('pip install ".[formats]"')):
        read(content)


PIECES = [
    *"\n\n\n\r\t ,;|\"'#[]{}:/*+-.%1203\0\x1c\x85\u2028\u0301\u200b\ufeffİΣ",
    "word",
    "count",
    "cat",
    "Dog",
    "e9",
    "sep=",
    "\\ud800",
]
MAGIC = [b"", b"", b"\x1f\x8b", b"PK\x03\x04", b"\xff\xfe", b"[", b'{"']


@given(
    st.sampled_from(MAGIC),
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode),
    st.none() | st.sampled_from(LIST_FORMATS),
)
def test_any_bytes_give_a_lexicon_or_our_error(magic, data, list_format):
    try:
        lexicon = read(magic + data, list_format=list_format)
    except WordchainsError as error:
        assert "stdin" in str(error)
    else:
        words = list(pickle.loads(pickle.dumps(lexicon)))
        assert list(WordGraph(lexicon).edges()) == list(WordGraph(words).edges())
        assert words and all(word in lexicon for word in words)
        assert list(read("\n".join(words))) == words


def test_a_table_with_no_header_says_which_columns_it_has():
    with pytest.raises(BadWordList, match="1 to 2"):
        Lexicon.read(io.BytesIO(b"cat,3\ndog,2\n"), column=7)
