"""Small files in the shapes that people really use, each with its right words."""

import gzip
import io
import json
import re
import tomllib
import zipfile

import pytest

from tests.support import FIXTURES, cli, read
from tests.words.test_readers import workbook
from wordchains import BadWordList, Lexicon, LimitExceeded

LISTS = FIXTURES / "lists"
SHAPES = tomllib.loads((FIXTURES / "shapes.toml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "words", "note"),
    [
        ("semicolons.csv", "card cold cord warm", ""),
        ("hash-in-quotes.csv", "cat cot dog", ""),
        ("long-definitions.csv", "cat cot dog", "clues were taken from column 2"),
        ("unclosed-quote.csv", "cat cot dog dot", ""),
        ("line-break.xlsx", "cat cot hen", "dog\\npig"),
        ("deck-header.csv", "dato gato pato rato", "other columns"),
        ("variants.csv", "cat gray grey pray prey tire tyre", "noun"),
        ("lexique.tsv", "fais fîmes fîtes main mains pain sable table", "freqlemfilms2"),
        ("dice.txt", "acorn bake bike cake cane lake like zany", ""),
        ("zyzzyva.txt", "bat bats big cat cats cog cogs cot cots dog dogs", "clues were taken"),
        ("anki-columns.txt", "gata gato pato rata", "Basic"),
        ("wrapped.py", "card cold cord core ward warm word wore worm", ""),
        ("one-line.js", "card cold cord ward warm", ""),
        ("object.ts", "card cold cord ward warm", ""),
        ("keyboard.combined", "cat cog cot dog dot", "main:xx"),
        ("cards-own-separator.txt", "cat cog cot dog", "clues were taken"),
        ("bytes.dic", "cat cats walk walked", ""),
        ("twice.dic", "walk walked walks", ""),
    ],
)
def test_the_right_words(name, words, note):
    lexicon = Lexicon.read(LISTS / name)
    assert list(lexicon) == words.split()
    assert note in lexicon.notes[0] if note else lexicon.notes == ()


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_an_ordinary_shape_is_exactly_right_and_an_odd_one_loses_no_word(shape):
    words, found = shape["words"].split(), list(read(shape["text"]))
    assert set(words) <= set(found) if shape.get("odd") else words == found
    if options := shape.get("narrowed_by"):
        assert list(read(shape["text"], **options)) == words


REAL = LISTS / "real"
TEN = "rain train paint snail wait play stay today holiday said"
ENDINGS = "sudden suddenly toward towards collect collection garden window"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("ru-1251.txt", "дом дым кит кот луч ночь рог рот"),
        ("pl-1250.txt", "bal kot koń los mąka ręka łoś żal"),
        ("alone-pl.dic", "lampa mapa łapa śnieg żaba"),
        ("stale-ru.dic", "дом кит киты кот коты"),
        ("endings.txt", ENDINGS),
        (
            "rows.txt",
            f"{ENDINGS} polite politely man men basket yellow rabbit foot feet kitten ladder "
            "button dinner summer winter spring",
        ),
        ("labels.csv", "cat dog pig hen gate cake lane kite bike line ship shop shed fish"),
        ("export.json", "cat hat map tap pin tin sit lid hop top dot log"),
    ],
)
def test_files_modelled_on_real_ones(name, words):
    assert list(Lexicon.read(REAL / name)) == sorted(words.split())


@pytest.mark.parametrize(
    ("name", "words"), [("pronouncing.dict", "cat chat cot hat that"), ("tables.md", "cat dig dot")]
)
def test_an_odd_file_loses_no_word(name, words):
    assert set(words.split()) <= set(Lexicon.read(LISTS / name))
    assert set(words.split()) <= set(Lexicon.read(LISTS / name, column=1))


def test_lists_beside_a_markdown_table_are_not_lost():
    lists = (REAL / "bars.md").read_text().partition("### Set 1")[2].replace("Set", "")
    assert len(words := set(re.findall("[a-z]+", lists))) == 24
    assert words <= set(Lexicon.read(REAL / "bars.md"))


@pytest.mark.parametrize(
    ("name", "words", "extra"),
    [
        ("wrapped-letter.txt", TEN, ""),
        ("sentence.txt", TEN, ""),
        ("endings.txt", ENDINGS, ""),
        ("apostrophes.txt", "didn't ship", ""),
        ("sound-table.txt", "rain tail wait paid play stay day tray said come", "ai ay tricky"),
        ("email-list.txt", "rain tail wait paid play stay day tray said come", "thanks reception"),
    ],
)
def test_a_week_has_its_words_and_any_others_are_named(name, words, extra):
    done = cli("make", "--week", str(REAL / name), "--json")
    pack = json.loads(done.stdout)
    assert sorted(map(str.lower, pack["sheet"]["week"])) == sorted(f"{words} {extra}".split())
    taken = "".join(re.findall("Taken from .*", done.stderr)).lower()
    assert all(word in taken for word in extra.split())
    assert "snail" not in str([puzzle["clues"] for puzzle in pack["puzzles"]])


@pytest.mark.parametrize(
    "text",
    [
        "Hello, this is the list.\nPlease, learn them.\nThanks, Jo\n",
        "cat\ndog\nremember: test on Friday\n",
    ],
)
def test_prose_gives_no_clue(text):
    assert not any(map((lexicon := read(text)).own_definition, lexicon))


def test_a_noun_may_have_its_article_in_one_of_our_languages():
    assert list(read("1. der Hund\n2. die Katze, das Haus\n3. rot", language="de")) == [
        "haus",
        "hund",
        "katze",
        "rot",
    ]
    assert list(read("l'eau\nle chat\nla\n", language="fr")) == ["chat", "eau", "la"]


def test_a_turkish_capital_leaves_no_stray_dot_and_brings_advice():
    lexicon = Lexicon.read(REAL / "tr-names.txt")
    assert "inek" in list(lexicon) and 'language "tr"' in lexicon.notes[0]
    assert "ırmak" in list(Lexicon.read(REAL / "tr-names.txt", language="tr"))


def test_refusals_name_a_way_on_that_works():
    refusal = cli("words", "--words", str(REAL / "alias-ru.dic")).stderr
    assert "alias-ru.aff" in refusal and "--encoding" in refusal
    assert len(Lexicon.read(REAL / "alias-ru.dic", encoding="cp1251")) == 4
    assert "Put each pair on a line" in cli("batch", str(REAL / "down.txt")).stdout
    refusal = cli("make", "--pairs", str(REAL / "pairs.txt")).stderr
    assert "absent" in refusal and "giraffe" in refusal
    greek = ["solve", "νερό", "μέρα", "--words", str(REAL / "el-caps.txt")]
    refusal = cli(*greek).stderr
    assert "--fold-accents" in refusal and "--any-ends" not in refusal
    assert cli(*greek, "--fold-accents").stdout.split() == ["νερο", "γερο", "γερα", "μερα"]


def test_a_packed_table_reads_as_the_table_does(tmp_path):
    (tmp_path / "list.csv.gz").write_bytes(gzip.compress(b"word\ncat\ndog\n"))
    assert list(Lexicon.read(tmp_path / "list.csv.gz")) == ["cat", "dog"]


def test_quotation_marks_that_never_close_cost_nothing():
    assert list(read('["cat","dog"]\n' + '\\"' * 300_000)) == ["cat", "dog"]


def test_a_workbook_with_an_empty_fill_style():
    empty = b"<fill><patternFill /></fill>", b"<fill/>"
    assert list(read(rewritten(workbook(["cat"], ["dog"]), empty))) == ["cat", "dog"]


def test_a_second_table_costs_the_first_nothing():
    lexicon = read(workbook(["Word", "Clue"], ["cat", "a pet"], [], ["Name", "Score"], ["Ben", 7]))
    assert "cat" in lexicon and lexicon.own_definition("cat") == "a pet"


def test_neighbours_are_not_definitions():
    lexicon = Lexicon.read(LISTS / "neighbours.json")
    assert list(lexicon) == sorted(json.loads((LISTS / "neighbours.json").read_text()))
    assert not any(map(lexicon.own_definition, lexicon))


def test_dice_numbers_are_no_counts_unless_asked():
    assert not Lexicon.read(LISTS / "dice.txt").rated
    counted = Lexicon.read(LISTS / "dice.txt", count_column=1)
    assert min(counted, key=counted.rarity) == "zany"


def test_the_count_column_is_named_and_can_be_chosen():
    done = cli("words", "--words", str(LISTS / "lexique.tsv"), "--report")
    assert "--count-column" in done.stderr
    assert r'separator "\t", words in column 1 ("ortho"), counts in column 7' in done.stdout
    for column in "freqlivres", "FreqLivres", 10, "10":
        lexicon = Lexicon.read(LISTS / "lexique.tsv", count_column=column)
        assert min(lexicon, key=lexicon.rarity) == "main"


def test_the_report_names_the_layout_and_the_comments():
    lexicon = read("# ours\nclue;word;uses\na pet;cat;5\nno word;;3\n")
    (report,) = lexicon.report()
    assert (report["format"], report["separator"]) == ("csv", ";")
    assert report["columns"] == {
        "word": {"number": 2, "name": "word"},
        "count": {"number": 3, "name": "uses"},
        "definition": {"number": 1, "name": "clue"},
    }
    assert report["left_out"] == ["ours", "clue", "word", "uses", "no"]
    assert lexicon.notes == ()


@pytest.mark.parametrize(
    "options", [{"column": "mot"}, {"column": 0}, {"column": 3}, {"count_column": "word"}]
)
def test_a_column_that_is_not_there(options):
    with pytest.raises(BadWordList, match=r"no co(lumn|unts)") as refusal:
        read("word,count\ncat,5\n", **options)
    assert refusal.value.options == tuple(options)


@pytest.mark.parametrize("content", ["cat\ndog", '["cat", "dog"]'])
def test_a_plain_list_can_go_with_a_table_that_needs_the_options(content):
    lexicon = read(content, column="mot", count_column=3)
    assert list(lexicon) == ["cat", "dog"]
    assert "no columns" in lexicon.notes[0]


def test_a_named_letter_makes_a_word_in_a_table():
    assert list(read("col·la,5\ncel·la,3\n", letters="l·l")) == ["cel·la", "col·la"]


def test_chinese_commas_divide_a_long_line():
    assert list(read("中国，中文，" * 70_000)) == ["中国", "中文"]


def rewritten(content, *changes):
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        members = {name: old.read(name) for name in old.namelist()}
    for before, after in changes:
        assert any(before in member for member in members.values())
        members = {name: member.replace(before, after) for name, member in members.items()}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name, member in members.items():
            new.writestr(name, member)
    return file.getvalue()


def test_a_workbooks_escapes():
    lexicon = read(workbook(["Word", "Clue"], ["cat", "a pet_x000D_\nthat purrs"]))
    assert lexicon.own_definition("cat") == "a pet that purrs"


def test_strict_open_xml():
    usual, strict = b"schemas.openxmlformats.org/", b"purl.oclc.org/ooxml/"
    kinds = b"spreadsheetml/", b"officeDocument/"
    changes = [(usual + kind + b"2006/", strict + kind) for kind in kinds]
    assert list(read(rewritten(workbook(["cat"], ["dog"]), *changes))) == ["cat", "dog"]


def test_a_sheet_with_a_far_cell_is_refused_before_room_is_made_for_it():
    with pytest.raises(LimitExceeded, match="10,000,000 cells"):
        read(workbook(["cat"], *[[]] * 2000, {"XFD": "dog"}))
    assert list(read(workbook(["cat"], *[[]] * 2000, ["dog"]))) == ["cat", "dog"]


@pytest.mark.parametrize("gap", [" ", "\t", "\xa0", "-", "#", ", "], ids=ascii)
def test_long_gaps_cost_nothing(gap):
    assert "cat" in read(f"cat\ncot\ncog\ndot\ndog {gap * 100_000} pig\n")


GERMAN = """Hand Gift Rad Rat Bär Tür Hut Tag Not Rot Arm Haus Maus Wald Geld Kind Hund Baum
Buch Milch Tisch Stuhl Katze Vogel Blume Apfel Wasser Schule Garten Fenster Straße"""


def test_a_lists_language_is_judged_as_a_whole(tmp_path):
    (german := tmp_path / "de.txt").write_text("\n".join(GERMAN.split()), "utf-8")
    (english := tmp_path / "en.txt").write_text("rat\nhand\ngift\nhouse\n")
    assert "rodent" not in cli("word", "rat", "--words", str(german)).stdout
    assert "rodent" in cli("word", "rat", "--words", str(english)).stdout


def test_no_advice_would_delete_the_ends(tmp_path):
    (path := tmp_path / "de.txt").write_text("Haus\nHals\nHalt\nhalb\nkalt\nraus\n")
    assert "--skip-capitalised" not in cli("solve", "Haus", "Halt", "--words", str(path)).stderr
    assert "--skip-capitalised" in cli("solve", "raus", "kalt", "--words", str(path)).stderr
