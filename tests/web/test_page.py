"""What the page's views share, in a real Chromium."""

import mimetypes

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from tests.support import ROOT, served
from tests.web.browsing import GAME, press
from wordchains.web.server import create_app

pytestmark = pytest.mark.slow

JAVASCRIPT = "text/javascript"


def test_scripts_keep_their_type_whatever_the_system_calls_them(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    client = TestClient(create_app(served()))
    assert client.get("/static/main.js").headers["content-type"].startswith("text/javascript")


def test_a_slow_page_says_only_that_it_is_loading_until_it_fails(page, site):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    page.goto(site, wait_until="commit")
    expect(page.locator("main")).to_have_text("wordchains Loading…", use_inner_text=True)
    while not held:
        page.wait_for_timeout(20)
    held[0].abort()
    expect(page.get_by_text("The page did not load")).to_be_visible()


def test_a_view_whose_scripts_do_not_come_offers_a_reload(page, server):
    page.route("**/print/view.js", lambda route: route.abort(), times=1)
    page.goto(server + GAME)
    page.get_by_role("link", name="Print").click()
    press(page, "Reload")
    expect(page.locator(".preview")).to_be_attached()


def test_the_page_links_to_the_credits_and_licences(page, site):
    page.goto(site)
    page.get_by_role("link", name="Credits and licences").click()
    for name in "SCOWL", "WordNet", "Carnegie Mellon", "Preact", "Mozilla Public License":
        expect(page.locator("body")).to_contain_text(name)


def test_without_javascript_it_says_so(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).goto(site)
        expect(page.locator("noscript p")).to_be_visible()


@pytest.mark.parametrize(
    "lack",
    ["delete window.DecompressionStream", "CSS.supports = () => false"],
    ids=["Safari 16.3", "Firefox 120"],
)
def test_an_older_browser_is_told_the_versions_that_the_docs_give(page, site, lack):
    page.add_init_script(lack)
    page.goto(site)
    expect(page.get_by_role("status")).to_contain_text("needs a newer browser")
    versions = page.get_by_role("status").text_content().partition("at least ")[2].rstrip(".")
    assert versions in " ".join((ROOT / "docs/site.md").read_text("utf-8").split())


def test_a_browser_that_cannot_read_a_script_is_told_so(browser, server):
    with browser.new_context() as context:
        context.route("**/html.js", lambda to: to.fulfill(body="a ?! b", content_type=JAVASCRIPT))
        (page := context.new_page()).goto(server)
        expect(page.get_by_text("needs a newer browser")).to_be_visible()


def test_a_server_that_does_not_answer_at_first_can_be_tried_again(page, server):
    page.route("**/ui/settings", lambda route: route.abort(), times=1)
    page.goto(server + GAME)
    expect(page.get_by_text("The server does not answer")).to_be_visible()
    press(page, "Try again")
    expect(page.get_by_label("Next word")).to_be_attached()


def test_a_late_answer_is_dropped(page, server):
    """A new puzzle that comes after its dialog was closed does not take the player away."""
    held = []
    page.add_init_script("AbortSignal.prototype.addEventListener = () => {}")  # Let it arrive.
    page.route("**/api/v1/make?*", lambda route: held.append(route))
    page.goto(server + GAME)
    expect(page.get_by_label("Next word")).to_be_attached()
    press(page, "More puzzles")
    press(page, "New puzzle")
    expect(page.locator(".working")).to_be_visible()
    press(page, "Close")
    with page.expect_request_finished():
        held[0].continue_()
    press(page, "Hint")
    expect(page.get_by_text("Moves to go")).to_be_visible()
    assert page.url == server + GAME
