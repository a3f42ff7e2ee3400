"""The Print view, in a real Chromium."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.sheets import LONG_CLUES, POINTS_PER_MM, pack_of, pages_of, printed, puzzle
from tests.support import FIXTURES
from tests.web import webkit
from tests.web.browsing import SCREENS, audit, press
from tests.web.conftest import MARKUP
from tests.web.desk import open_print
from wordchains import Lexicon, Pack

pytestmark = pytest.mark.slow

PETS = pack_of(puzzle("cat cot cog dog", "a small bed"), puzzle("head heal teal tell"))
HEAD_TO_TAIL = "head heal teal tell tall tail"


def open_draft(page, site, pack=PETS, **more):
    open_print(page, site, {"sheet": {"pack": pack, **more}})
    expect(page.locator(".preview.ready")).to_be_attached()


def second_tab(page, site):
    tab = page.context.new_page()
    tab.goto(site + "#/print")
    expect(tab.locator(".preview.ready")).to_be_attached()
    return tab


def headings(page):
    return page.locator(".puzzle h3")


def draft(page):
    return page.evaluate("JSON.parse(localStorage.wordchains).sheet")


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(label=option)


def more_choices(page):
    page.get_by_text("More choices").click()


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def open_file(page, button, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": content})


def browsers_print(page):
    expect(page.locator(".preview.ready")).to_be_attached()
    return pages_of(page.pdf(prefer_css_page_size=True))


@contextmanager
def held(page, route):
    """Requests to this route wait until the block ends."""
    waiting = []
    page.route(f"**/{route}", lambda request: waiting.append(request))
    yield
    assert waiting
    for request in waiting:
        request.continue_()
    page.unroute(f"**/{route}")


def test_a_first_visit_has_a_sheet_to_print(page, site):
    page.goto(site + "#/print")
    expect(headings(page)).to_have_count(6)
    words = {word for made in draft(page)["pack"]["puzzles"] for word in made["chain"]}
    assert words <= set(Lexicon.builtin("age10"))
    page.get_by_role("textbox", name="Clue for").first.fill(MARKUP)
    page.reload()
    sheet, key = browsers_print(page)
    assert MARKUP.replace(" ", "") in sheet.text and key.text.startswith("Answerkey")
    assert page.locator("main img").count() == 0


def test_the_pdf_has_the_edits_and_the_style(page, server):
    open_draft(page, server)
    page.get_by_label("Clue for cot").fill(MARKUP)
    page.get_by_label("Lower case").check()
    page.get_by_label("Word bank").check()
    choose(page, "Paper", "Letter")
    sheet, _ = pages_of(downloaded(page, "Download PDF"))
    assert MARKUP.replace(" ", "") in sheet.text and "dogWordbankcogcot" in sheet.text
    assert sheet.width == 612


def test_a_stored_sheet_of_version_1_opens_whole(page, site):
    open_print(page, site, (FIXTURES / "storage-1.json").read_text())
    expect(page.get_by_label("Clue for cot")).to_have_value("my own clue")
    shown = {"Title": "Week 3", "Paper": "letter", "Level": "easy", "Letters in a word": "3"}
    for label, value in shown.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    expect(page.get_by_role("combobox", name="Puzzles")).to_have_value("1")
    sheet, _ = browsers_print(page)
    assert "Week3" in sheet.text and "myownclue" in sheet.text


@pytest.mark.parametrize("sheet", [7, {"pack": {"puzzles": [None]}, "order": [], "past": 1}])
def test_a_damaged_draft_gives_way_to_a_new_one(page, site, sheet):
    open_print(page, site, {"sheet": sheet})
    expect(headings(page)).to_have_count(6)


@pytest.mark.parametrize("button", ["Make puzzles", "Replace puzzle 1", "Remove puzzle 1"])
def test_an_edit_comes_back_with_undo_even_after_a_reload(page, site, button):
    open_draft(page, site)
    page.get_by_label("Clue for cot").fill("mine")
    press(page, button)
    expect(headings(page).first).not_to_have_text("1. cat to dog")
    later = headings(page).all_text_contents()
    page.reload()
    press(page, "Undo")
    expect(page.get_by_label("Clue for cot")).to_have_value("mine")
    press(page, "Redo")
    expect(headings(page)).to_have_text(later)


def test_an_edit_that_was_undone_outlives_the_next_change(page, site):
    open_draft(page, site)
    clue = page.get_by_label("Clue for cot")
    clue.clear()
    clue.press_sequentially("mine")
    press(page, "Undo")
    expect(clue).to_have_value("a small bed")
    press(page, "Remove puzzle 2")
    press(page, "Undo")
    press(page, "Undo")
    expect(clue).to_have_value("mine")


def test_tabs_keep_each_others_changes(page, site):
    open_draft(page, site)
    newer = second_tab(page, site)
    newer.get_by_label("Clue for cot").fill("mine")
    expect(page.get_by_label("Clue for cot")).to_have_value("mine")
    choose(page, "Paper", "Letter")
    expect(newer.get_by_label("Paper")).to_have_value("letter")
    newer.reload()
    expect(newer.get_by_label("Clue for cot")).to_have_value("mine")


def test_typing_goes_on_while_another_puzzle_is_replaced(page, server):
    open_draft(page, server)
    with held(page, "ui/replace"):
        press(page, "Replace puzzle 2")
        page.get_by_label("Clue for cot").fill("one two")
    expect(headings(page).last).not_to_have_text("2. head to tell")
    page.keyboard.type(" three four")
    expect(page.get_by_label("Clue for cot")).to_have_value("one two three four")


def test_typing_in_a_puzzle_calls_off_its_replacement(page, server):
    open_draft(page, server)
    page.route("**/ui/replace", lambda request: None)
    press(page, "Replace puzzle 1")
    expect(page.locator(".working")).to_be_visible()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("replace")):
        page.get_by_label("Clue for cot").fill("mine")
    expect(page.locator(".working")).to_have_count(0)
    expect(page.get_by_label("Clue for cot")).to_have_value("mine")


def test_a_download_waits_for_a_replacement(page, server):
    open_draft(page, server)
    with page.expect_download() as download, held(page, "ui/replace"):
        press(page, "Replace puzzle 2")
        press(page, "Download PDF")
        expect(page.locator(".output .working")).to_be_visible()
    _, key = pages_of(download.value.path().read_bytes())
    chain = draft(page)["pack"]["puzzles"][1]["chain"]
    assert chain[0] != "head" and "→".join(chain).upper() in key.text


def test_a_failure_far_down_the_page_is_in_view(phone, server):
    open_draft(phone, server, pack_of(*[puzzle(HEAD_TO_TAIL)] * 6))
    phone.route("**/ui/replace", lambda request: request.abort())
    press(phone, "Replace puzzle 6")
    expect(phone.get_by_text("does not answer")).to_be_in_viewport()


def test_a_replacement_is_of_the_level_now_chosen(page, site):
    page.goto(site + "#/print")
    expect(headings(page)).to_have_count(6)
    choose(page, "Level", "Hard")
    press(page, "Replace puzzle 1")
    expect(page.locator(".puzzle").first).to_contain_text("· hard")


def test_too_few_puzzles_lead_to_an_offer_that_works(page, site):
    open_draft(page, site)
    choose(page, "Level", "Hard")
    more_choices(page)
    choose(page, "Moves in a puzzle", "2 or 3")
    page.get_by_label("End every puzzle on").fill("cat")
    press(page, "Make puzzles")
    expect(page.locator(".notice")).to_contain_text("These choices give")
    expect(page.locator(".notice")).not_to_contain_text("--")
    press(page, "Allow any level")
    expect(headings(page)).to_have_count(6)
    expect(page.get_by_label("Level")).to_have_value("")


def make_week(page, words, age="Words for age 7"):
    page.get_by_label("This week’s words").check()
    page.get_by_label("Type or paste").fill(words)
    choose(page, "Words", age)
    press(page, "Make puzzles")
    expect(page.get_by_text("Every word is on the sheet")).to_be_visible()


def test_a_week_is_all_on_the_sheet_at_the_first_press(phone, site):
    open_draft(phone, site)
    make_week(phone, "Monday\nwish\nwith\nchin\nthis\ncan't\nbecause\n")
    *sheet, key = browsers_print(phone)
    for word in "MONDAY", "WISH", "WITH", "CHIN", "THIS", "CAN'T", "BECAUSE":
        assert word in key.text
    assert "Changethe" in sheet[0].text and "Morewordstospell" in sheet[-1].text


def test_a_weeks_words_can_be_removed_and_their_clues_stay_text(phone, site):
    open_draft(phone, site, order={"source": "week"})
    phone.get_by_label("Type or paste").fill(f"word\tclue\nbecause\t{MARKUP}\nrhyme\tx\n")
    press(phone, "Remove rhyme")
    press(phone, "Make puzzles")
    expect(phone.get_by_label("Clue for because")).to_have_value(MARKUP)
    assert draft(phone)["pack"]["sheet"]["week"] == ["because"]
    assert "BECAUSE" in browsers_print(phone)[1].text and phone.locator("main img").count() == 0


def test_an_offer_adds_to_a_weeks_sheet_and_keeps_its_edits(page, site):
    open_draft(page, site)
    make_week(page, "day green because")
    page.get_by_label("Clue for day").fill("mine")
    page.get_by_label("Clue for because").fill("mine too")
    first = headings(page).first.text_content()
    page.get_by_role("button", name="Allow words for age 10").click()
    expect(headings(page)).to_have_count(2)
    expect(headings(page).first).to_have_text(first)
    expect(page.get_by_label("Clue for day")).to_have_value("mine")
    expect(page.get_by_label("Clue for because")).to_have_value("mine too")


def test_an_offer_adds_to_ones_own_puzzles_and_keeps_their_edits(page, site):
    order = {"source": "own", "own": "cold warm\nhigh sign", "words": "age7"}
    open_draft(page, site, order=order)
    press(page, "Make puzzles")
    expect(headings(page)).to_have_text(["1. cold to warm"])
    page.get_by_role("textbox", name="Clue for").first.fill("mine")
    page.get_by_role("button", name="Allow words for age 10").click()
    expect(headings(page)).to_have_count(2)
    expect(page.get_by_role("textbox", name="Clue for").first).to_have_value("mine")


def test_removing_a_weeks_ladder_leaves_its_words_as_spellings(page, site):
    open_draft(page, site)
    make_week(page, "day because")
    page.get_by_label("Clue for day").fill("mine")
    press(page, "Remove puzzle 1")
    expect(headings(page)).to_have_count(0)
    press(page, "Take because off the sheet")
    saved = Pack.from_dict(json.loads(downloaded(page, "Save puzzles")))
    assert saved.spellings == (("day", "mine"),)


def test_on_a_phone_offers_arrive_clear_of_the_bar(phone, site):
    own = "\n".join(["cold warm", "high sign", *["cat cart"] * 6])
    open_draft(phone, site, order={"source": "own", "own": own, "words": "age7"})
    press(phone, "Make puzzles")
    expect(phone.locator(".made .chips button").first).to_be_visible()
    offer = phone.locator(".made .chips button").last.bounding_box()
    assert 0 < offer["y"] < phone.locator(".output").bounding_box()["y"] - offer["height"]


def test_a_reload_keeps_the_notes_and_no_status_outlives_its_puzzle(page, site):
    open_draft(page, site, order={"source": "own", "own": "cat dog\ncat cart"})
    press(page, "Make puzzles")
    expect(headings(page)).to_have_count(1)
    press(page, "Replace puzzle 1")
    expect(page.get_by_text("Puzzle 1 is now cat")).to_be_attached()
    expect(headings(page)).to_have_text(["1. cat to dog"])
    press(page, "Undo")
    expect(page.get_by_text("Puzzle 1 is now")).to_have_count(0)
    page.reload()
    expect(page.locator(".notice")).to_contain_text('Not used: "cat cart"')


def test_a_saved_file_is_the_whole_sheet_in_another_browser(page, phone, site):
    open_draft(page, site, order={"words": "age7", "theme": "animals", "number": "2"})
    page.get_by_label("Level").select_option("")
    press(page, "Make puzzles")
    expect(page.locator(".puzzle").first).to_contain_text("Animals")
    page.get_by_label("Title").fill("Week 3")
    choose(page, "Paper", "Letter")
    for tick in "Clues", "Steps", "Word bank", "Lower case", "Large print", "Name and date":
        page.get_by_label(tick, exact=True).click()
    page.get_by_text("Your own instructions").click()
    page.get_by_label("Instructions").fill("Go!")
    saved = downloaded(page, "Save puzzles")

    open_draft(phone, site, title="Theirs", order={"words": "common", "difficulty": "hard"})
    open_file(phone, "Open puzzles", saved)
    expect(phone.get_by_label("Title")).to_have_value("Week 3")
    assert json.loads(downloaded(phone, "Save puzzles")) == json.loads(saved)
    assert [each.text for each in browsers_print(phone)] == [e.text for e in browsers_print(page)]

    press(phone, "Replace puzzle 1")
    expect(phone.get_by_text("Puzzle 1 is now")).to_be_attached()
    fresh = draft(phone)["pack"]["puzzles"][0]
    assert fresh["theme"] == "Animals" and set(fresh["chain"]) <= set(Lexicon.builtin("age7"))
    press(phone, "Undo")
    press(phone, "Undo")
    expect(phone.get_by_label("Title")).to_have_value("Theirs")


def test_save_warns_that_the_browser_may_forget(page, site):
    open_draft(page, site)
    expect(page.locator(".saving")).to_contain_text("may forget it: Safari does after seven days")


def test_clues_are_whole_without_field_sizing(phone, site):
    open_draft(phone, site, pack_of(puzzle(HEAD_TO_TAIL, *LONG_CLUES)))
    phone.evaluate(
        "for (const box of document.querySelectorAll('textarea')) box.style.fieldSizing = 'fixed'"
    )
    hidden = "boxes => boxes.map((box) => box.scrollHeight - box.clientHeight)"
    assert max(phone.locator(".puzzle textarea").evaluate_all(hidden)) <= 1


def test_webkit_prints_a_name_on_each_page_and_each_note_with_its_answer(server, tmp_path):
    pack = pack_of(*[puzzle(HEAD_TO_TAIL, count=2)] * 24)
    pages = webkit.printed(server, {"version": 1, "sheet": {"pack": pack}}, tmp_path / "a.pdf")
    pupils, key = ([page for page in pages if ("→" in page.text) == b] for b in (False, True))
    assert len(pupils) == 3 and all(page.text.startswith("NameDate") for page in pupils)
    assert len(key) > 1
    assert [page.text.count("HEAD→") for page in key] == [page.text.count("Other") for page in key]
    for page in pages:
        assert not page.strays() and min(word.top for word in page.words) > 14 * POINTS_PER_MM


def test_looking_for_ways_to_fit_more_shows_as_work(page, server):
    open_draft(page, server, order={"source": "week", "week": "boat\nhigh", "words": "age7"})
    page.route("**/ui/puzzle-offers", lambda route: None)
    press(page, "Make puzzles")
    expect(page.locator(".made .chips .working")).to_have_text("Trying other choices…")


def test_this_weeks_words_from_a_file(page, site):
    open_draft(page, site, order={"source": "week"})
    open_file(page, "Use a file", b"Word,Week\nboat,1\n")
    expect(page.get_by_text("has 1 word")).to_be_visible()
    press(page, "Make puzzles")
    expect(page.get_by_label("Clue for boat")).to_be_visible()


def test_own_puzzles_keep_their_edited_clues_when_one_is_added(page, site):
    open_draft(page, site)
    page.get_by_label("My own puzzles").check()
    page.get_by_label("Your puzzles").fill(f"cat cot cog dog\nhead to tail\n{MARKUP}")
    press(page, "Make puzzles")
    expect(headings(page)).to_have_text(["1. cat to dog", "2. head to tail"])
    expect(page.get_by_label("Clue for cot")).to_have_value("a small bed")
    expect(page.locator(".notice")).to_contain_text('Not used: "<img')


def make_from_a_german_list(page):
    choose(page, "Words", "A list of my own")
    page.get_by_label("Every word").fill("haus\nlaus\tein Insekt\nlaut\n")
    press(page, "Use these words")
    expect(page.get_by_text("has 3 words")).to_be_visible()
    press(page, "Make puzzles")
    expect(headings(page)).to_have_text(["1. haus to laut"])


def test_a_german_sheet_from_a_list_of_ones_own(page, site):
    open_draft(page, site, order={"source": "own", "own": "haus laut"})
    make_from_a_german_list(page)
    page.get_by_text("Your own instructions").click()
    page.get_by_label("Instructions").fill("Los!")
    assert browsers_print(page)[0].text == "Los!1.HAUSeinInsektLAUT"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_pack_is_opened_and_saved_whole(page, site, encoding):
    text = (FIXTURES / "pack-2.json").read_text("utf-8")
    open_draft(page, site)
    open_file(page, "Open puzzles", text.encode(encoding))
    expect(page.get_by_text("Opened")).to_be_visible()
    saved = json.loads(downloaded(page, "Save puzzles"))
    assert Pack.from_dict(saved).puzzles == Pack.from_dict(json.loads(text)).puzzles


def test_a_file_that_is_no_pack_is_refused_and_changes_nothing(page, site):
    open_draft(page, site)
    broken = json.dumps(pack_of(puzzle("cat dog"))).encode()
    for content, words in (
        (b"%PDF", "not a file of saved puzzles"),
        (broken, "changes three letters"),
    ):
        open_file(page, "Open puzzles", content)
        expect(page.get_by_text(words)).to_be_in_viewport()
    assert draft(page)["pack"] == PETS


def test_the_largest_sheet_can_be_asked_about(page, server):
    chain = " ".join("b" * n + "a" * (8 - n) for n in range(9))
    largest = puzzle(chain, *["clue " * 60] * 7, theme="t" * 60)
    open_draft(page, server, title="t" * 120, instructions="i" * 600)
    open_file(page, "Open puzzles", json.dumps(pack_of(*[largest] * 365)).encode())
    expect(page.get_by_text("Opened the first 24 puzzles of 365")).to_be_visible()
    assert downloaded(page, "Download PDF").startswith(b"%PDF")
    press(page, "Replace puzzle 1")
    expect(headings(page).first).not_to_contain_text("aaaaaaaa")


def test_a_sheet_with_too_much_text_says_so_and_can_be_mended(page, server):
    wordy = puzzle(HEAD_TO_TAIL, *["字" * 300] * 4)
    open_print(page, server, {"sheet": {"pack": pack_of(*[wordy] * 18)}})
    expect(page.get_by_text("too much text")).to_be_in_viewport()
    press(page, "Remove puzzle 1")
    expect(page.locator(".preview.ready")).to_be_attached()


@pytest.mark.parametrize(
    "style",
    [
        {"paper": "letter"},
        {"large": True, "lower_case": True, "word_bank": True, "title": "Week 3"},
        {"instructions": "Los!", "clues": False},
        {"steps": True, "name": False},
    ],
)
def test_the_browser_prints_what_the_pdf_has(page, site, style):
    clues = ["get well", "a garden creature like a snail with no shell"]
    pack = pack_of(*[puzzle(HEAD_TO_TAIL, *clues, fewest=4, theme="Opposites")] * 6)
    pack["spellings"] = [{"word": "because", "clue": "for the reason that"}]
    page.emulate_media(color_scheme="dark")
    open_draft(page, site, pack, **style)
    ours, pdf = browsers_print(page), printed(pack, **style)
    assert [sorted(page.text) for page in ours] == [sorted(page.text) for page in pdf]
    assert ours[0].height == pytest.approx(pdf[0].height, abs=1)


def test_long_clues_stay_on_the_browsers_page(page, site):
    open_draft(page, site, pack_of(*[puzzle(HEAD_TO_TAIL, *LONG_CLUES)] * 2))
    pages = browsers_print(page)
    assert not any(page.strays() + page.overlaps() for page in pages)
    assert sum(page.text.count("_") for page in pages) == 2 * 340


def test_a_sheet_that_is_out_of_date_is_not_printed(page, server):
    open_draft(page, server)
    page.route("**/ui/layout", lambda request: request.abort())
    page.get_by_label("Clue for cot").fill("mine")
    expect(page.get_by_text("does not answer")).to_be_in_viewport()
    (only,) = pages_of(page.pdf())
    assert only.text.startswith("Thesheetisnotready")


def test_with_no_typst_there_is_only_printing(page, server):
    def without_pdf(request):
        settings = request.fetch().json()
        settings["print"]["pdf"] = False
        request.fulfill(json=settings)

    page.route("**/ui/settings", without_pdf)
    open_draft(page, server)
    expect(page.get_by_role("button", name="Download PDF")).to_have_count(0)
    page.evaluate("() => { window.print = () => console.log('printing') }")
    with page.expect_console_message(lambda line: line.text == "printing"):
        press(page, "Print")


def test_clues_of_six_letter_words_have_room_on_a_phone(phone, site):
    phone.set_viewport_size({"width": 320, "height": 640})
    open_draft(phone, site, pack_of(puzzle("batter better letter")))
    assert phone.get_by_label("Clue for better").bounding_box()["width"] > 220


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible_and_fits(page, site, screen):
    open_draft(page, site, order={"source": "week", "week": "boat because zzyzq"})
    more_choices(page)
    press(page, "Make puzzles")
    audit(page, ".notice", screen)


def test_ten_words_of_a_letter_cost_eleven_taps_at_most(phone, site):
    letter = (
        "Dear all,\n\nBring pens, rulers, glue and cake. Please learn rain and then tail.\n" * 90
    )
    phone.goto(site + "#/print")
    phone.get_by_text("This week’s words").click()
    phone.get_by_label("Type or paste your words").fill(letter)
    expect(phone.get_by_label("Type or paste your words")).to_have_value(letter)
    press(phone, "Take none")
    expect(phone.locator(".taken")).to_contain_text("has 0 words")
    for word in "rain", "tail":
        phone.get_by_role("group", name="Your text").get_by_text(word, exact=True).first.click()
    taken = phone.get_by_role("group", name="Words taken").get_by_role("button")
    expect(taken).to_have_text(["rain ✕", "tail ✕"])


def test_a_double_click_removes_one_puzzle(page, site):
    open_draft(page, site, pack_of(*[puzzle(HEAD_TO_TAIL)] * 3))
    page.get_by_role("button", name="Remove puzzle 1").dblclick(delay=50)
    assert len(draft(page)["pack"]["puzzles"]) == 2


@pytest.mark.parametrize("title", ["Our spelling homework for the week " * 3, "WEEK NINE " * 12])
def test_a_long_title_leaves_the_page_full(page, site, title):
    pack = pack_of(*[puzzle(HEAD_TO_TAIL + " bail ball")] * 6)
    open_draft(page, site, pack, title=title, paper="letter")
    short = printed(pack, paper="letter")
    assert (
        len(browsers_print(page)) == len(printed(pack, title=title, paper="letter")) == len(short)
    )


def test_the_published_site_prints_each_kind_of_sheet(phone, static_site):
    """One visit, since each starts Python anew. The other tests have the details."""
    phone.goto(static_site + "#/print")
    expect(headings(phone)).to_have_count(6)
    phone.get_by_role("textbox", name="Clue for").first.fill(MARKUP)
    assert MARKUP.replace(" ", "") in browsers_print(phone)[0].text

    make_week(phone, "wish\ncan't\nbecause\n")
    assert "CAN'T" in browsers_print(phone)[-1].text

    phone.get_by_label("My own puzzles").check()
    phone.get_by_label("Your puzzles").fill("haus laut")
    make_from_a_german_list(phone)
    assert "einInsekt" in browsers_print(phone)[0].text

    phone.get_by_label("Phonics").check()
    choose(phone, "Taught up to", "Vowel teams")
    phone.get_by_label("Or type a spelling").fill("ow as in yellow")
    press(phone, "Make chains")
    expect(phone.locator(".sound-chain")).to_have_count(4)
    assert "/oa/" in browsers_print(phone)[1].text
