"""Lists as teachers paste them and as other languages write them, each with its right words."""

import itertools
import json
import subprocess
import sys
import unicodedata

import pytest

from tests.support import FIXTURES, cli, read
from wordchains import BadWordList, Lexicon
from wordchains.words.spelling import Spelling

FILES = FIXTURES / "lists" / "everyday"
TEN = "rain tail wait paid play stay day tray said come"
RIGHT = {
    "decomposed.txt": "bête fête mâle tête",
    "hindi.txt": "काम नाम नीम किताब पानी",
    "header-like.txt": "answer question number believe bicycle breath busy calendar caught",
    "spanish-grid.txt": "gato perro casa mesa silla sol",
    "monday.txt": "monday cat colour mum to go",
    "two-columns-tab.txt": TEN,
    "two-columns.txt": TEN,
    "last-and.txt": TEN,
    "blocks.txt": "cold cord card name game",
    "slash-title.csv": "cat color colour doctor ok okay",
    "look-cover.txt": TEN,
    "sound-table.txt": f"{TEN} ai ay tricky",  # No reader can know that these are spare.
    "email-list.txt": f"{TEN} thanks reception",
    "cards-one-line.txt": "hund chien katze chat haus maison",
}
ODD = {
    "challenge.txt": "ship shop fish dish wish shed shell brush",
    "sentences-below.txt": TEN,
    "email-prose.txt": TEN,
    "dictation.txt": TEN,
}
SCRIPTS = [
    "fête tête mâle garçon œuf",
    "việt nước người đường trời",
    "кот пёс йод чай дом",
    "νερό σπίτι γάτα φως ήλιος",
    "काम नाम नीम किताब लड़का",
    "জল বাড়ি বিড়াল ভাত মাছ",
    "நீர் வீடு பூனை மரம் கடல்",
    "น้ำ บ้าน แมว ข้าว ไก่",
    "كِتَاب قَلَم بَيْت بَاب شَمْس",
    "שָׁלוֹם מַיִם בַּיִת סֵפֶר יֶלֶד",
    "می\u200cروم کتاب\u200cها آب نان خانه",
    "사람 사랑 물 학교 고양이",
    "がっこう ねこ パン 水 ごはん",
]


@pytest.mark.parametrize("name", RIGHT)
def test_the_right_words(name):
    assert list(Lexicon.read(FILES / name)) == sorted(RIGHT[name].split())


@pytest.mark.parametrize("name", ODD)
def test_an_odd_file_loses_no_word_and_its_prose_gives_no_clue(name):
    lexicon = Lexicon.read(FILES / name)
    assert set(ODD[name].split()) <= set(lexicon) and not any(map(lexicon.own_definition, lexicon))


@pytest.mark.parametrize("script", SCRIPTS, ids=range(len(SCRIPTS)))
def test_any_script_in_any_plain_form_composed_or_not(script):
    words = unicodedata.normalize("NFC", script).split()
    lines = ["{}\n", "{} ", "{}, ", "- {}\n", "{}\t12\n", "{}: two words\n", "{}::two words\n"]
    for form, line, size in itertools.product(["NFC", "NFD"], lines, [2, 5]):
        text = unicodedata.normalize(form, "".join(map(line.format, words[:size])))
        assert list(read(text)) == sorted(words[:size]), text


def test_if_every_line_is_one_word_that_is_the_list():
    assert len(read("Word\ncount\n\nMonday\ncat\n\nTuesday\ndog\n")) == 6


def test_two_columns_of_english_are_all_words():
    assert len(read("rain,stay\ntail,day\nwait,tray")) == 6


def test_code_is_seen_when_its_array_is_on_one_long_line():
    words = list(map("".join, itertools.product("bdfg", "aeiou", "lmnrs", "dkpt", "aeiouyszxw")))
    assert list(read(f'"""Taken from: a list"""\n\nwords = {json.dumps(words)}\n')) == sorted(words)


def test_a_column_gives_clues_only_by_its_heading_or_with_a_note():
    def made(name):
        done = cli("make", "cold", "warm", "--words", str(FILES / name), "--json")
        assert done.returncode == 0
        return done

    assert "Things in the home" not in made("topic-as-clue.csv").stdout
    assert "AO1" not in made("sounds-as-clue.dict").stdout
    assert read("word,clue\ncat,a pet\n").notes == ()
    assert "clues were taken from column 2" in read("cat\ta pet\n").notes[0]


def test_a_column_is_found_in_tables_with_a_footer():
    assert list(Lexicon.read(FILES / "table-footer.md", column="Word")) == ["cat", "dog", "run"]


@pytest.mark.parametrize("command", [["batch"], ["make", "--pairs"]])
def test_pairs_in_json_are_refused_by_name(command):
    done = cli(*command, str(FILES / "pairs.json"))
    assert done.returncode == 2
    assert "JSON is not read; give a pair a line" in done.stderr


def test_turkish_capitals():
    spelling = Lexicon.read(FILES / "turkish.txt", language="tr").spelling
    assert ["".join(spelling.capitals(word)) for word in ("dil", "kıl")] == ["DİL", "KIL"]
    assert "".join(Spelling().capitals("kıl")) == "KıL"  # KIL would read back as another word.


def test_the_advice_for_a_file_of_phrases_works():
    text = "Week 1\n\nthe cat\nthe dog\n"
    with pytest.raises(BadWordList, match='list_format "words"'):
        read(text, list_format="lines")
    assert list(read(text, list_format="words")) == ["cat", "dog", "the"]


@pytest.mark.parametrize(
    ("source", "is_needed"),
    [
        ("read(io.BytesIO(b'cat'))", True),
        ("read(io.BytesIO(b'cat'), encoding='utf-8')", False),
        ("builtin()", False),
    ],
)
def test_chardet_is_loaded_only_to_find_a_files_encoding(source, is_needed):
    program = (
        f"import io, sys, wordchains; wordchains.Lexicon.{source}.words(3); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert ("chardet" in loaded) == is_needed
    assert "wordchains.words.readers.table" not in loaded


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1250", "żaba łapa śnieg mąka ręka źródło książka pióro"),
        ("iso8859-2", "żaba łapa śnieg mąka ręka źródło książka pióro"),
        ("cp1251", SCRIPTS[2]),
        ("koi8-r", SCRIPTS[2]),
        ("cp1252", SCRIPTS[0]),
        ("cp1253", SCRIPTS[3]),
        ("cp1254", "ışık kuş ağaç çiçek göl şeker yağmur kapı balık güneş öğretmen yıldız dağ taş"),
        ("shift_jis", "がっこう ねこ パン 水 ごはん いぬ さかな 先生 学生 でんしゃ やま かわ"),
        ("gb18030", "中国 中文 中心 美国 英国 学校"),
    ],
)
def test_a_legacy_encoding_is_found_and_named(encoding, words):
    lexicon = read("\n".join(words.split()).encode(encoding))
    assert list(lexicon) == sorted(words.split()) and "not UTF-8" in lexicon.notes[0]
