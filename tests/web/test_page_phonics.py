import re

import pytest
from playwright.sync_api import expect

from tests.phonics.oracle import WORDS, taught_by
from tests.sheets import pages_of
from tests.web.browsing import SCREENS, audit, press
from tests.web.desk import open_print

pytestmark = pytest.mark.slow
SPELLINGS = {word: names for word, names, _ in WORDS}


def open_phonics(page, site, **kept):
    open_print(page, site, {"phonics": {"open": True, **kept}})
    expect(page.get_by_role("heading", name="Sound chains")).to_be_visible()


def chains(page, number):
    found = page.locator(".sound-chain > p")
    expect(found).to_have_count(number)
    return [text.split(" ", 1)[1].split(" → ") for text in found.all_inner_texts()]


def keep(page, site, chain):
    open_phonics(page, site, chains=[chain])


def test_pick_a_stage_untick_tap_todays_and_print(phone, site):
    open_phonics(phone, site)
    phone.get_by_label("Taught up to").select_option(label="Consonant digraphs")
    phone.get_by_text("Tick or untick spellings").click()
    phone.get_by_role("checkbox", name="p pan").uncheck()
    press(phone, "sh shop")
    press(phone, "Make chains")
    made = chains(phone, 4)
    for words in made:
        assert all(set(SPELLINGS[word]) <= taught_by("digraphs") - {"p"} for word in words)
        assert sum("sh" in SPELLINGS[word] for word in words) >= 5

    phone.reload()
    expect(phone.get_by_label("Taught up to")).to_have_value("")
    expect(phone.get_by_role("button", name="sh shop")).to_have_attribute("aria-pressed", "true")
    assert chains(phone, 4) == made
    expect(phone.locator(".preview.ready")).to_be_visible()
    asked = [page.text.count("Whatistheword?") for page in pages_of(phone.pdf())]
    assert asked[0] == 0 < asked[1] and sum(asked) == 4 * 9


def test_the_class_view(page, site):
    keep(page, site, "cap cape tape ape")
    press(page, "Show to the class")
    tiles, changed = page.locator("dialog .tile"), page.locator("dialog .tile.changed")
    expect(tiles).to_have_text(["c", "a", "p"])
    assert tiles.first.bounding_box()["height"] > page.viewport_size["height"] / 3
    expect(page.locator("dialog footer")).to_contain_text("Change /a/ to /ai/.")
    tiles.first.click()
    expect(changed).to_have_text(["a", "e"])
    page.keyboard.press("Space")
    expect(changed).to_have_text(["t"])
    page.keyboard.press("ArrowRight")
    expect(tiles).to_have_text(["a", "p", "e"])
    page.keyboard.press("PageUp")
    expect(tiles).to_have_text(["t", "a", "p", "e"])
    press(page, "Back")
    expect(tiles).to_have_text(["c", "a", "p", "e"])
    page.keyboard.press("Space")
    expect(tiles).to_have_text(["t", "a", "p", "e"])
    page.keyboard.press("Escape")
    expect(tiles).to_have_count(0)


def test_too_few_words_get_the_reason_and_then_an_offer(page, site):
    open_phonics(page, site, moves="8")
    page.get_by_label("Taught up to").select_option(label="Doubles and ck")
    press(page, "zz buzz")
    press(page, "Make chains")
    expect(page.locator(".notice")).to_contain_text("4 words with zz (buzz, fizz, fuzz, jazz)")
    page.get_by_label("Chains", exact=True).select_option("1")
    press(page, "Make chains")
    press(page, "Use 6 moves")
    assert len(chains(page, 1)[0]) == 7


def test_chains_from_earlier_choices_say_so(page, site):
    open_phonics(page, site)
    press(page, "Make chains")
    chains(page, 4)
    warning = page.get_by_text("made with your earlier choices")
    expect(warning).to_be_hidden()
    page.get_by_label("Taught up to").select_option(label="First letters")
    expect(warning).to_be_visible()
    page.get_by_label("Taught up to").select_option(label="All single letters")
    expect(warning).to_be_hidden()


def test_the_pdf_waits_for_new_chains_and_is_on_the_worksheets_paper(page, server):
    kept = {"open": True, "chains": ["quit quiz"], "number": "1"}
    open_print(page, server, {"phonics": kept, "sheet": {"paper": "letter"}})
    page.get_by_label("Taught up to").select_option(label="First letters")
    waiting = []
    page.route("**/ui/sound-chains", lambda request: waiting.append(request))
    with page.expect_download() as download:
        press(page, "Make chains")
        press(page, "Download PDF")
        expect(page.locator(".output .working")).to_be_visible()
        waiting[0].continue_()
    script = pages_of(download.value.path().read_bytes())[-1]
    expect(page.locator(".sound-chain")).not_to_contain_text("quiz")
    assert "→".join(chains(page, 1)[0]) in script.text and script.width == 612


def test_ticks_come_back_after_a_stage_and_may_be_pasted(page, site):
    open_phonics(page, site)
    expect(page.get_by_role("button", name="sh shop")).to_be_visible()
    page.get_by_text("Tick or untick spellings").click()
    page.get_by_label("Paste your scheme").fill("Set 1: s/a/t Set 2: ow (as in town), st")
    press(page, "Tick just these")
    ticked = page.locator(".spellings label:has(:checked)")
    own = ["s sat", "a cat", "t tap", "ow cow", "st"]
    expect(ticked).to_have_text(own)
    for stage in "First letters", "Vowel teams":
        page.get_by_label("Taught up to").select_option(label=stage)
    page.reload()
    page.get_by_label("Taught up to").select_option(label="My own ticks")
    expect(ticked).to_have_text(own)


def test_ticks_stored_by_release_1_2_keep_their_meaning(page, site):
    taught = "s l b m t n r ow oo oo:book"
    made = {"chains": ["low row"], "madeWith": f"{taught.replace(' ', ',')};ow;;;8;1;american"}
    open_phonics(page, site, taught=taught, focus="ow", number="1", **made)
    ticked = page.locator(".spellings:has-text('Vowel teams') label:has(:checked)")
    expect(ticked).to_have_text(["ow snow", "oo moon", "oo book"])
    expect(page.get_by_role("button", name="ow snow")).to_have_attribute("aria-pressed", "true")
    assert chains(page, 1) == [["low", "row"]]
    expect(page.get_by_text("made with your earlier choices")).to_be_hidden()
    press(page, "Make chains")
    expect(page.locator(".sound-chain")).not_to_have_text(re.compile(r"1\. low → row *Show"))
    assert sum("ow:snow" in SPELLINGS[word] for word in chains(page, 1)[0]) >= 2


def test_a_typed_focus_and_its_refusals_are_in_a_teachers_words(page, site):
    open_phonics(page, site, number="1")
    focus, notice = page.get_by_label("Or type a spelling"), page.locator(".notice")
    focus.fill("ow")
    press(page, "Make chains")
    expect(notice).to_contain_text("ow as in snow or ow as in cow")
    press(page, "Use ow as in cow")
    expect(focus).to_have_value("ow as in cow")
    assert sum("ow:cow" in SPELLINGS[word] for word in chains(page, 1)[0]) >= 2
    focus.fill("ang")
    press(page, "Make chains")
    expect(page.locator(".sound-chain")).to_contain_text(re.compile("ang.*ang"))
    focus.fill("ew as in few")
    press(page, "Make chains")
    expect(notice).to_contain_text("1 word with ew as in few")


def test_ones_own_chains_are_checked_and_those_with_no_fault_are_on_the_sheet(phone, site):
    open_phonics(phone, site)
    phone.get_by_label("check your own chains").fill("tip > Tim > him\npit, put\nbunk")
    press(phone, "Check my chains")
    said = ['"tim" is not among our words', "has u as in put, not yet taught", "bunk: b, u, nk"]
    expect(phone.locator(".own-chains .notice")).to_contain_text(said)
    assert chains(phone, 1) == [["tip", "tim", "him"]]
    expect(phone.locator(".preview.ready")).to_contain_text("Change /p/ to /m/.")


def test_the_worksheet_waits_behind_it(page, site):
    page.goto(site + "#/print")
    before = page.locator(".puzzle h3").first.inner_text()
    page.get_by_label("Phonics").check()
    expect(page.get_by_label("Phonics")).to_be_focused()
    page.get_by_label("Choose for me", exact=True).first.check()
    expect(page.locator(".puzzle h3").first).to_have_text(before)


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible(page, site, screen):
    keep(page, site, "eight weight")
    page.get_by_text("Tick or untick spellings").click()
    audit(page, ".preview.ready", screen)
    press(page, "Show to the class")
    audit(page, "dialog .tile", screen)
