"""`make --week`, and what `make` says about a list of one's own or a language."""

import json

import httpx
import pytest

from tests.sheets import printed
from tests.support import cli
from tests.web.conftest import serving
from wordchains import make


def made(*args, stdin=""):
    done = cli("make", *args, "--json", stdin=stdin)
    assert done.returncode == 0, done.stdout
    return json.loads(done.stdout), done.stderr


@pytest.mark.parametrize(
    "text",
    ["Monday\ncan't\no’clock\nrain\nI\n", "Monday, can't, o’clock, rain, I", "can't\ndon't\n"],
)
def test_no_word_of_a_file_goes_missing(text):
    pack, notes = made("--week", "-", "--words", "age7", stdin=text)
    placed = {word for puzzle in pack["puzzles"] for word in puzzle["chain"]}
    placed |= {entry["word"] for entry in pack["spellings"]}
    assert set(text.lower().replace(",", "").split()) <= placed and notes == ""


def test_what_was_left_out_and_a_likely_slip_are_named():
    _, notes = made("--week", "-", stdin="rain\nbecuase\nmp3\n")
    assert "Left out of stdin: mp3." in notes and "not in our dictionary: becuase." in notes


def test_a_teachers_definitions_are_the_clues():
    text = "word\tdefinition\nMonday\twash day\nbecause\tas\nrain\tit fell today\n"
    pack, _ = made("--week", "-", "--words", "age10", stdin=text)
    assert [entry["clue"] for entry in pack["spellings"]] == ["as", "wash day"]
    assert "it fell today" in pack["puzzles"][0]["clues"]


def test_turkish_capitals_reach_the_sheet(tmp_path):
    (path := tmp_path / "turkish.txt").write_text("dil\nkil\nkıl\n", "utf-8")
    pack, notes = made("dil", "kıl", "--language", "tr", "--words", path)
    sheet, key = printed(pack)
    assert "DİL" in sheet.text and "DİL→KİL→KIL" in key.text and notes == ""


@pytest.mark.parametrize("more", [[], ["--words", "age7"]])
def test_a_goal_from_ones_own_list_is_never_refused(tmp_path, more):
    (path := tmp_path / "own.txt").write_text("poop\npool\ncool\ncoal\ncoat\n")
    pack, _ = made("--goal", "poop", "--words", path, *more)
    assert pack["puzzles"][0]["goal"] == "poop"


def test_a_language_with_an_english_list_gets_a_note():
    _, notes = made("--language", "it")
    assert "These words are English." in notes and "--words a file" in notes


def test_the_http_api_takes_the_words_themselves():
    with serving() as address:
        params = {"week": ["rain,can't", "because"], "words": "age7"}
        pack = httpx.get(f"{address}api/v1/make", params=params, trust_env=False).json()
    assert "rain" in pack["puzzles"][0]["chain"]
    assert [entry["word"] for entry in pack["spellings"]] == ["because", "can't"]


def test_a_name_keeps_its_capital_and_gets_no_meaning_of_an_ordinary_word():
    words = ["rain", "March", "Polish", "ice"]
    from_file, _ = made("--week", "-", "--words", "age7", "--length", "9", stdin="\n".join(words))
    for pack in from_file, make(week=words, words="age7", length=9).to_dict():
        clues = {entry["word"]: entry["clue"] for entry in pack["spellings"]}
        assert pack["sheet"]["week"] == ["ice", "March", "Polish", "rain"]
        assert "month" in clues["march"] and sorted(clues["polish"].split()) == sorted("polish")
    assert "February (a spelling)" in cli("make", "--week", "-", stdin="february").stdout


def test_a_phrase_gets_a_row_of_boxes_and_its_shuffled_clue_is_explained():
    pack, notes = made("--week", "-", stdin="cat\nhat\nice cream\nbat\n")
    (entry,) = pack["spellings"]
    assert entry["word"] == "ice cream" and sorted(entry["clue"].split(" ")) == sorted("icecream")
    text = printed(pack)[0].text
    assert notes == "" and "Unscramble:" in text and "Aspacehasaboxofitsown" in text
    assert "Unscramble" not in printed(pack, instructions="Écris.")[0].text


def test_a_flagged_word_gets_a_true_note():
    _, notes = made("--week", "-", stdin="cat\nhat\nshit\n")
    assert "flagged as unfit for a classroom: shit" in notes and "dictionary" not in notes


def test_a_page_of_an_earlier_sheet_is_named(tmp_path):
    (tmp_path / "a-3.svg").write_text("old")
    pack = json.dumps(make(seed=1).to_dict())
    done = cli("sheet", "-", "-o", tmp_path / "a.svg", stdin=pack)
    assert "a-3.svg was there already" in done.stderr
    assert (tmp_path / "a-3.svg").read_text() == "old"


def test_a_teachers_definitions_lose_only_their_answers(tmp_path):
    clues = {
        "at": ("located at that place", "located ___ that place"),
        "hate": ("what he hates, or is hating", "what he ___, or is ___"),
        "ice cream": ("Ice cream in a cone", "___ in a cone"),
        "can't": ("I can’t, as I am unable", "I ___, as I am unable"),
        "snow": ("a snowman is made of it", "a ___ is made of it"),
    }
    rows = "".join(f"{word}\t{given}\n" for word, (given, _) in clues.items())
    (path := tmp_path / "week.tsv").write_text(f"word\tdefinition\n{rows}", "utf-8")
    pack = json.loads(cli("make", "--week", path, "--length", "9", "--json").stdout)
    printed = {entry["word"]: entry["clue"] for entry in pack["spellings"]}
    assert printed == {word: clue for word, (_, clue) in clues.items()}
