"""What a sheet says and where, read back from the PDF."""

import re

import pytest

from tests.sheets import LONG_CLUES, pack_of, pages_of, puzzle
from wordchains import BadOption, BadPack, Pack, make
from wordchains.puzzles.sheet.content import Style, content_of
from wordchains.puzzles.sheet.pdf import render

HEAD_TO_TAIL = "head heal teal tell tall tail"


def printed(pack, **style):
    return pages_of(render(Pack.from_dict(pack), Style(**style)))


@pytest.mark.parametrize("length", [3, 4, 5])
@pytest.mark.parametrize("seed", [1, 2])
def test_six_easy_puzzles_fit_one_letter_page(length, seed):
    pack = make(number=6, length=length, difficulty="easy", seed=seed)
    assert len(printed(pack.to_dict(), paper="letter")) == 2


def test_six_puzzles_of_six_moves_with_two_line_clues_fit_one_letter_page():
    clues = ["a garden creature like a snail with no shell"] * 5
    assert len(printed(pack_of(*[puzzle(HEAD_TO_TAIL + " toil", *clues)] * 6), paper="letter")) == 2


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("clues", [["_" * 40] * 4, ["W" * 60] * 4, LONG_CLUES])
def test_long_text_is_whole_and_never_overlaps_or_leaves_the_page(clues, large):
    pack = pack_of(*[puzzle(HEAD_TO_TAIL, *clues, theme="M" * 60)] * 3)
    pages = printed(pack, large=large, word_bank=True, title="Q" * 120, instructions="X" * 600)
    assert [page.strays() + page.overlaps() for page in pages] == [[]] * len(pages)
    text = "".join(page.text for page in pages)
    for character in "_W":
        assert text.count(character) == 3 * "".join(clues).count(character)
    assert (text.count("M"), text.count("Q"), text.count("X")) == (3 * 60, 2 * 120, 600)


def test_a_puzzle_taller_than_a_page_runs_on_to_the_next():
    chain = " ".join("b" * n + "a" * (24 - n) for n in range(25))
    *sheet, key = printed(pack_of(puzzle(chain, *["word " * 40] * 23)), word_bank=True)
    assert len(sheet) > 1 and sum(page.text.count("wordword" * 20) for page in sheet) == 23
    assert not any(page.strays() + page.overlaps() for page in [*sheet, key])


def test_lower_case_reaches_the_boxes_the_bank_and_the_key():
    sheet, key = printed(pack_of(puzzle("cat cot cog dog")), lower_case=True, word_bank=True)
    assert "cat" in sheet.text and "dogWordbankcogcot" in sheet.text
    assert "cat→cot→cog→dog" in key.text


def test_large_enlarges_letters_and_clues():
    pack = pack_of(puzzle("cat cot dot", "bed"))
    (usual, _), (large, _) = printed(pack), printed(pack, large=True)
    for text in "C", "bed":
        small, big = usual.find(text), large.find(text)
        assert big.right - big.left > 1.4 * (small.right - small.left)


@pytest.mark.parametrize("chain", [HEAD_TO_TAIL, "cold cord word worm warm", "cat cot dot dog"])
def test_a_word_bank_has_the_missing_words_out_of_order(chain):
    missing = chain.upper().split()[1:-1]
    sheet, _ = printed(pack_of(puzzle(chain)), word_bank=True)
    bank = [word.text for word in sheet.words if word.text in missing]
    assert sorted(bank) == sorted(missing) and bank != missing


def test_own_instructions_leave_no_english_on_the_pupils_page():
    pack = pack_of(puzzle("haus maus maut mast", "Nagetier", "Change letter 4"))
    style = {"instructions": "Ändere einen Buchstaben.", "word_bank": True}
    sheet, _ = printed(pack, **style)
    assert sheet.text == "ÄndereeinenBuchstaben.1.HAUSNagetierMASTMAUTMAUS"
    (ladder,) = content_of(Pack.from_dict(pack), Style(**style))["ladders"]
    assert [rung["marked"] for rung in ladder["rungs"]] == [[], [], [3], []]


def test_the_instructions_name_only_what_is_there():
    sheet, _ = printed(pack_of(puzzle("cat cot")), word_bank=True)
    assert "clues" not in sheet.text and "bank" not in sheet.text


def test_the_theme_is_shown():
    sheet, _ = printed(pack_of(puzzle("cat cot dot dog", theme="Pets")))
    assert "1.Pets3moves,easy" in sheet.text


@pytest.mark.parametrize(
    ("facts", "note"),
    [
        ({}, ""),
        ({"count": 2}, "Other answers are just as short."),
        ({"count": 2, "fewest": 4}, "Rarer words can do it in 4 moves."),
        ({"count": 2, "fewest": 4, "own_chain": True}, "Other words can do it in 4 moves."),
    ],
)
def test_the_key_says_what_else_a_pupil_may_find(facts, note):
    _, key = printed(pack_of(puzzle(HEAD_TO_TAIL, **facts)))
    assert f"TAIL{note.replace(' ', '')}5moves" in key.text


@pytest.mark.parametrize(
    ("pack", "style", "place"),
    [
        (puzzle("cat cot cog", "a 🛏 bed"), {}, '"🛏", in the clue for "cot" in puzzle 2'),
        (puzzle("cat cot", theme="猫"), {}, '"猫", in the theme of puzzle 2'),
        (puzzle("大人 大学"), {}, 'in the word "大人" of puzzle 2'),
        (puzzle("cat cot cog", "ก่"), {}, 'in the clue for "cot" in puzzle 2'),
        (puzzle("cat cot"), {"title": "猫"}, "in the title"),
        (puzzle("cat cot"), {"instructions": "猫"}, "in the instructions"),
    ],
)
def test_a_character_that_cannot_be_printed_is_named_with_its_place(pack, style, place):
    with pytest.raises(BadPack, match=re.escape(place)):
        printed(pack_of(puzzle("dog dot"), pack), **style)


@pytest.mark.parametrize("style", [{"title": "x" * 121}, {"instructions": "x" * 601}])
def test_text_with_no_room_is_refused(style):
    with pytest.raises(BadOption, match="at most"):
        printed(pack_of(puzzle("cat cot")), **style)


def test_a_letter_of_several_characters_fits_one_box():
    pack = pack_of(puzzle("schal tal mal", "Tal"), letters=["sch"])
    sheet, _ = printed(pack)
    letter, next_letter = sheet.find("SCH"), sheet.find("A")
    box = sheet.find("L").left - next_letter.left
    assert letter.right - letter.left < box and not sheet.overlaps()
