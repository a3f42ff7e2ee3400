"""The page, in a real Chromium."""

import json
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from tests.support import FIXTURES, program
from tests.web.conftest import MARKUP

GAME = "#/play?v=1&start=cold&goal=warm&words=common"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        yield page
        assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(page, *words):
    expect(page.get_by_label("Next word")).to_be_attached()
    expect(page.locator("#play-board")).to_be_visible()
    page.keyboard.type("".join(word + "\n" for word in words))


def expect_chain(page, where, *words):
    expect(page.locator(f"{where} .tiles")).to_have_text([word.upper() for word in words])


def test_solve_avoid_go_through_and_come_back(page, server):
    page.goto(server)
    page.get_by_label("Start").fill("cold")
    page.get_by_label("Goal", exact=True).fill("wram")
    page.keyboard.press("Enter")
    press(page, "warm")  # A suggestion.
    expect_chain(page, "#solve", "cold", "cord", "card", "ward", "warm")
    expect(page.locator(".node.must")).to_have_text(["cold", "cord", "warm"])
    page.locator(".node", has_text="card").click()
    press(page, "Avoid it")
    expect_chain(page, "#solve", "cold", "cord", "word", "ward", "warm")
    page.locator(".node", has_text="corm").click()
    press(page, "Go through it")
    expect_chain(page, "#solve", "cold", "cord", "corm", "worm", "warm")
    page.reload()
    expect(page.get_by_role("heading", name="1 shortest chain")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="3 shortest chains")).to_be_visible()


def test_no_chain_gives_its_reason_and_a_way_out(page, server):
    page.goto(server + "#/solve?start=pound&goal=marks&words=common")
    expect(page.locator("#solve-message")).to_contain_text("separate islands")
    press(page, "Use the large list")
    expect(page.locator(".node.best").last).to_have_text("marks")


def test_a_count_beyond_floating_point(page, own_server):
    page.goto(own_server + f"#/solve?start={'a' * 120}&goal={'b' * 120}")
    expect(page.get_by_role("heading", name=f"{2**60:,} shortest chains")).to_be_visible()


def test_markup_stays_text(page, own_server):
    page.goto(own_server + "#/solve?start=cat&goal=dog&avoid=" + quote(MARKUP))
    expect(page.locator(".meaning").first).to_have_text(MARKUP)
    expect(page.locator("#solve-conditions")).to_contain_text(MARKUP)
    page.goto(own_server + f"#/solve?start={quote(MARKUP)}&goal=dog")
    expect(page.locator("#solve-message")).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0


def test_win_a_game_with_a_reload_in_the_middle_and_share_it(page, server, browser):
    page.goto(server + GAME)
    play(page, "warm")
    expect(page.locator("#play-message")).to_contain_text("changes four letters")
    play(page, "bold", "bolt")
    expect_chain(page, "#play-rungs", "cold", "bold", "bolt")
    press(page, "Undo")
    press(page, "Hint")
    expect(page.locator("#play-message")).to_contain_text("4 moves to go")
    page.reload()
    expect_chain(page, "#play-rungs", "cold", "bold")
    for key in [*"balx", "Delete", "d", "Enter"]:
        press(page, key)
    play(page, "bard", "ward", "warm")
    expect(page.locator("#play-result")).to_have_text("Solved: 5 moves, par 4, 1 hint")
    expect(page.get_by_text("wasted")).to_have_count(1)
    line, link = page.locator("#play-share").input_value().split("\n")
    assert "bold" not in line + link
    with browser.new_context() as friend:
        (theirs := friend.new_page()).goto(link)
        expect(theirs.locator("#play-brief")).to_contain_text("From cold to warm, par 4")


def test_stored_version_1_opens_whole_and_the_streak_grows(page, server):
    page.clock.set_fixed_time("2027-01-03T12:00:00")
    page.goto(server)
    page.evaluate(
        "text => localStorage.setItem('wordchains', text)",
        (FIXTURES / "storage-1.json").read_text(),
    )
    page.get_by_role("link", name="Play").click()
    expect_chain(page, "#play-rungs", "cold", "cord")
    expect(page.locator("#play-brief")).to_contain_text("Streak: 2 days")
    play(page, "card", "ward", "warm")
    expect(page.locator("#play-result")).to_contain_text("2 hints")
    page.reload()
    expect(page.locator("#play-brief")).to_contain_text("Streak: 3 days")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_label("Clue for cot")).to_have_value("my own clue")
    expect(page.get_by_label("Title")).to_have_value("Week 3")


def test_link_version_1_opens_whole(page, server):
    page.goto(server + (FIXTURES / "link-1.txt").read_text().strip())
    play(page, "act", "acts")
    expect(page.locator("#play-result")).to_have_text("Solved: 2 moves, par 2")


DAMAGED = {"version": 1, "games": {GAME[7:]: {"chain": ["cold", "zzzz"]}}, "won": 7}


@pytest.mark.parametrize(
    "script",
    [
        "localStorage.setItem('wordchains', '{broken')",
        f"localStorage.setItem('wordchains', '{json.dumps(DAMAGED)}')",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
    ],
    ids=["not JSON", "wrong inside", "unavailable"],
)
def test_bad_storage_does_not_break_play(page, server, script):
    page.add_init_script(script)
    page.goto(server + GAME)
    play(page, "cord", "card", "ward", "warm")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4")


def test_reroll_edit_and_download_a_sheet(page, server):
    page.goto(server + "#/print")
    headings = page.locator("#print-puzzles h2")
    expect(headings).to_have_count(6)
    before = headings.first.text_content()
    press(page, "Reroll puzzle 1")
    expect(headings.first).not_to_have_text(before)
    page.locator("#print-puzzles textarea").first.fill(MARKUP)
    page.reload()
    with page.expect_download() as download:
        press(page, "Download PDF")
    text = PdfReader(download.value.path()).pages[0].extract_text()
    assert "".join(MARKUP.split()) in "".join(text.split())
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_every_view_is_accessible_and_fits(page, server, scheme, width):
    def audit(ready):
        expect(page.locator(ready).first).to_be_visible()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        violations = Axe().run(page).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(server + "#/solve?start=hand&goal=foot")
    audit(".node")
    page.goto(server + "#/print")
    audit("#print textarea")
    page.goto(server + GAME)
    play(page, "bold")
    audit("#play .changed")
    press(page, "Give up")
    audit("#play-result")
