"""What a sheet says and where, read back from the PDF."""

import re

import pytest

from tests.sheets import LONG_CLUES, pack_of, pages_of, printed, puzzle
from wordchains import BadOption, BadPack, Pack, make
from wordchains.sheet.content import Answer, Block, Row, Section, Style, sheet_of
from wordchains.sheet.layout import laid_out
from wordchains.sheet.of_pack import content_of, style_of
from wordchains.sheet.typeset import typeset

HEAD_TO_TAIL = "head heal teal tell tall tail"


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


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("title", ["Week 3", "A Very Long Title That Goes On And On " * 3])
@pytest.mark.parametrize("moves", [2, 3, 5, 6])
def test_a_page_is_never_overfilled(moves, title, large):
    """What does not fit would run on to a page that the layout did not plan."""
    pack = make(moves=moves, number=17, seed=moves)
    chosen = {"title": title, "large": large}
    style = style_of(pack, chosen)
    planned = laid_out(content_of(pack, style), style)
    assert len(printed(pack.to_dict(), **chosen)) == len(planned["pages"]) + len(planned["key"])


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
    moved_along = [missing[at:] + missing[:at] for at in range(len(missing))]
    assert sorted(bank) == sorted(missing) and bank != missing
    assert bank not in moved_along or len(missing) == 2  # Two words have no other order.


def test_own_instructions_leave_no_english_on_the_pupils_page():
    pack = pack_of(puzzle("haus maus maut mast", "Nagetier", "Change letter 4"))
    style = {"instructions": "Ändere einen Buchstaben.", "word_bank": True}
    sheet, _ = printed(pack, **style)
    assert sheet.text == "ÄndereeinenBuchstaben.1.HAUSNagetierMASTMAUTMAUS"
    assert marks(pack, **style) == [[], [], [3], []]
    assert printed(pack, steps=True, **style)[0].text == sheet.text
    assert marks(pack, steps=True, **style) == [[], [0], [3], []]


def marks(pack, **style):
    (answer,) = content_of(Pack.from_dict(pack), Style(**style)).key
    return [list(row.marked) for row in answer.rows]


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


def spellings(*words):
    return [{"word": word, "clue": f"clue{len(word)}"} for word in words]


def test_steps_say_what_each_move_does():
    chain = "cat bat bit bin bind bird bid dib dab"
    pack = pack_of(puzzle(chain, "flies", "Change letter 2"), add_drop=True, anagram=True)
    sheet, _ = printed(pack, steps=True)
    steps = (
        "flies Change the first letter. Change the second letter. a clue Change the last letter. "
        "a clue Add a letter. a clue Change the third letter. a clue Take away a letter. "
        "a clue Rearrange the letters. DAB"
    )
    assert sheet.text.endswith("CAT" + steps.replace(" ", ""))
    assert "first" not in printed(pack)[0].text
    assert "Addaletter.Changethethird" in printed(pack, steps=True, clues=False)[0].text


def test_no_name_leaves_the_line_off_every_page():
    pack = pack_of(*[puzzle(HEAD_TO_TAIL)] * 12)
    assert ["NameDate" in page.text for page in printed(pack)] == [True, True, False]
    assert ["Name" in page.text for page in printed(pack, name=False)] == [False] * 3


@pytest.mark.parametrize("clues", [True, False])
def test_spellings_have_a_heading_their_clues_and_a_place_in_the_key(clues):
    pack = pack_of(puzzle("cat cot dot"), spellings=spellings("because", "can't"))
    sheet, key = printed(pack, clues=clues)
    assert "Morewordstospell" in sheet.text and "Anapostrophehasabox" in sheet.text
    assert sheet.text.endswith("2.clue73.clue5") and key.text.endswith("2.BECAUSE3.CAN'T")


@pytest.mark.parametrize("large", [False, True])
def test_spellings_alone_make_a_sheet(large):
    words = ["w" * length for length in range(1, 25)]
    pack = pack_of(spellings=spellings(*words), format=3)
    pages = printed(pack, large=large, word_bank=True)
    assert "topword" not in pages[0].text and "Readeachclue" in pages[0].text
    assert sum(page.text.count("clue") for page in pages) == 1 + len(words)
    assert not any(page.strays() + page.overlaps() for page in pages)


@pytest.mark.parametrize("plain", range(4))
def test_each_note_of_a_long_key_is_on_the_page_of_its_answer(plain):
    noted = [puzzle(HEAD_TO_TAIL, count=2)] * 24
    pages = printed(pack_of(*[puzzle("cat cot")] * plain, *noted), clues=False)
    key = [page for page in pages if "→" in page.text]
    assert len(key) > 1
    assert [page.text.count("HEAD→") for page in key] == [page.text.count("Other") for page in key]


def test_a_sheet_needs_no_pack():
    row = Row("ship", ["sh", "i", "p"], given=True, clue="Say it.")
    section = Section([Block("chain 1", [row])], "Sounds")
    content = sheet_of([section], [Answer("1.", [row])], Style(), "Listen.", "Today")
    sheet, key = pages_of(*typeset(content, Style()))
    assert sheet.text == "NameDateTodayListen.SoundsshipSayit." and key.text.endswith("1.ship")


def test_one_wide_ladder_does_not_part_the_pairs_before_it():
    wide = puzzle("morning moaning meaning")
    sheet, _ = printed(pack_of(*[puzzle("cat cot dot")] * 4, wide))
    assert sheet.find("3.").top == sheet.find("4.").top < sheet.find("5.").top
