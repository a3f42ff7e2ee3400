import json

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
