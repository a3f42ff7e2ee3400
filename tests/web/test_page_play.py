"""The Play view, in a real Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.web.browsing import SCREENS, audit, expect_chain, press

GAME = "#/play?v=1&start=cold&goal=warm&words=common"


def play(page, *words):
    expect(page.get_by_label("Next word")).to_be_attached()
    expect(page.locator("#play-board")).to_be_visible()
    page.keyboard.type("".join(word + "\n" for word in words))


def test_win_a_game_with_a_reload_in_the_middle_and_share_it(page, site, browser):
    page.goto(site + GAME)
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


def test_stored_version_1_opens_whole_and_the_streak_grows(page, site):
    page.clock.set_fixed_time("2027-01-03T12:00:00")
    page.goto(site)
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


def test_link_version_1_opens_whole(page, site):
    page.goto(site + (FIXTURES / "link-1.txt").read_text().strip())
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
def test_bad_storage_does_not_break_play(page, site, script):
    page.add_init_script(script)
    page.goto(site + GAME)
    play(page, "cord", "card", "ward", "warm")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4")


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible_and_fits(page, site, screen):
    page.goto(site + GAME)
    play(page, "bold")
    audit(page, "#play .changed", screen)
