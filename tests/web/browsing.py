"""What the tests of the page share. The fixtures are in conftest.py."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SCREENS = {"desktop": ("light", 1280), "phone": ("dark", 320)}
GAME = "#/play?v=1&start=cold&goal=warm&words=common"
main_job = pytest.mark.parametrize("site", ["served", "static"], indirect=True)
expect.set_options(timeout=45_000)  # On a busy machine, a published site is slow to start.


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_chain(page, where, *words):
    expect(page.locator(f"{where} .tiles")).to_have_text([word.upper() for word in words])


def play(page, *words):
    expect(page.get_by_label("Next word")).to_be_attached()
    page.keyboard.type("".join(word + "\n" for word in words))


def stored(page):
    return page.evaluate("JSON.parse(localStorage.getItem('wordchains'))")


def store(page, site, text):
    """Open the page with this in its storage."""
    page.goto(site)
    page.evaluate("text => localStorage.setItem('wordchains', text)", text)
    page.reload()


def audit(page, ready, screen):
    """Once `ready` shows, axe-core finds nothing, and nothing sticks out at the side."""
    scheme, width = SCREENS[screen]
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 720})
    expect(page.locator(ready).first).to_be_visible()
    expect(page.locator("[aria-busy=true], .working")).to_have_count(0)
    violations = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def paste(page, words):
    """Give the Solve view a list of one's own."""
    page.get_by_label("Word list").select_option(label="Your own list…")
    page.get_by_label("Your words").fill(words)
    press(page, "Use these words")
    expect(page.locator(".outcome")).to_contain_text("Your list has")
