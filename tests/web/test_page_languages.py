"""The page's menu of languages, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import GAME, expect_chain, play, press
from tests.web.conftest import serving
from tests.web.visits import expect_rungs, on_the_day

pytestmark = pytest.mark.slow

DAY = "2027-01-03"


def choose(page, language):
    page.get_by_label("Language").select_option(label=language)


def test_each_language_has_its_own_daily_streak_and_links(page, server):
    french, english = on_the_day(page, DAY, language="fr"), on_the_day(page, DAY)
    page.goto(server + "#/play")
    play(page, english.chain[1])
    choose(page, "Français")
    expect_rungs(page, french.start)
    for key in [key for word in french.chain[1:] for key in [*word, "Enter"]]:
        press(page, key)
    expect(page.locator("#play-facts")).to_contain_text("Streak: 1 day")
    link = page.locator("#play-share").input_value().split()[-1]
    choose(page, "English")
    expect_rungs(page, *english.chain[:2])
    expect(page.locator("#play-facts")).not_to_contain_text("Streak")

    page.goto(link)
    expect(page.locator("#play-result")).to_contain_text("Solved")
    page.goto("about:blank")
    page.goto(server)
    expect(page.get_by_label("Language")).to_have_value("fr")
    page.goto(server + GAME)  # A link that names no language.
    play(page, "cord")
    expect_rungs(page, "cold", "cord")


@pytest.mark.parametrize(
    ("language", "row"), [("fr", "azertyuiop"), ("de", "qwertzuiopü"), ("es", "asdfghjklñ")]
)
def test_the_keyboard_has_the_usual_layout_and_fits_a_small_phone(phone, server, language, row):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto(f"{server}#/play?language={language}")
    expect(phone.locator(".keys div", has_text=row.upper())).to_be_visible()
    for key in phone.locator(".keys div > :is(:first-child, :last-child), .draft").all():
        expect(key).to_be_in_viewport(ratio=0.95)


def test_solve_and_print_follow_the_language(page, server):
    page.goto(server)
    choose(page, "Español")
    page.get_by_label("Start", exact=True).fill("nido")
    page.get_by_label("Goal", exact=True).fill("niño")
    press(page, "Solve")
    expect_chain(page, ".best-chain", "nido", "niño")
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".preview.ready")).to_contain_text("Nombre")
    page.get_by_text("More choices").click()
    expect(page.get_by_label("Moves in a puzzle")).to_be_visible()
    for english_only in "Theme", "Spelling", "Phonics":
        expect(page.get_by_label(english_only, exact=True)).to_be_hidden()


def test_a_page_that_is_served_in_french_also_has_english(page, server):
    french, english = on_the_day(page, DAY, language="fr"), on_the_day(page, DAY)
    with serving("--language", "fr") as address:
        page.goto(address + "#/play")
        expect_rungs(page, french.start)
        choose(page, "English")
        expect_rungs(page, english.start)


def test_a_week_in_the_wrong_language_is_made_in_the_right_one_at_a_tap(page, server):
    page.goto(server + "#/print")
    page.get_by_text("This week’s words").click()
    page.get_by_label("Type or paste your words").fill("chien vache poule cheval lapin mouton")
    press(page, "Make puzzles")
    press(page, "Use Français")
    expect(page.locator(".made").first).to_contain_text("Every word is on the sheet")
    expect(page.get_by_label("Language")).to_have_value("fr")
    expect(page.locator(".look")).to_contain_text("il aboie")


def test_solve_ignores_accents_if_the_server_does(page):
    with serving("--language", "fr", "--fold-accents") as site:
        page.goto(f"{site}#/solve?start=ete&goal=are")
        expect(page.get_by_role("button", name="Ignoring accents: remove")).to_be_visible()
        expect(page.locator("main")).to_contain_text("2 moves")
