import json
import struct
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tests.support import FIXTURES, cli

MARKUP = '#panic("x") *b* _i_ $x$ <a> @r [c] // \\n'


@pytest.fixture
def pack():
    return json.loads((FIXTURES / "pack-1.json").read_text("utf-8"))


def pages(path):
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_text_stays_text_and_the_key_has_its_own_page(pack, tmp_path):
    pack["puzzles"][0]["clues"][0] = "clue " + MARKUP
    done = cli(
        "sheet", "-", "-o", tmp_path / "a.pdf", "--title", "T " + MARKUP, stdin=json.dumps(pack)
    )
    sheet, key = pages(tmp_path / "a.pdf")
    markup = "".join(MARKUP.split())
    assert done.returncode == 0
    for text in "Name", "Date", "T" + markup, "clue" + markup, "LEAD", "СТОК", "онбежит":
        assert text in sheet
    assert "LOAD" not in sheet and "LEAD→LOAD→GOAD→GOLD" in key


def test_letter_paper_without_clues(tmp_path):
    cli(
        "sheet",
        FIXTURES / "pack-1.json",
        "-o",
        tmp_path / "a.pdf",
        "--paper",
        "letter",
        "--no-clues",
    )
    assert list(PdfReader(tmp_path / "a.pdf").pages[0].mediabox) == [0, 0, 612, 792]
    assert "lorry" not in pages(tmp_path / "a.pdf")[0]


@pytest.mark.parametrize(("clue", "message"), [("文字", "fonts cannot print"), (7, "only text")])
def test_a_failure_leaves_the_old_file(pack, tmp_path, clue, message):
    pack["puzzles"][0]["clues"][0] = clue
    (tmp_path / "a.pdf").write_text("old")
    done = cli("sheet", "-", "-o", tmp_path / "a.pdf", stdin=json.dumps(pack))
    assert done.returncode == 2 and message in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_pack_keeps_its_style_and_flags_override_it(tmp_path):
    path = tmp_path / "a.pdf"
    done = cli("sheet", FIXTURES / "pack-3.json", "-o", path)
    assert done.stdout + done.stderr == f"Wrote {path}: 3 spellings and the key.\n"
    assert pages(path)[0].startswith("Week3Spellthem.can'tbecausezzyzq")
    assert PdfReader(path).pages[0].mediabox.width == 612
    flags = "--title", "Mine", "--instructions", "", "--name", "--no-word-bank"
    cli("sheet", FIXTURES / "pack-3.json", "-o", path, *flags)
    sheet, key = pages(path)
    assert "NameDate" in sheet and "MineReadeachclue" in sheet
    assert "because" not in sheet and "because" in key


def test_a_fault_in_a_packs_style_is_laid_to_the_pack(pack, tmp_path):
    pack["sheet"] = {"paper": "a5"}
    done = cli("sheet", "-", "-o", tmp_path / "a.pdf", stdin=json.dumps(pack))
    assert done.returncode == 2 and 'pack\'s "sheet", paper must be' in done.stderr


def test_pictures_have_a_file_for_each_page(tmp_path):
    for name in "a.svg", "b.PNG":
        done = cli("sheet", FIXTURES / "pack-1.json", "-o", tmp_path / name, "--json")
    assert json.loads(done.stdout)["files"] == [str(tmp_path / n) for n in ("b.PNG", "b-2.PNG")]
    assert {path.name for path in tmp_path.iterdir()} == {"a.svg", "a-2.svg", "b.PNG", "b-2.PNG"}
    assert ElementTree.parse(tmp_path / "a-2.svg").getroot().tag.endswith("svg")
    png = (tmp_path / "b.PNG").read_bytes()
    assert png.startswith(b"\x89PNG") and struct.unpack(">II", png[16:24]) == (2480, 3508)


def test_a_picture_is_refused_a_character_that_the_fonts_lack(pack, tmp_path):
    done = cli("sheet", "-", "-o", tmp_path / "a.svg", "--title", "猫", stdin=json.dumps(pack))
    assert "fonts cannot print" in done.stderr and not list(tmp_path.iterdir())


def test_a_later_page_is_not_written_over_the_pack(pack, tmp_path):
    (tmp_path / "a-2.svg").write_text(json.dumps(pack))
    done = cli("sheet", tmp_path / "a-2.svg", "-o", tmp_path / "a.svg")
    assert "not a page that we wrote" in done.stderr
    assert [json.loads(path.read_text()) for path in tmp_path.iterdir()] == [pack]


@pytest.mark.parametrize("name", ["a.PDF", "a"])
def test_a_name_in_capitals_or_with_no_suffix_gets_a_pdf_twice_over(tmp_path, name):
    for _ in range(2):
        assert cli("sheet", FIXTURES / "pack-1.json", "-o", tmp_path / name).returncode == 0
    assert (tmp_path / name).read_bytes().startswith(b"%PDF")


def test_a_pack_of_spellings_alone_cannot_be_played():
    done = cli("play", "--pack", FIXTURES / "pack-3.json")
    assert done.returncode == 2 and "only spellings" in done.stderr
