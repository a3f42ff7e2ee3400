"""The Solve view, in a real Chromium."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SCREENS, audit, expect_chain, press
from tests.web.conftest import MARKUP


def test_solve_avoid_go_through_and_come_back(page, site):
    page.goto(site)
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


def test_no_chain_gives_its_reason_and_a_way_out(page, site):
    page.goto(site + "#/solve?start=pound&goal=marks&words=common")
    expect(page.locator("#solve-message")).to_contain_text("separate islands")
    press(page, "Use the large list")
    expect(page.locator(".node.best").last).to_have_text("marks")


def test_a_count_beyond_floating_point(page, own_site):
    page.goto(own_site + f"#/solve?start={'a' * 120}&goal={'b' * 120}")
    expect(page.get_by_role("heading", name=f"{2**60:,} shortest chains")).to_be_visible()


def test_markup_stays_text(page, own_site):
    page.goto(own_site + "#/solve?start=cat&goal=dog&avoid=" + quote(MARKUP))
    expect(page.locator(".meaning").first).to_have_text(MARKUP)
    expect(page.locator("#solve-conditions")).to_contain_text(MARKUP)
    page.goto(own_site + f"#/solve?start={quote(MARKUP)}&goal=dog")
    expect(page.locator("#solve-message")).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible_and_fits(page, site, screen):
    page.goto(site + "#/solve?start=hand&goal=foot")
    audit(page, ".node", screen)
